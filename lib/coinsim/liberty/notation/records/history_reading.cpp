// Playing a record's entries into a history.
#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr const char* half_played_adjustment =
    "adjust: a turn or Winter Quarters is half played; finish it or take it back first";

// Nothing if the setting is of the position. New non-players end One-Player Victory, until it is
// set again.
std::optional<Seating> adjusted_seating(Seating seating, std::string_view setting) {
  const std::vector<std::string_view> parts = text::split(setting, "=");
  if (parts.size() != 2) return std::nullopt;
  if (same_word(parts[0], "solo")) return Seating{seating.non_players, read_solo(parts[1])};
  if (!same_word(parts[0], "non-players")) return std::nullopt;
  return Seating{same_word(parts[1], "none") ? FactionSet{} : read_factions(parts[1])};
}

bool is_play(const Entry& entry) {
  return std::holds_alternative<step::Ordered>(entry.step) ||
         std::holds_alternative<Reply>(entry.step) ||
         std::holds_alternative<step::Rolled>(entry.step);
}

// The Event that is on deck while `card` is played, as far as the entries after it say. What is
// named after an adjustment was not known before it, unless a step of Winter Quarters needed it.
Card event_after(Card card, std::span<const Entry> entries) {
  const bool needed = is_winter_quarters(card) && !entries.empty() && is_play(entries.front());
  for (const Entry& entry : entries) {
    if (std::holds_alternative<Adjustment>(entry.step) && !needed) break;
    if (const auto* on_deck = std::get_if<step::OnDeck>(&entry.step)) return on_deck->card;
    const auto* turned = std::get_if<step::Turned>(&entry.step);
    if (turned != nullptr && !is_winter_quarters(turned->card)) return turned->card;
  }
  return Card::none;
}

}  // namespace

void GameHistory::read_play(std::span<const Entry> entries, std::string_view path, int line,
                            bool by_default, bool may_stop) {
  // A record may give the answers that were forced, so the script must meet them.
  const auto last_choice =
      std::ranges::find_if(last_card_.steps.rbegin(), last_card_.steps.rend(), is_a_choice);
  last_card_.steps.erase(std::remove_if(last_choice.base(), last_card_.steps.end(), moves_play_on),
                         last_card_.steps.end());
  std::optional<Script> script;
  play_on([&](Game&, AllSeats& halt) -> AllSeats& {
    return script.emplace(entries, path, Script::Close{by_default, may_stop ? &halt : nullptr},
                          line);
  });
  if (script) return script->check_all_used();
  if (pending_->kind == PendingStep::Kind::on_deck && !(entries.empty() && may_stop)) {
    fail_at(path, line, what_is_due(*pending_));
  }
  if (!entries.empty()) fail_at(path, entries.front().line, what_is_due(*pending_));
}

void GameHistory::take_defaults() { read_play({}, {}, 0, true, true); }

// A record is runs of play (orders, answers and dice) between marks (`card`, `next` and `adjust`).
// Each run is played, and then its mark is taken. The mark says how the run ends: a new card
// finishes the old one by defaults, and an adjustment the turn. After any other run the game stays
// at the first open choice.
void GameHistory::read(std::span<const Entry> entries, std::string_view path) {
  for (int line = 1; !entries.empty();) {
    const auto play = entries.first(std::ranges::find_if_not(entries, is_play) - entries.begin());
    entries = entries.subspan(play.size());
    const Entry* mark = entries.empty() ? nullptr : &entries.front();
    const auto* turned = mark != nullptr ? std::get_if<step::Turned>(&mark->step) : nullptr;
    const auto* adjusted = mark != nullptr ? std::get_if<Adjustment>(&mark->step) : nullptr;
    // The current card may be named again while it lasts, as `bot` does before each turn.
    const bool ends_card = turned != nullptr && turned->card != last_card_.start.calendar.current;
    const bool ends_turn = adjusted != nullptr && !(play.empty() && at_rest());
    if (!play.empty() || ((ends_card || ends_turn) && pending_->kind != PendingStep::Kind::card)) {
      read_play(play, path, line, ends_card || ends_turn, !ends_card);
    }
    if (mark == nullptr) return;

    entries = entries.subspan(1);
    line = mark->line;
    try {
      if (adjusted != nullptr) {
        adjust(adjusted->setting);
        const Calendar& now = last_card_.start.calendar;
        const Card following = event_after(now.current, entries);
        if (lacks_event_on_deck(now) && following != Card::none) show_on_deck(following);
      } else if (ends_card) {
        turn(turned->card, event_after(turned->card, entries));
      } else if (turned == nullptr) {
        show_on_deck(std::get<step::OnDeck>(mark->step).card);
      } else {
        name_again(turned->card, event_after(turned->card, entries));
      }
    } catch (const InputError& error) {
      fail_at(path, line, error.what());
    }
  }
}

void GameHistory::read_typed(std::span<const Entry> entries) {
  const auto is_adjustment = [](const Entry& entry) {
    return std::holds_alternative<Adjustment>(entry.step);
  };
  while (!entries.empty()) {
    const auto steps =
        entries.first(std::ranges::find_if(entries, is_adjustment) - entries.begin());
    if (steps.empty() && !ending_ && !(at_rest() && state() == state_at_rest())) {
      throw InputError(half_played_adjustment);
    }
    const std::size_t count = std::max<std::size_t>(1, steps.size());
    read(entries.first(count));
    entries = entries.subspan(count);
  }
}

void GameHistory::name_again(Card card, Card following) {
  GameHistory rest = *this;
  rest.take_defaults();
  if (last_card_.previous && rest.pending_->kind == PendingStep::Kind::card) {
    rest.turn(card, following);
  }  // refused
  if (following != Card::none) show_on_deck(following);
}

void GameHistory::adjust(const std::string& setting) {
  if (pending_->kind == PendingStep::Kind::end) throw InputError("6.1: the game is over");
  if (!at_rest()) throw InputError(half_played_adjustment);
  const Seating before = seating_during(last_card_);
  const std::optional<Seating> seating = adjusted_seating(before, setting);
  State adjusted = seating ? state_at_rest() : adjust_position(state_at_rest(), setting);
  swap_in_winter_quarters(adjusted.calendar);
  if (seating) set_seating(*seating);
  begin_card_history(adjusted, step::Adjusted{}, setting);
  if (seating) last_card_.seating_before = before;
}

void GameHistory::reseat(Seating seating) {
  if (step_count() == 0) return set_seating(seating), resume();
  if (seating.non_players != heading_->non_players) {
    adjust("non-players = " +
           (seating.non_players ? text::join(names_of(seating.non_players), " ") : "none"));
  }
  if (seating.solo != heading_->solo) adjust("solo = " + solo_words()[index(seating.solo)]);
}

}  // namespace coinsim::liberty
