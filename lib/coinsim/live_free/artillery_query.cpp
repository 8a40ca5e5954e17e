#include <fmt/format.h>

#include <string>

#include "coinsim/live_free/artillery.h"
#include "coinsim/live_free/queries.h"
#include "coinsim/query/fields/declare.h"
#include "coinsim/text/format.h"

namespace coinsim::live_free {
namespace {

constexpr int most_artillery_dice = 100;

double mean_total_hits(const FireOdds& odds) { return odds.mean_hits + odds.mean_rear_hits; }

std::string artillery_text(const Fire& fire, const FireOdds& /*odds*/) {
  const FireOdds without = fire_odds({fire.dice, false, fire.rear_in_range});
  const FireOdds with = fire_odds({fire.dice, true, fire.rear_in_range});
  const auto line = [](std::string_view label, std::string_view left, std::string_view right) {
    return fmt::format("{:<28}{:>10}{:>16}\n", label, left, right);
  };
  const auto mean = [&](std::string_view label, auto of) {
    return line(label, text::decimal(std::invoke(of, without)),
                text::decimal(std::invoke(of, with)));
  };
  const auto chance = [&](std::string_view label, double FireOdds::*of) {
    return line(label, text::percent(without.*of), text::percent(with.*of));
  };
  return line(text::counted(fire.dice, "die", "dice"), "no option", "Bounce-Through") +
         chance("  some hit on the target", &FireOdds::p_hit) +
         chance("  some hit behind it", &FireOdds::p_rear_hit) +
         mean("  mean hits on the target", &FireOdds::mean_hits) +
         mean("  mean hits behind it", &FireOdds::mean_rear_hits) +
         mean("  mean hits in all", mean_total_hits);
}

}  // namespace

query::Query artillery_query() {
  query::Declare<Fire, FireOdds> q("artillery",
                                   "Hits by artillery, with Bounce-Through or without");
  q.example("--dice 2 --bounce yes");
  q.integer("dice", &Fire::dice, 0, most_artillery_dice, "Dice rolled at the target");
  q.yes_no("bounce", &Fire::bounce, "As many dice again hit the unit behind on a 6");
  q.yes_no("rear_in_range", &Fire::rear_in_range, "There is a unit behind, within range");
  q.result("mean_hits", &FireOdds::mean_hits, "Hits on the target, on average");
  q.result("mean_rear_hits", &FireOdds::mean_rear_hits, "Hits on the unit behind, on average");
  q.result("mean_total_hits", mean_total_hits, "Both together");
  q.chance("p_hit", &FireOdds::p_hit, "Some hit on the target");
  q.chance("p_rear_hit", &FireOdds::p_rear_hit, "Some hit on the unit behind");
  q.answer(fire_odds);
  q.text(artillery_text);
  return q;
}

}  // namespace coinsim::live_free
