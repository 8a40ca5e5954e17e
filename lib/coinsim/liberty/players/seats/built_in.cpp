#include "coinsim/liberty/players/seats/built_in.h"

#include "coinsim/liberty/players/search/search_player.h"
#include "coinsim/liberty/rules/moves/duties.h"

namespace coinsim::liberty {

BuiltInSeats::BuiltInSeats(const Lineup& lineup, RandomStreams streams) : play_(lineup.play) {
  if (!anyone_searches(play_)) return;
  const EnumMap<Play, PlayerSettings, 3> settings{search_settings.quick, search_settings.strong,
                                                  search_settings.casual};
  const PerFaction<Habits> habits = habits_in(streams);
  for (const Faction faction : all_factions) {
    if (!searches(play_[faction])) continue;
    auto player = std::make_unique<SearchPlayer>(
        lineup.seat_evaluators[faction].value_or(lineup.evaluator), settings[play_[faction]]);
    if (play_[faction] != Play::strong) player->begin_game(habits[faction]);
    searchers_[faction] = std::move(player);
  }
}

void BuiltInSeats::keep_steps(Game& game) {
  if (anyone_searches(play_)) game.card_steps = &card_steps_;
}

Player& BuiltInSeats::operator[](Faction faction) {
  switch (play_[faction]) {
    case Play::random: return random_;
    case Play::advised: return adviser_;
    case Play::non_player: return non_player_;
    default: return *searchers_[faction];
  }
}

void BuiltInSeats::act(Action& action) {
  // A flowchart cannot take up an action half way.
  if (action.begun() && follows_flowchart(play_[action.faction])) return wind_up(action);
  (*this)[action.faction].act(action);
}

}  // namespace coinsim::liberty
