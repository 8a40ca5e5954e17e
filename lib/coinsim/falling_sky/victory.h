// Public. Victory in Falling Sky (7), and what a Battle does to it.
#pragma once

#include "coinsim/falling_sky/battle.h"
#include "coinsim/series/volume.h"

namespace coinsim::falling_sky {

// Allies include Citadels.
struct Tracks {
  int romans_allies = 0;
  int arverni_allies = 0;
  int aedui_allies = 0;
  int belgae_allies = 0;
  int germans_allies = 0;
  int off_map_legions = 0;
  int belgic_control = 0;  // the Control Value of their Regions
  int colony = 0;          // 1 with card 71
};

// 7.3
int margin(const Tracks& tracks, Faction faction);

const series::Scoring<Tracks>& scoring();

// What else there is to the Region, for Belgic Control (1.6).
struct Surroundings {
  int control_value = 0;
  int other_pieces = 0;   // of the factions that are not in the Battle
  int belgic_pieces = 0;  // of those
};

// Pieces that Retreat are taken to leave, unless a non-player keeps them there, and to change
// Control nowhere else.
Tracks after(Tracks tracks, const Battle& battle, const Outcome& outcome,
             const Surroundings& region = {});

}  // namespace coinsim::falling_sky
