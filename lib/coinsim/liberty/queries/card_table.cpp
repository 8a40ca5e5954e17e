#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/studies/card_effects.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {
namespace {

struct CardTableInput : SimulationInput {
  CardTableInput() { games = 100'000; }

  int within = 10;
  std::optional<Faction> sort;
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
             {"card"},
             {column(in.sort.value_or(Faction::british))}});
  for (const CardEffect& effect : effects) {
    query::Row row{number_of(effect.card), std::string(title(effect.card)), effect.games};
    for (const auto& change : effect.change.values) query::add_estimate(row, change);
    out.row(row);
  }
}

}  // namespace

query::Query cards_query() {
  query::Declare<CardTableInput> q(
      "cards", "How much each card's coming up early moves each faction's chance");
  q.example("--position 1776 --sort patriots");
  declare_simulation(q);
  q.integer("within", &CardTableInput::within, 1, 59, "early is among so many Events from now");
  q.choice("sort", &CardTableInput::sort, words_for(all_factions),
           "put this faction's best cards first");
  q.table(write_card_table);
  return q;
}

}  // namespace coinsim::liberty
