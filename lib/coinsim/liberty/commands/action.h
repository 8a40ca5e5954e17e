// Internal. One faction's turn, Brilliant Stroke or free Command, built up order by order.
// Every order is checked against the rules, whoever gives it.
#pragma once

#include "coinsim/liberty/play/game.h"

namespace coinsim::liberty {

inline constexpr int any_number = 99;

// What the Sequence of Play or an Event allows.
struct Terms {
  enum class Kind : std::uint8_t { turn, stroke, granted };

  Kind kind = Kind::granted;
  VerbSet verbs;
  int spaces = any_number;      // 1 makes a Command Limited (2.3.5)
  SpaceSet where = all_spaces;  // may be selected
  SpaceSet origins = all_spaces;
  int origin_count = any_number;
  PieceSet musters = british_cubes;

  bool free() const { return kind != Kind::turn; }  // 2.3.8, 3.1.2
};

// 3, 4: what a faction may do at this point in the war.
VerbSet commands_of(Faction faction, bool treaty);
VerbSet specials_of(Faction faction, bool treaty);
// The Command or Special Activity that an order belongs to.
Verb activity_of(Verb verb, Faction faction);
// 4.2.1: whether the order brings War Parties along as Tories.
bool uses_common_cause(Faction faction, const Order& order);

// What a Command has done so far, which later orders must respect.
struct Progress {
  std::optional<Verb> command;
  SpaceSet selected;
  SpaceSet control_before;  // the enemy's, before anything moved (3.3.2, 3.4.2)
  SpaceSet ally_paid;
  SpaceSet costly;     // Indian March destinations that cannot be the free one
  SpaceSet placed;     // where Tories Mustered, or Rally or Gather has had its one option
  SpaceSet regrouped;  // where that option was to move in and flip
  SpaceSet origins;
  std::optional<Space> regulars_space;
  std::optional<Verb> last_step;  // a Fort, Reward Loyalty, displacement, promotion or Skirmish
  PerPiece<Counts> arrived;       // no unit moves twice
  Counts located;                 // enemy units Activated so far
  PerSpace<SpaceSet> groups;      // the origins of the groups that entered each space
};

// What an order costs the faction and its ally.
struct Cost {
  int own = 0;
  int ally = 0;
  int even_if_free = 0;
};

class Action {
 public:
  Action(Game& played, Faction acting, const Terms& allowed)
      : game(played), state(played.state), faction(acting), terms(allowed) {}

  Game& game;
  State& state;
  const Faction faction;
  const Terms terms;
  Progress progress;

  // For players

  // Carries the order out, or refuses it and changes nothing.
  Refusal give(const Order& order);
  // For an order that the player knows to be legal.
  void execute(const Order& order);
  bool allows(const Order& order);

  int spaces_left() const { return terms.spaces - progress.selected.size(); }
  bool affords(Cost cost) const;
  // Units in a space that have not yet moved in this Command.
  int movable(Piece piece, Space space) const {
    return std::max(0, state.count(piece, space) - progress.arrived[piece][space]);
  }
  std::optional<Verb> choice() const { return choice_; }  // a Pass or an Event
  std::optional<Verb> special() const { return special_; }
  SpaceSet special_spaces() const { return special_spaces_; }
  bool finished() const { return finished_; }

  // Activates the enemies that a March or Garrison finds, and lets Leaders follow. A player calls
  // it to see the board that its Special Activity would meet.
  void end_movement();

  // Has the faction's player give its orders.
  void run();

  // For the rules. After its own checks and before any change, each calls one of these, which
  // makes the checks common to all, and pays.

  Refusal select(Cost cost);
  Refusal use_special(int most_spaces = 1);
  // Checks that the order's pieces are of these kinds, are at its origin, and have not moved.
  Refusal check_group(PieceSet kinds) const;
  void move_group(PieceSet activated = {});

 private:
  Refusal route();
  Refusal choose();
  Refusal punctuate();
  Refusal check_special() const;
  Refusal accept();
  void begin_special(Verb special);
  void recount_arrivals(Space space);

  const Order* order_ = nullptr;
  std::optional<Verb> choice_;
  std::optional<Verb> special_;
  SpaceSet special_spaces_;
  int commands_done_ = 0;
  bool special_over_ = false;
  bool leader_involved_ = false;
  bool probing_ = false;
  bool finished_ = false;
};

// 2.3.4: an order that selects one of the spaces, for a player that must give a Command and has
// nothing in mind.
std::optional<Order> idle_order(Action& action, SpaceSet spaces);

// 3.1.2, 5.3: lets a faction execute something free, and returns the spaces that it selected.
SpaceSet grant(Game& game, Faction faction, const Terms& terms);

}  // namespace coinsim::liberty
