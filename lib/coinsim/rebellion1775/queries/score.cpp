#include <fmt/format.h>

#include <string>

#include "coinsim/query/fields/declare.h"
#include "coinsim/rebellion1775/army.h"
#include "coinsim/rebellion1775/battle_rules.h"
#include "coinsim/rebellion1775/files.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/rebellion1775/queries/settings.h"
#include "coinsim/rebellion1775/wording.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

struct ScoreInput {
  Position given;
  query::Settings settings;
  Position position;                   // with the settings applied
  std::vector<std::string> new_areas;  // that the settings added
  Losses losses = Losses::best;
  Dice dice = standard_dice();

  [[nodiscard]] ScoreOdds odds() const { return score_odds(position, losses, dice); }
};

struct ScoreAnswer : ScoreOdds {
  Position position;
};

Armies units_in_battle(const Position& position) {
  Armies fighting{};
  for (const Colony& colony : position.colonies) {
    for (const Area& area : colony.areas) {
      if (!contested(area.armies)) continue;
      for (const Side side : sides) fighting[side] = fighting[side] + area.armies[side];
    }
  }
  return fighting;
}

std::string colony_line(const Colony& colony, const BySide<double>& p_controls) {
  const auto side = controller(colony);
  std::string line = fmt::format("  {:<16}{}", colony.name, side ? title(*side) : "nobody");
  if (std::ranges::any_of(colony.areas, contested, &Area::armies)) {
    line += fmt::format("; after battle British {}, Americans {}",
                        text::percent(p_controls[Side::british]),
                        text::percent(p_controls[Side::americans]));
  }
  return line + '\n';
}

std::string score_text(const ScoreInput& input, const ScoreAnswer& answer) {
  const Position& position = input.position;
  const BySide<int> now = colonies_controlled(position);
  const auto ahead = leader(now);
  std::string out = fmt::format("As the board stands, British {}, Americans {}: {}.\n",
                                now[Side::british], now[Side::americans],
                                ahead ? fmt::format("the {} would win", title(*ahead)) : "a tie");
  for (std::size_t i = 0; i < position.colonies.size(); ++i) {
    out += colony_line(position.colonies[i], answer.p_controls[i]);
  }
  out += "\nReinforcements:\n";
  for (const Faction faction : factions) {
    out += fmt::format("  {:<18}{}\n", title(faction), reinforcements(position, faction));
  }
  if (units_in_battle(position) == Armies{}) return out;

  out += fmt::format("\nAfter the battles: British win {}, tie {}, Americans win {}.\n",
                     text::percent(answer.p_wins[Side::british]), text::percent(answer.p_tie),
                     text::percent(answer.p_wins[Side::americans]));
  for (const auto& [score, chance] : answer.scores) {
    out += fmt::format("  British {:>2}, Americans {:>2}  {:>6}  {}\n", score[Side::british],
                       score[Side::americans], text::percent(chance), text::bar(chance, 40));
  }
  return out;
}

void scores_table(const ScoreInput& input, const sim::Plan& /*plan*/, query::Table& table) {
  table.columns({{"british"}, {"americans"}, {"winner"}, {"p", query::Unit::chance}});
  for (const auto& [score, chance] : input.odds().scores) {
    const auto side = leader(score);
    table.row({std::int64_t{score[Side::british]}, std::int64_t{score[Side::americans]},
               std::string(side ? name(*side) : "tie"), chance});
  }
  table.chart({.title = "Final scores", .keys = {"british", "americans"}, .values = {"p"}});
}

void colonies_table(const ScoreInput& input, const sim::Plan& /*plan*/, query::Table& table) {
  constexpr auto chance = query::Unit::chance;
  table.columns({{"colony"}, {"control"}, {"p_british", chance}, {"p_americans", chance}});
  const ScoreOdds odds = input.odds();
  for (std::size_t i = 0; i < input.position.colonies.size(); ++i) {
    const Colony& colony = input.position.colonies[i];
    const auto side = controller(colony);
    table.row({colony.name, std::string(side ? name(*side) : "none"),
               odds.p_controls[i][Side::british], odds.p_controls[i][Side::americans]});
  }
}

}  // namespace

query::Query score_query() {
  query::Declare<ScoreInput, ScoreAnswer> q("score",
                                            "Who controls what, and who wins after the battles");
  q.example("scenarios/1775-rebellion/last-turn.toml");
  q.example("scenarios/1775-rebellion/last-turn.toml --set massachusetts.boston.patriots=0..6");
  q.parsed("position", &ScoreInput::given, load_position, "A TOML file of Colonies and Areas")
      .called("FILE")
      .positional()
      .required();
  q.settings(
      &ScoreInput::settings, 0, most_natives,
      "Change a count, as in colonies.massachusetts.boston.patriots=0..5 or fled.loyalists=2");
  q.prepare([](ScoreInput& in) {
    in.position = in.given;
    in.new_areas = apply_settings(in.settings, in.position);
  });
  // So that a wrong key is named before its value is read.
  q.refine_settings([](const query::Field& field) {
    Position blank;
    apply_settings({{field.name, 0}}, blank);
  });
  q.choice("losses", &ScoreInput::losses, loss_words(), "How both sides choose their losses");
  q.parsed("dice", &ScoreInput::dice, load_dice, dice_help).called("FILE");

  for (const Side side : sides) {
    q.chance(
         fmt::format("p_{}_wins", name(side)),
         [=](const ScoreAnswer& answer) { return answer.p_wins[side]; },
         fmt::format("The {} control more Colonies after the battles", title(side)))
        .headline();
  }
  q.chance("p_tie", &ScoreAnswer::p_tie, "Both control as many").headline();
  for (const Side side : sides) {
    q.result(
        side == Side::british ? "british_colonies" : "american_colonies",
        [=](const ScoreAnswer& answer) { return colonies_controlled(answer.position)[side]; },
        fmt::format("Colonies that the {} control before the battles", title(side)));
  }
  for (const Faction faction : factions) {
    q.result(
        fmt::format("{}_reinforcements", name(faction)),
        [=](const ScoreAnswer& answer) { return reinforcements(answer.position, faction); },
        "Units that the faction would place as the board stands, Fled ones included");
  }
  q.answer([](const ScoreInput& input) { return ScoreAnswer{input.odds(), input.position}; });
  q.text(score_text);
  q.table("scores", scores_table, "One row for each final score");
  q.table("colonies", colonies_table, "One row for each Colony");
  q.note([](const ScoreInput& in) {
    return in.new_areas.empty()
               ? ""
               : "Not in the position, and added by --set: " + text::join(in.new_areas) + ".";
  });
  q.note([](const ScoreInput& in) { return excess_warning(units_in_play(in.position)); });
  q.note([](const ScoreInput& in) { return assumptions(in.dice, units_in_battle(in.position)); });
  return q;
}

}  // namespace coinsim::rebellion1775
