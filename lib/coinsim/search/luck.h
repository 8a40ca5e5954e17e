// Internal. The luck of a card or a roll: each faction's chance after it, less the mean over all
// that could have come. That is zero on average however poor the evaluator is.
#pragma once

#include <fmt/format.h>

#include <functional>

#include "coinsim/search/outlook.h"

namespace coinsim::search {

template <class V>
struct Luck {
  bool is_card = false;
  Chances<V> gain;
  Card<V> current{};  // as it is played
  std::string words;
};

// Watches a game. A volume's LuckMeter adds which draws and rolls there are to weigh. The dice of
// the non-players' flowcharts count as their play.
template <class V>
class LuckMeterBase : public Observer<V> {
 public:
  LuckMeterBase(const Evaluator<V>& evaluator, Seating<V> seating, const Calendar<V>& start,
                const typename V::CardSet& banned = {})
      : judge_(evaluator), seating_(seating), showing_(start), banned_(banned | start.banned) {}

  void entered(Phase<V> phase, std::optional<Faction<V>> faction, const State<V>& state) override {
    on_turn_ = phase == Phase<V>::turn ? faction : std::nullopt;
    showing_ = state.calendar;
  }

  // For the start of a card or a turn, or the time between cards.
  Chances<V> chances(const State<V>& state, Offers offers = Offers::to_come) {
    judge_.anchor(state, seating_);
    return judge_.with_check(state, seating_, offers).chances();
  }

  Chances<V> total;
  std::function<void(const Luck<V>&)> report;

 protected:
  // The evaluator knows no half-played turn, so the turn is taken to end here.
  State<V> ended(State<V> state) const {
    using Opening = decltype(state.sequence.opening);
    if (on_turn_ && !state.sequence.acted) state.sequence.opening = Opening::command_and_special;
    if (on_turn_) state.sequence.acted |= *on_turn_;
    end_card_if_done(state);
    return state;
  }

  void count_roll(const Chances<V>& gain, const State<V>& state, const auto& words) {
    total.add(gain);
    if (report) report({false, gain, state.calendar.current, words()});
  }

  // The evaluator after the card that came, less its mean over every unseen card, each weighed by
  // its true chance (2.1). `chances_after` gives nothing for a card that could not have come.
  void count_draw(const State<V>& after, Card<V> card, double chance_of_round,
                  const auto& chances_after) {
    std::array<Chances<V>, 2> sums{};  // over Events, and over the cards that start a Round
    std::array<int, 2> counts{};
    for (std::size_t number = 1; number <= index(V::last_card); ++number) {
      const auto other = static_cast<Card<V>>(number);
      const bool is_round = starts_round(other);
      if (banned_[number] || (is_round && chance_of_round == 0)) continue;
      const std::optional<Chances<V>> then = chances_after(other);
      if (!then) continue;
      sums[is_round].add(*then);
      ++counts[is_round];
    }
    Chances<V> gain = chances(after);
    gain.add(sums[0], -(1 - chance_of_round) / std::max(1, counts[0]))
        .add(sums[1], -chance_of_round / std::max(1, counts[1]));
    total.add(gain);
    if (!report) return;
    const Card<V> current = after.calendar.current;
    report({true, gain, current == Card<V>::none ? card : current,
            fmt::format("card {} turned up, {}", index(card), title(card))});
  }

  Judge<V> judge_;
  Seating<V> seating_;
  Calendar<V> showing_;  // the cards that were last seen

 private:
  typename V::CardSet banned_;
  std::optional<Faction<V>> on_turn_;
};

template <class V>
using LuckMeter = typename V::Search::LuckMeter;

}  // namespace coinsim::search
