// Internal. The evaluator as a search uses it: on many positions that differ in a few spaces.
#pragma once

#include "coinsim/liberty/evaluate.h"
#include "coinsim/liberty/players/search/features.h"
#include "coinsim/liberty/players/search/habits.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {

// How a game is expected to end.
struct Outlook {
  PerFaction<float> wins;
  // The British margins (7.2), and the Indians' second. Every faction's follow from these.
  std::array<float, 3> margins{};
  PerFaction<std::int8_t> handicap;

  float total(Faction faction) const;
  float lead(Faction faction) const;  // its total less the best other's
};

Outlook outlook_at_end(const Score& score, Faction winner);
inline Outlook outlook_at_end(const State& state, Faction winner) {
  return outlook_at_end(score_of(state), winner);
}

// The network gives the margins as changes from those of `state`.
learn::Judgement judgement_for(const Outlook& outlook, const State& state);

// Under 8.8 a player of a whole side wins with either faction.
inline FactionSet winning_for(Faction faction, Seating seating) {
  const FactionSet side{faction, ally_of(faction)};
  return seating.solo != Solo::no && !(seating.non_players & side) ? side : faction;
}
float chance_of(const Outlook& outlook, Faction faction, Seating seating);

// What a player strives for: its chance, and a little for its lead, so that it plays on sensibly
// when the game is all but won or lost.
float aim_of(const Outlook& outlook, Faction faction, Seating seating);

// Whether a Winter Quarters that could end the game may follow within so many more cards.
bool end_is_near(const State& state, int cards);

class Judge {
 public:
  explicit Judge(const Evaluator& evaluator);

  // They count in the last Campaign, and only against other players.
  std::optional<Habits> habits;

  // Later positions cost only the spaces in which they differ from this one. No result depends on
  // it.
  void anchor(const State& state, Seating seating);

  // For the start of a turn, of Winter Quarters, or the time between cards.
  Outlook operator()(const State& state, Seating seating, Strokes strokes = Strokes::declined) {
    return (*this)(state, seating, strokes, tracks_of(state));
  }
  Outlook operator()(const State& state, Seating seating, Strokes strokes, const Tracks& tracks);
  // The same, but exact if Winter Quarters is current and its Victory Check ends the game.
  Outlook with_check(const State& state, Seating seating, Strokes strokes = Strokes::on_offer);
  // For where some play stopped, which may be the game's end.
  Outlook operator()(const State& state, Seating seating, const std::optional<Ending>& ending) {
    return ending ? outlook_at_end(state, ending->winner) : (*this)(state, seating);
  }

  // For a first-order estimate of the faction's aim: its slope by each unit of the spaces' sum, and
  // by those slopes what a space is worth.
  learn::Part slopes(const State& state, Seating seating, Faction faction);
  float worth_of(const SpaceView& view, const learn::Part& slopes) const;

 private:
  // What the network made of the last view that it was shown.
  template <class View>
  struct Last {
    const learn::Part& get(const View& now, const auto& work_out) {
      if (view != now) {
        row = work_out();
        view = now;
      }
      return row;
    }

    std::optional<View> view;
    learn::Part row;
  };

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
  Last<CardSet> last_discards_;
  Last<Situation> last_situation_;
  Last<Tracks> last_tracks_;  // with that situation
};

// If nobody is left to act on the Event card, ends it, so that the state is one to judge.
inline void end_card_if_done(State& state) {
  const Card card = state.calendar.current;
  if (card != Card::none && !is_winter_quarters(card) && !faction_to_act(state)) {
    end_event_card(state);
  }
}

}  // namespace coinsim::liberty
