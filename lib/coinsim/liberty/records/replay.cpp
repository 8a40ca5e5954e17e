#include "coinsim/liberty/records/replay.h"

#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/board/cards.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/records/script.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {
namespace {

// The Event that is on deck while the card at the front is played.
Card event_after(std::span<const Entry> entries) {
  for (const Entry& entry : entries.subspan(1)) {
    if (const auto* on_deck = std::get_if<OnDeck>(&entry.step)) return on_deck->card;
    const auto* turned = std::get_if<step::Turned>(&entry.step);
    if (turned != nullptr && !is_winter_quarters(turned->card)) return turned->card;
  }
  return Card::none;
}

// Makes the record's card current, if the deck could have brought it.
void turn_up(State& state, Card card, Card following) {
  Calendar& calendar = state.calendar;
  swap_in_winter_quarters(calendar);
  if (calendar.current == Card::none && !is_winter_quarters(card)) {
    calendar.current = std::exchange(calendar.next, Card::none);
  }
  const auto expect = [](Card& showing, Card named) {
    if (showing == Card::none) showing = named;
    if (named != Card::none && named != showing) {
      throw InputError(fmt::format("2.3.7: card {} was showing, so it comes before card {}",
                                   number_of(showing), number_of(named)));
    }
  };
  expect(calendar.current, card);
  expect(calendar.next, following);
  if (is_winter_quarters(card) && calendar.next == Card::none) {
    throw InputError(
        "2.3.7: the Event swapped with Winter Quarters is missing; end the record with \"next\" "
        "and its number");
  }
  if (calendar.played[index(card)]) {
    throw InputError(fmt::format("2.1: card {} has been played already", number_of(card)));
  }
  if (!could_be_dealt(calendar)) {
    throw InputError(is_winter_quarters(card) ? "2.1: Winter Quarters cannot come this early"
                                              : "2.1: Winter Quarters must have come by now");
  }
  // A later line that repeats a card is blamed when it is reached.
  if (calendar.next == card || calendar.played[index(calendar.next)]) return;
  check_position(state);
}

// Notes each faction's Commands, Special Activities and Events.
class Summary : public Observer {
 public:
  void saw(const Step& step, const State&) override {
    if (const auto* ordered = std::get_if<step::Ordered>(&step);
        ordered != nullptr && ordered->order.verb < Verb::then) {
      add(ordered->faction, word_for(activity_of(ordered->order.verb, ordered->faction)));
    } else if (const auto* answered = std::get_if<step::Answered>(&step)) {
      if (answered->topic >= Topic::stroke && answered->answer == Answer::yes) {
        add(answered->faction, word_for(answered->topic));
      }
    }
  }
  std::string take() {
    speaker_.reset();
    return std::exchange(text_, {});
  }

 private:
  void add(Faction faction, std::string_view word) {
    if (faction != speaker_) {
      text_ += fmt::format("{}{} {}", text_.empty() ? "" : "; ", title(faction), word);
    } else if (word != word_) {
      text_ += fmt::format(", {}", word);
    }
    speaker_ = faction;
    word_ = word;
  }

  std::string text_;
  std::optional<Faction> speaker_;
  std::string_view word_;
};

// A record may stop as Winter Quarters begins. It is played unprompted only if it ends the game.
bool stops_at_winter(const Game& game, std::span<const Entry> rest) {
  const Calendar& calendar = game.state.calendar;
  const bool no_steps =
      rest.empty() || (rest.size() == 1 && std::holds_alternative<OnDeck>(rest.front().step));
  return is_winter_quarters(calendar.current) && no_steps && calendar.year < calendar.last_year &&
         !victory_check(game);
}

}  // namespace

Replay replay(const Record& record) {
  Game game(record.start);
  Summary summary;
  Script script(record.entries, record.path);
  game.non_players = record.non_players;
  game.solo = solo_rule(record.solo, record.non_players);
  game.observer = &summary;
  script.take_over(game);

  Replay result;
  while (!script.rest().empty()) {
    const auto rest = script.rest();
    const auto fail = [&](std::string_view problem) {
      throw InputError(fmt::format("{}:{}: {}", record.path, rest.front().line, problem));
    };
    if (const auto* on_deck = std::get_if<OnDeck>(&rest.front().step)) {
      if (rest.size() > 1) fail("\"next\" can only end a record");
      const Calendar& calendar = game.state.calendar;
      if (calendar.next != on_deck->card || calendar.played[index(calendar.next)] ||
          calendar.next == calendar.current) {
        fail(fmt::format("2.3.7: card {} cannot be on deck", number_of(on_deck->card)));
      }
      break;
    }
    const auto* turned = std::get_if<step::Turned>(&rest.front().step);
    if (game.state.calendar.game_over) fail("6.1: the game is over");
    if (turned == nullptr && result.cards.empty()) {
      fail("2.2: name the card first, as in \"card 56\"");
    }
    if (turned == nullptr) script.fail_unused();
    try {
      turn_up(game.state, turned->card, event_after(rest));
    } catch (const InputError& error) {
      fail(error.what());
    }
    script.advance();
    if (stops_at_winter(game, script.rest())) continue;
    try {
      result.ending = play_card(game);
    } catch (const Script::Ended&) {
      // The game stands part way through this card.
    }
    const std::string actions = summary.take();
    result.cards.push_back(
        {turned->card, game.state, is_winter_quarters(turned->card) ? "Winter Quarters" : actions});
  }
  result.end = game.state;
  return result;
}

}  // namespace coinsim::liberty
