#include "coinsim/liberty/queries/players.h"

#include <fmt/format.h>

namespace coinsim::liberty {

Lineup PlayersInput::lineup_for(const Heading* record) const {
  Lineup lineup = record != nullptr ? lineup_of(*record) : Lineup{};
  const FactionSet recorded = lineup.non_players();
  if (solo.value_or(Solo::no) != Solo::no && !recorded) {
    lineup.play = in_every_seat(Play::non_player);
  }
  for (const Faction faction : all_factions) {
    lineup.play[faction] = play[faction].value_or(all.value_or(lineup.play[faction]));
  }
  const bool is_as_recorded = record != nullptr && lineup.non_players() == recorded;
  return {lineup.play,
          solo_rule(!solo && is_as_recorded ? record->solo : solo, lineup.non_players()), evaluator,
          seat_evaluators};
}

Evaluator read_evaluator(const std::string& path) {
  return path == "built-in" ? Evaluator() : Evaluator::load(path);
}

std::string lineup_note(const Lineup& lineup) {
  std::string note = whose_play(lineup);
  if (lineup.solo != Solo::no) {
    note += fmt::format(" One-Player Victory (8.8) applies to {}{}.",
                        the_factions(all_factions - lineup.non_players()),
                        lineup.solo == Solo::hard ? ", with its Difficulty Option" : "");
  }
  return note;
}

std::string stand_ins_note(const Lineup& lineup) {
  const Lineup quicker = lineup.with_stand_ins();
  return lineup_note(quicker) +
         (quicker == lineup
              ? ""
              : " `strong` and `advised` are too slow for so many games; `simulate` plays them.");
}

std::int64_t usual_games(const Lineup& lineup, std::int64_t most) {
  if (std::ranges::count(lineup.play.values, Play::strong) > 0) return most / 200;
  return anyone_searches(lineup.play) ? most / 20 : most;
}

}  // namespace coinsim::liberty
