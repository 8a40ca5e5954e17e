// Public. A COIN volume's victory conditions, scenarios and deck, as data.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "coinsim/series/clock.h"
#include "coinsim/series/victory.h"

namespace coinsim::series {

// How a victory check goes for a lone player (8.9).
struct SoloRule {
  std::string_view name = "standard";
  bool may_win = false;
  bool loses_to_a_condition = true;  // that a non-player meets
  int must_lead_from_round = 0;      // or never, if 0
};

// Two factions that one person may play, and that then count as one (1.5).
struct Pairing {
  enum class Margin : std::uint8_t { lower, higher_at_checks, higher };

  std::string_view first;
  std::string_view second;
  bool is_usual_alone = false;  // for a lone player
  Margin margin = Margin::lower;
  std::string_view scenario;  // the only one where that margin is used, if any
};

// `Tracks` is the volume's own struct of all that victory depends on.
template <class Tracks>
struct Scoring {
  struct Track {
    std::string_view name;
    int Tracks::*value;
    int most;
    std::string_view meaning;
  };
  struct Margin {
    std::string_view faction;
    std::string_view title;
    Standing (*of)(const Tracks&);
    std::string_view meaning;
  };
  struct Scenario {
    std::string_view name;
    Tracks start;
    std::vector<Window> deck;
    bool skips_first_check = false;
  };
  struct Grade {
    int least_lead;
    std::string_view name;
  };

  std::vector<Track> tracks;
  std::vector<Margin> margins;  // in the order for ties
  std::vector<Scenario> scenarios;
  std::string_view round;          // the scoring card's name
  std::string_view last_event;     // the name for the Event before it, if that has one
  bool players_lose = true;        // as `check_winner` takes it
  std::vector<Grade> solo_grades;  // a lone player's, from the lowest
  std::vector<SoloRule> solo_rules{{}};
  std::vector<Pairing> pairings;   // those with a rule of their own
  bool ends_at_a_check = false;    // so that the last one settles the game
  std::string_view always_played;  // a faction that has no non-player
  const char* (*why_impossible)(const Tracks&) = nullptr;
};

}  // namespace coinsim::series
