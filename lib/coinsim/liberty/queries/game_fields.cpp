#include "coinsim/liberty/queries/game_fields.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

State Volume::Queries::with_settings(State scenario, const query::Settings& settings) {
  scenario.rules = rules_from(settings);
  return scenario;
}

std::vector<std::string> Volume::Queries::maps_of(
    std::vector<std::pair<const State*, Marks>> boards) {
  MapLayout layout;
  for (auto& board : boards) {
    board.second.orders = {};  // the captions tell them, and the map stays small
    layout.make_room(*board.first, board.second);
  }
  std::vector<std::string> maps;
  maps.reserve(boards.size());
  for (const auto& [state, marks] : boards) maps.push_back(map_elements(*state, marks, layout));
  return maps;
}

std::string Volume::Queries::margins_line(const Score& score) {
  std::string line =
      fmt::format("{:>5}{:>5}{:>5}{:>5}", score.support, score.opposition, score.cbc, score.crc);
  for (const Faction faction : all_factions) {
    const Margins own = margins(score, faction);
    line += fmt::format("  {:>+3} {:>+3}", own.first(), own.second);
  }
  return line;
}

void add_score(std::vector<query::Column>& columns) {
  columns.insert(
      columns.end(),
      {{"support"}, {"opposition"}, {"cbc"}, {"crc"}, {"patriot_forts"}, {"villages"}, {"treaty"}});
}

void add_score(query::Row& row, const Score& s) {
  row.insert(row.end(),
             {s.support, s.opposition, s.cbc, s.crc, s.patriot_forts, s.villages, s.treaty});
}

void Volume::Queries::add_tracks(std::vector<query::Column>& columns) {
  add_score(columns);
  for (const Faction faction : all_factions) {
    for (const char* track : {"margin_1", "margin_2", "total", "resources"}) {
      columns.push_back({fmt::format("{}_{}", name(faction), track)});
    }
  }
  columns.push_back({"fni"});
}

void Volume::Queries::add_tracks(query::Row& row, const State& state) {
  const Score score = score_of(state);
  add_score(row, score);
  for (const Faction faction : all_factions) {
    const Margins own = margins(score, faction);
    row.insert(row.end(), {own.first(), own.second, own.total(), state.resources[faction]});
  }
  row.emplace_back(state.fni());
}

}  // namespace coinsim::liberty
