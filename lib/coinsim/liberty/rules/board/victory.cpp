#include "coinsim/liberty/victory.h"

#include <algorithm>
#include <tuple>

#include "coinsim/error.h"

namespace coinsim::liberty {
namespace {

Score without_handicaps(Score score) {
  score.rules.handicap = {};
  return score;
}

bool may_win(const Score& score, Faction faction) {
  return faction != Faction::french || score.treaty;
}

// Best first by `tier`, and within a tier as 7.1 ranks them.
template <class Tier>
std::array<Faction, 4> ranked(const Score& score, FactionSet non_players, Tier tier) {
  const auto& tie_order = score.rules.tie_order;
  const auto key = [&](Faction faction) {
    return std::tuple(may_win(score, faction), tier(faction), margins(score, faction).total(),
                      non_players.has(faction),
                      tie_order.end() - std::find(tie_order.begin(), tie_order.end(), faction));
  };
  auto order = tie_order;
  PerFaction<decltype(key(Faction{}))> keys;
  for (const Faction faction : all_factions) keys[faction] = key(faction);
  std::ranges::sort(order, [&](Faction a, Faction b) { return keys[a] > keys[b]; });
  return order;
}

constexpr std::array solo_tie_order{Faction::french, Faction::indians, Faction::patriots,
                                    Faction::british};
constexpr int least_solo_victory = 6;

Faction best_non_player(const Score& score, FactionSet non_players) {
  return std::ranges::max(solo_tie_order, {}, [&](Faction faction) {
    return std::tuple(non_players.has(faction), may_win(score, faction),
                      margins(score, faction).total());
  });
}

SoloResult solo_defeat(const Score& score, FactionSet non_players) {
  const FactionSet player = all_factions - non_players;
  const int own = player.several() ? side_total(score, side_of(player.front()))
                                   : margins(score, player.front()).total();
  const Faction rival = best_non_player(score, non_players);
  return {SoloOutcome::defeat, rival, own - margins(score, rival).total()};
}

}  // namespace

Score score_of(const State& state) {
  return {state.total_support(),
          state.total_opposition(),
          state.cbc,
          state.crc,
          state.on_map(Piece::patriot_fort),
          state.on_map(Piece::village),
          state.treaty,
          state.rules};
}

Margins margins(const Score& score, Faction faction) {
  const int lead = score.support - score.opposition;
  const int casualties = score.crc - score.cbc;
  const int frontier = score.villages - score.rules.fort_bonus - score.patriot_forts;
  const int second = PerFaction<int>{casualties, -frontier, -casualties, frontier}[faction];
  return {side_of(faction) == Side::royalist ? lead : -lead, second, score.rules.victory_lead,
          score.rules.handicap[faction]};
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
  if (std::ranges::none_of(score.rules.tie_order, passes)) return std::nullopt;
  return ranked(without_handicaps(score), non_players, [&](Faction faction) {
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
  const int lead = side_total(score, Side::rebellion) - side_total(score, Side::royalist);
  const bool rebellion_leads =
      lead > 0 || (lead == 0 && side_of(score.rules.tie_order[0]) == Side::rebellion);
  return score.treaty && rebellion_leads ? Side::rebellion : Side::royalist;
}

std::string_view name(SoloOutcome outcome) {
  return std::array{"defeat", "stalemate", "victory"}[index(outcome)];
}

Solo solo_rule(std::optional<Solo> asked, FactionSet non_players) {
  const FactionSet player = all_factions - non_players;
  if (!asked) return player.size() == 1 ? Solo::yes : Solo::no;
  const bool lone = player.size() == 1 || player == factions_of(Side::royalist) ||
                    player == factions_of(Side::rebellion);
  if (asked == Solo::no || lone) return *asked;
  throw InputError(std::string("solo: 8.8 is for a player of one faction or one whole side, and ") +
                   (!player        ? "here all four are non-players"
                    : !non_players ? "here no faction is a non-player"
                                   : "here both sides have a player"));
}

std::optional<SoloResult> solo_check(const Score& score, FactionSet non_players, Solo solo,
                                     int round) {
  const SoloResult defeat = solo_defeat(without_handicaps(score), non_players);
  if (solo == Solo::hard && round >= 2 && defeat.margin < 0) return defeat;
  for (const Faction faction : non_players) {
    if (passes_check(score, faction)) return defeat;
  }
  return std::nullopt;
}

SoloResult solo_final(const Score& score, FactionSet non_players) {
  const FactionSet player = all_factions - non_players;
  const SoloResult defeat = solo_defeat(score, non_players);
  // 7.1: a tie goes to the non-player, and without the Treaty the French are last.
  if (defeat.margin <= 0 || (player.has(Faction::french) && !score.treaty)) return defeat;
  return {defeat.margin >= least_solo_victory ? SoloOutcome::victory : SoloOutcome::stalemate,
          final_ranking(score, non_players).front(), defeat.margin};
}

}  // namespace coinsim::liberty
