#include "coinsim/liberty/pictures/marks.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/liberty/names.h"

namespace coinsim::liberty {
namespace {

bool differs(const State& one, const State& other, Space space) {
  return one.in(space) != other.in(space) || one.levels[space] != other.levels[space] ||
         one.squadrons[space] != other.squadrons[space] ||
         one.propaganda[space] != other.propaganda[space] ||
         one.raids[space] != other.raids[space] || one.leaders_in(space) != other.leaders_in(space);
}

}  // namespace

std::string words_for_arrow(const Journey& arrow) {
  return fmt::format("Move {} from {} to {}", describe(arrow.pieces), title(arrow.from),
                     title(arrow.to));
}

Marks marks_of(const State& before, const State& after, std::span<const Step> steps) {
  Marks marks;
  for (const Step& step : steps) {
    const auto* given = std::get_if<step::Ordered>(&step);
    if (given == nullptr || !given->order.space) continue;
    const Order& order = given->order;
    if (order.from) add_journey(marks.arrows, {*order.from, *order.space, order.pieces});
    std::vector<Verb>& there = marks.orders[*order.space];
    if (std::ranges::count(there, order.verb) == 0) there.push_back(order.verb);
  }
  for (const Space space : all_spaces) {
    if (differs(before, after, space)) marks.changed |= space;
  }
  return marks;
}

}  // namespace coinsim::liberty
