// Harassment and Quarters: pieces lost with no Battle.
#include "coinsim/falling_sky/queries/fields.h"
#include "coinsim/falling_sky/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::falling_sky {
namespace {

struct GroupInput {
  std::optional<TypedArmy> typed;
  TypedArmy group;
  // For `harass`.
  int hidden = 0;
  int other_hidden = 0;
  int german_hidden = 0;
  bool seize = false;
  bool provincia = false;
  Losses losses = Losses::non_player;
  Values values;
  // For `quarters`.
  Quarters terms;

  Army army() const {
    Army whole = group;
    whole.faction = group.known_faction().value_or(Faction::arverni);
    return whole;
  }
  // 3.2.4: the Fort of Provincia never takes a Loss.
  Army harassed() const {
    Army whole = army();
    if (provincia) whole.forts = 0;
    return whole;
  }
  int harassing_losses() const { return hidden / 3 + other_hidden / 3 + german_hidden / 3; }
  Quarters quarters() const {
    return {army(), terms.devastated, terms.winter_campaign, terms.resources, provincia};
  }
};

struct GroupAnswer {
  GroupInput input;
  Outcomes outcomes;
};

using DeclareGroup = query::Declare<GroupInput, GroupAnswer>;
using G = const GroupAnswer&;

void declare_group(DeclareGroup& q) {
  q.parsed("pieces", &GroupInput::typed, read_army, R"(such as "caesar, 2 legions")")
      .whole()
      .positional();
  declare_army(
      q, [](GroupInput & in) -> auto& { return in.group; }, "faction", "");
  q.result(
      "faction", [](G g) { return name(g.input.army().faction); }, "whose pieces they are");
  q.yes_no("provincia", &GroupInput::provincia, "the Region is Provincia");
  q.prepare([](GroupInput& in) { in.group = in.typed.value_or(TypedArmy{}); });
}

void declare_answer(DeclareGroup& q, Outcomes (*solve)(const GroupInput&),
                    std::string (*opening)(const GroupInput&)) {
  declare_lost(q, &Outcome::defender, "");
  q.answer([=](const GroupInput& in) { return GroupAnswer{in, solve(in)}; });
  q.text([=](const GroupInput& in, G g) {
    return opening(in) + "\n\nExact odds\n" +
           outcome_lines(g.outcomes, "", name(in.army().faction));
  });
  q.table(
      "outcomes",
      [=](const GroupInput& in, const sim::Plan& /*plan*/, query::Table& out) {
        const Outcomes all = solve(in);
        std::vector<query::Column> columns{{"chance", query::Unit::chance}};
        add_lost(columns, "");
        out.columns(columns);
        out.chart({.title = "Pieces lost",
                   .keys = {"pieces_lost", "legions_lost"},
                   .values = {"chance"}});
        for (const Outcome& outcome : all) {
          query::Row row{outcome.chance};
          add_lost(row, outcome.defender);
          out.row(row);
        }
      },
      "a row for each distinct result");
}

const char* why_not_harassed(const GroupInput& in) {
  const Army army = in.army();
  if (army.faction != Faction::romans && (in.seize || army.leader != Leader::vercingetorix)) {
    return "faction: only the Romans are Harassed, and Vercingetorix on a March (3.2.2, 3.3.2)";
  }
  return !in.seize && army.pieces() > army.mobile()
             ? "allies: a March is Harassed only in the pieces that move; for a Seize give --seize "
               "yes (3.2.2)"
             : "";
}

}  // namespace

query::Query harass_query() {
  DeclareGroup q("harass", "What Harassment costs a March or a Seize (3.2.2, 3.2.3)");
  q.example(R"("caesar, 2 legions" --hidden 7)");
  declare_group(q);
  q.integer("hidden", &GroupInput::hidden, 0, 35,
            "the Hidden Warbands or Auxilia of a faction that Harasses");
  q.integer("other_hidden", &GroupInput::other_hidden, 0, 35, "those of a second one");
  q.integer("german_hidden", &GroupInput::german_hidden, 0, 15,
            "and of the Germans, who always do");
  q.yes_no("seize", &GroupInput::seize, "it is a Seize, where Allies and a Fort may take Losses");
  declare_values(
      q, [](GroupInput & in) -> auto& { return in.values; }, &GroupInput::losses);
  q.check(why_not_harassed);
  q.result(
       "losses_caused", [](G g) { return g.input.harassing_losses(); },
       "1 for every 3 Hidden Warbands of a faction")
      .headline();
  declare_answer(
      q,
      [](const GroupInput& in) {
        if (in.army().forts == 1 && in.harassed().pieces() == 0) return Outcomes{{1}};
        return harassment(in.harassed(), in.harassing_losses(), in.losses, in.values);
      },
      [](const GroupInput& in) {
        return fmt::format("Harassment of a {} {}, by {} Hidden pieces.\n{}\nThey take {}.",
                           in.seize ? "Seize" : "March",
                           in.provincia          ? "in Provincia"
                           : in.army().forts > 0 ? "outside Provincia"
                                                 : "in any Region",
                           in.hidden + in.other_hidden + in.german_hidden, describe(in.army()),
                           text::counted(in.harassing_losses(), "Loss", "Losses"));
      });
  q.note([](const GroupInput& in) {
    return in.losses == Losses::best ? values_note(in.values)
           : in.harassing_losses() > 0 && (in.seize || has_a_choice(in.army()))
               ? "Losses are taken in the non-players' order (8.4.1). With --losses best, the "
                 "owner chooses."
               : "";
  });
  return q;
}

query::Query quarters_query() {
  DeclareGroup q("quarters", "What Winter Quarters cost in one Region (6.3)");
  q.example(R"("3 legions, 2 auxilia, 1 fort, 1 ally" --resources 0..3)");
  declare_group(q);
  q.yes_no(
      "devastated", [](GroupInput & in) -> auto& { return in.terms.devastated; }, "the Region is");
  q.yes_no(
      "winter_campaign", [](GroupInput & in) -> auto& { return in.terms.winter_campaign; },
      "card 63, unshaded");
  q.integer(
      "resources", [](GroupInput & in) -> auto& { return in.terms.resources; }, 0, 99,
      "the most that the Romans will pay");
  q.result(
       "at_risk", [](G g) { return g.input.quarters().at_risk(); }, "pieces to pay or roll for")
      .headline();
  q.result(
       "full_cost", [](G g) { return g.input.quarters().at_risk() * g.input.quarters().price(); },
       "Resources to keep them all")
      .headline();
  q.result(
      "cost", [](G g) { return g.input.quarters().paid_for() * g.input.quarters().price(); },
      "Resources paid");
  declare_answer(
      q, [](const GroupInput& in) { return outcomes(in.quarters()); },
      [](const GroupInput& in) {
        const Quarters quarters = in.quarters();
        const std::string risk =
            fmt::format("Winter Quarters {}, {}Devastated.\n{}\n{} at risk",
                        in.provincia                               ? "in Provincia"
                        : quarters.army.faction == Faction::romans ? "outside Provincia"
                                                                   : "in any Region",
                        quarters.devastated ? "" : "not ", describe(in.army()),
                        text::counted(quarters.at_risk(), "piece"));
        return quarters.army.faction != Faction::romans || quarters.at_risk() == 0
                   ? risk + '.'
                   : fmt::format("{}, at {} each; {} paid for.", risk,
                                 text::counted(quarters.price(), "Resource"), quarters.paid_for());
      });
  q.note([](const GroupInput& in) {
    const Quarters quarters = in.quarters();
    const int rolling = quarters.at_risk() - quarters.paid_for();
    const Army& army = quarters.army;
    return army.legions > 0 && army.auxilia > 0 && rolling > 0 &&
                   rolling < army.legions + army.auxilia
               ? "This assumes that the Romans keep their Legions safe before their Auxilia."
               : "";
  });
  return q;
}

}  // namespace coinsim::falling_sky
