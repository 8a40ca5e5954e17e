// Internal. A Battle as a user states it: in shorthand, by its counts, or from a position.
#pragma once

#include <optional>

#include "coinsim/liberty/queries/fields.h"
#include "coinsim/liberty/queries/shorthand.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/board/figures.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::liberty {

struct BattleInput {
  static constexpr int best = -1;  // as an Activation

  Battle battle;
  std::optional<Faction> attacker;
  PerRole<std::shared_ptr<const Shorthand>> sides;
  SharedPosition position;
  query::Settings settings;
  std::optional<Space> space;
  BattleFigures figures;

  // Fills in the Battle from the shorthand or the position. Throws InputError.
  void prepare();

  // The reason that the Battle is impossible, or nothing.
  std::string fault() const;

  // The Battle with each `best` worked out.
  Battle chosen() const;
};

// For a BattleBonus that `at` finds in the input.
template <class Input, class Result>
void declare_bonuses(query::Declare<Input, Result>& q, auto at) {
  const auto bonus = [&](const char* field, int BattleBonus::*member, const char* help) {
    q.integer(
        field, [=](Input & in) -> auto& { return at(in).*member; }, -50, 50, help);
  };
  bonus("force_bonus", &BattleBonus::force, "added to the attacker's Force Level");
  bonus("defender_loss_bonus", &BattleBonus::defender_loss, "added to the defender's Loss Level");
  bonus("attacker_loss_bonus", &BattleBonus::attacker_loss, "added to the attacker's Loss Level");
}

template <class Input, class Result>
void declare_battle_input(query::Declare<Input, Result>& q) {
  const auto of_battle = [](auto Battle::*member) {
    return [member](BattleInput & in) -> auto& { return in.battle.*member; };
  };
  const auto side = [&](const char* field, Role role, const char* help) {
    q.parsed(
         field, [role](BattleInput & in) -> auto& { return in.sides[role]; },
         [](const std::string& text) {
           return std::make_shared<const Shorthand>(parse_shorthand(text));
         },
         help)
        .whole()
        .positional();
  };
  const auto activates = [&](const char* field, Role role) {
    q.integer(
         field, [role](BattleInput & in) -> auto& { return in.battle.activates[role]; }, 0,
         pool[Piece::underground_militia], "Underground units that it Activates (3.6.3)")
        .or_word({"best", BattleInput::best});
  };
  side("attacking", Role::attacker, R"(the attacking side, such as "6 regulars, 3 tories, Brant")");
  side("defending", Role::defender, "the defending side");
  q.parsed("position", &BattleInput::position, share_position,
           "1775, 1776, 1778 or a file, to take the pieces from")
      .called("FILE");
  q.choice("space", &BattleInput::space, words_for(all_spaces), "where the Battle is")
      .optional()
      .respelled(space_word);
  q.choice("attacker", &BattleInput::attacker, words_for(all_factions - Faction::indians),
           "who gives the Battle Command");
  for (const Piece piece : all_pieces) {
    q.integer(
        std::string(name(piece)),
        [piece](BattleInput & in) -> auto& { return in.battle.pieces[piece]; }, 0, pool[piece],
        kind_name(piece, 0) + " in the space");
  }
  q.parsed(
      "leaders", of_battle(&Battle::leaders), parse_leaders,
      [](const BattleInput& in) { return spaced_names(in.battle.leaders); },
      "of both sides, with spaces between");
  q.choice("terrain", of_battle(&Battle::terrain),
           words_for(EnumSet<Terrain>::range(Terrain::colony, Terrain::west_indies)),
           "the kind of space");
  q.yes_no("blockade", of_battle(&Battle::blockade),
           "a Blockade, or in the West Indies a Squadron");
  q.yes_no("ally_paid", of_battle(&Battle::ally_paid), "a Rebellion attacker's ally takes part");
  q.integer("common_cause", of_battle(&Battle::common_cause), 0, pool[Piece::active_war_party],
            "War Parties used as Tories (4.2.1)");
  activates("attacker_activates", Role::attacker);
  activates("defender_activates", Role::defender);
  declare_bonuses(
      q, [](BattleInput & in) -> auto& { return in.battle.bonus; });
  declare_settings<Volume>(
      q, [](BattleInput & in) -> auto& { return in.settings; },
      "change a rule, as in rules.battle.most_dice=4, or the position");
  q.note([](const BattleInput& in) { return house_rules_note({.battle = in.battle.rules}); });
  q.prepare([](BattleInput& in) { in.prepare(); });
}

}  // namespace coinsim::liberty
