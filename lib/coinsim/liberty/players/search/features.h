// Internal. What the evaluator is told of a position: all that a player sees, and no more.
#pragma once

#include <span>

#include "coinsim/learn/examples.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

// Whose rules each faction plays by.
struct Seating {
  FactionSet non_players;
  Solo solo = Solo::no;

  bool operator==(const Seating&) const = default;
};

// 2.3.8: a card on which nobody has acted looks the same before the Strokes are offered and after.
enum class Strokes : bool { declined, on_offer };

// A run of inputs with one meaning.
struct InputRange {
  int first = 0;
  int size = 0;

  constexpr InputRange then(int next_size) const { return {first + size, next_size}; }
  constexpr InputRange around_zero(int widest) const { return then(2 * widest + 1); }
};

class Inputs {
 public:
  void add(InputRange range, auto which, float value = 1) {
    list_[size_].index = static_cast<std::uint16_t>(range.first + static_cast<int>(which));
    list_[size_].value = value;
    size_ += value != 0 ? 1 : 0;
  }
  // Numbers past either end of the block share its last input there.
  void add_clamped(InputRange range, int which) {
    add(range, std::clamp(which, 0, range.size - 1));
  }

  operator std::span<const learn::Input>() const { return {list_, size_}; }

  Inputs() {}  // NOLINT(modernize-use-equals-default): the list is left unset, for speed

 private:
  union {
    learn::Input list_[128];
  };
  std::size_t size_ = 0;
};

// The network's parts are the spaces, the holding boxes, and the cards that have gone.
Inputs space_inputs(const State& state, Space space);
Inputs box_inputs(const State& state);
Inputs discard_inputs(const CardSet& discards);
Inputs whole_inputs(const State& state, const Score& score, Seating seating, Strokes strokes);

learn::Shape network_shape();

// With no target yet.
void describe_position(const State& state, Seating seating, Strokes strokes,
                       learn::Example& example);

// 2.1, 2.3.7: between cards, the chance that Winter Quarters is played next; during one, that it
// follows this one.
float winter_chance(const Calendar& calendar);

}  // namespace coinsim::liberty
