// Internal. The evaluator as a search uses it: on many positions that differ in a few Regions.
#pragma once

#include "coinsim/falling_sky/players/search/features.h"
#include "coinsim/learn/weights.h"

namespace coinsim::falling_sky {

class Judge {
 public:
  explicit Judge(const Evaluator& evaluator) : networks_(evaluator.weights().networks) {}

  // Later positions cost only the Regions in which they differ from this one. No result depends on
  // it.
  void anchor(const State& state, Seating seating);

  // For the start of a turn, or the time between cards. It is exact if Winter is the next card, and
  // its Victory Phase will end the game.
  Outlook operator()(const State& state, Seating seating, Offers offers = {});

  // The same, for the start of Winter too.
  Outlook with_check(const State& state, Seating seating, Offers offers = {});

  // For where some play stopped, which may be the game's end.
  Outlook operator()(const State& state, Seating seating, const std::optional<Ending>& ending) {
    return ending ? search::outlook_at_end<Volume>(state, ending->winner) : (*this)(state, seating);
  }

 private:
  RegionSet changes_in(const State& state) const;
  const learn::Part& part_of(const State& state, Region region) const;
  Outlook by_network(const State& state, Seating seating);

  const learn::Networks& networks_;
  const learn::Network* network_ = nullptr;  // the anchor's
  State anchor_;
  PerRegion<learn::Part> parts_{};
  learn::Part sum_{};
  search::Last<Situation> last_situation_;
};

}  // namespace coinsim::falling_sky
