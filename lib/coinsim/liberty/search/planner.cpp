#include "coinsim/liberty/search/planner.h"

#include <list>

#include "coinsim/liberty/commands/rules.h"
#include "coinsim/liberty/moves/duties.h"
#include "coinsim/liberty/search/line.h"

namespace coinsim::liberty {
namespace {

// Lines hold references into themselves, so they stay where they are made.
using Lines = std::list<Line>;

constexpr VerbSet fund_raising{Verb::persuade, Verb::trade, Verb::prepare, Verb::naval_pressure};

// The orders that end a Command.
VerbSet last_steps(Verb command, Faction faction) {
  if (command == Verb::garrison) return Verb::displace;
  return command == Verb::muster && faction == Faction::british ? VerbSet{Verb::build, Verb::reward}
                                                                : VerbSet{};
}

VerbSet verbs_of(Verb activity, const Action& action) {
  VerbSet verbs;
  for (const Verb verb : (open_verbs(action) & VerbSet::range(Verb::muster, Verb::promote))) {
    if (activity_of(verb, action.faction) == activity) verbs |= verb;
  }
  return verbs - last_steps(activity, action.faction);
}

bool involves(const Order& order, SpaceSet spaces) {
  return (order.space && spaces.has(*order.space)) ||
         (order.from && order.verb != Verb::regroup && spaces.has(*order.from));
}

void keep_best(Lines& lines, std::size_t most) {
  lines.sort([](const Line& a, const Line& b) { return a.value() > b.value(); });
  while (lines.size() > most) lines.pop_back();
}

class Planner {
 public:
  explicit Planner(Breadth breadth) : breadth_(breadth) {}

  // Each Command alone, and the best with each Special Activity after or before.
  Lines turns(const Line& start) {
    const Action& action = start.action();
    Lines lines = commands(start, action.terms.verbs);
    if (start.can_end()) lines.push_back(start);
    keep_best(lines, any_number);
    Lines more;
    for (int place = 0; const Line& line : lines) {
      if (place++ == (wide() ? any_number : 2)) break;
      more.splice(more.end(), specials(line, all_specials));
    }
    if (!action.progress.command && (wide() || !action.affords({2}))) {
      for (const Line& opening : specials(start, wide() ? all_specials : fund_raising)) {
        more.splice(more.end(), commands(opening, all_commands));
      }
    }
    lines.splice(lines.end(), more);
    if (wide()) add_neighbours(start, lines);
    return lines;
  }

  // 2.3.8, 1.10: the Leader's Command comes first or second, and the Special Activity between or
  // last.
  Lines strokes(const Line& start) {
    if (start.action().second_command()) return second_commands(start);
    Lines firsts = commands(start, all_commands, start.action().leader_owed());
    if (wide() && start.action().leader_owed()) {
      firsts.splice(firsts.end(), commands(start, all_commands));
    }
    if (start.action().progress.command) firsts.push_back(start);
    firsts.remove_if(
        [](const Line& line) { return check_with_duties(line.action(), {Verb::then}); });
    // A Stroke is weighed on every card, and matters most when Winter Quarters may follow.
    if (!wide()) keep_best(firsts, winter_chance(start.action().state.calendar) > 0 ? 2 : 1);
    Lines lines;
    for (Line& first : firsts) {
      first.add({Verb::then});
      lines.splice(lines.end(), second_commands(first));
    }
    return lines;
  }

 private:
  struct Candidate {
    Order order;
    float gain;
    std::size_t tried_at;  // the length of the line when that was found
  };

  bool wide() const { return breadth_ == Breadth::wide; }

  // Greed may have spent a piece or a Resource too soon. So the best lines are built again without
  // each of their spaces in turn, and again for as long as that finds a better one.
  void add_neighbours(const Line& start, Lines& lines) {
    for (std::size_t tried = 3, rounds = 3; rounds > 0 && !lines.empty(); tried = 1, --rounds) {
      keep_best(lines, any_number);
      const float best = lines.front().value();
      Lines more;
      for (auto line = lines.begin(); tried-- > 0 && line != lines.end(); ++line) {
        const auto command = line->action().progress.command;
        for (const Space space :
             line->action().progress.selected - start.action().progress.selected) {
          Line& other = more.emplace_back(start);
          for (const Order& order : line->orders()) {
            const bool left_out = order.space == space && !all_specials.has(order.verb);
            if (!left_out && other.action().allows(order)) other.add(order);
          }
          extend(other, {verbs_of(*command, other.action()), all_spaces - space});
        }
      }
      const bool gained =
          std::ranges::any_of(more, [=](const Line& line) { return line.value() > best; });
      lines.splice(lines.end(), more);
      if (!gained) return;
    }
  }

  Lines second_commands(const Line& start) {
    Lines lines = commands(start, all_commands, start.action().leader_owed());
    lines.push_back(start);
    lines.remove_if([](const Line& line) { return !line.can_end(); });
    keep_best(lines, wide() ? 2 : 1);
    Lines more;
    for (const Line& line : lines) more.splice(more.end(), specials(line, all_specials));
    lines.splice(lines.end(), more);
    return lines;
  }

  // A line for each Command that is possible. Its first order involves one of `leader`, if any.
  Lines commands(const Line& start, VerbSet wanted, SpaceSet leader = {}) {
    const Action& action = start.action();
    Lines lines;
    for (const Verb command : (wanted & action.terms.verbs & (all_commands | Verb::move))) {
      if (action.progress.command.value_or(command) != command) continue;
      const VerbSet last = last_steps(command, action.faction);
      const auto complete = [&](Line& line) {
        extend(line, {verbs_of(command, action)}, leader);
        if (last) {
          line.end_with(std::nullopt);
          extend(line, {last}, leader);
        }
        if (line.orders().size() == start.orders().size()) lines.pop_back();
      };
      complete(lines.emplace_back(start));
      if (last.has(Verb::reward) && !leader) {
        if (const auto opening = best_last_step(start, last)) {
          complete(lines.emplace_back(*opening));
        }
      }
    }
    return lines;
  }

  Lines specials(const Line& start, VerbSet wanted) {
    const Action& action = start.action();
    Lines lines;
    for (const Verb special : (wanted & open_verbs(action) & action.terms.verbs & all_specials)) {
      Line& line = lines.emplace_back(start);
      // One that pays for a Command is worth more than the evaluator can see yet.
      extend(line, {special}, {},
             !action.progress.command && action.terms.kind == Terms::Kind::turn);
      const auto command = action.progress.command;
      if (line.orders().size() == start.orders().size()) {
        lines.pop_back();
      } else if (command && fund_raising.has(special) && !action.affords({1})) {
        extend(line, {verbs_of(*command, line.action())});
      }
    }
    return lines;
  }

  // 3.2.1: cubes that make a Fort or Reward Loyalty possible pay only together with it.
  std::optional<Line> best_last_step(const Line& start, VerbSet last) {
    std::optional<Line> best;
    std::vector<Order> orders;
    for (const Space space : (muster_spaces(start.action()) & start.action().terms.where)) {
      orders.clear();
      add_shortlist(start.action(), {Verb::muster, space}, breadth_, orders);
      Line line = start;
      // The Tories come last in the list, and are tried first.
      for (std::size_t left = orders.size() + 1; left-- > 0;) {
        if (left < orders.size() && !line.add_unvalued(orders[left])) continue;
        std::vector<Order> endings;
        add_shortlist(line.action(), {wide() ? last : Verb::reward, space}, breadth_, endings);
        for (const Order& ending : endings) {
          line.end_with(ending);
          if (!best || line.value() > best->value()) best.emplace(line);
        }
      }
    }
    return best;
  }

  void add_candidates(const Line& line, const Part& part, SpaceSet leader) {
    shortlist_.clear();
    add_shortlist(line.action(), part, breadth_, shortlist_);
    for (const Order& order : shortlist_) {
      if (leader && !involves(order, leader)) continue;
      pool_.push_back({order, line.value_after(order) - line.value(), line.orders().size()});
    }
  }

  // Adds orders while they gain. Most gains change little as the line grows, so only the
  // leading candidate is tried again. A Command takes its first order even at a loss.
  void extend(Line& line, const Part& part, SpaceSet leader = {}, bool insist = false) {
    const VerbSet verbs = part.verbs;
    line.focus();
    pool_.clear();
    if (line.action().progress.command && !line.action().leader_owed()) leader = {};
    add_candidates(line, part, leader);
    insist |= !line.action().progress.command && !(verbs & all_specials);
    while (!pool_.empty()) {
      Candidate& best = *std::ranges::max_element(pool_, {}, &Candidate::gain);
      if (best.gain <= (insist ? Line::worthless / 2 : 0)) return;
      if (!line.action().allows(best.order)) {
        best.gain = Line::worthless;
      } else if (best.tried_at < line.orders().size()) {
        best = {best.order, line.value_after(best.order) - line.value(), line.orders().size()};
      } else {
        const auto [order, value] = refined(line, best.order, line.value() + best.gain);
        line.add(order, value);
        insist = false;
        if (!order.space) return;
        // The space is paid for, and may have new options.
        std::erase_if(pool_, [space = order.space](const Candidate& other) {
          return other.order.space == space;
        });
        add_candidates(line, {verbs, *order.space}, {});
      }
    }
  }

  // Climbs to the best count of pieces nearby.
  std::pair<Order, float> refined(const Line& line, Order order, float value) const {
    for (int rounds = wide() ? 6 : 2; rounds > 0; --rounds) {
      const Order before = order;
      for (const Order& other : variations(line.action(), before)) {
        const float other_value = line.value_after(other);
        if (other_value > value) std::tie(order, value) = std::pair(other, other_value);
      }
      if (order == before) break;
    }
    return {order, value};
  }

  Breadth breadth_;
  std::vector<Order> shortlist_;
  std::vector<Candidate> pool_;
};

}  // namespace

std::vector<Plan> plan_commands(const Action& action, Judge& judge, Breadth breadth) {
  Sketch sketch;
  Line start(action, judge, sketch);
  while (start.action().raid_owed()) start.add(way_out(start.action()).value());
  Planner planner(breadth);
  Lines lines =
      action.terms.kind == Terms::Kind::stroke ? planner.strokes(start) : planner.turns(start);
  lines.remove_if([](const Line& line) { return !line.can_end(); });
  if (lines.empty() || action.allows({Verb::pass})) {
    Line& least = lines.emplace_back(start);
    while (!least.can_end()) least.add(way_out(least.action()).value());
  }
  std::vector<Plan> plans;
  plans.reserve(lines.size());
  for (const Line& line : lines) plans.push_back(line.plan());
  rank(plans);
  return plans;
}

}  // namespace coinsim::liberty
