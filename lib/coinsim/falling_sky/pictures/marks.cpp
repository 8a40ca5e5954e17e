#include "coinsim/falling_sky/pictures/marks.h"

#include <fmt/format.h>

#include "coinsim/falling_sky/notation/records/notation.h"
#include "coinsim/falling_sky/notation/words/board.h"
#include "coinsim/falling_sky/notation/words/pieces.h"

namespace coinsim::falling_sky {

std::string words_for_arrow(const Arrow& arrow) {
  return fmt::format("Move {} from {} to {}", describe(arrow.owner, arrow.pieces),
                     title(arrow.from), title(arrow.to));
}

Marks marks_of(const State& before, const State& after, std::span<const Step> steps) {
  Marks marks{.changed = those(all_regions, [&](Region region) {
                return contents_of(before, region) != contents_of(after, region);
              })};
  std::optional<Region> last_stop;
  for (const Step& step : steps) {
    // 1.5.2: a move whose host has just refused is not made.
    const auto* answered = std::get_if<step::Answered>(&step);
    const auto* last = &step == steps.data() ? nullptr : std::get_if<step::Ordered>(&step - 1);
    if (answered != nullptr && answered->topic == Topic::agree && answered->answer == Answer::no &&
        last != nullptr && last->order.verb == Verb::move) {
      marks.arrows.pop_back();
    }
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr) continue;
    const Order& order = ordered->order;
    const auto from = order.verb == Verb::onward ? last_stop : order.from;
    if (from) {
      marks.arrows.push_back(
          {*from, *order.region, owner_in(*ordered), order.pieces + order.borrowed});
    }
    if (order.verb == Verb::march || order.verb == Verb::onward) last_stop = order.region;
  }
  return marks;
}

}  // namespace coinsim::falling_sky
