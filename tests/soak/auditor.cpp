#include "auditor.h"

#include <stdexcept>

#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

void audit_pools(const State& state) {
  PerPiece<int> totals;
  int squadrons = 0;
  for (const Space space : all_spaces | boxes) {
    for (const Piece piece : all_pieces) {
      require(state.count(piece, space) >= 0, "no count is negative");
      totals[piece] += state.count(piece, space);
    }
    require(state.squadrons[space] >= 0, "no count of Squadrons is negative");
    squadrons += state.squadrons[space];
  }
  require(totals[british_regular] == 25 && totals[tory] == 25 && totals[british_fort] == 6 &&
              totals[active_war_party] + totals[underground_war_party] == 15 &&
              totals[village] == 12 && totals[continental] == 20 &&
              totals[active_militia] + totals[underground_militia] == 15 &&
              totals[patriot_fort] == 6 && totals[french_regular] == 15 && squadrons == 3,
          "1.4.1: pieces are conserved");
  for (const auto resources : state.resources.values) {
    require(resources >= 0 && resources <= 50, "1.8: Resources run from 0 to 50");
  }
}

// What the state works out in vectors, worked out one space at a time.
struct Recount {
  SpaceSet british_control;
  SpaceSet rebellion_control;
  Score score;
  int propaganda = 0;
  int raids = 0;

  void add(const State& state, Space space) {
    const auto n = [&](Piece piece) { return state.count(piece, space); };
    const int british = n(british_regular) + n(tory) + n(british_fort);
    const int indians = n(active_war_party) + n(underground_war_party) + n(village);
    const int patriots =
        n(continental) + n(active_militia) + n(underground_militia) + n(patriot_fort);
    const int rebels = patriots + n(french_regular);
    const int level = state.levels[space];

    require(n(british_fort) + n(patriot_fort) + n(village) <= 2, "1.4.2: stacking");
    require(indians == 0 || provinces.has(space), "1.4.2: Indians keep to the Provinces");
    require(patriots + n(tory) == 0 || the_map.has(space), "1.4.2: the West Indies");
    require(state.treaty || n(french_regular) == 0, "2.3.9: no French before the Treaty");
    require(std::abs(level) <= (population_of(space) > 0 ? 2 : 0), "1.6.1: levels");

    if (british > 0 && british + indians > rebels) british_control |= space;
    if (rebels > british + indians) rebellion_control |= space;
    if (level > 0 && state.squadrons[space] == 0) score.support += level * population_of(space);
    if (level < 0) score.opposition -= level * population_of(space);
    score.patriot_forts += n(patriot_fort);
    score.villages += n(village);
    propaganda += state.propaganda[space];
    raids += state.raids[space];
  }
};

}  // namespace

void Auditor::saw(const Step& step, const State& state) {
  if (std::holds_alternative<step::Reasoned>(step)) return;  // an order or an answer follows
  require(++steps_ < 20'000, "the game ends");
  audit_pools(state);
  Recount recount{.score = {.cbc = state.cbc, .crc = state.crc, .treaty = state.treaty}};
  for (const Space space : all_spaces) recount.add(state, space);
  require(recount.propaganda <= 12 && recount.raids <= 12, "3.3.4, 3.4.4: the markers");
  require(recount.british_control == state.british_control(), "1.7: British Control");
  require(recount.rebellion_control == state.rebellion_control(), "1.7: Rebellion Control");
  require(recount.score == score_of(state), "1.6.3: the totals");
}

}  // namespace coinsim::liberty
