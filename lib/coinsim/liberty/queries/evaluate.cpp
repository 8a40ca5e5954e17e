#include "coinsim/liberty/analysis/forecast/evaluate.h"

#include <fmt/format.h>

#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

struct EvaluateInput : PositionInput, PlayersInput {
  std::optional<Card> card;

  Simulation simulation() const { return games_of(lineup_for(*position).with_stand_ins(), card); }
};

std::string evaluation_text(const EvaluateInput& in, const Evaluation& evaluation) {
  std::string lines = fmt::format("{:<9} {:<41} final score\n", "", "chance to win");
  for (const Faction faction : all_factions) {
    lines += fmt::format("{:<9} {:<20} {:<20} {:+.1f}\n", title(faction),
                         text::rough_percent(evaluation.intervals[faction]),
                         text::bar(evaluation.wins[faction]), evaluation.totals[faction]);
  }
  return lines + fmt::format("\n{}, with 95% intervals. `status` gives closer figures.\n",
                             is_played_out(in.simulation()) ? "From a few whole games"
                                                            : "The evaluator's estimate");
}

}  // namespace

query::Query evaluate_query() {
  query::Declare<EvaluateInput, Evaluation> q("evaluate",
                                              "Each faction's chance, roughly and at once");
  q.example("1776");
  q.example("my.game");
  q.example("1778 --solo yes --french quick --set resources.french=0..20");
  declare_position<Volume>(q);
  q.integer("card", &EvaluateInput::card, 1, index(Card::last_event),
            "the current card, where the position names none")
      .respelled(card_numbers);
  declare_players<Volume>(q);
  q.may_sample_unasked();
  for (const Faction f : all_factions) {
    q.chance(
         wins_column(f), [f](const Evaluation& e) { return e.intervals[f]; }, "it wins")
        .headline();
  }
  for (const Faction f : all_factions) {
    q.result(
        fmt::format("mean_{}_total", name(f)), [f](const Evaluation& e) { return e.totals[f]; },
        "its score at the end");
  }
  q.answer([](const EvaluateInput& in) { return evaluate(in.simulation()); });
  q.text(evaluation_text);
  q.top_note([](const EvaluateInput& in) { return stand_ins_note(in.lineup_for(*in.position)); });
  q.note([](const EvaluateInput& in) {
    return is_played_out(in.simulation()) ? "" : training_note(in.evaluator, in.edited());
  });
  return q;
}

}  // namespace coinsim::liberty
