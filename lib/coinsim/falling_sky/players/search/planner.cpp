#include "coinsim/falling_sky/players/search/planner.h"

#include "coinsim/falling_sky/players/search/shortlist.h"
#include "coinsim/search/greedy.h"

namespace coinsim::falling_sky {
namespace {

using PartialTurns = search::PartialTurns<Volume>;

// The verbs that are planned together. A Battle is planned with and without the Special Abilities
// that are part of it.
constexpr VerbSet command_families[]{Verb::recruit,
                                     Verb::rally,
                                     {Verb::march, Verb::hide, Verb::onward},
                                     Verb::seize,
                                     Verb::raid,
                                     Verb::battle,
                                     {Verb::battle, Verb::besiege, Verb::ambush, Verb::enlist},
                                     Verb::move};
constexpr VerbSet special_families[]{{Verb::build, Verb::subdue},
                                     {Verb::scout, Verb::reveal},
                                     Verb::entreat,
                                     Verb::devastate,
                                     Verb::trade,
                                     Verb::suborn,
                                     Verb::enlist,
                                     Verb::rampage};

// A small beam over greedy turns: each Command alone, the best few with each Special Ability after,
// and each Special Ability before a Command, since it may pay for it or need the same Resources.
// Every order goes through Action::check, so a plan may be poor but is never illegal.
class Planner {
 public:
  explicit Planner(Breadth breadth) : breadth_(breadth) {}

  PartialTurns turns(const PartialTurn& start) {
    constexpr search::PerBreadth<int> commands_with_specials{2, any_number};
    const Action& action = start.action();
    PartialTurns partials = commands(start, all_verbs);
    if (start.can_end()) partials.push_back(start);
    keep_best(partials, any_number);

    PartialTurns more;
    for (int place = 0; const PartialTurn& partial : partials) {
      if (place++ == commands_with_specials[breadth_]) break;
      more.splice(more.end(), specials(partial, false));
    }
    if (!action.progress.command) {
      PartialTurns openings = specials(start, true);
      keep_best(openings, wide() ? any_number : 1);
      const auto best =
          partials.empty() ? std::nullopt : partials.front().action().progress.command;
      const VerbSet wanted = wide() || !best || action.budget() < 2
                                 ? all_verbs
                                 : VerbSet{*best, Verb::seize, Verb::raid};
      for (const PartialTurn& opening : openings) {
        more.splice(more.end(), commands(opening, wanted));
      }
    }
    partials.splice(partials.end(), more);
    if (wide()) add_without_first_order(start, partials);
    return partials;
  }

  // Adds orders of these verbs while they gain, and with `insist` the first even at a loss.
  void extend(PartialTurn& partial, VerbSet verbs, bool insist) {
    constexpr search::PerBreadth<int> refinements{2, 6};
    pool_.clear();
    add_candidates(partial, {verbs});
    add_greedily(partial, pool_, insist, refinements[breadth_], [&](const Series& given) {
      // Both ends of a move have changed, and may have new options.
      const Region stop = given.last_stop();
      const RegionSet origin = given.order.from ? *given.order.from : RegionSet{};
      std::erase_if(pool_, [&](const auto& other) {
        return other.next.last_stop() == stop ||
               (origin && other.next.order.from == given.order.from);
      });
      if (!given.order.region) return;
      add_candidates(partial, {verbs, stop, all_regions - origin});
      if (origin) add_candidates(partial, {given.order.verb, all_regions, origin});
    });
  }

 private:
  bool wide() const { return breadth_ == Breadth::wide; }

  void add_candidates(const PartialTurn& partial, const OrderFilter& filter) {
    shortlist_.clear();
    add_shortlist(partial.action(), filter, breadth_, shortlist_);
    if (left_out_) {
      std::erase_if(shortlist_,
                    [&](const Series& series) { return series.last_stop() == left_out_; });
    }
    if (!shortlist_.empty()) partial.focus();
    for (const Series& series : shortlist_) {
      pool_.push_back(
          {series, partial.value_after(series) - partial.value(), partial.orders().size()});
    }
  }

  static bool is_open(const Action& action, VerbSet family) {
    return !!those(family, [&](Verb verb) { return !action.check_verb(verb); });
  }

  // Keeps the longer turn, if there is one.
  void add_extended(PartialTurns& partials, const PartialTurn& start, VerbSet family, bool insist) {
    PartialTurn& partial = partials.emplace_back(start);
    extend(partial, family, insist);
    // An Event may demand more than pays.
    for (std::size_t known = start.orders().size(); partial.orders().size() > known &&
                                                    partial.action().progress.command &&
                                                    !partial.can_end();) {
      known = partial.orders().size();
      extend(partial, family, true);
    }
    if (partial.orders().size() == start.orders().size()) partials.pop_back();
  }

  PartialTurns commands(const PartialTurn& start, VerbSet wanted) {
    const Action& action = start.action();
    PartialTurns partials;
    for (const VerbSet family : command_families) {
      const bool has_specials = family.has(Verb::ambush);
      if (!wanted.has(family.front()) ||
          !is_open(action, has_specials ? battle_specials : family)) {
        continue;
      }
      add_extended(partials, start, family, !start.can_end());
    }
    return partials;
  }

  // One that comes first may be worth more than the evaluator can see yet.
  PartialTurns specials(const PartialTurn& start, bool opens) {
    PartialTurns partials;
    for (const VerbSet family : special_families) {
      if (is_open(start.action(), family)) add_extended(partials, start, family, opens && wide());
    }
    return partials;
  }

  // Greed may have been misled by its first step. So the best turns are built again without it.
  void add_without_first_order(const PartialTurn& start, PartialTurns& partials) {
    constexpr int turns_rebuilt = 3;
    keep_best(partials, any_number);
    PartialTurns more;
    for (int place = 0; const PartialTurn& partial : partials) {
      const auto command = partial.action().progress.command;
      if (!command || partial.orders().size() == start.orders().size()) continue;
      if (place++ == turns_rebuilt) break;
      left_out_ = partial.orders()[start.orders().size()].region;
      PartialTurns others = commands(start, *command);
      left_out_.reset();
      for (const PartialTurn& other : others) more.splice(more.end(), specials(other, false));
      more.splice(more.end(), others);
    }
    partials.splice(partials.end(), more);
  }

  Breadth breadth_;
  std::optional<Region> left_out_;
  std::vector<Series> shortlist_;
  std::vector<search::Candidate<Series>> pool_;
};

}  // namespace

std::vector<TurnPlan> plan_commands(const Action& action, Judge& judge, Breadth breadth) {
  FlowchartFill filler;
  PartialTurn start(action, judge, filler);
  Planner planner(breadth);
  if (action.allows({Verb::enter, Region::arverni})) planner.extend(start, Verb::enter, false);
  PartialTurns partials = planner.turns(start);
  partials.remove_if([](const PartialTurn& partial) { return !partial.can_end(); });
  if (partials.empty() || action.allows({Verb::pass})) {
    PartialTurn& least = partials.emplace_back(start);
    while (!least.can_end()) least.add(finishing_order(least.action()));
  }
  std::vector<TurnPlan> plans;
  plans.reserve(partials.size());
  for (const PartialTurn& partial : partials) plans.push_back(partial.plan());
  rank(plans);
  return plans;
}

bool Volume::Search::plan_answer(const Game& /*game*/, const Question& question, Answer answer,
                                 Judge& /*judge*/, Breadth breadth,
                                 std::vector<TurnPlan>& /*plans*/) {
  if (question.topic == Topic::recipient || question.topic == Topic::amount) {
    return answer != question.plainest();
  }
  const bool is_count = question.topic == Topic::count || question.topic == Topic::stay ||
                        question.topic == Topic::keep;
  return is_count && breadth == Breadth::narrow && answer != question.options.front() &&
         answer != answer_of(question.most());
}

}  // namespace coinsim::falling_sky
