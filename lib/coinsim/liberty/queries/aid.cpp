#include "coinsim/liberty/pictures/aid.h"

#include <fmt/format.h>

#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/queries/battle_input.h"
#include "coinsim/liberty/queries/queries.h"

namespace coinsim::liberty {
namespace {

struct AidInput {
  Faction attacker = Faction::british;
  BattleBonus bonus;
  SharedPosition position;
  query::Settings settings;

  Rules rules() const {
    return position ? edit_position(*position, settings).rules : rules_from(settings);
  }
  Aid aid() const { return Aid({.attacker = attacker, .bonus = bonus, .rules = rules().battle}); }
};

void write_aid(const AidInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  using enum Role;
  constexpr auto chance = query::Unit::chance;
  const Aid aid = in.aid();
  out.columns({{"attacker_force"},
               {"defender_loss_modifier"},
               {"defender_force"},
               {"attacker_loss_modifier"},
               {"p_attacker_wins", chance},
               {"p_attacker_wins_day", chance},
               {"p_defender_wins_day", chance},
               {"mean_attacker_pieces_lost"},
               {"mean_defender_pieces_lost"}});
  out.text(aid.text());
  out.page([aid, rules = in.rules()](const auto& notes) { return aid.page(rules, notes); });
  for (const auto attack : aid.strengths(attacker)) {
    for (const auto defence : aid.strengths(defender)) {
      const Odds odds = aid.odds_of(attack, defence);
      out.row({attack.force, attack.modifier, defence.force, defence.modifier,
               odds.wins[attacker].value, odds.wins_the_day[attacker].value,
               odds.wins_the_day[defender].value, odds.pieces_lost[attacker].value,
               odds.pieces_lost[defender].value});
    }
  }
}

}  // namespace

query::Query aid_query() {
  query::Declare<AidInput> q("aid", "A Battle aid to print: the odds by Force Level and modifier");
  q.example("-o aid.html");
  q.example("--set rules.battle.most_dice=4 -o aid.html");
  q.parsed("position", &AidInput::position, share_position, "a file to take the house rules from")
      .called("FILE")
      .positional();
  q.choice("attacker", &AidInput::attacker, words_for(all_factions - Faction::indians),
           "whose attacks, if a house rule makes Regulars and Continentals differ")
      .optional();
  declare_bonuses(
      q, [](AidInput & in) -> auto& { return in.bonus; });
  declare_settings<Volume>(q, &AidInput::settings, "change a rule, as in rules.victory_lead=8");
  q.table(write_aid);
  q.as_page();
  q.note([](const AidInput& in) { return in.aid().assumption(); });
  q.note([](const AidInput& in) {
    const auto [force, defender_loss, attacker_loss, unused] = in.bonus;
    if (force == 0 && defender_loss == 0 && attacker_loss == 0) return std::string();
    return fmt::format(
        "The chances to win already count a house rule: {:+} to the attacker's Force, {:+} to the "
        "defender's Loss Level and {:+} to the attacker's.",
        force, defender_loss, attacker_loss);
  });
  q.note([](const AidInput& in) { return house_rules_note(in.rules()); });
  return q;
}

}  // namespace coinsim::liberty
