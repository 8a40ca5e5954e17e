#include "coinsim/liberty/rules/events/halves.h"

namespace coinsim::liberty {
namespace {

const cards::Halves& halves_of(Card card) {
  using namespace cards;
  static constexpr std::array quarters{&patriots_first, &british_first, &french_first,
                                       &indians_first};
  const std::size_t place = index(card) - index(Card::first_event);
  return (*quarters[place / patriots_first.size()])[place % patriots_first.size()];
}

}  // namespace

bool has_shaded_half(Card card) { return halves_of(card).shaded != nullptr; }

void execute_event(Game& game, Faction executor, Card card, Half half) {
  const cards::Halves& halves = halves_of(card);
  (half == Half::shaded ? halves.shaded : halves.unshaded)({game, executor});
  game.resolve_leaders();
}

}  // namespace coinsim::liberty
