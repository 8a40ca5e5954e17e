// Internal. Choosing among a player's best plans by playing on from each.
#pragma once

#include "coinsim/chance/ranges.h"
#include "coinsim/search/search_player.h"
#include "coinsim/search/variety.h"
#include "coinsim/sim/race.h"

namespace coinsim::search {

// A short game from a moment within a card, which ends in the evaluator. For one thread.
template <class V>
class TruncatedRollout : private AllSeats<V> {
 public:
  // Where the players search, any faction but `own` goes by the weights of `opponents`.
  TruncatedRollout(const Evaluator<V>& evaluator, Seating<V> seating, Horizon horizon,
                   Faction<V> own = {}, const std::optional<Evaluator<V>>& opponents = {})
      : seating_(seating), horizon_(horizon), judge_(evaluator) {
    if (!horizon.players_search) return;
    quick_.reserve(V::seats.size());
    for (const auto faction : V::seats) {
      quick_.emplace_back(faction == own ? evaluator : opponents.value_or(evaluator), quick_player);
    }
  }

  Outlook<V> after(const CardSteps<V>& card_steps, Steps<V> steps, RandomStreams streams) {
    const FactionSet<V> non_players_now = card_steps.handovers.empty()
                                              ? card_steps.non_players
                                              : card_steps.handovers.back().non_players;
    Game<V> game = seated_game<V>(card_steps.start, {non_players_now, seating_.solo});
    if (!quick_.empty()) {
      game.card_steps = &card_steps_;
      for (const auto faction : V::seats) quick_[index(faction)].begin_game(streams, faction);
    }
    typename V::Deck deck(game.state.calendar, streams.deck());
    begin_card(game, deck, streams);
    auto ending = finish_card(game, card_steps, steps, *this);
    game.seat(*this);
    game.non_players = seating_.non_players;
    for (int left = horizon_.cards; !ending && (left > 0 || must_end(game.state.calendar));
         --left) {
      begin_card(game, deck, streams);
      ending = play_card(game);
    }
    return judge_(game.state, seating_, ending);
  }

 private:
  void act(Action<V>& action) override { player_of(action.faction).act(action); }
  Answer answer(Game<V>& game, const Question<V>& question) override {
    return player_of(question.faction).answer(game, question);
  }
  int roll(int /*sides*/) override { return 0; }

  Player<V>& player_of(Faction<V> faction) {
    const bool is_searching =
        horizon_.players_search && (V::seats - seating_.non_players).has(faction);
    return is_searching ? static_cast<Player<V>&>(quick_[index(faction)]) : filler_;
  }

  Seating<V> seating_;
  Horizon horizon_;
  Judge<V> judge_;
  FlowchartFill<V> filler_;
  std::vector<SearchPlayer<V>> quick_;  // by faction
  CardSteps<V> card_steps_;
};

// Turns, free Commands, and cards that pre-empt. The rest is left to the evaluator.
template <class V>
bool is_worth_a_look(const TurnPlan<V>& plan) {
  const auto* answered = std::get_if<Answered<V>>(&plan.steps.front());
  return answered == nullptr ? std::get<Ordered<V>>(plan.steps.front()).opens
                             : V::pre_empts(answered->topic);
}

// Successive halving over truncated rollouts. The evaluator does not see replies, so the turns that
// it likes are played on for a few cards, all on the same decks and dice, and the worse half is
// dropped each round. Those decks are dealt from what the player has seen, and are not the game's.
// The plans are best first by the evaluator, and the result is the place of one.
template <class V>
std::size_t look_ahead(Game<V>& game, Faction<V> faction, const std::vector<TurnPlan<V>>& plans,
                       const Evaluator<V>& evaluator, const PlayerSettings& settings) {
  if (settings.against_players.most_games == 0) return 0;
  const SearchBudget& budget =
      !(V::seats - game.non_players - faction)               ? settings.against_non_players
      : end_is_near(game.state, settings.cards_near_the_end) ? settings.near_the_end
                                                             : settings.against_players;
  const bool sees_no_reply = budget.horizon.cards == 0 && game.state.sequence.acted;
  if (sees_no_reply || !is_worth_a_look(plans.front())) return 0;
  const auto far_behind = std::ranges::find_if(plans, [&](const TurnPlan<V>& plan) {
    return plan.value < plans.front().value - budget.margin;
  });
  const std::vector<std::size_t> rivals =
      varied(std::span(plans.begin(), far_behind), budget.rivals,
             [=](const TurnPlan<V>& plan) { return activities_in<V>(plan.steps, faction); });
  if (rivals.size() == 1) return 0;

  // Its own luck, which says nothing of the game's.
  const std::uint64_t seed = chance::look_ahead_seed(game.choices.stream.next());
  const Seating<V> seating = seating_of(game);
  TruncatedRollout<V> rollout(evaluator, seating, budget.horizon, faction,
                              V::Search::opponents_of(evaluator, game.state));
  const auto score = [&](std::size_t rival, std::uint64_t trial) {
    const TurnPlan<V>& plan = plans[rivals[rival]];
    const float played =
        aim_of(rollout.after(*game.card_steps, plan.steps, {seed, trial}), faction, seating);
    return budget.weight_of_evaluator * plan.value + (1 - budget.weight_of_evaluator) * played;
  };
  const std::int64_t games = std::min(budget.most_games, budget.games_each * std::ssize(rivals));
  return rivals[sim::best_of(rivals.size(), games, score)];
}

}  // namespace coinsim::search
