#include <fmt/format.h>

#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/analysis/forecast/less_luck.h"
#include "coinsim/liberty/queries/players.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

struct EvaluateInput : PositionInput, PlayersInput {
  std::optional<Card> card;
  std::optional<Solo> solo;

  Lineup lineup() const { return lineup_for(*position, solo, Play::quick); }
};

Evaluation evaluate(const EvaluateInput& in) {
  if (in.position->half_played() && in.settings.empty() && !in.card) {
    return evaluate_half_played(*in.position, in.lineup(), in.evaluator);
  }
  const Lineup lineup = in.lineup();
  return in.evaluator.evaluate(in.card ? at_event(in.at_rest(), in.card) : in.at_rest(),
                               lineup.non_players(), lineup.solo);
}

std::string evaluation_text(const EvaluateInput& /*in*/, const Evaluation& evaluation) {
  std::string lines = fmt::format("{:<9} {:<29} final margin\n", "", "chance to win");
  for (const Faction faction : all_factions) {
    lines += fmt::format("{:<9} {:>6}  {:<21} {:+.1f}\n", title(faction),
                         text::percent(evaluation.wins[faction], 0),
                         text::bar(evaluation.wins[faction]), evaluation.totals[faction]);
  }
  return lines;
}

}  // namespace

Evaluation evaluate_half_played(const GivenPosition& position, const Lineup& lineup,
                                const Evaluator& evaluator) {
  return evaluate_within_card(position.game->closed.card_steps(), lineup.play, lineup.solo,
                              evaluator);
}

query::Query evaluate_query() {
  query::Declare<EvaluateInput, Evaluation> q("evaluate",
                                              "Each faction's chance at once, from the evaluator");
  q.example("1776");
  q.example("my.game");
  q.example("1778 --all non-player --french quick --set resources.french=0..20");
  declare_position(q);
  q.integer("card", &EvaluateInput::card, 1, index(Card::last_event),
            "the current card, where the position names none");
  declare_players(q, "`quick`, but for a record's non-players");
  declare_solo(q, &EvaluateInput::solo,
               "as a record says, or yes if just one faction plays by a player's rules");
  for (const Faction f : all_factions) {
    q.chance(
         wins_column(f), [f](const Evaluation& e) { return e.wins[f]; }, "it wins")
        .headline();
  }
  for (const Faction f : all_factions) {
    q.result(
        fmt::format("mean_{}_total", name(f)), [f](const Evaluation& e) { return e.totals[f]; },
        "its total margin at the end");
  }
  q.answer(evaluate);
  q.text(evaluation_text);
  q.note([](const EvaluateInput& in) {
    return is_played_out(in.edited().calendar, in.lineup().non_players())
               ? "An estimate from a few games, played out; `simulate` gives intervals."
               : "An estimate by the evaluator, with no games played; `simulate` checks it.";
  });
  q.note([](const EvaluateInput& in) { return training_note(in.evaluator, in.edited()); });
  q.top_note([](const EvaluateInput& in) {
    // It knows only which seats are non-players.
    Lineup lineup = in.lineup();
    for (const Faction faction : all_factions) {
      lineup.play[faction] = lineup.non_players().has(faction) ? Play::non_player : Play::quick;
    }
    return whose_play(lineup.play);
  });
  q.note([](const EvaluateInput& in) {
    return solo_note(in.lineup().solo, in.lineup().non_players());
  });
  return q;
}

}  // namespace coinsim::liberty
