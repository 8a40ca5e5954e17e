#include "coinsim/liberty/players/search/truncated_rollout.h"

#include "coinsim/liberty/players/search/next_turn.h"

namespace coinsim::liberty {

TruncatedRollout::TruncatedRollout(const Evaluator& evaluator, Seating seating, Horizon horizon)
    : seating_(seating), horizon_(horizon), judge_(evaluator) {
  if (horizon.players_search) {
    quick_ = std::vector<SearchPlayer>(all_factions.size(),
                                       SearchPlayer(evaluator, search_settings.quick));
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
  if (!quick_.empty()) {
    game.card_steps = &card_steps_;
    const PerFaction<Habits> habits = habits_in(streams);
    for (const Faction faction : all_factions) quick_[index(faction)].begin_game(habits[faction]);
  }
  Deck deck(game.state.calendar, streams.deck());
  begin_card(game, deck, streams);
  std::optional<Ending> ending = finish_card(game, card_steps, steps, *this);
  game.seat(*this);
  game.non_players = seating_.non_players;
  for (int left = horizon_.cards; !ending && (left > 0 || must_end(game.state.calendar)); --left) {
    begin_card(game, deck, streams);
    ending = play_card(game);
  }
  return judge_(game.state, seating_, ending);
}

}  // namespace coinsim::liberty
