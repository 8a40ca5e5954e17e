#include "coinsim/falling_sky/players/search/judge.h"

namespace coinsim::falling_sky {

RegionSet Judge::changes_in(const State& state) const {
  if (state.colony() != anchor_.colony()) return all_regions;
  const auto differing = [](auto one, auto other) { return (one - other) | (other - one); };
  TribeSet tribes = differing(state.dispersed(), anchor_.dispersed()) |
                    differing(state.gathering(), anchor_.gathering());
  for (const Faction faction : all_factions) {
    tribes |= differing(state.allied(faction), anchor_.allied(faction));
  }
  return state.regions_of(tribes) | differing(state.devastated, anchor_.devastated) |
         state.regions_unlike(anchor_);
}

const learn::Part& Judge::part_of(const State& state, Region region) const {
  const RegionView view = view_of(state, region);
  std::array<std::uint64_t, sizeof view / 8 + 1> key{network_->serial()};
  std::memcpy(&key[1], &view, sizeof view);
  return search::recalled<11>(key, [&] { return network_->part(region_inputs(view)); });
}

void Judge::anchor(const State& state, Seating seating) {
  const learn::Network* network = &networks_[network_for(seating)];
  const bool afresh = std::exchange(network_, network) != network;
  if (afresh) last_situation_.view.reset();
  for (const Region region : afresh ? all_regions : changes_in(state)) {
    const learn::Part& now = part_of(state, region);
    network_->replace(sum_, sum_, parts_[region], now);
    parts_[region] = now;
  }
  anchor_ = state;
}

// Incremental evaluation. The network sums a part for each Region, so only those that differ from
// the anchor are worked out. Those sums are exact, so the result is the same whatever the anchor.
Outlook Judge::by_network(const State& state, Seating seating) {
  if (network_ != &networks_[network_for(seating)]) anchor(state, seating);
  learn::Part changed;
  const learn::Part* sum = &sum_;
  for (const Region region : changes_in(state)) {
    network_->replace(changed, *std::exchange(sum, &changed), parts_[region],
                      part_of(state, region));
  }
  const Situation situation = situation_of(state, seating);
  const Tracks tracks = tracks_of(state);
  learn::Whole whole =
      last_situation_.get(situation, [&] { return network_->whole(situation_inputs(situation)); });
  network_->add(whole, track_inputs(state, tracks, seating));
  return Volume::Search::standing(tracks).add(network_->judge(*sum, whole));
}

Outlook Judge::with_check(const State& state, Seating seating, Offers /*offers*/) {
  if (card_to_play(state.calendar) == Card::winter) {
    Game game = seated_game(state, seating);
    if (const auto ending = victory_phase(game)) {
      return search::outlook_at_end<Volume>(game.state, ending->winner);
    }
  }
  return by_network(state, seating);
}

Outlook Judge::operator()(const State& state, Seating seating, Offers /*offers*/) {
  return state.calendar.current == Card::none ? with_check(state, seating)
                                              : by_network(state, seating);
}

}  // namespace coinsim::falling_sky
