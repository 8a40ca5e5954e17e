#include "coinsim/liberty/analysis/studies/match.h"

#include <fmt/format.h>

#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

struct MatchInput : PositionInput {
  Contestant player;
  Contestant opponent;
  std::int64_t games = 24'000;

  // With the player in the first seat.
  Lineup lineup() const { return {{player.play, opponent.play, opponent.play, opponent.play}}; }
};

std::string match_text(const MatchInput& in, const MatchResult& result) {
  std::string lines =
      text::wrap(
          fmt::format("One `{}` against three `{}` won {} of {}. An equal player would win 25%.",
                      name(in.player.play), name(in.opponent.play), text::percent(result.share),
                      text::counted(result.games, "game")),
          0) +
      '\n';
  for (const Faction seat : all_factions) {
    lines +=
        fmt::format("as the {:<9} {:<26} {}\n", title(seat), text::percent(result.by_seat[seat]),
                    text::bar(result.by_seat[seat].value));
  }
  return lines +
         "\nEach deck was played four times, with that player in each seat. The intervals are "
         "95%.\n";
}

}  // namespace

query::Query match_query() {
  query::Declare<MatchInput, MatchResult> q("match", "How often one player beats three of another");
  q.example("strong quick --position 1778 --games 100");
  q.example("casual non-player");
  q.example("quick quick --weights my.weights");
  const auto part = [](Contestant MatchInput::*side, auto member) {
    return [=](MatchInput & in) -> auto& { return in.*side.*member; };
  };
  q.choice("player", part(&MatchInput::player, &Contestant::play), words_for(Volume::players),
           "who takes each seat in turn")
      .positional()
      .required();
  q.choice("opponent", part(&MatchInput::opponent, &Contestant::play), words_for(Volume::players),
           "who has the other three")
      .positional()
      .required();
  q.parsed("position", &MatchInput::position, share_position,
           "where every game starts; by default the three scenarios in turn")
      .called("FILE");
  declare_settings<Volume>(q, &MatchInput::settings,
                           "change a rule or the position, as in rules.victory_lead=8");
  q.trials("games", &MatchInput::games,
           "how many to play, rounded up to fours; by default a twentieth of this with `quick`, "
           "and a tenth of that with `strong`");
  q.parsed("weights", part(&MatchInput::player, &Contestant::evaluator), read_evaluator,
           "the player's, if not the built-in ones")
      .called("FILE");
  q.parsed("opponent_weights", part(&MatchInput::opponent, &Contestant::evaluator), read_evaluator,
           "the opponents'; neither side is told of the other's")
      .called("FILE");
  q.prepare([](MatchInput& in) { in.games = usual_games(in.lineup(), in.games); });

  q.result("games", &MatchResult::games, "games played");
  q.chance("share", &MatchResult::share, "of the wins, where an equal player has a quarter")
      .headline();
  for (const Faction f : all_factions) {
    q.chance(
        fmt::format("{}_share", name(f)),
        [f](const MatchResult& result) { return result.by_seat[f]; }, "in that seat");
  }
  q.sampled(
      match_counters,
      [](const MatchInput& in, const sim::Plan& plan) {
        return tally_match({in.player, in.opponent, starts_of(in)}, plan);
      },
      match_from);
  q.text(match_text);
  q.note([](const MatchInput& in) {
    return in.lineup().non_players().size() == 3
               ? "One-Player Victory (8.8) applies, and a stalemate counts as a win."
               : "";
  });
  return q;
}

}  // namespace coinsim::liberty
