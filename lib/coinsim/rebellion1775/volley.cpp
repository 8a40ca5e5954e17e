#include "coinsim/rebellion1775/volley.h"

#include <map>
#include <utility>

#include "coinsim/rebellion1775/battle_rules.h"

namespace coinsim::rebellion1775 {

Volley volley(const Army& army, const ByKind<Die>& dice, bool retreating) {
  using Effect = std::pair<Army, int>;  // units leaving, and hits
  constexpr double per_face = 1.0 / Die::faces;

  Volley volley;
  std::map<Effect, double> effects{{Effect{}, 1.0}};
  const auto add_die = [&](Kind kind) {
    std::map<Effect, double> with_die;
    for (int number = 0; number < Die::faces; ++number) {
      const Face face = read_face(dice[kind], number, retreating);
      if (face == Face::flee) volley.mean_fled += per_face;
      if (face == Face::retreat) volley.mean_retreated += per_face;
      for (const auto& [before, chance] : effects) {
        auto [leaving, hits] = before;
        if (face == Face::hit) ++hits;
        if (face == Face::flee || face == Face::retreat) ++leaving[kind];
        with_die[{leaving, hits}] += chance * per_face;
      }
    }
    effects = std::move(with_die);
  };
  for (const Kind kind : kinds) {
    for (int die = 0; die < dice[kind].rolled_by(army[kind]); ++die) add_die(kind);
  }

  for (const auto& [effect, chance] : effects) {
    if (effect == Effect{}) {
      volley.p_nothing = chance;
    } else {
      volley.results.push_back({.hits = effect.second, .leaving = effect.first, .chance = chance});
    }
  }
  return volley;
}

}  // namespace coinsim::rebellion1775
