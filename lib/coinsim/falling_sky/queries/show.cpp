#include "coinsim/game_queries/show.h"
#include "coinsim/falling_sky/pictures/map.h"
#include "coinsim/falling_sky/queries/game_fields.h"
#include "coinsim/falling_sky/queries/queries.h"

namespace coinsim::falling_sky {
namespace {

using ShowInput = game_queries::ShowInput<Volume>;

void write_board(const ShowInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  constexpr PieceSet shown =
      counted_pieces | pieces_of(all_factions, Kind::ally) | pieces_of(gauls, Kind::citadel);
  const State state = in.edited();
  std::vector<query::Column> columns{{"space"}, {"control"}};
  for (const Piece piece : shown) columns.push_back({column_name(piece)});
  columns.insert(columns.end(),
                 {{"leaders"}, {"subdued"}, {"dispersed"}, {"devastated"}, {"control_value"}});
  out.columns(columns);
  out.text(board_text(state));
  game_queries::write_map(in.map, state);
  for (const Region region : state.regions_open_to(Faction::romans)) {
    const auto controller = state.controller(region);
    query::Row row{std::string(name(region)), std::string(controller ? name(*controller) : "none")};
    for (const Piece piece : shown) {
      row.emplace_back(state.at(region, owner_of(piece))[kind_of(piece)]);
    }
    std::vector<std::string> leaders;
    for (const Faction faction : all_seats) {
      if (state.leader(faction).has(region)) {
        leaders.push_back(text::slug(describe(faction, Kind::leader, &state), '-'));
      }
    }
    const TribeSet tribes = state.tribes_in(region);
    row.insert(row.end(), {text::join(leaders, " "), (tribes & state.subdued()).size(),
                           (tribes & state.dispersed()).size(), state.devastated.has(region),
                           control_value(state, region)});
    out.row(row);
  }
}

}  // namespace

query::Query show_query() {
  return game_queries::show_query<Volume>(write_board, "only what differs from the scenario");
}

}  // namespace coinsim::falling_sky
