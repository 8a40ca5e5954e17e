#include "coinsim/liberty/search/playout.h"

#include "coinsim/liberty/moves/follower.h"

namespace coinsim::liberty {

std::optional<Ending> play_on(Game& game, const Trail& trail, std::span<const Step> steps,
                              Cast& cast, const Onward& onward) {
  Deck deck(game.state.calendar, onward.luck.deck());
  begin_card(game, deck, onward.luck);
  Intent intent;
  intent.put_first(steps);
  Executor executor(intent, cast);
  const Follower follower(game, trail, executor);
  std::optional<Ending> ending = play_card(game);
  game.seat(cast);
  game.non_players = onward.non_players;
  for (int left = onward.cards; left > 0 && !ending; --left) {
    begin_card(game, deck, onward.luck);
    ending = play_card(game);
  }
  return ending;
}

Playout::Playout(const Evaluator& evaluator, Seating seating, Horizon horizon)
    : seating_(seating), horizon_(horizon), judge_(evaluator) {
  if (horizon.players_search) quick_ = std::vector<Quick>(all_factions.size(), Quick(evaluator));
}

Player& Playout::player_of(Faction faction) {
  const bool searches = horizon_.players_search && !seating_.non_players.has(faction);
  return searches ? static_cast<Player&>(quick_[index(faction)]) : sketch_;
}

void Playout::act(Action& action) { player_of(action.faction).act(action); }

Answer Playout::answer(Game& game, const Question& question) {
  return player_of(question.faction).answer(game, question);
}

Outlook Playout::after(const Trail& trail, std::span<const Step> steps, Luck luck) {
  const FactionSet non_players_now =
      trail.handovers.empty() ? trail.non_players : trail.handovers.back().non_players;
  Game game = seated_game(trail.start, {non_players_now, seating_.solo});
  if (!quick_.empty()) game.trail = &trail_;
  for (Quick& player : quick_) player.forget();
  const auto ending =
      play_on(game, trail, steps, *this, {luck, horizon_.cards, seating_.non_players});
  return judge_(game.state, seating_, ending);
}

}  // namespace coinsim::liberty
