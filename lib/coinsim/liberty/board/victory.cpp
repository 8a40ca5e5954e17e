#include "coinsim/liberty/victory.h"

#include <algorithm>
#include <tuple>

namespace coinsim::liberty {
namespace {

constexpr std::array tie_order{Faction::patriots, Faction::british, Faction::french,
                               Faction::indians};

bool may_win(const Score& score, Faction faction) {
  return faction != Faction::french || score.treaty;
}

// Best first by `tier`, and within a tier as 7.1 ranks them.
template <class Tier>
std::array<Faction, 4> ranked(const Score& score, FactionSet non_players, Tier tier) {
  const auto key = [&](Faction faction) {
    return std::tuple(may_win(score, faction), tier(faction), margins(score, faction).total(),
                      non_players.has(faction),
                      tie_order.end() - std::find(tie_order.begin(), tie_order.end(), faction));
  };
  auto order = tie_order;
  std::sort(order.begin(), order.end(), [&](Faction a, Faction b) { return key(a) > key(b); });
  return order;
}

}  // namespace

Score score_of(const State& state) {
  return {state.total_support(),
          state.total_opposition(),
          state.cbc,
          state.crc,
          state.on_map(Piece::patriot_fort),
          state.on_map(Piece::village),
          state.treaty};
}

Margins margins(const Score& score, Faction faction) {
  const int lead = score.support - score.opposition;
  const int casualties = score.crc - score.cbc;
  const int frontier = score.villages - 3 - score.patriot_forts;
  return PerFaction<Margins>{
      {{lead, casualties}, {-lead, -frontier}, {-lead, -casualties}, {lead, frontier}}}[faction];
}

bool passes_check(const Score& score, Faction faction) {
  const Margins own = margins(score, faction);
  return may_win(score, faction) && own.first() > 0 && own.second > 0;
}

bool passes_check(const Score& score, Side side) {
  const Faction one = factions_of(side).front();
  return passes_check(score, one) && passes_check(score, ally_of(one));
}

std::optional<std::array<Faction, 4>> check_ranking(const Score& score, FactionSet non_players) {
  const auto passes = [&](Faction faction) { return passes_check(score, faction); };
  if (std::none_of(tie_order.begin(), tie_order.end(), passes)) return std::nullopt;
  return ranked(score, non_players, [&](Faction faction) {
    return std::pair(passes(faction), passes(faction) || passes(ally_of(faction)));
  });
}

std::optional<Faction> check_winner(const Score& score, FactionSet non_players) {
  const auto ranking = check_ranking(score, non_players);
  return ranking ? std::optional(ranking->front()) : std::nullopt;
}

std::array<Faction, 4> final_ranking(const Score& score, FactionSet non_players) {
  return ranked(score, non_players, [](Faction) { return 0; });
}

int side_total(const Score& score, Side side) {
  const Faction one = factions_of(side).front();
  return std::min(margins(score, one).total(), margins(score, ally_of(one)).total());
}

Side final_side_winner(const Score& score) {
  // The Patriots come first in a tie.
  const bool rebellion_leads =
      side_total(score, Side::rebellion) >= side_total(score, Side::royalist);
  return score.treaty && rebellion_leads ? Side::rebellion : Side::royalist;
}

}  // namespace coinsim::liberty
