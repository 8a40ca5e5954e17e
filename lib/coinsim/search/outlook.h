// Internal. How a game is expected to end, and what a player makes of that.
#pragma once

#include <limits>

#include "coinsim/learn/network.h"
#include "coinsim/search/volume.h"

namespace coinsim::search {

template <class V>
struct Chances : PerSeat<V, double> {
  Chances& add(const Chances& other, double times = 1) {
    for (const auto faction : V::seats) (*this)[faction] += times * other[faction];
    return *this;
  }

  static Chances of(const PerSeat<V, chance::Estimate>& wins) {
    Chances chances;
    for (const auto faction : V::seats) chances[faction] = wins[faction].value;
    return chances;
  }

  Faction<V> highest() const {
    return static_cast<Faction<V>>(std::ranges::max_element(this->values) - this->begin());
  }
};

// The figures that every faction's score follows from. The network gives their changes, in these
// units.
using Margins = decltype(learn::Judgement::values);
inline constexpr float margin_unit = 6;

template <class V>
struct Outlook {
  PerSeat<V, float> wins;
  Margins margins{};
  PerSeat<V, std::int8_t> handicap;

  // From the score as it stands.
  Outlook& add(const learn::Judgement& judgement) {
    std::ranges::copy(judgement.chances, wins.begin());
    for (std::size_t i = 0; i < margins.size(); ++i) {
      margins[i] += margin_unit * judgement.values[i];
    }
    return *this;
  }

  Chances<V> chances() const {
    Chances<V> all;
    std::ranges::copy(wins, all.begin());
    return all;
  }

  float total(Faction<V> faction) const {
    return V::Search::total(margins, faction) + handicap[faction];
  }

  // Its total less the best other's.
  float lead(Faction<V> faction) const {
    float best_rival = std::numeric_limits<float>::lowest();
    for (const auto rival : V::seats - faction) best_rival = std::max(best_rival, total(rival));
    return total(faction) - best_rival;
  }
};

// For a State, or for a finished game's score.
template <class V>
Outlook<V> outlook_at_end(const auto& score, Faction<V> winner) {
  Outlook<V> outlook = V::Search::standing(score);
  outlook.wins[winner] = 1;
  return outlook;
}

// What the network should say of a position that has this outlook.
template <class V>
learn::Judgement judgement_for(const Outlook<V>& outlook, const State<V>& state) {
  learn::Judgement judgement;
  std::ranges::copy(outlook.wins, judgement.chances.begin());
  const Margins now = V::Search::standing(state).margins;
  for (std::size_t i = 0; i < now.size(); ++i) {
    judgement.values[i] = (outlook.margins[i] - now[i]) / margin_unit;
  }
  return judgement;
}

// Its own, with that of any faction whose win would count as its own.
template <class V>
float chance_of(const Outlook<V>& outlook, Faction<V> faction, Seating<V> seating) {
  const FactionSet<V> other = V::Search::winning_for(faction, seating) - faction;
  return outlook.wins[faction] + (other ? outlook.wins[other.front()] : 0);
}

// What a player strives for: its chance, and a little for its lead, so that it plays on sensibly
// when the game is all but won or lost.
template <class V>
float aim_of(const Outlook<V>& outlook, Faction<V> faction, Seating<V> seating) {
  return chance_of(outlook, faction, seating) + V::Search::worth_of_point * outlook.lead(faction);
}

// If nobody is left to act on the Event card, ends it, so that the state is one to judge.
void end_card_if_done(auto& state) {
  const auto card = state.calendar.current;
  if (card != decltype(card)::none && !starts_round(card) && !faction_to_act(state)) {
    end_event_card(state);
  }
}

}  // namespace coinsim::search
