#include "coinsim/liberty/bots/random_player.h"

#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {
namespace {

// Makes up plausible orders, and leaves it to the rules to say which are legal.
class Improviser {
 public:
  explicit Improviser(Action& action)
      : action_(action), state_(action.state), stream_(action.game.choices.stream) {}

  template <class Set>
  auto any(Set set) {
    for (int skip = stream_.below(set.size()); skip > 0; --skip) set -= set.front();
    return set.front();
  }
  bool one_in(int n) { return stream_.below(n) == 0; }

  // A legal order of this Command or Special Activity, if a few tries find one.
  std::optional<Order> find(Verb activity, std::optional<Space> involving = {}) {
    VerbSet verbs = activity;
    for (const Verb option : VerbSet::range(Verb::build, Verb::promote) | Verb::skirmish) {
      if (activity_of(option, action_.faction) == activity) verbs |= option;
    }
    for (int tries = 0; tries < 12; ++tries) {
      const Order order = invent(one_in(2) ? activity : any(verbs), involving);
      if (action_.allows(order)) return order;
    }
    return std::nullopt;
  }

  // Gives some orders of one of the activities, and returns whether it gave any.
  bool try_any(VerbSet activities, std::optional<Space> involving = {}) {
    while (activities) {
      const Verb activity = any(activities);
      activities -= activity;
      if (const auto order = find(activity, involving)) {
        action_.execute(*order);
        go_on(activity);
        return true;
      }
    }
    return false;
  }

  void go_on(Verb activity) {
    while (!one_in(4)) {
      const auto order = find(activity);
      if (!order) return;
      action_.execute(*order);
    }
  }

 private:
  Space somewhere(SpaceSet likely) {
    likely &= action_.terms.where & all_spaces;
    return any(likely ? likely : action_.terms.where & all_spaces);
  }

  // Up to `most` pieces of these kinds from a space.
  Pieces handful(Space space, PieceSet kinds, int most) {
    Pieces there = state_.in(space);
    Pieces taken;
    for (; most > 0 && (kinds &= there.kinds()); --most) {
      const Piece piece = any(kinds);
      --there[piece];
      ++taken[piece];
    }
    return taken;
  }

  Order moving(Verb verb, PieceSet leading, PieceSet kinds, std::optional<Space> involving) {
    const SpaceSet origins = state_.with(leading) & the_map & action_.terms.origins;
    if (!origins || one_in(8)) return {verb, involving.value_or(somewhere(state_.with(leading)))};
    const Space from = involving && origins.has(*involving) ? *involving : any(origins);
    SpaceSet reach = adjacent(from);
    if (verb == Verb::march) reach = march_reach(state_, action_.faction, from);
    if (verb == Verb::garrison) reach = cities;
    if (verb == Verb::raid) reach = raid_reach(state_, from) & (state_.levels < 0);
    const Space to = involving && from != involving ? *involving : somewhere(reach);
    return {verb, to, handful(from, kinds, verb == Verb::raid ? 1 : stream_.roll(6)), from};
  }

  Order invent(Verb verb, std::optional<Space> involving) {
    using enum Piece;
    const Faction faction = action_.faction;
    const PieceSet own = pieces_of(faction) & units;
    const PieceSet friendly = pieces_of(side_of(faction)) & units;
    const auto in = [&](SpaceSet likely) { return involving.value_or(somewhere(likely)); };
    const auto placing = [&](SpaceSet likely, Piece piece, int most) {
      return Order{verb, in(likely), {{piece, stream_.roll(most)}}};
    };
    const auto using_up = [&](SpaceSet likely, PieceSet kinds, int most) {
      const Space space = in(likely);
      return Order{verb, space, handful(space, kinds, most)};
    };
    switch (verb) {
      case Verb::muster:
        if (faction == Faction::french) {
          return placing(french_muster_spaces(state_), french_regular, 4);
        }
        return one_in(2) ? placing(regular_spaces(state_), british_regular, 6)
                         : placing(tory_spaces(state_), tory, 2);
      case Verb::rally: return placing(rally_spaces(state_), underground_militia, 2);
      case Verb::gather:
        return placing(one_in(2) ? reserves : gather_spaces(state_), underground_war_party, 2);
      case Verb::mobilize:
        return placing(mobilization_spaces(state_), one_in(2) ? continental : underground_militia,
                       2);
      case Verb::build: return using_up(state_[own] >= 2, own, stream_.roll(3));
      case Verb::promote: return using_up(state_.with(patriot_fort), militia, stream_.roll(4));
      case Verb::reward:
        return {.verb = verb,
                .space = in(state_.with(british_regular) & state_.with(tory)),
                .number = stream_.roll(3)};
      case Verb::march:
      case Verb::scout:
        return moving(verb, own, verb == Verb::scout || one_in(2) ? friendly : own, involving);
      case Verb::garrison: return moving(verb, british_regular, british_regular, involving);
      case Verb::move:
      case Verb::raid:
      case Verb::regroup: return moving(verb, own, own, involving);
      case Verb::displace: {
        const Space city = any(cities);
        return {.verb = verb, .space = any(adjacent(city)), .from = city};
      }
      case Verb::battle: {
        Order order = using_up(battle_spaces(state_, faction), war_parties, stream_.below(2));
        order.alone = one_in(4);
        return order;
      }
      case Verb::skirmish:
      case Verb::partisans:
      case Verb::war_path: {
        const Strike rule = strike_of(verb, faction);
        const PieceSet targets = rule.targets | rule.stronghold;
        return using_up(state_.with(rule.striker) & state_.with(targets), targets, stream_.roll(2));
      }
      case Verb::hortalez: return {.verb = verb, .number = stream_.roll(3)};
      case Verb::prepare:
        if (one_in(2)) return {.verb = verb, .number = stream_.below(2)};
        return {.verb = verb,
                .pieces = {{french_regular,
                            std::min(3, state_.count(french_regular, Space::unavailable))}}};
      case Verb::naval_pressure: return {verb};
      default: return {verb, in(state_.with(own))};
    }
  }

  Action& action_;
  const State& state_;
  chance::Stream& stream_;
};

}  // namespace

void RandomPlayer::act(Action& action) {
  Improviser improvise(action);
  const VerbSet verbs = action.terms.verbs;
  const VerbSet commands = verbs - all_specials - VerbSet::range(Verb::pass, Verb::shaded);
  const VerbSet specials = (verbs & all_specials) - Verb::common_cause;
  const Faction faction = action.faction;
  switch (action.terms.kind) {
    case Terms::Kind::granted: improvise.try_any(commands | specials); return;
    case Terms::Kind::stroke: {
      const Space leader = action.state.leader_space[faction];
      if (!improvise.try_any(commands - Verb::hortalez - Verb::garrison, leader)) {
        action.execute(idle_order(action, leader).value_or(Order{}));
      }
      action.execute({Verb::then});
      improvise.try_any(specials);
      improvise.try_any(commands);
      return;
    }
    case Terms::Kind::turn:
      const Verb choice = improvise.any(verbs - all_specials);
      if (!commands.has(choice)) return action.execute({choice});
      // A Special Activity goes first only when some Command is sure to be possible after it.
      if (improvise.one_in(3) && idle_order(action, the_map)) improvise.try_any(specials);
      if (!improvise.try_any(choice) && !improvise.try_any(commands)) {
        return action.execute(action.special() ? idle_order(action, all_spaces).value_or(Order{})
                                               : Order{Verb::pass});
      }
      if (action.special() || improvise.one_in(4)) return;
      action.end_movement();
      if (improvise.try_any(specials)) {
        improvise.go_on(*action.progress.command);
      }
  }
}

Answer RandomPlayer::answer(Game& game, const Question& question) {
  chance::Stream& stream = game.choices.stream;
  if (question.topic == Topic::stroke) {
    // Seldom, so that it is not always spent on the first card; and only if it can be completed.
    if (stream.below(16) != 0) return Answer::no;
    Action trial(game, question.faction,
                 {.verbs = commands_of(question.faction, game.state.treaty)});
    return answer_of(idle_order(trial, game.state.leader_space[question.faction]).has_value());
  }
  AnswerSet options = question.options;
  for (int skip = stream.below(options.size()); skip > 0; --skip) options -= options.front();
  return options.front();
}

}  // namespace coinsim::liberty
