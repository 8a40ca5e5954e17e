// Internal. What this game tells the analysis that every game has.
#pragma once

#include "coinsim/analysis/changes.h"
#include "coinsim/analysis/compiled.h"
#include "coinsim/falling_sky/notation/words/board.h"
#include "coinsim/falling_sky/players/seats/rollout.h"
#include "coinsim/falling_sky/rules/events/event.h"

namespace coinsim::falling_sky {

struct Volume::Analysis : analysis::AnalysisDefaults {
  static constexpr analysis::EvaluatorErrors errors{.early_chance = {0.13, 0.03, 0.3},
                                                    .late_chance = {0.12, 0.06, 0.3},
                                                    .chance_between_others = {0.3, 0.06, 0.5},
                                                    .lead = {2, 0.5, 0.3},
                                                    .lead_between_others = {10, 0.8, 0.4}};
  static bool is_late(const State& state) { return state.calendar.is_last_year(); }

  static double cost_of_card(double searchers) {
    return searchers == 0 ? 0.015 : 0.25 + 0.25 * searchers;
  }
  static double cards_to_play(const Calendar& calendar);

  static void count(const Simulation& /*simulation*/, const GameResult& game, sim::Tally& tally) {
    tally[analysis::counter::tie_break] += int{game.by_tie_order};
  }

  // words.cpp
  static constexpr std::string_view score_word = "margin";
  static constexpr VerbSet travels{Verb::march, Verb::move};
  static std::array<Faction, 4> ranking(const State& state, FactionSet non_players);
  static std::optional<Faction> passing(const State& state, FactionSet non_players);
  static std::string lack(const State& state, Faction faction);
  static std::string final_totals(const State& state, const Ending& ending, FactionSet non_players);
  static std::string year_name(const Calendar& calendar) {
    return fmt::format("{} BC", calendar.year());
  }
  static std::string tracks_line(const State& state);
  static std::string sources_of_score(const State& state, Faction faction) {
    return fmt::format("The {} had {}.", title(faction), score_parts(state, faction));
  }
  static std::pair<Verb, RegionSet> activity_and_space(const step::Ordered& ordered);
  static analysis::Clauses track_changes(const State& before, const State& after, Faction faction);
  static analysis::Gains gains(const State& before, const State& after, Faction faction);

  static constexpr std::string_view kinds_of_change =
      "resources, pieces, or the start of a key, such as regions.provincia";
  static void list_changes(const State& state, analysis::SingleChanges& changes);
};

// "Rally"
inline std::string activity_name(Verb verb) { return text::title_case(word_for(verb)); }
std::string clock_text(const Calendar& calendar);
std::string changes_in_brief(const State& before, const State& after);

}  // namespace coinsim::falling_sky

COINSIM_ANALYSIS(extern, coinsim::falling_sky::Volume);
