#include "coinsim/falling_sky/analysis/analysis.h"

#include "coinsim/falling_sky/notation/positions/keys.h"

COINSIM_ANALYSIS(, coinsim::falling_sky::Volume);

namespace coinsim::falling_sky {

// Many games end at an early Winter.
double Volume::Analysis::cards_to_play(const Calendar& calendar) {
  const int this_year = calendar.is_frost() ? 2 : next_winter(calendar).last;
  return 2 + this_year + 11 * (calendar.winters - calendar.winters_played - 1);
}

void Volume::Analysis::list_changes(const State& state, analysis::SingleChanges& changes) {
  constexpr analysis::KindOfChange of_resources{"resources", 10, 0.4, 0.004};
  constexpr analysis::KindOfChange of_light{"pieces", 4, 0.5, 0.008};
  constexpr analysis::KindOfChange of_legions{"pieces", 2, 2, 0.03};
  for (const Faction faction : all_seats) {
    changes.add(of_resources, fmt::format("resources.{}", name(faction)), state.resources[faction],
                0, max_resources);
  }
  for (const Piece piece :
       pieces_of(all_factions, Kind::hidden) | piece_of(Faction::romans, Kind::legion)) {
    const auto [owner, kind] = std::pair(owner_of(piece), kind_of(piece));
    const int spare = kind == Kind::legion ? state.legions.track : state.available(owner, kind);
    for (const Region region : state.with(owner, kind)) {
      const int now = state.at(region, owner)[kind];
      changes.add(kind == Kind::legion ? of_legions : of_light,
                  fmt::format("regions.{}.{}", name(region), column_name(piece)), now, 1,
                  now + spare);
    }
  }
}

GameResult play_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  return analysis::result_of_game(simulation, seed, number);
}

std::string record_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  return analysis::record_of_game(simulation, seed, number);
}

Forecast simulate(const Simulation& simulation, const sim::Plan& plan) {
  return analysis::forecast_of(simulation, plan);
}

}  // namespace coinsim::falling_sky
