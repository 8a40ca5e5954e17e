#include "coinsim/falling_sky/rules/commands/action.h"

#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {
namespace {

constexpr VerbSet choices{Verb::pass, Verb::unshaded, Verb::shaded};
// They may come at any time in a turn, and are no part of a Command.
constexpr VerbSet asides{Verb::enter, Verb::disband, Verb::give, Verb::request};

const Rule& rule_for(Verb verb) {
  static constexpr const Rule* all[]{
      &rules::recruit,  &rules::rally,     &rules::march,  &rules::seize,   &rules::raid,
      &rules::battle,   &rules::battle,    &rules::battle, &rules::build,   &rules::scout,
      &rules::entreat,  &rules::devastate, &rules::trade,  &rules::suborn,  &rules::enlist,
      &rules::rampage,  &rules::hide,      &rules::onward, &rules::declare, &rules::build,
      &rules::reveal,   &rules::borrow,    &rules::move,   &rules::enter,   &rules::disband,
      &rules::transfer, &rules::transfer};
  static_assert(std::size(all) == index(Verb::done) - index(Verb::recruit));
  return *all[index(verb) - index(Verb::recruit)];
}

std::optional<Verb> command_in(Verb verb) {
  if (battle_specials.has(verb)) return Verb::battle;
  return all_commands.has(activity_of(verb)) ? std::optional(activity_of(verb)) : std::nullopt;
}

// The Region that an order selects for its Command.
std::optional<Region> selected_by(const Order& order) {
  return order.verb == Verb::onward ? std::nullopt : order.from ? order.from : order.region;
}

// 4.1.1
bool accompanies(Verb special, Verb command) {
  switch (special) {
    case Verb::besiege:
    case Verb::ambush: return command == Verb::battle;
    case Verb::build:
    case Verb::suborn: return command != Verb::battle;
    case Verb::rampage: return command != Verb::march;
    default: return true;
  }
}

constexpr const char* does_not_accompany =
    "4.1.1: that Special Ability does not go with that Command";

}  // namespace

Action::Action(Game& played, Faction acting, const Terms& allowed)
    : game(played),
      state(played.state),
      faction(acting),
      army(allowed.army.value_or(acting)),
      terms(allowed) {
  progress.consent = game.consent_to(army);
  if (terms.battle.with_aedui && army != Faction::aedui) progress.borrowing = all_regions;
}

Side Action::side_in(Region region) const {
  Side side = side_of(state, region, army);
  if (terms.battle.with_aedui && army != Faction::aedui) side.lender = Faction::aedui;
  if (progress.borrowing.has(region)) {
    side.borrowed = state.at(region, side.lender).only(light_kinds);
  }
  return side;
}

Refusal Action::check_command(Verb command) const {
  if (!commands_of(army).has(command)) return "3.1: that is not one of this faction's Commands";
  if (progress.command) {
    return progress.command == command ? Refusal{}
                                       : "3.1: a faction executes one Command at a time";
  }
  if (terms.specials == Terms::Specials::or_command && progress.specials) {
    return "card 63: this is one Command or one Special Ability";
  }
  if (command == Verb::march && has_frost()) {
    return "2.3.8: there is no March in Frost, while Winter is on deck";
  }
  for (const Verb special : progress.specials) {
    if (terms.specials == Terms::Specials::as_usual && !accompanies(special, command)) {
      return does_not_accompany;
    }
  }
  return {};
}

Refusal Action::check_special(Verb special) const {
  if (!specials_of[army].has(special)) {
    return "4.1: that is not one of this faction's Special Abilities";
  }
  // Besiege, Ambush and Enlist last as long as the Command that they change.
  const bool lasts =
      battle_specials.has(special) || (special == Verb::enlist && progress.borrowing);
  if (progress.specials.has(special)) {
    return lasts || progress.special == special
               ? Refusal{}
               : "4.1: a Special Ability is carried out all at one time";
  }
  if (progress.specials.size() == terms.special_count) {
    return "4.1: a Command has one Special Ability";
  }
  if (terms.specials == Terms::Specials::or_command && (progress.command || lasts)) {
    return "card 63: this is one Command or one Special Ability";
  }
  if (terms.specials != Terms::Specials::as_usual || !progress.command) return {};
  if (!accompanies(special, *progress.command)) return does_not_accompany;
  return progress.crossed_the_sea ? not_to_britannia : Refusal{};
}

Refusal Action::check_verb(Verb verb) const {
  if (finished()) return "2.3.4: the turn is over";
  if (verb == Verb::done) return {};
  if (asides.has(verb)) {
    return is_turn() ? Refusal{} : "1.4.1, 1.5.2: only in the faction's own turn";
  }
  if (verb == Verb::borrow) {
    return terms.verbs & all_commands ? Refusal{} : "card 38: only in a Command";
  }
  const Verb activity = activity_of(verb);
  if (!terms.verbs.has(activity)) {
    return is_granted()                      ? "5.1: that is not allowed here"
           : all_specials.has(activity)      ? "2.3.5: a Limited Command has no Special Ability"
           : verb == Verb::move              ? "3.1: a faction moves its pieces by March"
           : terms.verbs.has(Verb::unshaded) ? "5.2: this Event has no shaded half"
                                             : "2.3.4: the Event is not open to this faction";
  }
  if (choices.has(verb)) {
    const bool is_late =
        verb == Verb::pass ? so_far_.committed : progress.command || progress.specials;
    return is_late ? "2.3.4: the faction has already begun to act" : Refusal{};
  }
  const auto command = command_in(verb);
  if (const Refusal refusal = command ? check_command(*command) : Refusal{}) return refusal;
  return all_specials.has(activity) ? check_special(activity) : Refusal{};
}

Refusal Action::check_place(const Order& order) const {
  if (order.region && !state.regions_open_to(army).has(*order.region)) {
    return "1.4.2: Cisalpina is no Region, unless card 5 makes it one for the Romans";
  }
  if (order.tribe && !state.tribes_in(*order.region).has(*order.tribe)) {
    return "1.3.2: that Tribe is in another Region";
  }
  const bool is_suborn = order.verb == Verb::suborn;
  if (!is_suborn && order.owner.value_or(army) != army) {
    return "3.1: those pieces are another faction's";
  }
  const auto region = selected_by(order);
  if (!region) {
    return terms.one_region && terms.where.several()
               ? "card 70: first select the Region by the Command"
               : Refusal{};
  }
  if (command_in(order.verb)) {
    if (!terms.where.has(*region)) return "5.1: that Region is not allowed here";
    if (terms.regions != any_number && !progress.selected.has(*region) && regions_left() == 0) {
      return terms.regions == 1 ? "2.3.5: a Limited Command selects one Region"
                                : "5.1: no more Regions may be selected";
    }
  } else if (all_specials.has(activity_of(order.verb)) && !terms.special_where.has(*region)) {
    return "5.1: that Region is not allowed here";
  }
  return {};
}

Refusal Action::check_end() const {
  if (any_command(*this)) {
    if (is_turn() && !progress.command) return "2.3.4: give a Command or the Event, or Pass";
    if (progress.specials && !progress.command && terms.specials == Terms::Specials::as_usual) {
      return "4.1: a Special Ability needs a Command";
    }
    if (terms.duty == Terms::Duty::everywhere ||
        (terms.duty == Terms::Duty::once && !progress.command)) {
      return "5.1.3: an Event, or the Germans' Command by Enlist, must be carried out if it can be";
    }
  }
  return is_turn() && !so_far_.committed ? "2.3.4: give a Command or the Event, or Pass"
                                         : Refusal{};
}

Price Action::check(const Order& order) const {
  if (const Refusal refusal = check_verb(order.verb)) return refusal;
  if (choices.has(order.verb)) return no_cost;
  if (order.verb != Verb::onward && is_on_its_way(*this)) {
    return "5.1: the group must go on to where the Event sends it";
  }
  if (order.verb == Verb::done) {
    const bool is_plain =
        progress.command ? terms.duty != Terms::Duty::everywhere
                         : is_granted() && !progress.specials && terms.duty == Terms::Duty::none;
    return is_plain ? Refusal{} : check_end();
  }
  if (const Refusal refusal = check_place(order)) return refusal;
  const Price price = rule_for(order.verb).check(*this, order);
  if (price.refusal) return price;
  if (price.cost > budget()) return "3.1: the faction cannot pay for that";
  return terms.pays ? price : no_cost;
}

void Action::note_order(const Order& order) {
  const Verb activity = activity_of(order.verb);
  const auto region = selected_by(order);
  if (const auto command = command_in(order.verb)) {
    progress.command = command;
    progress.special.reset();
    if (region) progress.selected |= *region;
    if (order.verb != Verb::onward) progress.group.halted = true;
  }
  if (all_specials.has(activity)) {
    if (!progress.specials.has(activity)) progress.special_regions = progress.special_tribes = {};
    progress.specials |= activity;
    progress.special = activity;
  }
  if (terms.one_region && region) terms.where = terms.special_where = *region;
  so_far_.committed |= order.verb != Verb::enter && order.verb != Verb::borrow;
}

void Action::execute(const Order& order, int cost) {
  game.tell(step::Ordered{faction, order, !so_far_.begun});
  so_far_.begun = true;
  if (choices.has(order.verb) || order.verb == Verb::done) {
    if (order.verb != Verb::done) so_far_.choice = order.verb;
    so_far_.finished = true;
    return;
  }
  const Rule& rule = rule_for(order.verb);
  // 1.5.2: a faction that is refused may call the order off.
  if (rule.negotiate != nullptr && !rule.negotiate(*this, order) &&
      !(allows(order) &&
        game.ask_whether(Topic::proceed, faction, true, about_proceeding(*this, order)))) {
    return;
  }
  if (cost == unpriced || rule.negotiate != nullptr) {
    cost = terms.pays ? rule.check(*this, order).cost : 0;
  }
  const RegionSet selected = progress.selected;
  note_order(order);
  if (cost > 0) game.gain(faction, -cost);
  progress.just_selected = progress.selected - selected;
  rule.carry_out(*this, order);
}

void Action::run() {
  if (game.halted()) return;
  game.players[faction]->act(*this);
  if (!finished() && !game.halted()) throw std::logic_error("a player left its action unfinished");
}

Progress grant(Game& game, Faction faction, const Terms& terms) {
  Action action(game, faction, terms);
  action.run();
  return action.progress;
}

std::optional<Order> any_command(const Action& action) {
  for (const Verb verb : {Verb::seize, Verb::recruit, Verb::rally, Verb::hide, Verb::raid,
                          Verb::battle, Verb::ambush}) {
    if (action.check_verb(verb)) continue;
    // No duty calls for a Rally that would place nothing.
    const bool needs_a_piece =
        verb == Verb::raid ||
        ((verb == Verb::recruit || verb == Verb::rally) && action.terms.duty != Terms::Duty::none);
    for (const Region region : action.terms.where) {
      Order order{verb, region, needs_a_piece ? Kind::hidden : Forces{}};
      if (verb != Verb::battle && verb != Verb::ambush && action.allows(order)) return order;
      for (const Faction target : verb >= Verb::raid && verb != Verb::hide
                                      ? action.state.factions_in(region)
                                      : FactionSet{}) {
        order.target = target;
        if (action.allows(order)) return order;
      }
    }
  }
  return std::nullopt;
}

int usual_cost(const Action& action) {
  const bool doubled = action.army == Faction::aedui && action.state.shaded(Card::convictolitavis);
  return action.army == Faction::romans || doubled ? 2 : 1;
}

int cost_to_select(const Action& action, Region region) {
  if (action.progress.selected.has(region)) return 0;
  return usual_cost(action) * (action.state.devastated.has(region) ? 2 : 1);
}

RegionSet hoped_supply(const Action& action, RegionSet as_if_own) {
  return supply_lines(action.state.controlled(action.progress.consent.refused) - as_if_own);
}

RegionSet sure_supply(const Action& action, RegionSet as_if_own) {
  const FactionSet others = all_factions - action.progress.consent.given;
  return supply_lines(action.state.controlled(others) - as_if_own);
}

// The likeliest friends are asked first, and nobody whose Regions could make no difference.
bool ask_for_supply(Action& action, RegionSet regions, RegionSet as_if_own) {
  using enum Faction;
  Consent& consent = action.progress.consent;
  if (!consent.unasked()) return true;
  const RegionSet hoped = hoped_supply(action, as_if_own) & regions;
  for (const Faction other : {aedui, romans, arverni, belgae}) {
    const RegionSet possible = hoped_supply(action, as_if_own);
    if (!((possible & regions) - sure_supply(action, as_if_own))) break;
    if (!(action.state.controlled(other) & possible)) continue;
    action.game.agrees(other, action.army, consent,
                       "run a Supply Line through the Regions that you Control (3.2.1)");
  }
  return !(hoped - sure_supply(action, as_if_own));
}

}  // namespace coinsim::falling_sky
