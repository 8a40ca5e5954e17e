#include "coinsim/liberty/analysis/advice/decision.h"

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/forecast/less_luck.h"
#include "coinsim/liberty/players/search/truncated_rollout.h"

namespace coinsim::liberty {

Seating Decision::seating() const { return {Simulation{.play = play}.non_players(), solo}; }

Seating Decision::seating_now() const {
  Seating now = seating();
  if (is_winter_quarters(card_steps.start.calendar.current)) return now;
  now.non_players = as_non_player ? now.non_players | faction : now.non_players - faction;
  return now;
}

PerFaction<Play> players_for(const Heading& heading) {
  PerFaction<Play> play;
  for (const Faction faction : all_factions - heading.non_players) play[faction] = Play::quick;
  return play;
}

Decision decision_at(const GameHistory& history) {
  const auto faction = history.pending().faction();
  if (!faction) throw InputError("no faction has a choice: " + what_is_due(history.pending()));
  const Heading& heading = history.heading();
  return {history.card_steps(), *faction,          players_for(heading),
          heading.solo,         heading.evaluator, heading.non_players.has(*faction)};
}

Outlook outlook_after(const Decision& decision, std::span<const Step> steps, RandomStreams streams,
                      int cards, Observer* observer) {
  // A game of `strong` is too slow to be one of thousands.
  PerFaction<Play> play = decision.play;
  std::ranges::replace(play.values, Play::strong, Play::quick);
  BuiltInSeats seats(play, decision.evaluator);
  Game game = seated_game(decision.card_steps.start, decision.seating_now());
  game.observer = observer;
  seats.keep_steps(game);
  const Seating seating = decision.seating();
  const auto ending =
      play_on(game, decision.card_steps, steps, seats, {streams, cards, seating.non_players});
  return Judge(decision.evaluator)(game.state, seating, ending);
}

Played chances_after(const Decision& decision, std::span<const Step> steps, RandomStreams streams,
                     int cards) {
  if (!decision.ends_in_evaluator()) cards = any_number;
  const Seating seating = decision.seating();
  if (!decision.reduce_variance) {
    const Outlook outlook = outlook_after(decision, steps, streams, cards);
    return {std::min(1.0F, chance_of(outlook, decision.faction, seating)), chances_in(outlook)};
  }
  LuckMeter meter(decision.evaluator, seating, decision.card_steps.start.calendar);
  Outlook outlook = outlook_after(decision, steps, streams, cards, &meter);
  for (const Faction faction : all_factions) {
    outlook.wins[faction] -= static_cast<float>(meter.total[faction]);
  }
  return {chance_of(outlook, decision.faction, seating), chances_in(outlook)};
}

Evaluation evaluate_within_card(const CardSteps& card_steps, const PerFaction<Play>& play,
                                Solo solo, const Evaluator& evaluator) {
  constexpr int throws = 32;
  const Decision nobodys{card_steps, Faction{}, play,
                         solo,       evaluator, follows_flowchart(play[Faction{}])};
  if (const FactionSet non_players = nobodys.seating().non_players;
      is_played_out(card_steps.start.calendar, non_players)) {
    return played_out({.position = card_steps.start,
                       .solo = solo,
                       .evaluator = evaluator,
                       .half_played = std::make_shared<const CardSteps>(card_steps)},
                      non_players);
  }
  Evaluation mean;
  for (int trial = 0; trial < throws; ++trial) {
    const Outlook outlook = outlook_after(nobodys, {}, {0, static_cast<std::uint64_t>(trial)}, 0);
    for (const Faction faction : all_factions) {
      mean.wins[faction] += outlook.wins[faction] / throws;
      mean.totals[faction] += outlook.total(faction) / throws;
    }
  }
  return mean;
}

Evaluation evaluate_history(const GameHistory& history) {
  const Heading& heading = history.heading();
  if (history.at_rest()) {
    return heading.evaluator.evaluate(history.state_at_rest(), heading.non_players, heading.solo);
  }
  return evaluate_within_card(history.card_steps(), players_for(heading), heading.solo,
                              heading.evaluator);
}

}  // namespace coinsim::liberty
