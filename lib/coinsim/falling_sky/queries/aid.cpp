#include <fmt/format.h>

#include "coinsim/falling_sky/queries/fields.h"
#include "coinsim/falling_sky/queries/queries.h"
#include "coinsim/falling_sky/rules/board/strength.h"
#include "coinsim/query/output/html.h"
#include "coinsim/text/format.h"

namespace coinsim::falling_sky {
namespace {

// Ambiorix and his 25 Warbands count as 26, and no Attack on the Romans causes more. Beyond that
// only a lone Gallic Leader can roll.
constexpr int most_whole = 26;
constexpr int most_light = 35;
constexpr int most_rolling = 14;  // 12 Legions, a Leader and a Fort

struct RolledCell {
  double mean;
  double p_all;
};

RolledCell rolled(int losses, int pieces) {
  Ranks ranks;
  ranks[Rank::legion] = pieces;
  RolledCell cell{};
  for (const auto& [left, chance] : LossTaker(ranks, {}).after(losses)) {
    cell.mean += chance * (pieces - left[Rank::legion]);
    if (left == Ranks{}) cell.p_all = chance;
  }
  return cell;
}

struct Axis {
  const char* title;
  int first;
  int last;
};

std::string grid(const char* id, Axis down, Axis across, const auto& label, const auto& cell) {
  std::string table =
      fmt::format(R"(<table id="{}"><tr><th rowspan="2">{}</th><th colspan="{}">{}</th></tr><tr>)",
                  id, down.title, across.last - across.first + 1, across.title);
  for (int column = across.first; column <= across.last; ++column) {
    table += fmt::format("<th>{}</th>", column);
  }
  for (int row = down.first; row <= down.last; ++row) {
    table += fmt::format("\n<tr><th>{}</th>", label(row));
    for (int column = across.first; column <= across.last; ++column) {
      table += fmt::format("<td>{}</td>", cell(row, column));
    }
  }
  return table + "</table>";
}

std::string aid_page(const std::vector<std::string>& notes) {
  constexpr std::string_view pattern =
#include "pages/falling-sky-aid.html.inc"
      ;
  // An odd half adds nothing, so a row serves two counts. Only Gauls have over 20, and no Legions.
  const auto pair = [](int row) { return fmt::format("{}–{}", 2 * row, 2 * row + 1); };
  const auto caused = [](int row, int whole) -> std::string {
    if (row > 10 && whole > 1) return "";
    return fmt::format("{}/{}", Strength{.legions = 2 * whole, .light = 2 * row}.losses(),
                       Strength{.legions = 2 * whole, .light = 2 * row, .halved = true}.losses());
  };
  const auto or_more = [](int losses) {
    return fmt::format("{}{}", losses, losses == most_whole ? "+" : "");
  };
  const auto removed = [](int losses, int pieces) {
    const auto [mean, p_all] = rolled(losses, pieces);
    return text::escape_markup(fmt::format("{:.1f} {}", mean, text::percent(p_all, 0)));
  };
  return query::printed_sheet(
      "Falling Sky: Battle aid",
      query::filled(pattern,
                    {{"losses", grid("losses", {"Halves", 0, most_light / 2},
                                     {"Wholes", 0, most_whole}, pair, caused)},
                     {"rolls", grid("rolls", {"Losses", 1, most_whole},
                                    {"Pieces that roll", 1, most_rolling}, or_more, removed)},
                     {"notes", query::note_paragraphs(notes)}}));
}

}  // namespace

query::Query aid_query() {
  struct Nothing {};
  query::Declare<Nothing> q(
      "aid", "A Battle aid to print: Losses caused, and what rolling for them costs");
  q.example("-o aid.html");
  q.table([](const Nothing& /*in*/, const sim::Plan& /*plan*/, query::Table& out) {
    out.columns({{"losses"}, {"pieces"}, {"mean_removed"}, {"p_all_removed", query::Unit::chance}});
    out.chart({query::Shape::heat_map,
               "The chance that rolled Losses remove every piece",
               {"losses", "pieces"},
               {"p_all_removed"}});
    out.page(aid_page);
    for (int losses = 1; losses <= most_whole; ++losses) {
      for (int pieces = 1; pieces <= most_rolling; ++pieces) {
        const auto [mean, p_all] = rolled(losses, pieces);
        out.row({losses, pieces, mean, p_all});
      }
    }
  });
  q.as_page();
  q.note(
      [](const Nothing& /*in*/) { return "These figures are exact, and leave out Capabilities."; });
  return q;
}

}  // namespace coinsim::falling_sky
