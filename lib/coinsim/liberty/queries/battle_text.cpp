#include "coinsim/liberty/queries/battle_text.h"

#include <fmt/format.h>

#include <map>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

// "British win", but "Rebellion wins".
std::string party_does(const Battle& battle, Role role, std::string_view verb) {
  const bool singular = role == Role::defender && battle.side(role) == Side::rebellion;
  return fmt::format("{} {}{}", party_name(battle, role), verb, singular ? "s" : "");
}

std::string describe_place(const Battle& battle) {
  switch (battle.terrain) {
    case Terrain::colony: return "a Colony";
    case Terrain::city: return battle.blockade ? "a Blockaded City" : "a City";
    case Terrain::reserve: return "an Indian Reserve";
    case Terrain::west_indies: break;
  }
  return battle.blockade ? "the West Indies, with a Squadron" : "the West Indies";
}

std::string describe_side(const Battle& battle, Role role) {
  Pieces own;
  for (const Piece piece : pieces_of(battle.side(role))) own[piece] = battle.pieces[piece];
  std::string list = describe(own);
  for (const Leader leader : battle.leaders) {
    if (side_of(faction_of(leader)) == battle.side(role)) list.append(", ").append(title(leader));
  }
  if (role == Role::attacker && battle.common_cause > 0) {
    list += fmt::format("; {} in Common Cause", battle.common_cause);
  }
  if (role == Role::attacker && battle.attacker != Faction::british && !battle.ally_paid &&
      battle.pieces.count(pieces_of(ally_of(battle.attacker))) > 0) {
    list += fmt::format("; the {} did not pay", title(ally_of(battle.attacker)));
  }
  if (battle.activates[role] > 0) list += fmt::format("; Activates {}", battle.activates[role]);
  return list;
}

std::string describe_shift(int shift) {
  if (shift == 0) return "no shift";
  return fmt::format("shift {} toward {}", text::counted(std::abs(shift), "level"),
                     shift > 0 ? "Support" : "Opposition");
}

std::string term_line(int value, std::string_view what, std::string_view rule) {
  if (value == 0) return {};
  return fmt::format("  {:+3}  {}{}\n", value, what,
                     rule.empty() ? "" : fmt::format(" ({})", rule));
}

std::string explain_force(const Battle& battle, const PreparedBattle& prepared, Role role) {
  const Force& force = prepared.force[role];
  constexpr PerFaction<const char*> own{"British Regulars", "Continentals", "French Regulars"};
  constexpr PerFaction<const char*> capped{"Tories, up to the number of Regulars",
                                           "French Regulars, up to the number of Continentals",
                                           "Continentals, up to the number of French Regulars"};
  const bool royalist = battle.side(role) == Side::royalist;
  return fmt::format("{} Force Level {}: {} (3.6.4)\n", party_name(battle, role), force.level(),
                     text::counted(prepared.dice(role), "die", "dice")) +
         term_line(force.cubes, role == Role::attacker ? own[battle.attacker] : "cubes", "3.6.3") +
         term_line(force.capped_cubes, capped[battle.attacker],
                   battle.common_cause > 0 ? "3.6.3, with Common Cause 4.2.1" : "3.6.3") +
         term_line(force.forts, "Forts", "3.6.3") +
         term_line(force.half_active,
                   royalist ? "half the Active War Parties" : "half the Active Militia", "3.6.3") +
         term_line(force.bonus, "bonus", "");
}

std::string explain_modifiers(const Battle& battle, const Modifiers& modifiers, Role role) {
  std::string lines = fmt::format("{} Loss Level: the enemy's roll {:+}\n",
                                  party_name(battle, role), modifiers.total());
  for (const auto& [value, what] : modifier_terms(modifiers)) {
    lines += term_line(value, what, role == Role::defender ? "3.6.5" : "3.6.6");
  }
  return lines + term_line(modifiers.bonus, "bonus", "");
}

std::string chance_line(std::string_view label, const chance::Estimate& chance, bool sampled,
                        std::string_view remark = {}) {
  auto line = fmt::format("  {:<16}{:>{}}  {:<20}  {}", label, text::percent(chance),
                          sampled ? 28 : 6, text::bar(chance.value), remark);
  return line.erase(line.find_last_not_of(' ') + 1) + '\n';
}

// 3.6.8: a side with only Underground units left loses as if it had nothing.
std::string elimination(const Battle& battle, Role role) {
  const bool hides = prepare(battle).pieces[underground_of(battle.side(role))] > 0;
  return hides ? "only Underground units are left" : "eliminated";
}

std::string describe_losses(const Battle& battle, Role role,
                            const std::vector<WeightedOutcome>& all, const RollCounts& rolls,
                            const Odds& odds) {
  // Pieces fall in a fixed order, so their number tells which they are.
  std::map<int, std::pair<Losses, std::int64_t>> by_count;
  for (const auto& [outcome, ways] : all) {
    const Losses& lost = outcome.losses[role];
    by_count.try_emplace(lost.pieces, lost, 0).first->second.second += ways;
  }
  const bool royalist = battle.side(role) == Side::royalist;
  auto lines = fmt::format("\n{} {} pieces on average; {} +{}\n", party_does(battle, role, "lose"),
                           text::decimal(odds.pieces_lost[role]), royalist ? "CBC" : "CRC",
                           text::decimal(royalist ? odds.cbc : odds.crc));
  for (const auto& [count, entry] : by_count) {
    const auto& [lost, ways] = entry;
    lines += chance_line(text::counted(count, "piece"), rolls.chance(ways), rolls.sampled,
                         lost.eliminated ? elimination(battle, role)
                         : count == 0    ? ""
                                         : describe(lost.removed));
  }
  return lines;
}

}  // namespace

std::string party_name(const Battle& battle, Role role) {
  return role == Role::attacker ? title(battle.attacker) : title(battle.side(role));
}

std::string describe_battle(const Battle& battle) {
  const auto prepared = prepare(battle);
  auto lines = fmt::format("The {} attack in {}\n", title(battle.attacker), describe_place(battle));
  for (const Role role : both_roles) {
    const Force& force = prepared.force[role];
    lines += fmt::format("  {}: {}\n    Force {}: {} {:+}\n", party_name(battle, role),
                         describe_side(battle, role), force.level(),
                         text::counted(prepared.dice(role), "die", "dice"),
                         prepared.modifiers[enemy_of(role)].total());
  }
  return lines;
}

std::string explain_battle(const Battle& battle) {
  const auto prepared = prepare(battle);
  std::string lines = "\n";
  for (const Role role : both_roles) lines += explain_force(battle, prepared, role);
  for (const Role role : {Role::defender, Role::attacker}) {
    lines += explain_modifiers(battle, prepared.modifiers[role], role);
  }
  return lines;
}

std::string describe_odds(const Battle& battle, const RollCounts& rolls) {
  const auto prepared = prepare(battle);
  const Odds odds = weigh(prepared, rolls);
  std::string lines = rolls.sampled ? fmt::format("\nFrom {}, with 95% intervals\n",
                                                  text::counted(rolls.total, "sampled Battle"))
                                    : "\nExact odds\n";
  for (const Role role : both_roles) {
    const auto& day = odds.wins_the_day[role];
    lines += chance_line(party_does(battle, role, "win"), odds.wins[role], rolls.sampled,
                         day.value > 0 ? "Win the Day " + text::percent(day) : "");
  }
  if (odds.no_winner.value > 0) lines += chance_line("Nobody wins", odds.no_winner, rolls.sampled);
  const auto all = outcomes(prepared, rolls);
  for (const Role role : both_roles) lines += describe_losses(battle, role, all, rolls, odds);

  auto shift = odds.shift;
  if (shift.value < 0) shift = {-shift.value, -shift.high, -shift.low};
  if (shift.high == 0) return lines + "\nNo shift on average\n";
  return lines + fmt::format("\nShift: {} levels toward {} on average\n", text::decimal(shift),
                             odds.shift.value < 0 ? "Opposition" : "Support");
}

std::string describe_roll(const Battle& battle, PerRole<int> rolls) {
  const auto prepared = prepare(battle);
  const auto [lost, verdict] = resolve(prepared, rolls[Role::attacker], rolls[Role::defender]);
  auto lines = fmt::format("\nRolls of {} and {}\n", rolls[Role::attacker], rolls[Role::defender]);
  for (const Role role : both_roles) {
    lines +=
        fmt::format("  {} {} (Loss Level {}){}; {} +{}\n", party_does(battle, role, "lose"),
                    describe(lost[role].removed),
                    std::max(0, rolls[enemy_of(role)] + prepared.modifiers[role].total()),
                    lost[role].eliminated ? ", " + elimination(battle, role) : "",
                    battle.side(role) == Side::royalist ? "CBC" : "CRC", lost[role].casualties);
  }
  if (!verdict.winner) return lines + "\nNobody wins.\n";
  lines += fmt::format("\n{}", party_does(battle, *verdict.winner, "win"));
  if (!verdict.wins_the_day) return lines + ", with no shift.\n";
  lines += " the Day: " + describe_shift(verdict.shift) + ".\n";
  if (battle.side(*verdict.winner) == Side::royalist) return lines;
  return lines + "The Patriots may Rally free" +
         (battle.blockade ? ", and the French may move the Blockades" : "") + " (3.6.8).\n";
}

}  // namespace coinsim::liberty
