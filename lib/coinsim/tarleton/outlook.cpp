#include "coinsim/tarleton/outlook.h"

#include <utility>

#include "coinsim/sim/runner.h"

namespace coinsim::tarleton {
namespace {

constexpr std::size_t parts = 8;

// Calls `visit` with each part of the war, and with its spread.
void for_each_part(auto visit) {
  visit(&War::arnold, &Outlook::arnold);
  visit(&War::pensacola_fortified, &Outlook::pensacola_fortified);
  visit(&War::pensacola_threatened, &Outlook::pensacola_threatened);
  visit(&War::raids, &Outlook::raids);
  visit(&War::loyalist_militia, &Outlook::loyalist_militia);
  visit(&War::rally_quarters, &Outlook::rally_quarters);
  visit(&War::rochambeau, &Outlook::rochambeau);
  visit(&War::clinton, &Outlook::clinton);
}

// Of the 6^4 rolls of a quarter's dice, how many lead to each value of one part.
template <class T>
std::map<T, int> ways_on(T War::*part, const War& war, const Span& span, int quarter) {
  static const std::map<Event, int> rolls_of_event = [] {
    std::map<Event, int> rolls;
    for (int d66 = 0; d66 < 36; ++d66) ++rolls[event_at(1 + d66 / 6, 1 + d66 % 6)];
    return rolls;
  }();
  std::map<T, int> ways;
  for (const auto& [event, rolls] : rolls_of_event) {
    for (int dice = 0; dice < 36; ++dice) {
      ways[after_roll(war, span, quarter, {event, 1 + dice / 6, 1 + dice % 6}).*part] += rolls;
    }
  }
  return ways;
}

// No part of the war depends on another, so each is followed alone through every roll.
template <class T>
Spread<T> follow(T War::*part, const Span& span) {
  std::map<T, double> chances{{span.so_far.*part, 1.0}};
  for (int quarter = 0; quarter < span.quarters; ++quarter) {
    std::map<T, double> next;
    for (const auto& [value, chance] : chances) {
      War war = span.so_far;
      war.*part = value;
      for (const auto& [after, ways] : ways_on(part, war, span, quarter)) {
        next[after] += chance * (ways / 1296.0);
      }
    }
    chances = std::move(next);
  }
  return {chances};
}

War play_span(const Span& span, chance::Stream& dice) {
  War war = span.so_far;
  for (int quarter = 0; quarter < span.quarters; ++quarter) {
    const int tens = dice.roll(6);
    war =
        after_roll(war, span, quarter, {event_at(tens, dice.roll(6)), dice.roll(6), dice.roll(6)});
  }
  return war;
}

Outlook sampled(const Span& span, const sim::Plan& plan) {
  // A roll changes no part by more than 2, so each part has a counter for each change in reach.
  const int reach = 2 * span.quarters;
  const std::size_t width = 2 * reach + 1;
  const auto trial = [&](chance::Stream& dice, sim::Tally& tally) {
    const War war = play_span(span, dice);
    std::size_t unchanged = reach;
    for_each_part([&](auto part, auto /*spread*/) {
      ++tally[unchanged + (war.*part - span.so_far.*part)];
      unchanged += width;
    });
  };
  const sim::Tally tally = sim::run(plan, parts * width, trial);

  Outlook result;
  std::size_t counter = 0;
  for_each_part([&](auto part, auto spread) {
    (result.*spread).trials = tally.trials;
    for (int change = -reach; change <= reach; ++change, ++counter) {
      if (tally[counter] == 0) continue;
      (result.*spread).weights[span.so_far.*part + change] = static_cast<double>(tally[counter]);
    }
  });
  return result;
}

}  // namespace

Outlook outlook(const Span& span, const sim::Plan& plan) {
  if (plan.trials > 0) return sampled(span, plan);
  Outlook result;
  for_each_part([&](auto part, auto spread) { result.*spread = follow(part, span); });
  return result;
}

}  // namespace coinsim::tarleton
