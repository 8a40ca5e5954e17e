#include "coinsim/liberty/players/training/match.h"

#include "coinsim/liberty/players/search/search_player.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::liberty {
namespace {

constexpr std::int64_t decks_between_looks = 100;
// Three standard errors, where an interval reaches two.
constexpr double clear_reaches = 1.5;

bool challenger_wins(const Contestant& challenger, const Contestant& champion, Faction seat,
                     const State& start, RandomStreams streams) {
  Rollout rollout({start, {Play::quick, Play::quick, Play::quick, Play::quick}}, streams);
  std::vector<SearchPlayer> players;
  players.reserve(all_factions.size());
  for (const Faction faction : all_factions) {
    const auto& [evaluator, settings] = faction == seat ? challenger : champion;
    rollout.game.players[faction] = &players.emplace_back(evaluator, settings);
  }
  return rollout.play().winner == seat;
}

}  // namespace

// A sequential test on paired decks. Each deck is played four times, with the challenger in each
// seat, so neither a seat's strength nor a deck's favour counts for it. Every look is one more
// chance to be fooled, so the lead must be three standard errors, and not the usual two.
MatchResult play_match(const Contestant& challenger, const Contestant& champion,
                       std::span<const State> starts, const sim::Plan& plan) {
  constexpr int seats = all_factions.size();
  MatchResult result;
  double sum = 0;
  double squares = 0;
  const auto play = [&](sim::Range deck, double& share) {
    share = 0;
    for (const Faction seat : all_factions) {
      const bool won =
          challenger_wins(challenger, champion, seat, starts[deck.begin % starts.size()],
                          streams_of_trial(plan, deck.begin));
      share += won ? 1.0 / seats : 0;
    }
  };
  const auto count = [&](double share) {
    const std::int64_t decks = (result.games += seats) / seats;
    result.wins = chance::mean_score(sum += share, squares += share * share, decks);
    const double lead = result.wins.value - 1.0 / seats;
    if (decks % decks_between_looks != 0 ||
        std::abs(lead) < clear_reaches * result.wins.width() / 2) {
      return true;
    }
    result.verdict = lead > 0 ? MatchResult::Verdict::better : MatchResult::Verdict::worse;
    return false;
  };
  sim::in_order<double>({.range = {0, (plan.trials + seats - 1) / seats},
                         .threads = plan.threads,
                         .progress = plan.interactive ? "decks" : "",
                         .interruptible = plan.interactive},
                        play, count);
  return result;
}

}  // namespace coinsim::liberty
