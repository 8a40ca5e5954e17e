#include "coinsim/liberty/commands/action.h"

#include <stdexcept>

#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {
namespace {

// Stops a rule just short of its first change, when the order is only being tried.
constexpr Refusal would_be_legal = "legal";

// 4.2.2, 4.3.2, 4.3.3, 4.5.2: strikes that may not share a space with a Command.
bool kept_apart(std::optional<Verb> special, std::optional<Verb> command) {
  if (special == Verb::partisans) return command == Verb::battle;
  return special == Verb::skirmish &&
         (command == Verb::battle || command == Verb::muster || command == Verb::garrison);
}
constexpr Refusal shared_space =
    "4.1.1: this Special Activity cannot share a space with this Command";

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

Verb activity_of(Verb verb, Faction faction) {
  using enum Verb;
  switch (verb) {
    case build:
    case regroup: return PerFaction<Verb>{muster, rally, muster, gather}[faction];
    case reward: return muster;
    case displace: return garrison;
    case promote: return rally;
    case skirmish: return faction == Faction::indians ? scout : skirmish;
    default: return verb;
  }
}

bool uses_common_cause(Faction faction, const Order& order) {
  return faction == Faction::british && (order.verb == Verb::march || order.verb == Verb::battle) &&
         (order.pieces.kinds() & war_parties);
}

Refusal Action::give(const Order& order) {
  order_ = &order;
  const bool is_special = all_specials.has(order.verb);
  if (is_special) locate_enemies(*this);
  if (const Refusal refusal = route()) return refusal;
  if (is_special && order.space) recount_arrivals(*order.space);
  constexpr VerbSet in_groups{Verb::march, Verb::garrison, Verb::regroup, Verb::raid, Verb::move};
  if (!in_groups.has(order.verb) && !choice_) game.settle_leaders();
  return {};
}

void Action::execute(const Order& order) {
  if (const Refusal refusal = give(order)) throw std::logic_error(refusal.reason);
}

bool Action::allows(const Order& order) {
  order_ = &order;
  probing_ = true;
  const Refusal refusal = route();
  probing_ = false;
  return refusal.reason == would_be_legal.reason;
}

bool Action::affords(Cost cost) const {
  if (terms.free()) cost.own = cost.ally = 0;
  return cost.own + cost.even_if_free <= state.resources[faction] &&
         cost.ally <= state.resources[ally_of(faction)];
}

void Action::run() {
  game.leaders_moved = {};
  game.players[faction]->act(*this);
  if (!finished_) execute({Verb::done});
}

Refusal Action::route() {
  const Order& order = *order_;
  if (finished_) return "2.3.4: this faction has finished its action";
  if (order.verb == Verb::then || order.verb == Verb::done) return punctuate();
  if (order.verb <= Verb::shaded) return choose();

  const Verb activity = activity_of(order.verb, faction);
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
  for (const auto space : {order.space, order.from}) {
    if (space && boxes.has(*space)) return "1.3.1: a holding box is not a space";
    if (space == Space::west_indies && !state.treaty) {
      return "1.3.7: the West Indies is not in play before the Treaty";
    }
  }
  if (order.space && !terms.where.has(*order.space)) return "5.1: the Event names other spaces";
  return carry_out(*this, order);
}

Refusal Action::choose() {
  if (progress.command || special_) return "2.3.4: the faction has already begun a Command";
  if (!terms.verbs.has(order_->verb)) return "2.3.4: that choice is not open to the faction now";
  if (const Refusal refusal = accept()) return refusal;
  choice_ = order_->verb;
  finished_ = true;
  return {};
}

Refusal Action::punctuate() {
  const bool stroke = terms.kind == Terms::Kind::stroke;
  if (order_->verb == Verb::then) {
    if (!stroke || commands_done_ > 0 || !progress.command) {
      return "2.3.8: only a Brilliant Stroke has a second Command, after its first";
    }
  } else if (terms.kind == Terms::Kind::turn && !progress.command) {
    return "4.1: a turn needs a Pass, an Event or a Command";
  } else if (!stroke && special_ == Verb::plunder &&
             (progress.command != Verb::raid || special_spaces_ - progress.selected)) {
    return "4.4.3: a Raid must follow in the Plundered Province";
  } else if (stroke && !leader_involved_) {
    return "1.10: a Brilliant Stroke must involve the Leader's space in a Command";
  }
  if (const Refusal refusal = accept()) return refusal;
  end_movement();
  game.leaders_moved = {};
  finished_ = order_->verb == Verb::done;
  if (!finished_) {
    ++commands_done_;
    special_over_ = special_.has_value();
    progress = {};
  }
  return {};
}

Refusal Action::accept() {
  if (probing_) return would_be_legal;
  game.tell(step::Ordered{faction, *order_});
  return {};
}

Refusal Action::select(Cost cost) {
  const Order& order = *order_;
  const Verb command = activity_of(order.verb, faction);
  // Garrison displaces from any City, which is a destination only in a Limited Command.
  const bool selects = order.space && (order.verb != Verb::displace);
  if (selects && !progress.selected.has(*order.space)) {
    if (spaces_left() == 0) {
      return terms.spaces == 1 ? "2.3.5: a Limited Command selects one space"
                               : "5.1: the Event allows no more spaces";
    }
    if (special_spaces_.has(*order.space) && terms.kind != Terms::Kind::stroke &&
        kept_apart(special_, command)) {
      return shared_space;
    }
  }
  if (!affords(cost)) return "3.1: there are too few Resources to pay";
  const bool common_cause = uses_common_cause(faction, order);
  if (common_cause) {
    if (!terms.verbs.has(Verb::common_cause)) return "4.2.1: Common Cause is not allowed now";
    if (special_over_ || special_.value_or(Verb::common_cause) != Verb::common_cause) {
      return "4.1: a faction executes one Special Activity";
    }
  }
  if (const Refusal refusal = accept()) return refusal;

  if (common_cause) begin_special(Verb::common_cause);
  special_over_ = special_ && special_ != Verb::common_cause;
  if (!progress.command) {
    progress.command = command;
    if (command == Verb::march) {
      progress.control_before =
          faction == Faction::patriots ? state.british_control() : state.rebellion_control();
    }
  }
  if (selects) progress.selected |= *order.space;
  const Space leader = state.leader_space[faction];
  leader_involved_ |= order.from == leader || (selects && order.space == leader);
  if (terms.free()) cost.own = cost.ally = 0;
  state.resources[faction] -= cost.own + cost.even_if_free;
  state.resources[ally_of(faction)] -= cost.ally;
  return {};
}

Refusal Action::check_special() const {
  if (special_over_ || special_.value_or(order_->verb) != order_->verb) {
    return "4.1: a faction executes one Special Activity, at one time";
  }
  if (!order_->space) return {};
  if (special_spaces_.has(*order_->space)) return "4.1: a space is selected only once";
  if (progress.selected.has(*order_->space) && terms.kind != Terms::Kind::stroke &&
      kept_apart(order_->verb, progress.command)) {
    return shared_space;
  }
  return {};
}

Refusal Action::use_special(int most_spaces) {
  if (const Refusal refusal = check_special()) return refusal;
  if (terms.kind == Terms::Kind::granted) most_spaces = terms.spaces;
  if (special_ && (!order_->space || special_spaces_.size() >= most_spaces)) {
    return "4.1: this Special Activity has had all its spaces";
  }
  if (const Refusal refusal = accept()) return refusal;
  game.settle_leaders();
  begin_special(order_->verb);
  if (order_->space) special_spaces_ |= *order_->space;
  return {};
}

void Action::begin_special(Verb special) {
  if (special_) return;
  special_ = special;
  if (faction == Faction::british && state.leader[faction] == Leader::howe) game.lower_fni(1);
}

Refusal Action::check_group(PieceSet kinds) const {
  const Order& order = *order_;
  const PieceSet named = order.pieces.kinds();
  if (named - kinds) return "3.1: those pieces cannot make this move";
  if (!order.from) return named ? "3.1: the order must say where the units come from" : Refusal{};
  if (!named) return "3.1: the order must say which units move";
  if (!terms.origins.has(*order.from) ||
      (progress.origins | *order.from).size() > terms.origin_count) {
    return "5.1: the Event does not allow a move from that space";
  }
  for (const Piece piece : named) {
    if (order.pieces[piece] > state.count(piece, *order.from)) {
      return "3.1: the origin does not hold those units";
    }
    if (order.pieces[piece] > movable(piece, *order.from)) {
      return "3.1: no unit moves more than once";
    }
  }
  return {};
}

void Action::move_group(PieceSet activated) {
  const Order& order = *order_;
  if (!order.from || !order.space) return;
  for (const Piece piece : order.pieces.kinds()) {
    const int number = order.pieces[piece];
    game.move(piece, number, *order.from, *order.space);
    const bool flips = (activated & underground).has(piece);
    if (flips) state.flip(piece, number, *order.space);
    progress.arrived[flips ? as_active(piece) : piece][*order.space] += number;
  }
  progress.origins |= *order.from;
  progress.groups[*order.space] |= *order.from;
}

// A Special Activity may have flipped or removed units that had moved.
void Action::recount_arrivals(Space space) {
  for (const Piece piece : underground) {
    auto& hidden = progress.arrived[piece][space];
    auto& active = progress.arrived[as_active(piece)][space];
    const int flipped = std::max(0, hidden - state.count(piece, space));
    hidden -= flipped;
    active = std::min(active + flipped, state.count(as_active(piece), space));
  }
}

void Action::end_movement() {
  locate_enemies(*this);
  game.settle_leaders();
}

std::optional<Order> idle_order(Action& action, SpaceSet spaces) {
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
  if (game.rehearsal != nullptr && action.progress.command) {
    game.rehearsal->granted |= *action.progress.command;
  }
  return action.progress.selected | action.special_spaces();
}

}  // namespace coinsim::liberty
