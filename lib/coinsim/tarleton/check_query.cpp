#include <fmt/format.h>

#include <string>
#include <vector>

#include "coinsim/query/fields/declare.h"
#include "coinsim/tarleton/board_file.h"
#include "coinsim/tarleton/queries.h"
#include "coinsim/text/words.h"

namespace coinsim::tarleton {
namespace {

struct CheckInput {
  Board board;
};

struct Finding {
  std::string check;
  std::string subject;
  bool ok = false;
  std::string detail;
  int tied_down = 0;
};

Finding finding(std::string check, std::string subject, const Names& faults, std::string_view pass,
                std::string_view fault) {
  return {std::move(check), std::move(subject), faults.empty(),
          faults.empty() ? std::string(pass) : fmt::format("{} {}", fault, text::join(faults))};
}

std::vector<Finding> findings(const Board& board, const Garrisons& held) {
  std::vector<Finding> found;
  for (const auto& [leader, stack] : board.stacks) {
    found.push_back(
        finding("command", leader, over_command_limit(stack), "legal", "too many militia from"));
  }
  for (const auto& [name, area] : board.areas) {
    const bool controlled = held.controlled.contains(name);
    found.push_back({"garrison", name, controlled, controlled ? "controlled" : "no garrison",
                     controlled ? 1 : 0});
  }
  for (const std::string& name : held.unpaid_forts) {
    found.push_back({"fort", name, false, "no SP to become its garrison"});
  }
  for (const auto& [name, path] : board.supply_paths) {
    found.push_back(finding("supply", name, not_controlled(path, held), "traces", "broken at"));
  }
  if (board.north_carolina) {
    found.push_back(finding("kings-peace", "north-carolina",
                            lacking_for_kings_peace(*board.north_carolina, held), "qualifies",
                            "lacks"));
  }
  return found;
}

void check_table(const CheckInput& input, const sim::Plan& /*plan*/, query::Table& table) {
  table.columns({{"check"}, {"subject"}, {"ok"}, {"detail"}, {"sp_tied_down"}});
  const Garrisons held = garrisons(input.board.areas);
  std::string out;
  for (const Finding& row : findings(input.board, held)) {
    table.row({row.check, row.subject, row.ok, row.detail, std::int64_t{row.tied_down}});
    out += fmt::format("{:<4}{:<13}{:<15} {}\n", row.ok ? "ok" : "NO", row.check, row.subject,
                       row.detail);
  }
  if (!input.board.areas.empty()) {
    out += fmt::format("\nGarrisons tie down {} SP.\n", held.tied_down);
  }
  table.text(out);
}

}  // namespace

query::Query check_query() {
  query::Declare<CheckInput> q("check", "Command limits, garrisons, supply and King's Peace");
  q.example("scenarios/tarleton/carolinas.toml");
  q.parsed("board", &CheckInput::board, load_board, "A TOML file of stacks, areas and paths")
      .called("FILE")
      .positional()
      .required();
  q.table(check_table);
  return q;
}

}  // namespace coinsim::tarleton
