// Public, through each game's simulation. The built-in players.
#pragma once

#include "coinsim/text/names.h"

namespace coinsim::record {

using text::name;

enum class Play : std::uint8_t {
  quick,       // by a player's rules: searches its own turn, and judges by the evaluator
  strong,      // the same, and then looks ahead over its best turns
  casual,      // as `quick`, but it often picks the wrong kind of turn, as a newcomer does
  random,      // any legal choice, by a player's rules
  non_player,  // the rulebook's flowchart (8)
  advised,     // the non-player, but on each turn it takes the best option of a short search
};

inline std::span<const std::string_view> all_names(Play /*any*/) {
  static constexpr std::string_view words[]{"quick",  "strong",     "casual",
                                            "random", "non-player", "advised"};
  return words;
}

constexpr bool follows_flowchart(Play play) {
  return play == Play::non_player || play == Play::advised;
}
constexpr bool searches(Play play) {
  return play == Play::quick || play == Play::strong || play == Play::casual;
}

}  // namespace coinsim::record
