#include "coinsim/falling_sky/queries/queries.h"

#include "coinsim/falling_sky/dialogue/table.h"
#include "coinsim/falling_sky/queries/game_fields.h"
#include "coinsim/game_queries/advise.h"
#include "coinsim/game_queries/balance.h"
#include "coinsim/game_queries/cards.h"
#include "coinsim/game_queries/evaluate.h"
#include "coinsim/game_queries/moves.h"
#include "coinsim/game_queries/play.h"
#include "coinsim/game_queries/replay.h"
#include "coinsim/game_queries/review.h"
#include "coinsim/game_queries/simulate.h"
#include "coinsim/game_queries/status.h"
#include "coinsim/game_queries/train.h"
#include "coinsim/game_queries/what_if.h"

namespace coinsim::falling_sky {
namespace {

series::StatedGame stated_game(const std::string& source) {
  const SharedPosition position = game_queries::share_position<Volume>(source);
  const Tracks tracks = tracks_of(*position);
  series::StatedGame game{index(position->calendar.scenario)};
  for (const auto& track : scoring().tracks) game.tracks.push_back(tracks.*track.value);
  for (const Faction faction :
       position->game ? position->game->open.heading().non_players : FactionSet{}) {
    game.non_players.push_back(index(faction));
  }
  game.is_set_up = std::ranges::count(Volume::scenarios, source) > 0;
  game.first_round = !game.is_set_up && position->calendar.winters_played == 0;
  return game;
}

}  // namespace

void Volume::Queries::declare_years(auto& q) {
  game_queries::declare_by_year<Volume>(q, "p_ends_", &Forecast::ends_in);
}

query::Game queries() {
  using namespace game_queries;
  const series::AnyScoring any(scoring());
  query::Game game{
      std::string(Volume::game_word),
      std::string(Volume::game_title),
      {battle_query(),
       need_query(),
       harass_query(),
       quarters_query(),
       aid_query(),
       series::victory_query(any, stated_game),
       series::clock_query(any),
       falling_sky::show_query(),
       play_query<Volume>(
           {"solo.game --position reconquest --romans human",
            "solo.game --position great-revolt --arverni human --cards dealt --dice rolled"}),
       simulate_query<Volume>(),
       status_query<Volume>(),
       evaluate_query<Volume>(),
       advise_query<Volume>({"--position reconquest --card 42",
                             "--position now.toml --turn \"battle nervii against belgae\""}),
       bot_query(),
       replay_query<Volume>(),
       review_query<Volume>(),
       moves_query<Volume>("nervii"),
       what_if_query<Volume>(),
       balance_query<Volume>({"reconquest", "great-revolt --vary resources --most 2"}),
       cards_query<Volume>(),
       match_query<Volume>(),
       train_query<Volume>()},
      "",
      {Volume::scenarios.begin(), Volume::scenarios.end()},
      {"caesar", "vercingetorix", "ambiorix", "legion", "legions", "auxilia", "warband",
       "warbands"}};
  for (query::Query& query : game.queries) {
    query.chart_colours.assign(Volume::Queries::chart_colours.begin(),
                               Volume::Queries::chart_colours.end());
  }
  return game;
}

}  // namespace coinsim::falling_sky
