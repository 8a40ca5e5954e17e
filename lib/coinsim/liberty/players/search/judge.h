// Internal. The evaluator as a search uses it: on many positions that differ in a few spaces.
#pragma once

#include "coinsim/liberty/evaluate.h"
#include "coinsim/liberty/players/search/features.h"
#include "coinsim/liberty/players/search/habits.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {

class Judge {
 public:
  explicit Judge(const Evaluator& evaluator);

  // They count in the last Campaign, and only against other players.
  std::optional<Habits> habits;

  // Later positions cost only the spaces in which they differ from this one. No result depends on
  // it.
  void anchor(const State& state, Seating seating);

  // For the start of a turn, of Winter Quarters, or the time between cards.
  Outlook operator()(const State& state, Seating seating, Offers offers = Offers::declined) {
    return (*this)(state, seating, offers, tracks_of(state));
  }
  Outlook operator()(const State& state, Seating seating, Offers offers, const Tracks& tracks);
  // The same, but exact if Winter Quarters is current and its Victory Check ends the game.
  Outlook with_check(const State& state, Seating seating, Offers offers = Offers::to_come);
  // For where some play stopped, which may be the game's end.
  Outlook operator()(const State& state, Seating seating, const std::optional<Ending>& ending) {
    return ending ? search::outlook_at_end<Volume>(state, ending->winner) : (*this)(state, seating);
  }

  // For a first-order estimate of the faction's aim: its slope by each unit of the spaces' sum, and
  // by those slopes what a space is worth.
  learn::Part slopes(const State& state, Seating seating, Faction faction);
  float worth_of(const SpaceView& view, const learn::Part& slopes) const;

 private:
  // From the anchor.
  struct Changes {
    SpaceSet spaces;
    bool boxes;
  };

  Changes changes_in(const State& state) const;
  const learn::Part& discard_part(const CardSet& discards);
  const learn::Whole& whole(const Situation& situation, const Tracks& tracks);
  learn::Judgement with_habits(const learn::Part& sum, const learn::Whole& rest) const;

  const learn::Networks& networks_;
  const learn::Network* network_ = nullptr;  // the anchor's
  State anchor_;
  PerSpace<learn::Part> spaces_{};
  learn::Part boxes_{};
  learn::Part discards_{};
  learn::Part sum_{};
  search::Last<CardSet> last_discards_;
  search::Last<Situation> last_situation_;
  search::Last<Tracks> last_tracks_;  // with that situation
};

}  // namespace coinsim::liberty
