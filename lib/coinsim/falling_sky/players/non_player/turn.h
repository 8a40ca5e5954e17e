// Internal. A non-player in the middle of an action, and what all four flowcharts have in common.
#pragma once

#include <tuple>

#include "coinsim/falling_sky/players/non_player/boxes.h"
#include "coinsim/falling_sky/rules/commands/rules.h"
#include "coinsim/falling_sky/rules/moves/orders.h"

namespace coinsim::falling_sky {

// 8.3.4
template <class Set>
auto at_random(Game& game, Set options) {
  auto chosen = options.begin();
  for (int skipped = options.several() ? game.choices.roll(options.size()) - 1 : 0; skipped > 0;
       --skipped) {
    ++chosen;
  }
  return *chosen;
}

// The one with the highest score, and of equals any.
template <class Set>
auto best_of(Game& game, Set options, const auto& score) {
  using Best = std::optional<decltype(options.front())>;
  if (!options.several()) return options ? Best(options.front()) : std::nullopt;
  Set best = options.front();
  auto highest = score(options.front());
  for (const auto option : options - best) {
    const auto value = score(option);
    best = (highest < value ? Set{} : best) | (value < highest ? Set{} : Set(option));
    highest = std::max(highest, value);
  }
  return Best(at_random(game, best));
}

// 8.4.1: how much a faction wants to strike another, from 4 down to 0 for itself.
int enmity(Faction faction, Faction other);
// 8.4.1
inline constexpr TribeSet prized_tribes = cities | Tribe::remi;

// instructions.cpp: those that a faction will strike by the Event in play, if there is one.
FactionSet event_targets(const Game& game, Faction faction);

// 8.6.3: whether the Aedui would Trade for so much, and how much they want to Suborn an enemy's
// Ally.
inline bool trade_is_enough(const Game& game, int resources) {
  const bool is_second = game.state.sequence.acted && !game.executing;
  return resources > (is_second ? 0 : 2);
}
inline int ally_to_suborn(const Game& game, Faction enemy) {
  const bool is_spared = enemy == Faction::romans && !game.is_player(enemy);
  return is_spared ? 1 : 8 * game.state.allied(enemy).size() + enmity(Faction::aedui, enemy);
}

// 8.4.4
bool helps_a_player(const Game& game, const Board& after);

// Every die shows the same, so that a trial tells nothing of the real ones.
struct FixedDice : record::TableDice {
  explicit FixedDice(int shown) : pips(shown) {}
  int roll(int /*sides*/) override { return pips; }
  int pips;
};

class Turn {
 public:
  explicit Turn(Action& given)
      : action(given), game(given.game), state(given.state), me(given.army) {}

  Action& action;
  Game& game;
  const State& state;
  const Faction me;

  Forces own(Region region) const { return state.at(region, me); }
  int resources() const { return state.resources[action.faction]; }
  bool may(Verb verb) const { return !action.check_verb(verb); }
  RegionSet open_regions() const { return action.terms.where & state.regions_open_to(me); }
  bool has_command() const { return action.progress.command || action.progress.arrivals; }
  bool has_special() const { return !!action.progress.specials; }

  // 8.4.4
  bool heeds_player_victory() const {
    return game.non_players != all_seats && state.calendar.is_frost();
  }
  bool allows(const Order& order) { return action.allows(order) && !is_barred_in_frost(order); }
  // The box is told with the first order that it gives, so one that gives none leaves no trace.
  bool give(const Order& order);
  void begin(std::optional<Box> box) { next_box_ = box; }
  void tell(Box box, int roll = 0) const { game.tell(step::Reasoned{box_texts[index(box)], roll}); }
  bool rolls_1_to_4(Box box);
  void pass(Box box);

  template <class Set>
  auto best(Set options, const auto& score) {
    return best_of(game, options, score);
  }
  // Each in turn, the highest score first. The scores may change as it goes.
  template <class Set>
  void each_best(Set options, const auto& score, const auto& act) {
    while (const auto next = best(options, score)) {
      options -= *next;
      act(*next);
    }
  }
  template <class Set>
  void each(Set options, const auto& act) {
    while (options) {
      const auto next = at_random(game, options);
      options -= next;
      act(next);
    }
  }

  // What `judge` makes of the game once `steps` have been taken on a copy of it.
  auto trial(const auto& steps, const auto& judge) const {
    ActionCopy copy(action);
    Turn turn(copy.action);
    steps(turn);
    return judge(turn);
  }

  // 8.5.2, 8.6.1
  bool passes_for_next_card(Box box);
  // 8.6.8, 8.8.8
  void borrow_pieces();
  // Citadels, then Allies, then Warbands or Auxilia, whose Regions `eagerness` orders.
  void muster(Box box, int (*eagerness)(const Action&, Region) = muster_limit);
  // If it gains 2 Resources. `eagerness` orders the targets, and is 0 for one that is left alone.
  bool raid(Box box, int (*eagerness)(const Turn&, Faction));

 private:
  // 8.4.4
  bool is_barred_in_frost(const Order& order);

  std::optional<Box> next_box_;
};

// The pieces that the faction has on the map now, beyond those that it had.
struct Growth {
  Growth(const Board& before, const Board& after, Faction faction);

  int allies;  // and Citadels
  int light;

  int pieces() const { return allies + light; }
};

// A faction's flowchart, and the boxes that an Event may send it to (8.2.3).
struct Flowchart {
  void (*whole)(Turn&);
  void (*battle)(Turn&);
  void (*muster)(Turn&);
  void (*march)(Turn&);
  void (*special)(Turn&);
  void (*quarters)(Turn&);
};
extern const Flowchart roman_chart, arverni_chart, aedui_chart, belgic_chart;
inline const Flowchart& chart_of(Faction faction) {
  static constexpr std::array charts{&roman_chart, &arverni_chart, &aedui_chart, &belgic_chart};
  return *charts[index(faction)];
}

// events.cpp: plays the Event, if 8.1.1 and the instructions have it do so.
bool plays_event(Turn& turn, Box box);
// germans.cpp: the Command that a non-player gives the Germans. False if it has none to give.
bool guide_germans(Turn& turn);

}  // namespace coinsim::falling_sky
