// Internal. A game being played: the state, its players and dice, and the small steps that every
// Command, Event and phase is made of.
#pragma once

#include "coinsim/liberty/battle.h"
#include "coinsim/liberty/rules/game/corrections.h"
#include "coinsim/liberty/rules/game/step.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

class Game : public record::GameBase<Volume> {
 public:
  using GameBase::GameBase;

  std::optional<Faction> stroke_declared;  // on this card, and not yet Trumped (2.3.8)
  FactionSet leaders_moved;                // with this Command, which moves nobody twice
  bool leader_regrouped = false;           // in this card's Brilliant Stroke, for format 1

  // Questions. With no options the answer is nothing, and with one nobody is asked.

  std::optional<Space> ask_space(Topic topic, Faction who, SpaceSet options, Need need,
                                 const Context& about = {});
  Space ask_space_or_stay(Topic topic, Faction who, SpaceSet options, const Context& about);
  Piece ask_piece(Topic topic, Faction who, PieceSet options, Space space, PieceSet previous = {});
  Faction ask_faction(Topic topic, Faction who, FactionSet options);
  int ask_number(Topic topic, Faction who, int least, int most, int usual,
                 const Context& about = {});
  bool ask_whether(Topic topic, Faction who, bool usual);

  // Pieces

  // 1.4.1: those Available, and those that a player may take from elsewhere on the map.
  int supply_of(Piece piece, Faction placer, Space into) const;
  // Places as many as there are, up to `number`, and returns how many.
  int place(Faction placer, Piece piece, int number, Space space, Need taking = Need::must);
  void move(Piece piece, int number, Space from, Space to);
  void remove(Piece piece, int number, Space space) {
    move(piece, number, space, Space::available);
  }
  // 1.6.4: cubes and Forts are Casualties.
  void lose(Piece piece, int number, Space space);
  void lose(const Pieces& pieces, Space space);

  // 1.10: lets Leaders follow the units moved since the last call, and moves those left alone.
  void resolve_leaders() {
    if (leaders_left_behind_) move_leaders();
  }
  void ask_what_waits() { resolve_leaders(); }
  // The units of a faction that have left its Leader's space for each other space.
  const Counts& departures(Faction faction) const { return departures_[faction]; }

  // Markers and tracks

  void add_propaganda(Space space, int number) { add_markers(state.propaganda, space, number); }
  void add_raid(Space space) { add_markers(state.raids, space, 1); }
  void raise_fni(int levels);
  void lower_fni(int levels);
  void rearrange_blockades();

 private:
  void move_leaders();
  static void add_markers(PerSpace<std::int8_t>& markers, Space space, int number);

  PerFaction<Counts> departures_;
  FactionSet leaders_left_behind_;  // a piece has gone from the Leader's space
  FactionSet leaders_to_ask_;       // and he could follow it
};

inline Game seated_game(const State& state, Seating seating) {
  return record::seated_game(state, seating);
}

}  // namespace coinsim::liberty
