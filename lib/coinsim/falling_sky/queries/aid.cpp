#include <fmt/core.h>

#include "coinsim/falling_sky/queries/fields.h"
#include "coinsim/falling_sky/queries/queries.h"
#include "coinsim/falling_sky/strength.h"
#include "coinsim/query/output/html.h"
#include "coinsim/text/format.h"

namespace coinsim::falling_sky {
namespace {

// Caesar's 12 Legions and himself count as 25.
constexpr int most_whole = 25;
constexpr int most_light = 24;
constexpr int most_rolled = 12;
constexpr int most_rolling = 8;

struct RolledCell {
  double mean;
  double p_all;
};

RolledCell rolled(int losses, int pieces) {
  const Outcomes all = harassment({.legions = pieces}, losses);
  return {mean_over(all, [](const Outcome& o) { return o.defender.legions; }),
          chance_in(all, [=](const Outcome& o) { return o.defender.legions == pieces; })};
}

std::string grid(const char* id, const char* down, int first_row, int rows, const char* across,
                 int first_column, int columns, int step, const auto& cell) {
  std::string table =
      fmt::format(R"(<table id="{}"><tr><th rowspan="2">{}</th><th colspan="{}">{}</th></tr><tr>)",
                  id, down, (columns - first_column) / step + 1, across);
  for (int column = first_column; column <= columns; column += step) {
    table += fmt::format("<th>{}</th>", column);
  }
  for (int row = first_row; row <= rows; ++row) {
    table += fmt::format("\n<tr><th>{}</th>", row);
    for (int column = first_column; column <= columns; column += step) {
      table += fmt::format("<td>{}</td>", cell(row, column));
    }
  }
  return table + "</table>";
}

std::string aid_page(const std::vector<std::string>& notes) {
  constexpr std::string_view pattern =
#include "pages/falling-sky-aid.html.inc"
      ;
  const auto caused = [](int whole, int light) {
    return fmt::format("{} / {}", Strength{.legions = 2 * whole, .light = light}.losses(),
                       Strength{.legions = 2 * whole, .light = light, .halved = true}.losses());
  };
  const auto removed = [](int losses, int pieces) {
    const auto [mean, p_all] = rolled(losses, pieces);
    return text::escape_markup(fmt::format("{:.1f} · {}", mean, text::percent(p_all, 0)));
  };
  return query::printed_sheet(
      "Falling Sky: Battle aid",
      query::filled(
          pattern,
          {{"losses", grid("losses", "Legions, doubled by Caesar", 0, most_whole,
                           "Auxilia or Warbands, doubled by Ambiorix; an odd one adds nothing", 0,
                           most_light, 2, caused)},
           {"rolls", grid("rolls", "Losses", 1, most_rolled, "pieces that roll", 1, most_rolling, 1,
                          removed)},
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
    for (int losses = 1; losses <= most_rolled; ++losses) {
      for (int pieces = 1; pieces <= most_rolling; ++pieces) {
        const auto [mean, p_all] = rolled(losses, pieces);
        out.row({losses, pieces, mean, p_all});
      }
    }
  });
  q.as_page();
  q.note([](const Nothing& /*in*/) { return "Exact, with no Capabilities."; });
  return q;
}

}  // namespace coinsim::falling_sky
