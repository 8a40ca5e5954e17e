// What `simulate --by` can group the states at Winter Quarters by.
#include "coinsim/liberty/queries/fields.h"

namespace coinsim::liberty {
namespace {

template <Faction faction>
int resources_of(const State& state) {
  return state.resources[faction];
}

constexpr analysis::Feature<Volume> all_features[]{
    {"year", false, [](const State& s) { return century + s.calendar.year; }},
    {"support_lead", true,
     [](const State& s) { return margins(score_of(s), Faction::british).lead; }},
    {"casualty_lead", true,
     [](const State& s) { return margins(score_of(s), Faction::british).second; }},
    {"village_lead", true,
     [](const State& s) { return margins(score_of(s), Faction::indians).second; }},
    {"support", true, [](const State& s) { return s.total_support(); }},
    {"opposition", true, [](const State& s) { return s.total_opposition(); }},
    {"cbc", true, [](const State& s) { return int{s.cbc}; }},
    {"crc", true, [](const State& s) { return int{s.crc}; }},
    {"patriot_forts", false, [](const State& s) { return s.on_map(Piece::patriot_fort); }},
    {"villages", false, [](const State& s) { return s.on_map(Piece::village); }},
    {"treaty", false, [](const State& s) { return int{s.treaty}; }},
    {"fni", false, [](const State& s) { return s.fni(); }},
    {"british_resources", true, resources_of<Faction::british>},
    {"patriots_resources", true, resources_of<Faction::patriots>},
    {"french_resources", true, resources_of<Faction::french>},
    {"indians_resources", true, resources_of<Faction::indians>}};

}  // namespace

std::span<const analysis::Feature<Volume>> Volume::Queries::features() { return all_features; }

}  // namespace coinsim::liberty
