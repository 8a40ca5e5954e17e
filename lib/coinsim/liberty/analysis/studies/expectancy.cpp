#include "coinsim/liberty/analysis/studies/expectancy.h"

#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::liberty {
namespace {

int floor_to(int value, int band) { return value - (value % band + band) % band; }

template <Faction faction>
int resources_of(const State& state) {
  return state.resources[faction];
}

constexpr Feature all_features[]{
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

std::span<const Feature> features() { return all_features; }

std::map<std::vector<int>, Expectancy> win_expectancy(const Simulation& simulation,
                                                      std::span<const Feature> by, int band,
                                                      const sim::Plan& plan) {
  check_simulation(simulation);
  using Visits = std::vector<std::pair<std::vector<int>, Faction>>;
  const auto play = [&](sim::Range trials, Visits& visits) {
    visits.clear();
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      std::vector<std::vector<int>> keys;
      const auto note_winter = [&](const State& state) {
        if (!is_winter_quarters(state.calendar.current)) return;
        std::vector<int> key;
        for (const Feature& feature : by) {
          key.push_back(floor_to(feature.of(state), feature.banded ? band : 1));
        }
        if (std::ranges::count(keys, key) == 0) keys.push_back(std::move(key));
      };
      const Faction winner =
          Rollout(simulation, streams_of_trial(plan, trial)).play(note_winter).winner;
      for (auto& key : keys) visits.emplace_back(std::move(key), winner);
    }
  };
  std::map<std::vector<int>, Expectancy> table;
  sim::in_order<Visits>(sim::blocks_of(plan, block_size(simulation)), play,
                        [&](const Visits& visits) {
                          for (const auto& [key, winner] : visits) {
                            Expectancy& entry = table[key];
                            ++entry.games;
                            ++entry.wins[winner];
                          }
                          return true;
                        });
  return table;
}

}  // namespace coinsim::liberty
