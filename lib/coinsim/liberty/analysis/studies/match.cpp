#include "coinsim/liberty/analysis/studies/match.h"

#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

constexpr int seats = all_factions.size();
constexpr std::int64_t decks_between_looks = 100;

constexpr std::size_t decks_played = 0;
constexpr std::size_t share_of_deck = 1;
constexpr std::size_t share_as(Faction seat) { return 3 + 2 * index(seat); }

// Luck is measured by the built-in weights, which favours neither side.
Simulation table_for(const Match& match, Faction seat, std::int64_t deck) {
  Simulation table{match.starts[deck % match.starts.size()]};
  for (const Faction faction : all_factions) {
    const Contestant& sitter = faction == seat ? match.player : match.opponent;
    table.play[faction] = sitter.play;
    table.seat_evaluators[faction] = sitter.evaluator;
  }
  return table;
}

void play_deck(const Match& match, std::int64_t deck, const sim::Plan& plan, sim::Tally& tally) {
  double sum = 0;
  for (const Faction seat : all_factions) {
    const double share =
        play_for_shares(table_for(match, seat, deck), streams_of_trial(plan, deck)).wins[seat];
    add_share(tally, share_as(seat), share);
    sum += share;
  }
  add_share(tally, share_of_deck, sum / seats);
  ++tally[decks_played];
}

}  // namespace

MatchResult::Verdict MatchResult::verdict() const {
  constexpr double reaches = 1.5;  // an interval reaches two standard errors
  constexpr double even = 1.0 / seats;
  if (share.value - reaches * (share.value - share.low) > even) return Verdict::better;
  return share.value + reaches * (share.high - share.value) < even ? Verdict::worse
                                                                   : Verdict::unclear;
}

sim::Tally tally_match(const Match& match, const sim::Plan& plan) {
  for (const State& start : match.starts) check_simulation(Simulation{start});
  const auto play = [&](sim::Range games, sim::Tally& tally) {
    play_deck(match, games.begin / seats, plan, tally);
  };
  const auto width = [](const sim::Tally& tally) { return match_from(tally).share.width(); };
  return sim::run(plan, {match_counters, seats, play, width});
}

MatchResult match_from(const sim::Tally& tally) {
  const std::int64_t decks = tally[decks_played];
  MatchResult result{seats * decks, mean_share(tally, share_of_deck, decks)};
  for (const Faction seat : all_factions) {
    result.by_seat[seat] = mean_share(tally, share_as(seat), decks);
  }
  return result;
}

MatchResult play_until_clear(const Match& match, const sim::Plan& plan) {
  const sim::Tally none{.counts = std::vector<std::int64_t>(match_counters)};
  sim::Tally all = none;
  sim::in_order<sim::Tally>(
      {.range = {0, (plan.trials + seats - 1) / seats},
       .threads = plan.threads,
       .progress = plan.interactive ? "decks" : "",
       .interruptible = plan.interactive},
      [&](sim::Range deck, sim::Tally& one) { play_deck(match, deck.begin, plan, one = none); },
      [&](const sim::Tally& one) {
        all += one;
        return all[decks_played] % decks_between_looks != 0 ||
               match_from(all).verdict() == MatchResult::Verdict::unclear;
      });
  return match_from(all);
}

}  // namespace coinsim::liberty
