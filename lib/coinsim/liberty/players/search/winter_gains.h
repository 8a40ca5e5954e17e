// Internal. What the Support Phase (6.4) would do to the score if Winter Quarters came now. The
// last one decides many games, and a small network cannot work it out from the spaces, nor what
// threatens it.
#pragma once

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// In points of lead.
struct WinterGains {
  int loyalty = 0;  // less the shifts that the British take for their supply
  int committees = 0;

  bool operator==(const WinterGains&) const = default;
};

// A guess at the choices: the Royalists supply only the pieces that matter to the phase, and each
// side then spends all it has, on the most populous spaces first.
WinterGains winter_gains(State state);

// What one Command could do to the lead, by units in neighbouring spaces. The network sees each
// space alone, and so cannot know.
struct Threats {
  PerFaction<std::int8_t> march;  // of the enemy's gains, by breaking its Control
  std::int8_t raid = 0;

  bool operator==(const Threats&) const = default;
};

Threats threats_in(const State& state);

}  // namespace coinsim::liberty
