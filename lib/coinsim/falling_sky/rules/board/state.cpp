#include "coinsim/falling_sky/state.h"

namespace coinsim::falling_sky {
namespace {

constexpr auto printed_region_of = [] {
  EnumMap<Tribe, Region, 31> regions;
  for (const Region region : printed_regions) {
    for (const Tribe tribe : printed_tribes_of[region]) regions[tribe] = region;
  }
  return regions;
}();

template <class Set>
void include_if(bool holds, Set& set, auto member) {
  set = (set - member) | Set::from_bits(unsigned{holds} << index(member));
}

}  // namespace

RegionSet Board::controlled(FactionSet factions) const {
  RegionSet regions;
  for (const Faction faction : factions) regions |= controlled(faction);
  return regions;
}

std::optional<Faction> Board::controller(Region region) const {
  for (const Faction faction : all_factions) {
    if (controlled(faction).has(region)) return faction;
  }
  return std::nullopt;
}

TribeSet Board::tribes_in(RegionSet regions) const {
  TribeSet tribes = colony_ & regions ? Tribe::colony : TribeSet{};
  for (const Region region : all_regions) {
    tribes |= TribeSet::from_bits(printed_tribes_of[region].bits() * regions.has(region));
  }
  return tribes;
}

Region Board::region_of(Tribe tribe) const {
  return tribe == Tribe::colony ? colony_.front() : printed_region_of[tribe];
}

RegionSet Board::regions_of(TribeSet tribes) const {
  RegionSet regions;
  for (const Tribe tribe : tribes) regions |= region_of(tribe);
  return regions;
}

std::optional<Faction> Board::owner_of(Tribe tribe) const {
  for (const Faction faction : all_factions) {
    if (allied(faction).has(tribe)) return faction;
  }
  return std::nullopt;
}

void Board::set(Region region, Faction faction, Forces forces) {
  const Forces before = std::exchange(forces_[region][faction], forces);
  on_map_[faction] = on_map_[faction] - before + forces;
  include_if(!!forces, present_[faction], region);
  include_if(!!forces, factions_[region], faction);
  include_if(forces[Kind::leader] > 0, leader_[faction], region);
  if (forces.total() == before.total()) return;
  pieces_[region] += forces.total() - before.total();
  for (const Faction any : all_factions) {
    include_if(lead_in(region, any) > 0, controlled_[any], region);
  }
}

void Board::subdue(Tribe tribe) {
  if (const auto owner = owner_of(tribe)) {
    const Region region = region_of(tribe);
    set(region, *owner, at(region, *owner) - (citadels_.has(tribe) ? Kind::citadel : Kind::ally));
    allied_[*owner] -= tribe;
  }
  for (TribeSet* marked : {&citadels_, &dispersed_, &gathering_, &razed_}) *marked -= tribe;
  subdued_ |= tribe;
}

void Board::ally(Tribe tribe, Faction faction, Kind kind) {
  subdue(tribe);
  subdued_ -= tribe;
  allied_[faction] |= tribe;
  if (kind == Kind::citadel) citadels_ |= tribe;
  set(region_of(tribe), faction, at(region_of(tribe), faction) + kind);
}

void Board::disperse(Tribe tribe, Marker marker) {
  subdue(tribe);
  subdued_ -= tribe;
  dispersed_ |= tribe;
  if (marker != Marker::dispersed) (marker == Marker::razed ? razed_ : gathering_) |= tribe;
}

void Board::found_colony(Region region) {
  colony_ = region;
  subdued_ |= Tribe::colony;
}

void State::add_capability(Card card, Half half, Faction holder) {
  remove_capability(card);
  capabilities.add(static_cast<int>(card), half);
  holders_[holder_place(card)] = holder;
}

void State::remove_capability(Card card) {
  for (const Half half : {Half::unshaded, Half::shaded}) {
    capabilities.remove(static_cast<int>(card), half);
  }
  holders_[holder_place(card)] = {};
}

Leader State::leader_name(Faction faction) const {
  return successors.has(faction) ? Leader::successor : first_leaders[faction];
}

int control_value(const Board& board, Region region) {
  return (board.tribes_in(region) - suebi - board.dispersed()).size();
}

Tracks tracks_of(const Board& board) {
  using enum Faction;
  const auto allies = [&](Faction faction) { return board.on_map(faction).count(tribal_kinds); };
  return {allies(romans),
          allies(arverni),
          allies(aedui),
          allies(belgae),
          allies(germans),
          force_pool[romans][Kind::legion] - board.on_map(romans)[Kind::legion],
          (board.tribes_in(board.controlled(belgae)) - suebi - board.dispersed()).size(),
          board.colony().size()};
}

PerFaction<int> margins(const Board& board) {
  const Tracks tracks = tracks_of(board);
  PerFaction<int> all;
  for (const Faction faction : all_seats) all[faction] = margin(tracks, faction);
  return all;
}

}  // namespace coinsim::falling_sky
