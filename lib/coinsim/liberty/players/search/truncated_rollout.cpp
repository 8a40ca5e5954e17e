#include "coinsim/liberty/players/search/truncated_rollout.h"

#include "coinsim/liberty/rules/moves/step_replayer.h"

namespace coinsim::liberty {

std::optional<Ending> play_on(Game& game, const CardSteps& card_steps, std::span<const Step> steps,
                              AllSeats& all_seats, const RolloutSetup& setup) {
  Deck deck(game.state.calendar, setup.streams.deck());
  begin_card(game, deck, setup.streams);
  RemainingSteps remaining;
  remaining.put_first(steps);
  PlanExecutor executor(remaining, all_seats);
  const StepReplayer replayer(game, card_steps, executor);
  std::optional<Ending> ending = play_card(game);
  game.seat(all_seats);
  game.non_players = setup.non_players;
  const auto must_end = [&, &calendar = game.state.calendar] {
    return calendar.year == calendar.last_year && winter_chance(calendar) == 1;
  };
  for (int left = setup.cards; !ending && (left > 0 || must_end()); --left) {
    begin_card(game, deck, setup.streams);
    ending = play_card(game);
  }
  return ending;
}

TruncatedRollout::TruncatedRollout(const Evaluator& evaluator, Seating seating, Horizon horizon)
    : seating_(seating), horizon_(horizon), judge_(evaluator) {
  if (horizon.players_search) {
    quick_ = std::vector<SearchPlayer>(all_factions.size(),
                                       SearchPlayer(evaluator, search_settings.reply));
  }
}

Player& TruncatedRollout::player_of(Faction faction) {
  const bool searches = horizon_.players_search && !seating_.non_players.has(faction);
  return searches ? static_cast<Player&>(quick_[index(faction)]) : filler_;
}

void TruncatedRollout::act(Action& action) { player_of(action.faction).act(action); }

Answer TruncatedRollout::answer(Game& game, const Question& question) {
  return player_of(question.faction).answer(game, question);
}

Outlook TruncatedRollout::after(const CardSteps& card_steps, std::span<const Step> steps,
                                RandomStreams streams) {
  const FactionSet non_players_now = card_steps.handovers.empty()
                                         ? card_steps.non_players
                                         : card_steps.handovers.back().non_players;
  Game game = seated_game(card_steps.start, {non_players_now, seating_.solo});
  if (!quick_.empty()) game.card_steps = &card_steps_;
  for (SearchPlayer& player : quick_) player.forget();
  const auto ending =
      play_on(game, card_steps, steps, *this, {streams, horizon_.cards, seating_.non_players});
  return judge_(game.state, seating_, ending);
}

}  // namespace coinsim::liberty
