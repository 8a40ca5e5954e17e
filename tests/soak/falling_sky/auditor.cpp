// The figures here are copied from the rulebook and the board, and not from the library.
#include "auditor.h"

#include <fmt/format.h>

#include <stdexcept>

namespace coinsim::falling_sky {
namespace {

using enum Faction;

void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(fmt::format("the audit failed: {}", rule));
}

// 1.4: Warbands or Auxilia, Legions, Leaders, Allies, Citadels and Forts.
using Pool = std::array<int, 6>;
constexpr PerFaction<Pool> pools{Pool{20, 12, 1, 6, 0, 6}, Pool{35, 0, 1, 10, 3, 0},
                                 Pool{20, 0, 0, 6, 2, 0}, Pool{25, 0, 1, 10, 1, 0},
                                 Pool{15, 0, 0, 6, 0, 0}};
constexpr std::size_t place_in_pool(Kind kind) {
  return std::max<int>(0, static_cast<int>(kind) - 2);
}

struct Recount {
  PerFaction<Pool> on_map;
  PerFaction<int> tribes;
  int belgic_control = 0;
};

// 1.4.2, 1.7. Returns its Control Value (7.2).
int recount_tribes(const State& state, Region region, Recount& recount) {
  PerFaction<Forces> standing;
  int value = 0;
  for (const Tribe tribe : state.tribes_in(region)) {
    int states = int{state.subdued().has(tribe)} + int{state.dispersed().has(tribe)};
    for (const Faction faction : all_factions) {
      if (!state.allied(faction).has(tribe)) continue;
      ++states;
      ++recount.tribes[faction];
      standing[faction] += state.citadels().has(tribe) ? Kind::citadel : Kind::ally;
      require(!state.citadels().has(tribe) || cities.has(tribe), "a Citadel is at a City");
      require(tribe != Tribe::aedui || faction == aedui, "Bibracte is for the Aedui");
      require(tribe != Tribe::arverni || faction <= aedui,
              "Gergovia is for the Arverni, or by card 26 the Romans or Aedui");
      require(!suebi.has(tribe) || faction == germans, "the Suebi are for the Germans");
    }
    require(states == 1, "a Tribe is Subdued, Dispersed or one faction's");
    value += int{!suebi.has(tribe) && !state.dispersed().has(tribe)};
  }
  for (const Faction faction : all_factions) {
    require(state.at(region, faction).only(tribal_kinds) == standing[faction],
            "each Ally is at a Tribe");
  }
  return value;
}

void recount_region(const State& state, Region region, Recount& recount) {
  PerFaction<int> pieces;
  int all = 0;
  for (const Faction faction : all_factions) {
    for (const Kind kind : all_kinds) {
      const int count = state.at(region, faction)[kind];
      pieces[faction] += count;
      recount.on_map[faction][place_in_pool(kind)] += count;
    }
    all += pieces[faction];
  }
  const int value = recount_tribes(state, region, recount);
  for (const Faction faction : all_factions) {
    require(state.with(faction).has(region) == (pieces[faction] > 0), "presence");
    require(state.controlled(faction).has(region) == (2 * pieces[faction] > all), "1.6: Control");
    require(state.leader(faction).has(region) == (state.at(region, faction)[Kind::leader] > 0),
            "Leaders");
  }
  if (2 * pieces[belgae] > all) recount.belgic_control += value;
  require(state.at(region, romans)[Kind::fort] <= 1, "1.4.2: one Fort in a Region");
  require(state.at(region, romans)[Kind::scouted] == 0, "only Warbands are Scouted");
  require(region != Region::cisalpina || all == (state.gallia_togata ? pieces[romans] : 0),
          "1.4.2: Cisalpina");
}

void check_margins(const State& state, const Recount& recount) {
  const PerFaction<int>& tribes = recount.tribes;
  const PerFaction<int> expected{
      30 + state.colony().size() - tribes[arverni] - tribes[aedui] - tribes[belgae] -
          tribes[germans] - 15,
      std::min(12 - recount.on_map[romans][1] - 6, tribes[arverni] - 8),
      tribes[aedui] - std::max({tribes[romans], tribes[arverni], tribes[belgae], tribes[germans]}),
      recount.belgic_control + tribes[belgae] - 15};
  require(margins(state) == expected, "7.3: the margins");
}

}  // namespace

void Auditor::saw(const Step& /*step*/, const State& state) {
  require(++steps_ < 100'000, "a game ends");
  Recount recount;
  for (const Region region : all_regions) recount_region(state, region, recount);
  for (const Faction faction : all_factions) {
    const Pool& used = recount.on_map[faction];
    require(std::ranges::equal(used, pools[faction], std::less_equal{}), "1.4.1: the pools");
    require(state.available(faction, Kind::hidden) == pools[faction][0] - used[0],
            "1.4.1: Available");
    require(state.resources[faction] <= (faction == germans ? 0 : 45), "1.8");
  }
  const auto [track, fallen, removed, waiting] = state.legions;
  require(std::min({track, fallen, removed, waiting}) >= 0 &&
              recount.on_map[romans][1] + track + fallen + removed + waiting == 12,
          "there are 12 Legions");
  require(state.at(Region::provincia, romans)[Kind::fort] == 1, "1.4.2: Provincia's Fort");
  require((state.dispersed() - state.razed()).size() <= 4, "3.2.3: four Dispersed markers");
  check_margins(state, recount);
}

}  // namespace coinsim::falling_sky
