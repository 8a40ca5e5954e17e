// Internal. What this game tells the analysis that every game has.
#pragma once

#include "coinsim/analysis/changes.h"
#include "coinsim/analysis/compiled.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/cards.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/players/search/polish.h"
#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/events/event.h"

namespace coinsim::liberty {

using Decision = analysis::Decision<Volume>;
using Option = analysis::Option<Volume>;
using Reason = analysis::Reason<Volume>;
using WinShares = analysis::WinShares<Volume>;
using Worth = analysis::Worth<Volume>;

struct Volume::Analysis : analysis::AnalysisDefaults {
  static constexpr analysis::EvaluatorErrors errors{.early_chance = {0.04, 0.015, 0.2},
                                                    .late_chance = {0.08, 0.05, 0.2},
                                                    .chance_between_others = {0.3, 0.04, 0.5},
                                                    .lead = {3, 0.4, 0.2},
                                                    .lead_between_others = {20, 0.8, 0.4}};
  static bool is_late(const State& state) { return state.calendar.is_last_year(); }

  static double cost_of_card(double searchers) {
    return searchers == 0 ? 0.01 : 0.4 + 0.15 * searchers;
  }
  // With its luck taken off, the last Campaign is played twice.
  static double cards_to_play(const Calendar& calendar) {
    const int before_last =
        pile_size * (calendar.last_year - calendar.first_year) - calendar.cards_played();
    return std::max(0, before_last) + 3.5 * std::clamp(before_last + pile_size, 3, pile_size);
  }

  // forecast.cpp: the last Campaign, the sides, the Treaty and ties.
  static bool finish_for_shares(WinShares& shares, const Simulation& simulation, Rollout& rollout,
                                RandomStreams streams);
  static void count(const Simulation& simulation, const GameResult& game, sim::Tally& tally);
  static void count_side_shares(const Chances& wins, sim::Tally& tally);
  static void complete(Forecast& forecast, const sim::Tally& tally, double judged);

  // words.cpp
  static constexpr std::string_view score_word = "score";
  static constexpr VerbSet travels{Verb::march, Verb::garrison, Verb::scout};
  static auto ranking(const State& state, FactionSet non_players) {
    return final_ranking(score_of(state), non_players);
  }
  static auto passing(const State& state, FactionSet non_players) {
    return check_winner(score_of(state), non_players);
  }
  static std::string lack(const State& state, Faction faction) {
    return describe_lack(score_of(state), faction);
  }
  static std::string final_totals(const State& state, const Ending& ending,
                                  FactionSet non_players) {
    return totals_text(score_of(state), ending, non_players);
  }
  static std::string year_name(const Calendar& calendar) {
    return std::to_string(century + calendar.year);
  }
  static std::string tracks_line(const State& state);
  static std::string sources_of_score(const State& state, Faction faction);
  static std::string offer_name(const step::Answered& answered);
  static std::string offer_title(Topic topic) {
    return topic == Topic::stroke ? "Brilliant Stroke" : "Treaty of Alliance";
  }
  static std::pair<Verb, SpaceSet> activity_and_space(const step::Ordered& ordered);
  static analysis::Clauses track_changes(const State& before, const State& after, Faction faction);
  static analysis::Gains gains(const State& before, const State& after, Faction faction);
  static std::string restraint(Faction own, const Reason& reason, const Worth& worth,
                               const std::string& other, const Reason& of_other,
                               const Worth& worth_of_other);

  // changes.cpp
  static constexpr std::string_view kinds_of_change =
      "handicap, tie-order, resources, pieces, rules, battle, or the start of a key, such as "
      "resources.french";
  static void list_changes(const State& state, analysis::SingleChanges& changes);
  static std::string value_text(std::string_view key, int value);
};

}  // namespace coinsim::liberty

COINSIM_ANALYSIS(extern, coinsim::liberty::Volume);
