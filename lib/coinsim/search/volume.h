// Internal. What the search, and the analysis above it, know of a volume.
#pragma once

#include <span>

#include "coinsim/search/settings.h"
#include "coinsim/seats/evaluator.h"
#include "coinsim/seats/turn_plan.h"

namespace coinsim::search {

using namespace seats;

template <class V>
using Action = typename V::Action;
template <class V>
using Calendar = decltype(V::State::calendar);
template <class V>
using Card = typename V::Card;
template <class V>
using Faction = typename V::Faction;
template <class V>
using FactionSet = typename V::FactionSet;
template <class V>
using FlowchartFill = typename V::Search::FlowchartFill;
template <class V>
using Game = typename V::Game;
template <class V>
using Judge = typename V::Search::Judge;
template <class V>
using Order = typename V::Order;
template <class V>
using Phase = typename V::Phase;
template <class V>
using Question = typename V::Question;
template <class V>
using State = typename V::State;
template <class V>
using Verb = typename V::Verb;
template <class V>
using VerbSet = typename V::VerbSet;
template <class V>
using Steps = std::span<const Step<V>>;

// A card on which nobody has acted looks the same before the factions are offered cards of their
// own in its place, and after.
enum class Offers : bool { declined, to_come };

// Whether it is a phase of a Round that follows its Victory Check.
template <class Phase>
constexpr bool follows_check(Phase phase) {
  return phase > Phase::victory_check;
}

// What a volume's `Search` need not supply, unless it differs.
struct SearchDefaults {
  // Adds the plans for an answer that needs more than one look, or less. False for any other.
  static bool plan_answer(auto&&... /*game, question, answer, judge, settings and plans*/) {
    return false;
  }

  // To break ties for the answer that a record need not write.
  static constexpr float worth_of_usual_answer = 0;

  // Whether a faction must plan the rest of its action again after this step.
  static bool upsets_plan(const auto& step, auto /*faction*/) {
    return std::holds_alternative<Rolled>(step);
  }

  // Lets a seat's judgement differ a little from the others', and from game to game.
  static void give_habits(auto& /*judge*/, RandomStreams /*streams*/, auto /*faction*/) {}

  // The weights that a look-ahead from this state expects the other players to go by.
  static const auto& opponents_of(const auto& evaluator, const auto& /*state*/) {
    return evaluator;
  }

  // Whether the flowchart's own choice of a turn includes its answer to this.
  static constexpr bool is_part_of_turn(auto /*topic*/) { return false; }

  // How often a game in training plays its last year again.
  static constexpr std::uint64_t last_years = 0;

  // How a label of weights ends, if they were trained under this position's house rules.
  static std::string label_ending(const auto& /*state*/) { return {}; }
  static bool is_trained_under(std::string_view /*label*/, const auto& /*state*/) { return true; }
};

}  // namespace coinsim::search
