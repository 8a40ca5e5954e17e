#include "coinsim/liberty/players/search/planner.h"

#include <list>

#include "coinsim/liberty/players/search/greedy.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/moves/duties.h"

namespace coinsim::liberty {
namespace {

using PartialTurns = search::PartialTurns<Volume>;

constexpr VerbSet fund_raising{Verb::persuade, Verb::trade, Verb::prepare, Verb::naval_pressure};

// The orders that end a Command.
VerbSet last_steps(Verb command, Faction faction) {
  if (command == Verb::garrison) return Verb::displace;
  return command == Verb::muster && faction == Faction::british ? VerbSet{Verb::build, Verb::reward}
                                                                : VerbSet{};
}

VerbSet verbs_of(Verb activity, const Action& action) {
  return (open_verbs(action) & verbs_in(activity, action.faction)) -
         last_steps(activity, action.faction);
}

// A small beam over greedy turns. What greed would miss
// is tried on purpose: a Special Activity before the Command as well as after it, cubes that pay
// only with a Fort or Reward Loyalty, and in a wide search the turn without each of its spaces.
// Every order goes through Action::check, so a plan may be poor but is never illegal.
class Planner {
 public:
  Planner(Breadth breadth, const State& state)
      : breadth_(breadth),
        greedy_(breadth, (end_is_near(state, 0) ? search_settings.last_moves_valued
                                                : search_settings.moves_valued)[breadth]) {}

  // Each Command alone, and the best with each Special Activity after or before.
  PartialTurns turns(const PartialTurn& start) {
    const Action& action = start.action();
    PartialTurns partials = commands(start, action.terms.verbs);
    if (start.can_end()) partials.push_back(start);
    keep_best(partials, any_number);
    PartialTurns more;
    for (int place = 0; const PartialTurn& partial : partials) {
      if (place++ == search_settings.commands_with_specials[breadth_]) break;
      more.splice(more.end(), specials(partial, all_specials));
    }
    if (!action.progress.command && (wide() || !action.affords({2}))) {
      for (const PartialTurn& opening : specials(start, wide() ? all_specials : fund_raising)) {
        more.splice(more.end(), commands(opening, all_commands));
      }
    }
    partials.splice(partials.end(), more);
    if (wide()) add_neighbours(start, partials);
    return partials;
  }

  // 2.3.8, 1.10: the Leader's Command comes first or second, and the Special Activity between or
  // last. The first Commands are the beam, and each is finished with its best second one.
  PartialTurns strokes(const PartialTurn& start, float least_first) {
    if (start.action().second_command()) return second_commands(start);
    PartialTurns firsts = commands(start, all_commands, start.action().leader_owed());
    if (wide() && start.action().leader_owed()) {
      firsts.splice(firsts.end(), commands(start, all_commands));
    }
    if (start.action().progress.command) firsts.push_back(start);
    firsts.remove_if([=](const PartialTurn& partial) {
      return (least_first > PartialTurn::worthless && partial.value() < least_first) ||
             check_with_duties(partial.action(), {Verb::then});
    });
    // A Stroke matters most when Winter Quarters may follow.
    if (!wide()) keep_best(firsts, winter_chance(start.action().state.calendar) > 0 ? 2 : 1);
    PartialTurns partials;
    for (PartialTurn& first : firsts) {
      first.add({Verb::then});
      partials.splice(partials.end(), second_commands(first));
    }
    return partials;
  }

 private:
  bool wide() const { return breadth_ == Breadth::wide; }

  // Greed may have spent a piece or a Resource too soon. So the best turns are built again without
  // each of their spaces in turn, and again for as long as that finds a better one.
  void add_neighbours(const PartialTurn& start, PartialTurns& partials) {
    for (std::size_t tried = search_settings.turns_rebuilt,
                     rounds = search_settings.rebuilding_rounds;
         rounds > 0 && !partials.empty(); tried = 1, --rounds) {
      keep_best(partials, any_number);
      const float best = partials.front().value();
      PartialTurns more;
      for (auto partial = partials.begin(); tried-- > 0 && partial != partials.end(); ++partial) {
        const auto command = partial->action().progress.command;
        for (const Space space :
             partial->action().progress.selected - start.action().progress.selected) {
          PartialTurn& other = more.emplace_back(start);
          for (const Order& order : partial->orders()) {
            const bool left_out = order.space == space && !all_specials.has(order.verb);
            if (!left_out && other.action().allows(order)) other.add(order);
          }
          greedy_.extend(other, {verbs_of(*command, other.action()), all_spaces - space});
        }
      }
      const bool gained = std::ranges::any_of(
          more, [=](const PartialTurn& partial) { return partial.value() > best; });
      partials.splice(partials.end(), more);
      if (!gained) return;
    }
  }

  PartialTurns second_commands(const PartialTurn& start) {
    PartialTurns partials = commands(start, all_commands, start.action().leader_owed());
    partials.push_back(start);
    partials.remove_if([](const PartialTurn& partial) { return !partial.can_end(); });
    keep_best(partials, search_settings.second_commands[breadth_]);
    PartialTurns more;
    for (const PartialTurn& partial : partials) {
      more.splice(more.end(), specials(partial, all_specials));
    }
    partials.splice(partials.end(), more);
    return partials;
  }

  // A turn for each Command that is possible. Its first order involves one of `leader`, if any.
  PartialTurns commands(const PartialTurn& start, VerbSet wanted, SpaceSet leader = {}) {
    const Action& action = start.action();
    PartialTurns partials;
    for (const Verb command : (wanted & action.terms.verbs & (all_commands | Verb::move))) {
      if (action.progress.command.value_or(command) != command) continue;
      const VerbSet last = last_steps(command, action.faction);
      const auto complete = [&](PartialTurn& partial) {
        greedy_.extend(partial, {verbs_of(command, action)}, leader);
        if (last) {
          partial.end_with(std::nullopt);
          greedy_.extend(partial, {last}, leader);
        }
        if (partial.orders().size() == start.orders().size()) partials.pop_back();
      };
      complete(partials.emplace_back(start));
      if (last.has(Verb::reward) && !leader) {
        if (const auto opening = best_last_step(start, last)) {
          complete(partials.emplace_back(*opening));
        }
      }
    }
    return partials;
  }

  PartialTurns specials(const PartialTurn& start, VerbSet wanted) {
    const Action& action = start.action();
    PartialTurns partials;
    for (const Verb special : (wanted & open_verbs(action) & action.terms.verbs & all_specials)) {
      PartialTurn& partial = partials.emplace_back(start);
      // One that pays for a Command is worth more than the evaluator can see yet.
      greedy_.extend(partial, {special}, {},
                     !action.progress.command && action.terms.kind == Terms::Kind::turn);
      const auto command = action.progress.command;
      if (partial.orders().size() == start.orders().size()) {
        partials.pop_back();
      } else if (command && fund_raising.has(special) && !action.affords({1})) {
        greedy_.extend(partial, {verbs_of(*command, partial.action())});
      }
    }
    return partials;
  }

  // 3.2.1: cubes that make a Fort or Reward Loyalty possible pay only together with it.
  std::optional<PartialTurn> best_last_step(const PartialTurn& start, VerbSet last) {
    std::optional<PartialTurn> best;
    std::vector<Order> orders;
    SpaceSet spaces = muster_spaces(start.action()) & start.action().terms.where;
    // A narrow search tries only Reward Loyalty, which needs Support to win.
    if (!wide()) spaces &= populated - start.action().state.at(Level::active_support);
    for (const Space space : spaces) {
      orders.clear();
      add_shortlist(start.action(), {Verb::muster, space}, breadth_, orders);
      PartialTurn partial = start;
      // The Tories come last in the list, and are tried first.
      for (std::size_t left = orders.size() + 1; left-- > 0;) {
        if (left < orders.size() && !partial.add_unvalued(orders[left])) continue;
        std::vector<Order> endings;
        add_shortlist(partial.action(), {wide() ? last : Verb::reward, space}, breadth_, endings);
        for (const Order& ending : endings) {
          partial.end_with(ending);
          if (!best || partial.value() > best->value()) best.emplace(partial);
        }
      }
    }
    return best;
  }

  Breadth breadth_;
  Greedy greedy_;
};

}  // namespace

PartialTurn without_useless_orders(const PartialTurn& start, const PartialTurn& whole) {
  const std::vector<Order>& orders = whole.orders();
  for (std::size_t dropped = start.orders().size(); dropped < orders.size(); ++dropped) {
    if (orders[dropped].verb == Verb::then || orders.size() == 1) continue;
    PartialTurn rest = start;
    for (std::size_t at = start.orders().size(); at < orders.size(); ++at) {
      // A Stroke must have a first Command, but that may do nothing.
      if (orders[at].verb == Verb::then && !rest.action().progress.command) {
        const SpaceSet leader = rest.action().leader_owed();
        if (const auto idle = idle_order(rest.action(), leader ? leader : all_spaces)) {
          rest.add(*idle);
        }
      }
      if (at != dropped && rest.action().allows(orders[at])) rest.add(orders[at]);
    }
    const bool is_simpler = rest.orders().size() < orders.size();
    if (rest.can_end() &&
        (rest.value() > whole.value() || (is_simpler && rest.value() == whole.value()))) {
      return without_useless_orders(start, rest);
    }
  }
  return whole;
}

std::vector<TurnPlan> plan_commands(const Action& action, Judge& judge, Breadth breadth,
                                    float least_first) {
  FlowchartFill filler;
  PartialTurn start(action, judge, filler);
  while (start.action().raid_owed()) start.add(finishing_order(start.action()).value());
  Planner planner(breadth, action.state);
  PartialTurns partials = action.terms.kind == Terms::Kind::stroke
                              ? planner.strokes(start, least_first)
                              : planner.turns(start);
  partials.remove_if([](const PartialTurn& partial) { return !partial.can_end(); });
  if (partials.empty() && least_first > PartialTurn::worthless) return {};
  if (partials.empty() || action.allows({Verb::pass})) {
    PartialTurn& least = partials.emplace_back(start);
    while (!least.can_end()) least.add(finishing_order(least.action()).value());
  }
  std::vector<TurnPlan> plans;
  plans.reserve(partials.size());
  for (const PartialTurn& partial : partials) {
    plans.push_back(breadth == Breadth::wide ? without_useless_orders(start, partial).plan()
                                             : partial.plan());
  }
  rank(plans);
  return plans;
}

// Most of the time a Stroke is worth more in hand, and keeping it is the first plan. So far from
// the end it is begun only if Winter Quarters may follow, or if one with no orders comes within
// reach of that. It is finished only if its first Command comes within reach.
bool Volume::Search::plan_answer(const Game& game, const Question& question, Answer answer,
                                 Judge& judge, Breadth breadth, std::vector<TurnPlan>& plans) {
  if (question.topic != Topic::stroke || answer != Answer::yes) return false;
  const Faction faction = question.faction;
  Game copy(game);
  copy.state.brilliant_strokes -= faction;
  const Action stroke(copy, faction, stroke_terms(game.state, faction));
  float least_first = PartialTurn::worthless;
  if (!end_is_near(game.state, 0)) {
    least_first = plans.front().value - search_settings.stroke_reach[breadth];
    FlowchartFill filler;
    if (winter_chance(game.state.calendar) == 0 &&
        PartialTurn(stroke, judge, filler).value() < least_first) {
      return true;
    }
  }
  for (TurnPlan& plan : plan_commands(stroke, judge, breadth, least_first)) {
    plan.steps.insert(plan.steps.begin(), step::Answered{faction, Topic::stroke, Answer::yes});
    plan.value -= search_settings.stroke_margin;
    plans.push_back(std::move(plan));
  }
  return true;
}

}  // namespace coinsim::liberty
