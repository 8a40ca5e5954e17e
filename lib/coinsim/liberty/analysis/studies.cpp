#include "coinsim/liberty/analysis/studies.h"

#include "coinsim/liberty/analysis/rollout.h"
#include "coinsim/liberty/cards.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

// Rows of four counters, one for each faction.
constexpr std::size_t cell(std::size_t row, Faction faction) { return 4 * row + index(faction); }

enum PairRow : std::size_t { won, gained, lost };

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

sim::Tally tally_pairs(const Simulation& before, const Simulation& after, const sim::Plan& plan) {
  check_simulation(before);
  check_simulation(after);
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const Faction was = Rollout(before, luck_of_trial(plan, trial)).play().winner;
      const Faction now = Rollout(after, luck_of_trial(plan, trial)).play().winner;
      ++tally[cell(won, now)];
      if (was == now) continue;
      ++tally[cell(gained, now)];
      ++tally[cell(lost, was)];
    }
  };
  const auto widest_change = [](const sim::Tally& tally) {
    return std::ranges::max(comparison_from(tally).change.values, {}, &chance::Estimate::width)
        .width();
  };
  return sim::run(plan, {comparison_counters, block_size(after), play, widest_change});
}

Comparison comparison_from(const sim::Tally& tally) {
  Comparison result{tally.trials};
  for (const Faction faction : all_factions) {
    result.wins[faction] = tally.chance(cell(won, faction));
    result.change[faction] = chance::paired_difference(tally[cell(gained, faction)],
                                                       tally[cell(lost, faction)], tally.trials);
  }
  return result;
}

std::vector<CardEffect> card_effects(const Simulation& simulation, int within,
                                     const sim::Plan& plan) {
  check_simulation(simulation);
  // Row 0 has every game's winner, and row n those of the games with card n early.
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout rollout(simulation, luck_of_trial(plan, trial));
      const Faction winner = rollout.play().winner;
      ++tally[cell(0, winner)];
      int left = within;
      for (const Card card : rollout.deck.cards()) {
        if (!is_winter_quarters(card) && left-- > 0) ++tally[cell(index(card), winner)];
      }
    }
  };
  const sim::Tally tally =
      sim::run(plan, {4 * index(Card::first_winter), block_size(simulation), play});

  std::vector<CardEffect> effects;
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    CardEffect effect{card_numbered(number), 0};
    for (const Faction faction : all_factions) effect.games += tally[cell(number, faction)];
    if (effect.games == 0 || effect.games == tally.trials) continue;
    for (const Faction faction : all_factions) {
      const auto early = tally[cell(number, faction)];
      effect.change[faction] = chance::difference(
          chance::wilson(early, effect.games),
          chance::wilson(tally[cell(0, faction)] - early, tally.trials - effect.games));
    }
    effects.push_back(effect);
  }
  return effects;
}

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
        for (const Feature& feature : by)
          key.push_back(floor_to(feature.of(state), feature.banded ? band : 1));
        if (std::ranges::count(keys, key) == 0) keys.push_back(std::move(key));
      };
      const Faction winner =
          Rollout(simulation, luck_of_trial(plan, trial)).play(note_winter).winner;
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
