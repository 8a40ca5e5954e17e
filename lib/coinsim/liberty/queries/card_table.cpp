#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/forecast/evaluator_error.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/liberty/analysis/studies/card_effects.h"
#include "coinsim/liberty/analysis/studies/halves.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {
namespace {

struct CardTableInput : SimulationInput {
  CardTableInput() { games = 100'000; }

  int within = 10;
  std::optional<Faction> sort;
  bool halves = false;
};

void write_card_table(const CardTableInput& in, const sim::Plan& plan, query::Table& out) {
  if (plan.precision > 0) throw InputError("precision: cannot be used with cards; give --games");
  auto effects = card_effects(in.simulation(), in.within, plan);
  if (in.sort) {
    std::ranges::stable_sort(effects, std::greater{},
                             [&](const CardEffect& e) { return e.change[*in.sort].value; });
  }
  const auto column = [](Faction faction) { return fmt::format("{}_change", name(faction)); };
  std::vector<query::Column> columns{{"card"}, {"title"}, {"games_early"}};
  for (const Faction faction : all_factions) {
    query::add_estimate(columns, column(faction), query::Unit::change);
  }
  out.columns(columns);
  out.chart({query::Shape::bars,
             "What a card's coming early is worth",
             {"card", "title"},
             {column(in.sort.value_or(Faction::british))}});
  for (const CardEffect& effect : effects) {
    query::Row row{number_of(effect.card), std::string(title(effect.card)), effect.games};
    for (const auto& change : effect.change.values) query::add_estimate(row, change);
    out.row(row);
  }
}

constexpr std::int64_t usual_games_of_halves = 2500;
constexpr std::int64_t thin_row = 30;

query::Row half_figures(const sim::Tally& tally) {
  query::Row row{tally.trials, tally.trials < thin_row};
  if (tally.trials == 0) return row.resize(8), row;
  query::add_estimate(row, tally.chance(HalfStudy::times_played));
  query::add_estimate(
      row, change_with_evaluator_error(mean_change_of_share(tally, HalfStudy::gains), 0.25, 1));
  return row;
}

void write_halves(const CardTableInput& in, const sim::Plan& plan, query::Table& out) {
  if (in.position->half_played()) in.at_rest();  // which says why that will not do
  std::vector<query::Column> columns{{"card"},    {"title"}, {"half"},
                                     {"faction"}, {"games"}, {"thin"}};
  query::add_estimate(columns, "p_played", query::Unit::chance);
  query::add_estimate(columns, "gain", query::Unit::change);
  const std::vector<HalfStudy> studies = study_halves(in.simulation(), plan);
  out.columns(columns);
  out.chart({query::Shape::bars,
             "What an Event gains on the best other turn",
             {"card", "half", "faction", "title"},
             {"gain"},
             "thin",
             true});
  for (const auto& [card, half, faction, tally] : studies) {
    out.tallied_row({number_of(card), std::string(title(card)),
                     half == Half::shaded ? "shaded" : "unshaded", std::string(name(faction))},
                    tally);
  }
  out.note(fmt::format(
      "A row counts the games in which that faction could play the Event, and is thin under {}: "
      "too few to go by. Each gain is the evaluator's at the end of the card, and its interval "
      "allows for that.",
      thin_row));
}

}  // namespace

query::Query cards_query() {
  query::Declare<CardTableInput> q(
      "cards", "How much each card's coming up early moves each faction's chance");
  q.example("--position 1776 --sort patriots");
  q.example("1775 --halves -o halves.csv");
  declare_simulation<Volume>(q);
  q.integer("within", &CardTableInput::within, 1, 59, "early is among so many Events from now");
  q.choice("sort", &CardTableInput::sort, words_for(all_factions),
           "put this faction's best cards first");
  q.table(write_card_table);
  q.flag("halves", &CardTableInput::halves,
         "a row for each half of each Event and each faction: its gain on the best other turn; "
         "2,500 games by default");
  q.table_when("halves", write_halves);
  q.table_ignores("sort");
  q.of_tallies(HalfStudy::counters, half_figures);
  q.prepare([](CardTableInput& in) {
    in.seat_players();
    if (in.halves) in.games = std::min(in.games, usual_games_of_halves);
  });
  return q;
}

}  // namespace coinsim::liberty
