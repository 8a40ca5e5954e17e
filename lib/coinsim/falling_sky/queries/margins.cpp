#include "coinsim/falling_sky/queries/margins.h"

#include <algorithm>

namespace coinsim::falling_sky {

// Each thing that was left out is tried at another value. A track is tried at its highest while the
// others are at 0, since a margin may count only the lower or the highest of several.
MarginChanges margin_changes(const StatedTracks& stated, const std::vector<Battle>& battles,
                             const std::vector<Outcome>& outcomes) {
  const series::Scoring<Tracks>& rules = scoring();
  const auto changes_from = [&](const Tracks& tracks, const Battle& battle, int control_value) {
    Surroundings region = stated.region;
    region.control_value = control_value;
    std::array<std::vector<int>, 4> changes;
    for (const Outcome& outcome : outcomes) {
      const Tracks then = after(tracks, battle, outcome, region);
      for (std::size_t at = 0; at < changes.size(); ++at) {
        changes[at].push_back(rules.margins[at].of(then).margin -
                              rules.margins[at].of(tracks).margin);
      }
    }
    return changes;
  };
  Tracks tracks = stated.scenario ? rules.scenarios[*stated.scenario].start : Tracks{};
  for (std::size_t at = 0; at < rules.tracks.size(); ++at) {
    if (stated.values.at(at)) tracks.*rules.tracks[at].value = *stated.values[at];
  }
  const int control_value = stated.control_value.value_or(1);
  const auto first = changes_from(tracks, battles.front(), control_value);
  MarginChanges known{first};
  const auto compare = [&](const std::string& input, const auto& other) {
    for (std::size_t at = 0; at < first.size(); ++at) {
      if (other[at] == first[at]) continue;
      known.by_outcome[at].clear();
      if (std::ranges::count(known.wanted, input) == 0) known.wanted.push_back(input);
    }
  };
  for (std::size_t at = 0; !stated.scenario && at < rules.tracks.size(); ++at) {
    if (stated.values[at]) continue;
    Tracks high = tracks;
    high.*rules.tracks[at].value = rules.tracks[at].most;
    compare("the victory tracks (or a --scenario)",
            changes_from(high, battles.front(), control_value));
  }
  if (!stated.control_value) compare("--control-value", changes_from(tracks, battles.front(), 0));
  for (const Battle& battle : std::span(battles).subspan(1)) {
    compare("each side's faction", changes_from(tracks, battle, control_value));
  }
  return known;
}

}  // namespace coinsim::falling_sky
