// Internal. `match`, for any volume.
#pragma once

#include "coinsim/analysis/match.h"
#include "coinsim/game_queries/decision.h"

namespace coinsim::game_queries {

// The position, or with none the three scenarios.
template <class V>
std::vector<State<V>> starts_of(const PositionInput<V>& in) {
  if (in.position) {
    check_simulation(Simulation<V>{in.at_rest()});
    return {in.at_rest()};
  }
  std::vector<State<V>> all;
  all.reserve(V::scenarios.size());
  for (const std::string_view scenario : V::scenarios) {
    all.push_back(V::Queries::with_settings(V::Notation::load(std::string(scenario)), in.settings));
  }
  return all;
}

template <class V>
void declare_starts(auto& q) {
  q.parsed("position", &PositionInput<V>::position, share_position<V>,
           "where every game starts; by default the three scenarios")
      .called("FILE");
  declare_settings<V>(
      q, &PositionInput<V>::settings,
      fmt::format("change a rule or the position, as in {}", V::Queries::a_rule_setting));
}

template <class V>
struct MatchInput : PositionInput<V> {
  Contestant<V> player;
  Contestant<V> opponent;
  std::int64_t games = 24'000;

  // With the player in the first seat.
  Lineup<V> lineup() const {
    Lineup<V> seated{in_every_seat<V>(opponent.play)};
    seated.play[Faction<V>{}] = player.play;
    return seated;
  }
};

template <class V>
std::string match_text(const MatchInput<V>& in, const MatchResult& result) {
  std::string lines =
      text::wrap(
          fmt::format("One `{}` against three `{}` won {} of {}. An equal player would win 25%.",
                      name(in.player.play), name(in.opponent.play), text::percent(result.share),
                      text::counted(result.games, "game")),
          0) +
      '\n';
  for (const auto seat : V::seats) {
    const chance::Estimate& share = result.by_seat[index(seat)];
    lines += fmt::format("as the {:<9} {:<26} {}\n", title(seat), text::percent(share),
                         text::bar(share.value));
  }
  return lines +
         "\nEach deck was played four times, with that player in each seat. The intervals are "
         "95%.\n";
}

template <class V>
query::Query match_query() {
  using In = MatchInput<V>;
  query::Declare<In, MatchResult> q("match", "How often one player beats three of another");
  q.example(fmt::format("strong quick --position {} --games 100", V::scenarios[2]));
  q.example("casual non-player");
  q.example("quick quick --weights my.weights");
  const auto part = [](Contestant<V> In::*side, auto member) {
    return [=](In & in) -> auto& { return in.*side.*member; };
  };
  q.choice("player", part(&In::player, &Contestant<V>::play), words_for(V::players),
           "who takes each seat in turn")
      .positional()
      .required();
  q.choice("opponent", part(&In::opponent, &Contestant<V>::play), words_for(V::players),
           "who has the other three")
      .positional()
      .required();
  declare_starts<V>(q);
  q.trials("games", &In::games,
           "how many to play, rounded up to fours; by default a twentieth of this with `quick`, "
           "and a tenth of that with `strong`");
  q.parsed("weights", part(&In::player, &Contestant<V>::evaluator), read_evaluator<V>,
           "the player's, if not the built-in ones")
      .called("FILE");
  q.parsed("opponent_weights", part(&In::opponent, &Contestant<V>::evaluator), read_evaluator<V>,
           "the opponents'; neither side is told of the other's")
      .called("FILE");
  q.prepare([](In& in) { in.games = usual_games(in.lineup(), in.games); });

  q.result("games", &MatchResult::games, "games played");
  q.chance("share", &MatchResult::share, "of the wins, where an equal player has a quarter")
      .headline();
  for (const auto f : V::seats) {
    q.chance(
        fmt::format("{}_share", name(f)),
        [f](const MatchResult& result) { return result.by_seat[index(f)]; }, "in that seat");
  }
  q.sampled(
      match_counter::end,
      [](const In& in, const sim::Plan& plan) {
        return tally_match<V>({in.player, in.opponent, starts_of(in)}, plan);
      },
      match_from);
  q.text(match_text<V>);
  q.note([](const In& in) {
    return in.lineup().non_players().size() == 3
               ? fmt::format("{} applies, and a {} counts as a win.", V::solo_rule_name,
                             name(typename V::SoloOutcome{1}))
               : "";
  });
  return q;
}

}  // namespace coinsim::game_queries
