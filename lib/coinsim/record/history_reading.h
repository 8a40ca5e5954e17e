// Internal. Playing a record's entries into a history.
#pragma once

#include "coinsim/record/history.h"

namespace coinsim::record {

template <class V>
InputError half_played_adjustment() {
  return InputError(fmt::format(
      "adjust: a turn or {} is half played; finish it or take it back first", V::round));
}

// Nothing if the setting is of the position. New non-players end One-Player Victory, until it is
// set again.
template <class V>
std::optional<Seating<V>> adjusted_seating(Seating<V> seating, std::string_view setting) {
  const std::vector<std::string_view> parts = text::split(setting, "=");
  if (parts.size() != 2) return std::nullopt;
  if (text::same_word(parts[0], "solo")) {
    return Seating<V>{seating.non_players, read_choice<typename V::Solo>(parts[1])};
  }
  if (!text::same_word(parts[0], "non-players")) return std::nullopt;
  return Seating<V>{read_factions<V>(text::same_word(parts[1], "none") ? "" : parts[1])};
}

template <class V>
bool is_play(const Entry<V>& entry) {
  return std::holds_alternative<Ordered<V>>(entry.step) ||
         std::holds_alternative<Reply<V>>(entry.step) || std::holds_alternative<Rolled>(entry.step);
}

// The card that is on deck while `card` is played, as far as the entries after it say. What is
// named after an adjustment was not known before it, unless a step of this card needed it.
template <class V>
typename V::Card card_after(auto calendar, typename V::Card card,
                            std::span<const Entry<V>> entries) {
  calendar.current = card;
  const bool needed = needs_card_on_deck(calendar) && !entries.empty() && is_play(entries.front());
  for (const Entry<V>& entry : entries) {
    if (std::holds_alternative<Adjustment>(entry.step) && !needed) break;
    if (const auto* on_deck = std::get_if<OnDeck<V>>(&entry.step)) return on_deck->card;
    const auto* turned = std::get_if<Turned<V>>(&entry.step);
    if (turned != nullptr && turned->card != card && !V::jumps_ahead(turned->card)) {
      return turned->card;
    }
  }
  return V::Card::none;
}

template <class V>
void GameHistory<V>::read_play(Entries entries, std::string_view path, int line, bool by_default,
                               bool may_stop) {
  // A record may give the answers that were forced, so the script must meet them.
  auto& steps = last_card_.steps;
  const auto last_choice = std::find_if(steps.rbegin(), steps.rend(), is_a_choice);
  steps.erase(std::remove_if(last_choice.base(), steps.end(), moves_play_on), steps.end());

  std::optional<Script<V>> script;
  play_on([&](typename V::Game&, AllSeats<V>& halt) -> AllSeats<V>& {
    return script.emplace(entries, path,
                          typename Script<V>::Close{by_default, may_stop ? &halt : nullptr}, line);
  });
  if (script) return script->check_all_used();
  if (pending_->kind == Due::on_deck && !(entries.empty() && may_stop)) {
    fail_at(path, line, what_is_due(*pending_));
  }
  if (!entries.empty()) fail_at(path, entries.front().line, what_is_due(*pending_));
}

template <class V>
void GameHistory<V>::take_defaults() {
  read_play({}, {}, 0, true, true);
}

// A record is runs of play (orders, answers and dice) between marks (`card`, `next` and `adjust`).
// Each run is played, and then its mark is taken. The mark says how the run ends: a new card
// finishes the old one by defaults, and an adjustment the turn. After any other run the game stays
// at the first open choice.
template <class V>
void GameHistory<V>::read(Entries entries, std::string_view path) {
  const auto after = [&](Card card) { return card_after<V>(state().calendar, card, entries); };
  for (int line = 1; !entries.empty();) {
    const auto play =
        entries.first(std::ranges::find_if_not(entries, is_play<V>) - entries.begin());
    entries = entries.subspan(play.size());
    const Entry<V>* mark = entries.empty() ? nullptr : &entries.front();
    const auto* turned = mark != nullptr ? std::get_if<Turned<V>>(&mark->step) : nullptr;
    const auto* adjusted = mark != nullptr ? std::get_if<Adjustment>(&mark->step) : nullptr;
    // The current card may be named again while it lasts, as `bot` does before each turn.
    const bool ends_card = turned != nullptr && turned->card != last_card_.start.calendar.current;
    const bool ends_turn = adjusted != nullptr && !(play.empty() && at_rest());
    if (!play.empty() || ((ends_card || ends_turn) && pending_->kind != Due::card)) {
      read_play(play, path, line, ends_card || ends_turn, !ends_card);
    }
    if (mark == nullptr) return;

    entries = entries.subspan(1);
    line = mark->line;
    try {
      if (adjusted != nullptr) {
        adjust(adjusted->setting);
        const auto& now = last_card_.start.calendar;
        const Card following = after(now.current);
        if (lacks_card_on_deck(now) && following != Card::none) show_on_deck(following);
      } else if (ends_card) {
        turn(turned->card, after(turned->card));
      } else if (turned == nullptr) {
        show_on_deck(std::get<OnDeck<V>>(mark->step).card);
      } else {
        name_again(turned->card, after(turned->card));
      }
    } catch (const InputError& error) {
      fail_at(path, line, error.what());
    }
  }
}

template <class V>
void GameHistory<V>::read_typed(Entries entries) {
  const auto is_adjustment = [](const Entry<V>& entry) {
    return std::holds_alternative<Adjustment>(entry.step);
  };
  while (!entries.empty()) {
    const auto steps =
        entries.first(std::ranges::find_if(entries, is_adjustment) - entries.begin());
    if (steps.empty() && !ending_ && !(at_rest() && state() == state_at_rest())) {
      throw half_played_adjustment<V>();
    }
    const std::size_t count = std::max<std::size_t>(1, steps.size());
    read(entries.first(count));
    entries = entries.subspan(count);
  }
}

template <class V>
void GameHistory<V>::name_again(Card card, Card following) {
  GameHistory rest = *this;
  rest.take_defaults();
  // If the card is over, this is refused.
  if (last_card_.previous && rest.pending_->kind == Due::card) rest.turn(card, following);
  if (following != Card::none) show_on_deck(following);
}

template <class V>
void GameHistory<V>::adjust(const std::string& setting) {
  if (pending_->kind == Due::end) throw InputError(what_is_due(*pending_));
  if (!at_rest()) throw half_played_adjustment<V>();
  const Seating<V> before = seating_during(last_card_);
  const std::optional<Seating<V>> seating = adjusted_seating(before, setting);
  const State adjusted = seating ? state_at_rest() : adjust_position(state_at_rest(), setting);
  if (seating) set_seating(*seating);
  begin_card_history(adjusted, Adjusted{}, setting);
  if (seating) last_card_.seating_before = before;
}

template <class V>
void GameHistory<V>::reseat(Seating<V> seating) {
  if (step_count() == 0) return set_seating(seating), resume();
  if (seating.non_players != heading_->non_players) {
    adjust("non-players = " +
           (seating.non_players ? text::join(text::names_of(seating.non_players), " ") : "none"));
  }
  if (seating.solo != heading_->solo) adjust(fmt::format("solo = {}", text::name(seating.solo)));
}

}  // namespace coinsim::record
