// Internal. One faction's turn or free action, built up order by order. Every order is checked
// against the rules, whoever gives it.
#pragma once

#include "coinsim/falling_sky/rules/commands/fight.h"

namespace coinsim::falling_sky {

inline constexpr int any_number = 99;

// What the Sequence of Play, an Event or a phase of Winter allows.
struct Terms {
  // Beside a Command, or also alone and beside any Command; or one of the two but not both.
  enum class Specials : std::uint8_t { as_usual, freely, or_command };
  // Whether it may be declined, or must be used once, or wherever it can be.
  enum class Duty : std::uint8_t { none, once, everywhere };
  // Where `move` may go: to any of the destinations, and perhaps Hidden; or by 6.3.
  enum class Relocation : std::uint8_t { anywhere, unseen, quarters, to_provincia };

  VerbSet verbs;
  int regions = any_number;       // 1 makes a Command Limited (2.3.5)
  RegionSet where = all_regions;  // that the Command may select
  RegionSet destinations = all_regions;
  std::optional<Faction> army;  // whose pieces act, if not the faction's own
  Duty duty = Duty::none;
  bool is_turn = false;
  bool pays = false;
  bool heeds_frost = false;  // 2.3.8 binds a turn and its Enlist, and no Event

  Specials specials = Specials::as_usual;
  int special_count = 1;
  RegionSet special_where = all_regions;
  bool one_region = false;  // for the Command and the Special Ability together

  // For a March, or for `move`.
  int groups = any_number;
  int legs = 3;
  int most_pieces = any_number;
  int most_legions = any_number;
  KindSet movers = mobile_kinds;
  bool one_destination = false;
  bool hides_only_movers = false;
  Relocation relocation = Relocation::anywhere;

  bool as_if_control = false;  // card 34
  BattleTerms battle;

  bool is_limited() const { return regions == 1; }  // 2.3.5
};

// Pieces that have been moved, and cannot be again.
struct Moved {
  Forces own;
  Forces borrowed;
};

// What the Command and the Special Ability have done so far, which later orders must respect.
struct Progress {
  // The group that Marched last, and where it is.
  struct Group : Side {
    Region region{};
    int legs = 0;  // that it has gone
    bool halted = true;
  };

  std::optional<Verb> command;
  RegionSet selected;
  RegionSet just_selected;  // by the order that is being carried out
  RegionSet resolved;       // where the Command has had its effect; in Rally, by an Ally or Citadel
  RegionSet mustered;       // where Rally has placed Warbands
  PerRegion<std::int8_t> raiders;
  RegionSet borrowing;  // where another faction's pieces count as its own
  std::optional<bool> lent;
  Consent consent;
  UsedOnce used;
  std::optional<Faction> last_defender;

  PerRegion<Moved> marched;
  RegionSet arrivals;
  Group group;
  Forces marchers;  // in all
  int groups = 0;
  bool crossed_the_sea = false;

  VerbSet specials;             // all that have been used
  std::optional<Verb> special;  // the last, while it may go on
  RegionSet special_regions;    // that the last has selected
  RegionSet special_tribes;     // and where it has changed a Tribe
  RegionSet built_tribes;       // likewise for Build, which no Seize may then select
  PerRegion<std::int8_t> suborned;
  PerRegion<Forces> scouted;
  PerFaction<std::int8_t> transferred;
};

// What the rules say to an order: why it is illegal, or else what it costs.
struct [[nodiscard]] Price {
  Refusal refusal;
  int cost = 0;

  constexpr Price(const char* why) : refusal(why) {}
  constexpr Price(Refusal why) : refusal(why) {}
  constexpr Price(int resources) : cost(resources) {}
};
inline constexpr Price no_cost{int{}};

class Action {
 public:
  Action(Game& played, Faction acting, const Terms& allowed);
  // The same action so far, in a copy of its game.
  Action(const Action& other, Game& copy)
      : game(copy),
        state(copy.state),
        faction(other.faction),
        army(other.army),
        terms(other.terms),
        progress(other.progress),
        so_far_(other.so_far_) {}

  Game& game;
  State& state;
  const Faction faction;  // that gives the orders
  const Faction army;     // whose pieces carry them out
  Terms terms;
  Progress progress;

  Price check(const Order& order) const;
  bool allows(const Order& order) const { return !check(order).refusal; }
  // For an order that the player knows to be legal. Its cost is worked out, unless that is known
  // too.
  void execute(const Order& order, int cost = unpriced);
  // Has the faction's player give its orders.
  void run();

  bool is_turn() const { return terms.is_turn; }
  bool is_granted() const { return !terms.is_turn; }
  bool has_frost() const { return terms.heeds_frost && state.calendar.is_frost(); }
  // False if it is granted, and the order is for something else.
  bool could_take(const Order& order) const {
    return is_turn() || terms.verbs.has(activity_of(order.verb)) || order.verb == Verb::borrow;
  }
  bool begun() const { return so_far_.begun; }
  bool finished() const { return so_far_.finished; }
  std::optional<Verb> choice() const { return so_far_.choice; }  // a Pass or an Event

  // Why the verb can have no order now, wherever it is.
  Refusal check_verb(Verb verb) const;
  int regions_left() const { return terms.regions - progress.selected.size(); }
  int budget() const { return terms.pays ? state.resources[faction] : any_number; }
  // The pieces that act in a Region.
  Side side_in(Region region) const;
  bool controls(Region region) const {
    return 2 * side_in(region).all().total() > state.pieces_in(region);
  }

 private:
  static constexpr int unpriced = -1;

  struct SoFar {
    std::optional<Verb> choice;
    bool begun = false;
    bool committed = false;  // so that it can no longer Pass
    bool finished = false;
  };

  Refusal check_end() const;
  Refusal check_command(Verb command) const;
  Refusal check_special(Verb special) const;
  Refusal check_place(const Order& order) const;
  void note_order(const Order& order);

  SoFar so_far_;
};

// An action and its game, copied so that orders can be tried. Nobody watches the copy or is asked
// anything, and it has dice of its own.
struct ActionCopy {
  explicit ActionCopy(const Action& original) : game(original.game), action(original, game) {
    game.halt();
    game.dice = {};
    game.choices.table = nullptr;
  }
  ActionCopy(const ActionCopy&) = delete;
  ActionCopy& operator=(const ActionCopy&) = delete;

  Game game;
  Action action;
};

// 3.1.2, 5.4: lets a faction execute something outside its turn, and returns what it did.
Progress grant(Game& game, Faction faction, const Terms& terms);

// An order that selects a Region for a Command, however little it does there; or nothing.
std::optional<Order> any_command(const Action& action);

}  // namespace coinsim::falling_sky
