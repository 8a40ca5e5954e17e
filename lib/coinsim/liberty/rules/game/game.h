// Internal. A game being played: the state, its players and dice, and the small steps that every
// Command, Event and phase is made of.
#pragma once

#include "coinsim/liberty/battle.h"
#include "coinsim/liberty/rules/game/corrections.h"
#include "coinsim/liberty/rules/game/player.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

enum class Need : bool { may, must };

// Whose dice are being rolled, and how many are still to come.
struct Throw {
  Faction faction = Faction::british;
  int dice = 0;
};

class Game {
 public:
  explicit Game(const State& start) : state(start) {}

  State state;
  PerFaction<Player*> players;
  FactionSet non_players;  // 8.1: their Commands are never Limited, and they never use 1.4.1
  Solo solo = Solo::no;    // 8.8: the other factions are one player's
  Dice dice;               // for the rules' own rolls
  Dice choices;            // for the players' ties and flowcharts
  Observer* observer = nullptr;
  CardSteps* card_steps = nullptr;  // kept for a player that searches
  OldRules old_rules;
  std::optional<Faction> stroke_declared;  // on this card, and not yet Trumped (2.3.8)
  FactionSet leaders_moved;                // with this Command, which moves nobody twice
  Throw rolling;

  void seat(AllSeats& all_seats) {
    players = {&all_seats, &all_seats, &all_seats, &all_seats};
    dice.table = &all_seats;
  }
  bool watched() const { return card_steps != nullptr || observer != nullptr; }
  void stop_watching() {
    observer = nullptr;
    card_steps = nullptr;
  }
  // Lets the card run out with nobody asked or watching, which is quicker than an exception. The
  // state that it leaves means nothing.
  void halt() {
    halted_ = true;
    stop_watching();
    dice.table = nullptr;
  }
  bool halted() const { return halted_; }

  // Takes any kind of Step, so that none is built when nobody watches.
  void tell(const auto& step) const {
    if (watched()) [[unlikely]] {
      publish(step);
    }
  }
  void enter(Phase phase, std::optional<Faction> faction = {}) const {
    if (observer != nullptr) observer->entered(phase, faction, state);
  }
  int roll_d3(Faction who, int dice_count);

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
  // The units of a faction that have left its Leader's space for each other space.
  const Counts& departures(Faction faction) const { return departures_[faction]; }

  // Markers and tracks

  void add_propaganda(Space space, int number) { add_markers(state.propaganda, space, number); }
  void add_raid(Space space) { add_markers(state.raids, space, 1); }
  void raise_fni(int levels);
  void lower_fni(int levels);
  void rearrange_blockades();

 private:
  void publish(const Step& step) const;
  Answer ask(Question&& question);
  void move_leaders();
  static void add_markers(PerSpace<std::int8_t>& markers, Space space, int number);

  PerFaction<Counts> departures_;
  FactionSet leaders_left_behind_;  // a piece has gone from the Leader's space
  FactionSet leaders_to_ask_;       // and he could follow it
  bool halted_ = false;
};

}  // namespace coinsim::liberty
