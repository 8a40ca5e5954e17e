#include "coinsim/liberty/rules/commands/action.h"

#include <stdexcept>

#include "coinsim/liberty/rules/commands/format_1.h"
#include "coinsim/liberty/rules/commands/movement.h"
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

constexpr Refusal shared_space =
    "4.1.1: this Special Activity cannot share a space with this Command";

constexpr auto activity_table = [] {
  using enum Verb;
  EnumMap<Verb, PerFaction<Verb>, index(done) + 1> table;
  const auto for_all = [](Verb same) { return PerFaction<Verb>{same, same, same, same}; };
  for (const Verb own : VerbSet::range(pass, done)) table[own] = for_all(own);
  table[build] = table[regroup] = {muster, rally, muster, gather};
  table[reward] = for_all(muster);
  table[displace] = for_all(garrison);
  table[promote] = for_all(rally);
  table[skirmish][Faction::indians] = scout;
  return table;
}();

// The verbs that belong to another. The Indians have all that any faction has.
constexpr VerbSet parts_of_activities = [] {
  VerbSet parts;
  for (const Verb verb : VerbSet::range(Verb::pass, Verb::done)) {
    if (activity_table[verb][Faction::indians] != verb) parts |= verb;
  }
  return parts;
}();

// Garrison displaces from any City, which is a destination only in a Limited Command.
SpaceSet selected_by(const Order& order) {
  return order.space && order.verb != Verb::displace ? *order.space : SpaceSet{};
}

}  // namespace

VerbSet commands_of(Faction faction, bool treaty) {
  using enum Verb;
  static constexpr PerFaction<VerbSet> commands{{{muster, garrison, march, battle},
                                                 {rally, march, battle, rabble_rouse},
                                                 {hortalez, muster, march, battle},
                                                 {gather, march, scout, raid}}};
  return faction == Faction::french && !treaty ? VerbSet{hortalez, mobilize} : commands[faction];
}

VerbSet specials_of(Faction faction, bool treaty) {
  using enum Verb;
  static constexpr PerFaction<VerbSet> specials{{{common_cause, skirmish, naval_pressure},
                                                 {persuade, partisans, skirmish},
                                                 {prepare, skirmish, naval_pressure},
                                                 {trade, war_path, plunder}}};
  return faction == Faction::french && !treaty ? prepare : specials[faction];
}

Verb activity_of(Verb verb, Faction faction) { return activity_table[verb][faction]; }

VerbSet verbs_in(VerbSet activities, Faction faction) {
  VerbSet verbs = (activities & all_verbs) - parts_of_activities;
  for (const Verb verb : parts_of_activities) {
    verbs |= activities.has(activity_of(verb, faction)) ? verb : VerbSet{};
  }
  return verbs;
}

bool uses_common_cause(Faction faction, const Order& order) {
  return faction == Faction::british && (order.verb == Verb::march || order.verb == Verb::battle) &&
         (order.pieces.kinds() & war_parties);
}

VerbSet kept_apart_from(Verb special) {
  if (special == Verb::skirmish) return {Verb::battle, Verb::muster, Verb::garrison};
  return special == Verb::partisans ? Verb::battle : VerbSet{};
}

Action::Action(Game& played, Faction acting, const Terms& allowed)
    : game(played), state(played.state), faction(acting), terms(allowed) {
  if (terms.kind == Terms::Kind::stroke) so_far_.leader_space = state.leader_space[faction];
}

bool Action::affords(Cost cost) const {
  if (terms.free()) cost.own = cost.ally = 0;
  return cost.own + cost.even_if_free <= state.resources[faction] &&
         cost.ally <= state.resources[ally_of(faction)];
}

SpaceSet Action::closed_to(Verb activity) const {
  if (terms.kind == Terms::Kind::stroke) return {};  // 2.3.8
  if (special() && kept_apart_from(*special()).has(activity)) return special_spaces();
  const bool apart = progress.command && kept_apart_from(activity).has(*progress.command);
  return apart ? progress.selected : SpaceSet{};
}

// A Leader whom the Stroke has left alone, and who has moved, may be involved in either space.
SpaceSet Action::leader_owed() const {
  if (!so_far_.leader_space) return {};
  return (so_far_.leader_space | state.leader_space[faction]) & all_spaces;
}

Price Action::check(const Order& order) const {
  const Price price = check_rules(order);
  if (game.old_rules == nullptr || !price.refusal) return price;
  return format_1::check(*this, order, price.refusal);
}

Price Action::check_rules(const Order& order) const {
  if (finished()) return "2.3.4: this faction has finished its action";
  if (order.verb >= Verb::then) return check_punctuation(order.verb);
  if (order.verb <= Verb::shaded) {
    if (begun()) return "2.3.4: the faction has already begun a Command";
    if (!terms.verbs.has(order.verb)) return "2.3.4: that choice is not open to the faction now";
    return Cost{};
  }
  const Verb activity = activity_of(order.verb, faction);
  if (const Refusal refusal = check_terms(order, activity)) return refusal;
  const Price price = rule_for(order.verb, faction).check(*this, order);
  if (price.refusal) return price;
  const Refusal refusal = all_specials.has(activity) ? check_special(order)
                                                     : check_selection(order, activity, price.cost);
  return refusal ? refusal : price;
}

Refusal Action::check_punctuation(Verb verb) const {
  if (verb == Verb::then) {
    if (terms.kind == Terms::Kind::stroke && !so_far_.second_command && progress.command) return {};
    return "2.3.8: only a Brilliant Stroke has a second Command, after its first";
  }
  if (terms.kind == Terms::Kind::turn && !progress.command) {
    return "4.1: a turn needs a Pass, an Event or a Command";
  }
  if (raid_owed()) return "4.4.3: a Raid must follow in the Plundered Province";
  if (!so_far_.leader_space) return {};
  return "1.10: a Brilliant Stroke must involve the Leader's space in a Command";
}

Refusal Action::check_terms(const Order& order, Verb activity) const {
  const VerbSet own = commands_of(faction, state.treaty) | specials_of(faction, state.treaty);
  if (!own.has(activity) && activity != Verb::move) {
    return faction == Faction::french ? "2.3.9: the French lack that on this side of the Treaty"
                                      : "3.1: this faction has no such Command or Special Activity";
  }
  if (!terms.verbs.has(activity)) {
    return terms.free() ? "5.1: the Event does not grant that"
                        : "2.3.4: the Sequence of Play does not allow that now";
  }
  if (!all_specials.has(activity) && progress.command.value_or(activity) != activity) {
    return "3.1: a faction executes one Command at a time";
  }
  const SpaceSet space = order.space ? *order.space : SpaceSet{};
  const SpaceSet named = order.from ? space | *order.from : space;
  if (named & boxes) return "1.3.1: a holding box is not a space";
  if (named.has(Space::west_indies) && !state.treaty) {
    return "1.3.7: the West Indies is not in play before the Treaty";
  }
  if (space - terms.where) return "5.1: the Event names other spaces";
  constexpr VerbSet nowhere{Verb::hortalez, Verb::prepare, Verb::naval_pressure};
  if (nowhere.has(order.verb) == order.space.has_value()) {
    return order.space ? "3.1: this order takes no space" : "3.1: the order must name its space";
  }
  return {};
}

Refusal Action::check_selection(const Order& order, Verb command, Cost cost) const {
  if (const SpaceSet fresh = selected_by(order) - progress.selected) {
    if (spaces_left() == 0) {
      return terms.spaces == 1 ? "2.3.5: a Limited Command selects one space"
                               : "5.1: the Event allows no more spaces";
    }
    if (special() && (fresh & closed_to(command))) return shared_space;
  }
  if (!affords(cost)) return "3.1: there are too few Resources to pay";
  if (!uses_common_cause(faction, order)) return {};
  if (!terms.verbs.has(Verb::common_cause)) return "4.2.1: Common Cause is not allowed now";
  if (so_far_.special_over || special().value_or(Verb::common_cause) != Verb::common_cause) {
    return "4.1: a faction executes one Special Activity";
  }
  return {};
}

Refusal Action::check_special(const Order& order) const {
  if (so_far_.special_over || special().value_or(order.verb) != order.verb) {
    return "4.1: a faction executes one Special Activity, at one time";
  }
  if (selected_by(order) & special_spaces()) return "4.1: a space is selected only once";
  if (selected_by(order) & closed_to(order.verb)) return shared_space;
  int most_spaces = order.verb == Verb::persuade ? 3 : 1;
  if (terms.kind == Terms::Kind::granted) most_spaces = terms.spaces;
  if (special() && (!order.space || special_spaces().size() >= most_spaces)) {
    return "4.1: this Special Activity has had all its spaces";
  }
  return {};
}

Refusal Action::give(const Order& order) {
  const Price price = check(order);
  if (price.refusal) return price.refusal;
  game.tell(step::Ordered{faction, order, !begun()});
  if (game.old_rules != nullptr) format_1::prepare(*this, order);
  so_far_.begun = true;
  if (order.verb >= Verb::then) {
    punctuate(order.verb);
    return {};
  }
  if (order.verb <= Verb::shaded) {
    so_far_.choice = order.verb;
    so_far_.finished = true;
    return {};
  }
  if (all_specials.has(activity_of(order.verb, faction))) {
    use_special(order);
  } else {
    select(order, price.cost);
    rule_for(order.verb, faction).carry_out(*this, order);
  }
  constexpr VerbSet in_groups{Verb::march, Verb::garrison, Verb::regroup, Verb::raid, Verb::move};
  if (!in_groups.has(order.verb)) game.resolve_leaders();
  return {};
}

void Action::execute(const Order& order) {
  const Refusal refusal = give(order);
  if (refusal && !game.halted()) throw std::logic_error(refusal.reason);
}

void Action::run() {
  game.leaders_moved = {};
  if (!game.halted()) game.players[faction]->act(*this);
  if (!finished() && !game.halted()) execute({Verb::done});
}

void Action::punctuate(Verb verb) {
  end_movement();
  game.leaders_moved = {};
  so_far_.finished = verb == Verb::done;
  if (finished()) return;
  so_far_.second_command = true;
  so_far_.special_over = special().has_value();
  progress = {};
}

void Action::select(const Order& order, Cost cost) {
  const SpaceSet space = selected_by(order);
  if (uses_common_cause(faction, order)) begin_special(Verb::common_cause);
  so_far_.special_over = special() && special() != Verb::common_cause;
  if (!progress.command) {
    progress.command = activity_of(order.verb, faction);
    if (order.verb == Verb::march) {
      progress.control_before =
          faction == Faction::patriots ? state.british_control() : state.rebellion_control();
    }
  }
  progress.selected |= space;
  if (order.verb == Verb::raid) so_far_.raided |= space;
  if (const SpaceSet leader = leader_owed()) {
    const bool from_leader = order.from && leader.has(*order.from);

    if ((space & leader) || (from_leader && order.verb != Verb::regroup)) so_far_.leader_space = {};
  }
  if (cost.ally_joins) progress.ally_paid |= space;
  if (terms.free()) cost.own = cost.ally = 0;
  state.resources[faction] -= cost.own + cost.even_if_free;
  state.resources[ally_of(faction)] -= cost.ally;
}

void Action::use_special(const Order& order) {
  if (!strikes_before_activation(*this, order)) locate_enemies(*this);
  game.resolve_leaders();
  begin_special(order.verb);
  so_far_.special_spaces |= selected_by(order);
  const bool after_moves = order.space && progress.command;
  const Pieces before = after_moves ? state.in(*order.space) : Pieces{};
  rule_for(order.verb, faction).carry_out(*this, order);
  if (after_moves) recount_arrivals(*this, *order.space, before);
}

void Action::begin_special(Verb verb) {
  if (special()) return;
  so_far_.special = verb;
  if (faction == Faction::british && state.leader[faction] == Leader::howe) game.lower_fni(1);
}

void Action::end_movement() {
  locate_enemies(*this);
  game.resolve_leaders();
}

std::optional<Order> idle_order(const Action& action, SpaceSet spaces) {
  for (const Space space : spaces) {
    for (const Verb verb :
         {Verb::march, Verb::muster, Verb::battle, Verb::gather, Verb::mobilize}) {
      if (action.allows({verb, space})) return Order{verb, space};
    }
  }
  return std::nullopt;
}

SpaceSet grant(Game& game, Faction faction, const Terms& terms) {
  if (!terms.where) return {};
  Action action(game, faction, terms);
  action.run();
  return action.progress.selected | action.special_spaces();
}

}  // namespace coinsim::liberty
