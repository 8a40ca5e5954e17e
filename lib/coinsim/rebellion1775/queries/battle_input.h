// Internal. A battle as a user states it: in shorthand, or by its counts.
#pragma once

#include <fmt/format.h>

#include "coinsim/query/fields/declare.h"
#include "coinsim/rebellion1775/files.h"
#include "coinsim/rebellion1775/queries/shorthand.h"
#include "coinsim/rebellion1775/wording.h"

namespace coinsim::rebellion1775 {

enum class Role : std::uint8_t { attacker, defender };
inline constexpr std::array roles{Role::attacker, Role::defender};
enum class Commands : std::uint8_t { stay, retreat };

inline std::string role_name(Role role) { return role == Role::attacker ? "attacker" : "defender"; }

inline Side side_in(const Battle& battle, Role role) {
  return role == Role::attacker ? battle.attacker : battle.defender();
}

struct BattleInput {
  struct Orders {
    std::optional<Losses> losses;
    Commands commands = Commands::stay;
    std::optional<int> retreat_round;
  };

  Battle given;  // but for its tactics, which the user states by role
  EnumMap<Role, std::optional<Shorthand>, roles.size()> lists{};
  Side listed_attacker = Side::british;  // as `prepare` read the lists
  Losses losses = Losses::best;
  EnumMap<Role, Orders, roles.size()> orders{};
  int hits = 1;
  std::int64_t trials = 0;

  // Fills in the attacker and the armies from any shorthand. Throws InputError.
  void prepare();
  // Why the shorthand and `attacker` disagree, or nothing.
  [[nodiscard]] std::string fault() const;

  [[nodiscard]] Battle battle() const;
};

// A line for each side, saying what it fights with.
std::string line_up(const Battle& battle);

// Says so if the battle has to be sampled.
std::string size_note(const Battle& battle);

template <class Input, class Result>
void declare_battle_inputs(query::Declare<Input, Result>& q) {
  q.parsed(
       "attacking", [](auto& in) -> auto& { return in.lists[Role::attacker]; }, parse_shorthand,
       R"(The attacking side, such as "3 regulars, 2 loyalists")")
      .whole()
      .positional();
  q.parsed(
       "defending", [](auto& in) -> auto& { return in.lists[Role::defender]; }, parse_shorthand,
       "The defending side")
      .whole()
      .positional();
  q.prepare([](BattleInput& in) { in.prepare(); });
  q.check([](const BattleInput& in) { return in.fault(); });
  q.choice(
      "attacker", [](auto& in) -> auto& { return in.given.attacker; }, {"british", "americans"},
      "The side that moved in; the other rolls first");
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      q.integer(
          std::string(name(side, kind)),
          [=](auto& in) -> auto& { return in.given.armies[side][kind]; }, 0, cubes[side][kind],
          fmt::format("{} with the {}", title(side, kind), title(side)));
    }
  }
  q.choice("losses", &BattleInput::losses, loss_words(), "How both sides choose their losses");
  for (const Role role : roles) {
    const std::string who = role_name(role);
    q.choice(
        who + "_losses", [=](auto& in) -> auto& { return in.orders[role].losses; }, loss_words(),
        "The " + who + "'s own way, in place of losses");
    q.choice(
        who + "_commands", [=](auto& in) -> auto& { return in.orders[role].commands; },
        {"stay", "retreat"}, "What the " + who + " does with a Command");
    q.integer(
        who + "_retreat_round", [=](auto& in) -> auto& { return in.orders[role].retreat_round; }, 1,
        Tactics::latest_retreat, "The " + who + " retreats on Commands from this round on");
  }
  q.parsed(
       "dice", [](auto& in) -> auto& { return in.given.dice; }, load_dice, dice_help)
      .called("FILE");
  q.trials("trials", &BattleInput::trials, "Sample this many battles, in place of exact odds");
}

}  // namespace coinsim::rebellion1775
