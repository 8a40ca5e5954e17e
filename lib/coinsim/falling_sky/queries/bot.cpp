#include "coinsim/game_queries/bot.h"
#include "coinsim/falling_sky/dialogue/table.h"
#include "coinsim/falling_sky/queries/game_fields.h"
#include "coinsim/falling_sky/queries/queries.h"

namespace coinsim::falling_sky {
namespace {

struct BotInput : game_queries::BotInput<Volume> {
  std::optional<Card> next;

  State start() const {
    const std::optional<State> winter = at_round();
    State state = winter ? *winter : turn().first;
    if (next && next != state.calendar.next) {
      if (state.calendar.next != Card::none || !could_follow(state.calendar, *next)) {
        throw InputError(fmt::format("next: card {} cannot be on deck (2.3.7)", number_of(*next)));
      }
      state.calendar.next = *next;
    }
    return state;
  }
};

void write_bot_turn(const BotInput& in, const sim::Plan& plan, query::Table& out) {
  NonPlayer player;
  game_queries::write_bot_turn<Volume>(
      in, in.start(), player, all_seats - in.players, plan, out, [](Game& game) {
        const Faction faction = *faction_to_act(game.state);
        if (game.is_player(faction)) {
          throw InputError(
              fmt::format("faction: the {} are to act, and are among the players", title(faction)));
        }
        finish_set_up(game);
        take_turn(game, faction);
        // With nobody left to act, this only adjusts Eligibility and discards the card.
        game.observer = nullptr;
        if (!faction_to_act(game.state)) play_card(game);
      });
}

}  // namespace

query::Query bot_query() {
  query::Declare<BotInput> q(
      "bot", "The non-player's turn, with the flowchart box behind each choice (8)");
  q.example("--position reconquest --card 42 --next 7");
  q.example("--position now.toml --players romans --dice 4,2,5 --save-position now.toml");
  game_queries::declare_bot<Volume>(q, write_bot_turn);
  q.integer("next", &BotInput::next, 1, index(Card::winter),
            "the card on deck, where the position names none")
      .respelled(game_queries::card_numbers<Volume>);
  q.note([](const BotInput& in) {
    const Calendar calendar = in.start().calendar;
    return calendar.next == Card::none && calendar.current != Card::winter
               ? "Assumes that there is no Frost, and no next card worth a Pass. --next gives the "
                 "card on deck."
               : "";
  });
  return q;
}

}  // namespace coinsim::falling_sky
