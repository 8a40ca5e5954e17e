#include "coinsim/liberty/players/seats/lineup.h"

#include <fmt/format.h>

#include "coinsim/text/words.h"

namespace coinsim::liberty {

FactionSet Lineup::non_players() const {
  FactionSet factions;
  for (const Faction faction : all_factions) {
    if (follows_flowchart(play[faction])) factions |= faction;
  }
  return factions;
}

bool Lineup::is_known_to_evaluator() const {
  for (const Faction faction : all_factions) {
    const bool is_quick = play[faction] == Play::quick && !seat_evaluators[faction];
    if (!is_quick && play[faction] != Play::non_player) return false;
  }
  return anyone_searches(play);
}

Lineup Lineup::with_stand_ins() const {
  Lineup quicker = *this;
  std::ranges::replace(quicker.play.values, Play::strong, Play::quick);
  std::ranges::replace(quicker.play.values, Play::advised, Play::non_player);
  return quicker;
}

Simulation Lineup::from(const State& position) const {
  return {position, play, {}, solo, evaluator, seat_evaluators};
}

FactionSet Simulation::non_players() const { return Lineup{play}.non_players(); }

Lineup lineup_of(const Simulation& simulation) {
  return {simulation.play, solo_rule(simulation.solo, simulation.non_players()),
          simulation.evaluator, simulation.seat_evaluators};
}

Lineup lineup_of(const Heading& heading) {
  Lineup lineup{{}, heading.solo, heading.evaluator, heading.seat_evaluators};
  for (const Faction faction : all_factions) {
    // A faction keeps the rules that it began with, whoever has taken its seat since.
    const Play usual = heading.non_players.has(faction) ? Play::non_player : Play::quick;
    const Play named = heading.players[faction].value_or(usual);
    lineup.play[faction] = follows_flowchart(named) == follows_flowchart(usual) ? named : usual;
  }
  return lineup;
}

std::string the_factions(FactionSet factions) {
  std::vector<std::string> titles;
  for (const Faction faction : factions) titles.push_back("the " + title(faction));
  return text::listed(titles);
}

std::string whose_play(const Lineup& lineup) {
  constexpr EnumMap<Play, const char*, all_players.size()> manner{
      "as `quick`",
      "as `strong`",
      "as `casual`",
      "at random",
      "as the rulebook's non-players",
      "as non-players that follow advice"};
  std::vector<std::string> parts;
  FactionSet with_own_weights;
  for (const Play kind : all_players) {
    FactionSet factions;
    for (const Faction faction : all_factions) {
      if (lineup.play[faction] != kind) continue;
      factions |= faction;
      if (searches(kind) && lineup.seat_evaluators[faction]) with_own_weights |= faction;
    }
    if (!factions) continue;
    parts.push_back(fmt::format("{} play {}",
                                factions == all_factions ? "all four" : the_factions(factions),
                                manner[kind]));
  }
  if (with_own_weights) {
    parts.push_back(the_factions(with_own_weights) + " have weights of their own");
  }
  return fmt::format("Assumes that {}.", text::join(parts, "; "));
}

}  // namespace coinsim::liberty
