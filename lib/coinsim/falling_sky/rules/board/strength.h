// Internal. How many Losses a side causes (3.2.4), term by term.
#pragma once

#include <algorithm>

#include "coinsim/falling_sky/rules/board/losses.h"

namespace coinsim::falling_sky {

enum class Role : bool { attacker, defender };

// All but the last two are in halves of a Loss.
struct Strength {
  int legions = 0;
  int light = 0;
  int elite = 0;
  int leader = 0;
  int archers = 0;
  bool doubled = false;
  bool halved = false;
  int legio_x = 0;
  int extra = 0;

  int halves() const {
    return std::max(0, legions + light + elite + leader + archers) * (doubled ? 2 : 1);
  }
  int losses() const { return std::max(0, halves() / (halved ? 4 : 2) + legio_x + extra); }
};

// As the Battle begins. Provincia's Fort is left out, since it never takes a Loss.
Ranks ranks_in(const Battle& battle, Role role);

// The Attack, or for the Defender the Counterattack.
Strength strength_of(const Battle& battle, Role role, const Ranks& own, const Ranks& enemy,
                     bool retreats = false);

// Before the Battle: what the Attacker takes by card 13, and then what a side causes by card 27.
int slingers_losses(const Battle& battle);
int archers_losses(const Battle& battle, Role role, const Ranks& own);

bool holds_shaded(const Battle& battle, int card, Faction faction);
// Card 59 shaded: whether the Defender has a Fort or Citadel that counts.
bool bars_horse(const Battle& battle);

// 4.3.3: that the Defender rolls for Losses and Counterattacks.
double p_fights_back(const Battle& battle);
// The least roll on which it does, with Caesar.
int caesar_needs(const Battle& battle);

// Card 10
int stronghold_falls_on(const Battle& battle, Faction faction);

// 3.2.4: whether the Defender may Retreat, and whether a non-player would (8.4.3).
bool may_retreat(const Battle& battle, const Ranks& defenders);
bool non_player_retreats(const Battle& battle, const Ranks& attackers, const Ranks& defenders);
// Those that survive the Retreat itself.
Ranks after_retreat(const Battle& battle, Ranks left);

}  // namespace coinsim::falling_sky
