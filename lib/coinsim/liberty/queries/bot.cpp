#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coinsim/error.h"
#include "coinsim/game_queries/bot.h"
#include "coinsim/io/log.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/players/non_player/non_player.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct BotInput : game_queries::BotInput<Volume> {
  std::optional<Faction> stroke;
};

// Of the players, only one that has said so pre-empts the card.
class SoloTable : public NonPlayer {
 public:
  struct PlayersStroke {};  // nobody Trumps it, so its orders are for the player to give

  explicit SoloTable(std::optional<Faction> stroke) : stroke_(stroke) {}

  void act(Action& action) override {
    if (action.terms.kind == Terms::Kind::stroke && action.faction == stroke_) {
      throw PlayersStroke{};
    }
    NonPlayer::act(action);
  }
  Answer answer(Game& game, const Question& question) override {
    if (!pre_empts(question.topic) || game.non_players.has(question.faction)) {
      return NonPlayer::answer(game, question);
    }
    return answer_of(question.topic == Topic::stroke && question.faction == stroke_);
  }

 private:
  std::optional<Faction> stroke_;
};

void check_stroke(const State& state, Faction faction) {
  if (is_winter_quarters(state.calendar.current) || !may_play_stroke(state, faction)) {
    throw InputError(fmt::format(
        "stroke: the {} need the card, their Leader on the board and to be Eligible, before anyone "
        "acts and with no Winter Quarters showing (2.3.8)",
        title(faction)));
  }
}

void play_bot_turn(Game& game) {
  const Faction faction = *faction_to_act(game.state);
  const State before = game.state;
  try {
    if (offer_strokes(game)) return end_card(game.state);
  } catch (const SoloTable::PlayersStroke&) {
    game.state = before;
    return game.tell(
        step::Reasoned{"8.3.7: no non-player Trumps it, so carry out your Brilliant Stroke", 0});
  }
  if (!game.non_players.has(faction)) {
    throw InputError(fmt::format(
        "faction: the {} are to act, and are among the players; no non-player pre-empts them",
        title(faction)));
  }
  take_turn(game, faction, turn_terms(game.state, faction, true));
  // With nobody left to act, this only adjusts Eligibility and discards the card.
  game.observer = nullptr;
  if (!faction_to_act(game.state)) play_card(game);
}

void write_bot_turn(const BotInput& in, const sim::Plan& plan, query::Table& out) {
  const std::optional<State> winter = in.at_round();
  const State state = winter ? *winter : in.turn().first;
  if (in.stroke) check_stroke(state, *in.stroke);
  SoloTable table(in.stroke);
  const FactionSet players = in.stroke ? in.players | *in.stroke : in.players;
  game_queries::write_bot_turn<Volume>(in, state, table, all_factions - players, plan, out,
                                       play_bot_turn);
}

}  // namespace

query::Query bot_query() {
  query::Declare<BotInput> q(
      "bot", "The non-player's turn, with the flowchart box behind each choice (8)");
  q.example("--position 1776 --card 42");
  q.example("--position now.toml --players patriots,french --dice 4,2,5 --save-position now.toml");
  game_queries::declare_bot<Volume>(q, write_bot_turn);
  q.choice("stroke", &BotInput::stroke, words_for(all_factions),
           "a player who plays a Brilliant Stroke, which a non-player may Trump");
  return q;
}

}  // namespace coinsim::liberty
