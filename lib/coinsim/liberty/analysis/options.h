// Internal. The things that a faction could do with its turn.
#pragma once

#include <string>
#include <vector>

#include "coinsim/liberty/bots/non_player.h"
#include "coinsim/liberty/records/notation.h"
#include "coinsim/liberty/sequence/sequence.h"

namespace coinsim::liberty {

// A faction about to act on the current Event card.
struct Decision {
  State state;
  Faction faction;
  bool as_non_player;  // 8.1: its Command is never Limited

  Terms terms() const { return turn_terms(state, faction, as_non_player); }
};

struct Option {
  enum class Kind : std::uint8_t { flowchart, orders, command, stroke, treaty, written };

  Kind kind = Kind::flowchart;
  std::string name;
  VerbSet verbs;               // of a Command and Special Activity as the non-player does them
  std::vector<Order> orders;   // a Pass, an Event or one Battle
  std::vector<Entry> entries;  // a user's turn
  std::string steps;           // in record notation, on one throw of the dice
};

// The non-player's own choice first, and then every distinct turn that it could carry out.
// `turns` are a user's, in record notation. Throws InputError if one is illegal.
std::vector<Option> options_for(const Decision& decision,
                                const std::vector<std::string>& turns = {});

// All options but the flowchart break their ties the same way every time, so that the steps that
// are shown are the steps that were weighed.
inline constexpr chance::Stream fixed_ties{0, 0};

// Gives an option's orders.
void carry_out(const Option& option, Action& action, NonPlayer& non_player);

// Takes the option, lets the non-players finish the game, and returns the winner.
Faction winner_after(const Decision& decision, const Option& option, Luck luck);

}  // namespace coinsim::liberty
