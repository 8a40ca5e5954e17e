// Public. A COIN volume's victory conditions, scenarios and deck, as data.
#pragma once

#include <string_view>
#include <vector>

#include "coinsim/series/clock.h"
#include "coinsim/series/victory.h"

namespace coinsim::series {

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
  const char* (*why_impossible)(const Tracks&) = nullptr;
  std::string_view ruling;
};

}  // namespace coinsim::series
