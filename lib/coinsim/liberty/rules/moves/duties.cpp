#include "coinsim/liberty/rules/moves/duties.h"

#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

// Answers as plainly as it can, and notes whether a Leader could have gone elsewhere.
class DefaultAnswers : public AllSeats {
 public:
  void act(Action& /*action*/) override {}
  Answer answer(Game& /*game*/, const Question& question) override {
    if (question.topic == Topic::follow || question.topic == Topic::stranded) {
      moved |= question.faction;
    }
    return question.plainest();
  }
  int roll(int /*sides*/) override { return 1; }

  FactionSet moved;
};

// Every answer on the way stays open, so a duty must be met without a Leader who could move.
bool can_end_after(const Action& action, const Order& order) {
  if (!action.allows(order)) return false;
  ActionCopy copy(action);
  DefaultAnswers all_seats;
  copy.game.seat(all_seats);
  copy.action.execute(order);
  for (const Faction faction : all_seats.moved) {
    copy.game.state.leader_space[faction] = Space::available;
  }
  return copy.action.finished() || finishing_order(copy.action);
}

// The first of the smallest orders that select `space`, or take a unit there from `origins`, after
// which the action can end.
std::optional<Order> way_into(const Action& action, Space space, SpaceSet origins) {
  using enum Piece;
  for (const Verb verb :
       {Verb::raid, Verb::march, Verb::muster, Verb::battle, Verb::gather, Verb::mobilize}) {
    const Order order{verb, space};
    if (!origins && can_end_after(action, order)) return order;
  }
  const Pieces groups[]{{{british_regular, 1}},
                        {{french_regular, 1}},
                        {{french_regular, 1}, {continental, 1}},
                        {{continental, 1}},
                        {{underground_militia, 1}},
                        {{active_militia, 1}},
                        {{underground_war_party, 1}},
                        {{active_war_party, 1}}};
  for (const Space from : origins) {
    for (const Verb verb : {Verb::raid, Verb::march, Verb::garrison}) {
      for (const Pieces& group : groups) {
        const Order order{verb, space, group, from};
        if (can_end_after(action, order)) return order;
      }
    }
  }
  return std::nullopt;
}

std::optional<Order> way_to_raid(const Action& action, Space space) {
  if (const Order order{Verb::raid, space}; can_end_after(action, order)) return order;
  for (const Space from : action.state.with(Piece::underground_war_party)) {
    const Order order{Verb::raid, space, {{Piece::underground_war_party, 1}}, from};
    if (can_end_after(action, order)) return order;
  }
  return std::nullopt;
}

std::optional<Order> way_to_leader(const Action& action, SpaceSet leader) {
  for (const Space space : leader) {
    if (const auto order = way_into(action, space, {})) return order;
  }
  for (const Space space : action.progress.command ? action.progress.selected : the_map) {
    if (const auto order = way_into(action, space, leader)) return order;
  }
  return std::nullopt;
}

}  // namespace

Duties::Duties(const Action& action)
    : action_(action), none_now_(!action.raid_owed() && !action.leader_owed()) {}

bool Duties::look_ahead(const Order& order) {
  if (order.verb == Verb::done) return true;
  if (order.verb != Verb::plunder && !action_.raid_owed()) {
    const SpaceSet leader = action_.leader_owed();
    const bool is_special = all_specials.has(order.verb);
    if (action_.terms.kind != Terms::Kind::turn && !leader) return true;
    // With a Resource, some Command is always possible.
    if (!leader && (action_.progress.command || action_.affords({1}))) return true;
    if (leader && !is_special && order.verb != Verb::regroup && order.verb != Verb::displace &&
        ((order.space && leader.has(*order.space)) || (order.from && leader.has(*order.from)))) {
      return true;
    }
    // All but the French can March in place with their second Command.
    const bool first_command = leader && !action_.second_command() && order.verb != Verb::then;
    if (first_command && action_.faction != Faction::french) return true;
    // The French in a Reserve depend on Patriots, whom the dice could take away.
    if (leader && order.verb == Verb::battle &&
        ((leader & reserves) - battle_spaces(action_.state, action_.faction))) {
      return false;
    }
  }
  return can_end_after(action_, order);
}

Refusal check_with_duties(const Action& action, const Order& order) {
  if (const Refusal refusal = action.check(order).refusal) return refusal;
  if (Duties(action).can_be_met_after(order)) return {};
  if (order.verb == Verb::plunder || action.raid_owed()) {
    return "4.4.3: a Raid must follow in the Plundered Province, and none could";
  }
  return action.leader_owed()
             ? "1.10: a Brilliant Stroke must involve the Leader's space, and no Command could"
             : "4.1: a Special Activity needs a Command, and none could be paid for";
}

// A depth-first search over a few smallest orders, each tried on a copy. It only has to show that
// the action can end, and a larger order can meet no duty that a smaller one cannot.
std::optional<Order> finishing_order(const Action& action) {
  if (action.allows({Verb::done})) return Order{Verb::done};
  if (action.allows({Verb::pass})) return Order{Verb::pass};
  if (const SpaceSet plundered = action.raid_owed()) {
    if (const auto order = way_to_raid(action, plundered.front())) return order;
  }
  if (const SpaceSet leader = action.leader_owed()) {
    if (const auto order = way_to_leader(action, leader)) return order;
  }
  if (can_end_after(action, {Verb::then})) return Order{Verb::then};
  if (action.terms.kind != Terms::Kind::turn || action.raid_owed()) return std::nullopt;
  if (const Order payment{.verb = Verb::hortalez, .number = 1}; action.allows(payment)) {
    return payment;
  }
  return idle_order(action, all_spaces);
}

void wind_up(Action& action) {
  while (!action.finished() && !action.game.halted()) {
    action.execute(finishing_order(action).value_or(Order{}));
  }
}

AnswerSet open_answers(const Game& game, const Question& question) {
  if (question.topic != Topic::stroke || question.faction != Faction::french) {
    return question.options;
  }
  Game copy(game.state);
  const Action stroke(copy, question.faction, stroke_terms(game.state, question.faction));
  return finishing_order(stroke) ? question.options : Answer::no;
}

}  // namespace coinsim::liberty
