// Public. How soon the next scoring card comes, in any game that shuffles one into each of some
// piles.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace coinsim::series {

// The places where a card may lie, each as likely, counted from 1 at the top.
struct Window {
  int first = 1;
  int last = 0;

  constexpr int size() const { return std::max(0, last - first + 1); }
  // That it lies at this place or above.
  constexpr double p_within(int cards) const {
    return size() == 0 ? 0 : std::clamp(cards - first + 1, 0, size()) / static_cast<double>(size());
  }
  constexpr double p_at(int place) const { return p_within(place) - p_within(place - 1); }
  friend bool operator==(const Window&, const Window&) = default;
};

// Piles of `size` cards, the scoring card included, with it anywhere in each.
inline std::vector<Window> whole_piles(int piles, int size) {
  std::vector<Window> deck(piles);
  for (int pile = 0; pile < piles; ++pile) deck[pile] = {pile * size + 1, (pile + 1) * size};
  return deck;
}

// Whether `seen` cards from the top can have held just `rounds` of the deck's scoring cards.
constexpr bool could_be_seen(std::span<const Window> deck, int seen, int rounds) {
  const int count = static_cast<int>(deck.size());
  return rounds >= 0 && rounds <= count && seen >= 0 && seen <= deck.back().last &&
         (rounds == 0 || seen >= deck[rounds - 1].first) &&
         (rounds == count || seen < deck[rounds].last);
}

// Where the next one lies among the unseen cards. The window is empty if none is left.
constexpr Window next_scoring(std::span<const Window> deck, int seen, int rounds) {
  if (rounds >= static_cast<int>(deck.size())) return {};
  return {std::max(1, deck[rounds].first - seen), deck[rounds].last - seen};
}

}  // namespace coinsim::series
