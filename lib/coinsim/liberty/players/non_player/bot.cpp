#include "coinsim/liberty/players/non_player/bot.h"

namespace coinsim::liberty::bots {
namespace {

// The Random Spaces table, column after column. A box with two spaces is tried top first.
constexpr std::array<std::array<Space, 2>, 18> random_spaces = [] {
  using enum Space;
  const auto box = [](Space top, std::optional<Space> bottom = {}) {
    return std::array{top, bottom.value_or(top)};
  };
  return std::array{
      box(quebec_city),    box(quebec, new_york), box(new_hampshire),           box(connecticut),
      box(new_york_city),  box(new_jersey),       box(northwest, maryland),     box(philadelphia),
      box(pennsylvania),   box(norfolk),          box(southwest, virginia),     box(charles_town),
      box(north_carolina), box(savannah),         box(florida, south_carolina), box(georgia),
      box(boston),         box(massachusetts)};
}();

// For each box that the dice can name, how soon the arrows reach each space: the higher, the
// sooner. The West Indies is not on the table, and so comes last.
constexpr auto soonest = [] {
  std::array<Counts, random_spaces.size()> table{};
  for (std::size_t start = 0; start < table.size(); ++start) {
    int rank = 2 * table.size();
    for (std::size_t step = 0; step < table.size(); ++step) {
      for (const Space space : random_spaces[(start + step) % table.size()]) {
        table[start][space] = rank--;
      }
    }
  }
  return table;
}();

}  // namespace

Space Bot::random_space(SpaceSet spaces) const {
  const int march_group = roll(3, "8.2: Random Spaces column");
  const int row = roll(6, "8.2: Random Spaces row");
  return most(soonest[6 * (march_group - 1) + row - 1])(spaces).front();
}

Faction Bot::random_faction(FactionSet factions) const {
  if (factions.several()) {
    for (int skip = roll(factions.size(), "8.3.8: a faction at random"); skip > 1; --skip) {
      factions -= factions.front();
    }
  }
  return factions.front();
}

}  // namespace coinsim::liberty::bots
