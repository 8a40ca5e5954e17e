#include "query/toy_game.h"

#include <cmath>

#include "coinsim/query/fields/declare.h"
#include "coinsim/sim/runner.h"

namespace coinsim::test {
namespace {

enum class Die { d6 = 6, d8 = 8 };

struct Roll {
  int dice = 1;
  int target = 6;
  Die die = Die::d6;
  bool doubled = false;
  std::string label;
  std::int64_t trials = 0;
  std::vector<std::string> tags;
  query::Settings extra;
};

struct RollOdds {
  chance::Estimate hit;
  int dice = 0;
};

RollOdds roll_odds(const Roll& roll, const sim::Plan& plan) {
  const int sides = static_cast<int>(roll.die);
  int dice = roll.dice * (roll.doubled ? 2 : 1);
  for (const auto& [name, count] : roll.extra) dice += count;
  if (plan.trials == 0) {
    return {chance::exactly(1 - std::pow((roll.target - 1.0) / sides, dice)), dice};
  }
  const auto trial = [&](chance::Stream& stream, sim::Tally& tally) {
    bool hit = false;
    for (int i = 0; i < dice; ++i) hit |= stream.roll(sides) >= roll.target;
    tally[0] += hit ? 1 : 0;
  };
  return {sim::run(plan, 1, trial, sim::widest_of_first(1)).chance(0), dice};
}

query::Query roll_query() {
  query::Declare<Roll, RollOdds> q("roll", "The chance of a hit");
  q.string("label", &Roll::label, "a name").positional();
  q.integer("dice", &Roll::dice, 0, 9999, "how many");
  q.integer("target", &Roll::target, 1, 9999, "the least that hits");
  q.choice("die", &Roll::die, {{"d6", Die::d6}, {"d8", Die::d8}}, "which die");
  q.yes_no("doubled", &Roll::doubled, "twice the dice");
  q.trials("trials", &Roll::trials, "sample");
  q.strings("tag", &Roll::tags, "a remark");
  q.settings(&Roll::extra, 0, 9, "more dice");
  q.chance("p_hit", &RollOdds::hit, "any die hits").headline();
  q.result("rolled", &RollOdds::dice, "dice in all");
  q.check([](const Roll& in) {
    return in.target > static_cast<int>(in.die) ? "target: higher than the die" : "";
  });
  q.answer(roll_odds);
  q.note([](const Roll& in) { return in.die == Die::d8 ? "A d8 is assumed fair." : ""; });
  const auto faces = [](const Roll& in, const sim::Plan& /*plan*/, query::Table& out) {
    out.columns({{"face"}, {"p", query::Unit::chance}});
    const int sides = static_cast<int>(in.die);
    for (int face = 1; face <= sides; ++face) out.row({face, 1.0 / sides});
  };
  q.table("faces", faces, "list the faces");
  return q;
}

struct Walk {
  int steps = 10;
  std::int64_t games = 1000;
};

int walk(const Walk& in, std::uint64_t seed, std::int64_t game) {
  chance::Stream stream(seed, game);
  int place = 0;
  for (int i = 0; i < in.steps; ++i) place += stream.below(2) * 2 - 1;
  return place;
}

query::Query walk_query() {
  query::Declare<Walk, sim::Tally> q("walk", "Where a walk ends");
  q.integer("steps", &Walk::steps, 1, 100, "its length");
  q.trials("games", &Walk::games, "how many walks");
  q.result("games", &sim::Tally::trials, "walks taken");
  q.chance(
      "p_ahead", [](const sim::Tally& t) { return t.chance(0); }, "ends ahead");
  q.result(
      "mean_place", [](const sim::Tally& t) { return t.mean(1); }, "where it ends");
  const auto sample = [](const Walk& in, const sim::Plan& plan) {
    const auto play = [&](sim::Range games, sim::Tally& tally) {
      for (auto game = games.begin; game < games.end; ++game) {
        const int place = walk(in, plan.seed, game);
        tally[0] += place > 0 ? 1 : 0;
        tally.add_sample(1, place);
      }
    };
    return sim::run(plan, {.counters = 3, .block = 64, .play = play});
  };
  q.sampled(3, sample, std::identity{});
  const auto per_game = [](const Walk& in, const sim::Plan& plan, query::Table& out) {
    out.columns({{"game"}, {"place"}, {"event"}});
    out.chart({query::Shape::lines, "Each walk", {"game"}, {"place"}, "event"});
    const auto games = plan.shard.of(plan.trials);
    for (auto game = games.begin; game < games.end; ++game) {
      out.row({game + 1, walk(in, plan.seed, game), game == 2 ? "the third" : ""});
    }
  };
  q.table("per_game", per_game, "a row a walk", query::Split::by_trial);
  return q;
}

}  // namespace

query::Catalog toy_catalog() { return {{"toy", "Toy", {roll_query(), walk_query()}}}; }

}  // namespace coinsim::test
