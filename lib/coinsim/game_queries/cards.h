// Internal. `cards`, for any volume.
#pragma once

#include "coinsim/analysis/card_effects.h"
#include "coinsim/analysis/evaluator_error.h"
#include "coinsim/analysis/halves.h"
#include "coinsim/game_queries/decision.h"

namespace coinsim::game_queries {

template <class V>
struct CardsInput : SimulationInput<V> {
  CardsInput() { this->games = 100'000; }

  int within = 10;
  std::optional<Faction<V>> sort;
  bool halves = false;
};

template <class V>
void write_card_effects(const CardsInput<V>& in, const sim::Plan& plan, query::Table& out) {
  if (plan.precision > 0) throw InputError("precision: cannot be used with cards; give --games");
  auto effects = card_effects(in.simulation(), in.within, plan);
  if (in.sort) {
    std::ranges::stable_sort(effects, std::greater{},
                             [&](const CardEffect<V>& e) { return e.change[*in.sort].value; });
  }
  const auto column = [](Faction<V> faction) { return fmt::format("{}_change", name(faction)); };
  std::vector<query::Column> columns{{"card"}, {"title"}, {"games_early"}};
  for (const auto faction : V::seats) {
    query::add_estimate(columns, column(faction), query::Unit::change);
  }
  out.columns(columns);
  out.chart({query::Shape::bars,
             "What a card's coming early is worth",
             {"card", "title"},
             {column(in.sort.value_or(Faction<V>{}))}});
  for (const CardEffect<V>& effect : effects) {
    query::Row row{query::to_cell(effect.card), std::string(title(effect.card)), effect.games};
    for (const auto& change : effect.change) query::add_estimate(row, change);
    out.row(row);
  }
}

inline constexpr std::int64_t thin_row = 30;

template <class V>
query::Row half_figures(const sim::Tally& tally) {
  query::Row row{tally.trials, tally.trials < thin_row};
  if (tally.trials == 0) return row.resize(8), row;
  query::add_estimate(row, tally.chance(half_counter::times_played));
  query::add_estimate(row, change_with_evaluator_error<V>(
                               mean_change_of_share(tally, half_counter::gains), 0.25, 1));
  return row;
}

template <class V>
void write_halves(const CardsInput<V>& in, const sim::Plan& plan, query::Table& out) {
  if (in.position->half_played()) in.at_rest();  // which says why that will not do
  std::vector<query::Column> columns{{"card"},    {"title"}, {"half"},
                                     {"faction"}, {"games"}, {"thin"}};
  query::add_estimate(columns, "p_played", query::Unit::chance);
  query::add_estimate(columns, "gain", query::Unit::change);
  const std::vector<HalfStudy<V>> studies = study_halves(in.simulation(), plan);
  out.columns(columns);
  out.chart({query::Shape::bars,
             "What an Event gains on the best other turn",
             {"card", "half", "faction", "title"},
             {"gain"},
             "thin",
             true});
  for (const auto& [card, half, faction, tally] : studies) {
    out.tallied_row({query::to_cell(card), std::string(title(card)), std::string(word_for(half)),
                     std::string(name(faction))},
                    tally);
  }
  out.note(fmt::format(
      "A row counts the games in which that faction could play the Event, and is thin under {}: "
      "too few to go by. Each gain is the evaluator's at the end of the card, and its interval "
      "allows for that.",
      thin_row));
}

template <class V>
query::Query cards_query() {
  using In = CardsInput<V>;
  query::Declare<In> q("cards", "How much each card's coming up early moves each faction's chance");
  q.example(fmt::format("--position {} --sort {}", V::scenarios[1], name(Faction<V>{1})));
  q.example(fmt::format("{} --halves -o halves.csv", V::scenarios[0]));
  declare_simulation<V>(q);
  q.integer("within", &In::within, 1, 59, "early is among so many Events from now");
  q.choice("sort", &In::sort, words_for(V::seats), "put this faction's best cards first");
  q.table(write_card_effects<V>);
  q.flag("halves", &In::halves,
         "a row for each half of each Event and each faction: its gain on the best other turn; "
         "2,500 games by default");
  q.table_when("halves", write_halves<V>);
  q.table_ignores("sort");
  q.of_tallies(half_counter::end, half_figures<V>);
  q.prepare([](In& in) {
    in.seat_players();
    if (in.halves) in.games = std::min<std::int64_t>(in.games, 2500);
  });
  return q;
}

}  // namespace coinsim::game_queries
