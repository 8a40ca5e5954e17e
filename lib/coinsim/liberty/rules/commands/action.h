// Internal. One faction's turn, Brilliant Stroke or free Command, built up order by order.
// Every order is checked against the rules, whoever gives it.
#pragma once

#include "coinsim/liberty/rules/game/game.h"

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

  bool is_limited() const { return spaces == 1; }  // 2.3.5
};

// 3, 4: what a faction may do at this point in the war.
VerbSet commands_of(Faction faction, bool treaty);
VerbSet specials_of(Faction faction, bool treaty);
// The Command or Special Activity that an order belongs to.
Verb activity_of(Verb verb, Faction faction);
// The reverse: the orders that belong to any of these.
VerbSet verbs_in(VerbSet activities, Faction faction);
// 4.2.1: whether the order uses War Parties as Tories.
bool uses_common_cause(Faction faction, const Order& order);
// 4.2.2, 4.3.2, 4.3.3, 4.5.2: the Commands with which a strike may not share a space.
VerbSet kept_apart_from(Verb special);

// What a Command has done so far, which later orders must respect.
struct CommandProgress {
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
  Counts arrived_either_way_up;   // more such, where a Special Activity flipped one of several
  Counts located;                 // enemy units that the cubes have searched for so far
  Counts flipped;                 // and how many that Activated
  PerSpace<SpaceSet> groups;      // the origins of the groups that entered each space
};

// What an order costs the faction and its ally.
struct Cost {
  int own = 0;
  int ally = 0;
  int even_if_free = 0;
  bool ally_joins = false;
};

// What the rules say to an order: why it is illegal, or else what it costs.
struct [[nodiscard]] Price {
  Refusal refusal;
  Cost cost;

  constexpr Price(const char* why) : refusal(why) {}
  constexpr Price(Refusal why) : refusal(why) {}
  constexpr Price(Cost due) : cost(due) {}
};

class Action {
 public:
  Action(Game& played, Faction acting, const Terms& allowed);
  // The same action so far, in a copy of its game.
  Action(const Action& other, Game& copy)
      : game(copy),
        state(copy.state),
        faction(other.faction),
        terms(other.terms),
        progress(other.progress),
        so_far_(other.so_far_) {}

  Game& game;
  State& state;
  const Faction faction;
  Terms terms;
  CommandProgress progress;

  Price check(const Order& order) const;
  // The same by today's rules, even in a record of format 1.
  Price check_rules(const Order& order) const;
  bool allows(const Order& order) const { return !check(order).refusal; }
  // Carries the order out, or refuses it and changes nothing.
  Refusal give(const Order& order);
  // For an order that the player knows to be legal.
  void execute(const Order& order);

  // Activates the enemies that a March or Garrison finds, and lets Leaders follow. A player calls
  // it to see the board that its Special Activity would meet.
  void end_movement();

  // Has the faction's player give its orders.
  void run();

  int spaces_left() const { return terms.spaces - progress.selected.size(); }
  bool affords(Cost cost) const;
  // Units in a space that have not yet moved in this Command.
  int movable(Piece piece, Space space) const {
    return std::max(0, state.count(piece, space) - progress.arrived[piece][space]);
  }
  bool is_turn() const { return terms.kind == Terms::Kind::turn; }
  bool is_granted() const { return terms.kind == Terms::Kind::granted; }
  // False if it is granted, and the order is for something else.
  bool could_take(const Order& order) const {
    return !is_granted() || terms.verbs.has(activity_of(order.verb, faction));
  }
  bool begun() const { return so_far_.begun; }
  bool second_command() const { return so_far_.second_command; }  // of a Brilliant Stroke
  bool finished() const { return so_far_.finished; }
  std::optional<Verb> choice() const { return so_far_.choice; }  // a Pass or an Event
  std::optional<Verb> special() const { return so_far_.special; }
  SpaceSet special_spaces() const { return so_far_.special_spaces; }
  // In a Brilliant Stroke, those of either Command.
  SpaceSet raided() const { return so_far_.raided; }
  // The spaces that are closed to a Command, or to a strike, since the other has been there.
  SpaceSet closed_to(Verb activity) const;

  // What must still be done before the action may end.

  // 4.4.3: the Province that has been Plundered ahead of its Raid.
  SpaceSet raid_owed() const {
    return special() == Verb::plunder ? special_spaces() - raided() : SpaceSet{};
  }
  // 1.10: a Brilliant Stroke's Leader, until a Command involves his space.
  SpaceSet leader_owed() const;

 private:
  struct SoFar {
    std::optional<Verb> choice;
    std::optional<Verb> special;
    SpaceSet special_spaces;
    SpaceSet raided;
    SpaceSet leader_space;  // where a Stroke began, until it is involved

    bool second_command = false;
    bool special_over = false;
    bool begun = false;
    bool finished = false;
  };

  Refusal check_punctuation(Verb verb) const;
  Refusal check_terms(const Order& order, Verb activity) const;
  Refusal check_selection(const Order& order, Verb command, Cost cost) const;
  Refusal check_special(const Order& order) const;

  void punctuate(Verb verb);
  void select(const Order& order, Cost cost);
  void use_special(const Order& order);
  void begin_special(Verb verb);

  SoFar so_far_;
};

// An action and its game, copied so that orders can be tried. Nobody watches the copy.
struct ActionCopy {
  explicit ActionCopy(const Action& original) : game(original.game), action(original, game) {
    game.stop_watching();
  }
  ActionCopy(const ActionCopy& other) : ActionCopy(other.action) {}
  ActionCopy& operator=(const ActionCopy&) = delete;

  Game game;
  Action action;
};

// 2.3.4: an order that selects one of the spaces, for a player that must give a Command and has
// nothing in mind.
std::optional<Order> idle_order(const Action& action, SpaceSet spaces);

// 3.1.2, 5.3: lets a faction execute something free, and returns the spaces that it selected.
SpaceSet grant(Game& game, Faction faction, const Terms& terms);

}  // namespace coinsim::liberty
