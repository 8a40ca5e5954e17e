#include "coinsim/liberty/players/search/truncated_rollout.h"

#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/search/next_turn.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view weights_of_opponents =
#include "weights/opponents.weights.inc"
    ;

const Evaluator& evaluator_of_opponents() {
  static const Evaluator evaluator(std::make_shared<const learn::Weights>(
      learn::parse_weights(weights_of_opponents, network_shape(), "the opponents' weights")));
  return evaluator;
}

}  // namespace

TruncatedRollout::TruncatedRollout(const Evaluator& evaluator, Seating seating, Horizon horizon,
                                   FactionSet strangers)
    : seating_(seating), horizon_(horizon), judge_(evaluator) {
  if (!horizon.players_search) return;
  quick_.reserve(all_factions.size());
  for (const Faction faction : all_factions) {
    quick_.emplace_back(strangers.has(faction) ? evaluator_of_opponents() : evaluator,
                        search_settings.quick);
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
