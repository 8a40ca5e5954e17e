#include "coinsim/falling_sky/queries/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/falling_sky/rules/board/course.h"
#include "coinsim/falling_sky/rules/board/strength.h"
#include "coinsim/text/format.h"
#include "coinsim/text/shorthand.h"
#include "coinsim/text/words.h"

namespace coinsim::falling_sky {
namespace {

constexpr std::size_t outcomes_shown = 12;

struct PieceWord {
  const char* one;
  const char* many;
  int Army::*count;
  int Lost::*lost;
};
constexpr PieceWord piece_words[]{{"Legion", "Legions", &Army::legions, &Lost::legions},
                                  {"Auxilia", "Auxilia", &Army::auxilia, &Lost::auxilia},
                                  {"Warband", "Warbands", &Army::warbands, &Lost::warbands},
                                  {"Ally", "Allies", &Army::allies, &Lost::allies},
                                  {"Citadel", "Citadels", &Army::citadels, &Lost::citadels},
                                  {"Fort", "Forts", &Army::forts, &Lost::forts}};

std::string titled(std::string_view word) {
  return static_cast<char>(word.front() - 'a' + 'A') + std::string(word.substr(1));
}

// Reads an army word by word. A count and `hidden` wait for their piece.
class ArmyReader {
 public:
  void read(std::string_view word) {
    if (word == "revealed" || word == "scouted") return;
    if (const auto count = text::count_in(word)) {
      end_phrase();
      count_ = count;
      return;
    }
    const std::string meant = meaning_of(word);
    hidden_ |= meant == "hidden";
    for (const Faction faction : EnumSet<Faction>::range(Faction::romans, Faction::germans)) {
      if (meant != name(faction)) continue;
      if (army.said_faction.value_or(faction) != faction) {
        throw InputError("one faction fights on each side (3.2.4)");
      }
      army.said_faction = faction;
    }
    for (const Leader leader : EnumSet<Leader>::range(Leader::caesar, Leader::successor)) {
      if (meant != name(leader)) continue;
      if (army.leader != Leader::none) throw InputError("a faction has one Leader (1.4)");
      army.leader = leader;
      count_.reset();
    }
    for (const PieceWord& piece : piece_words) {
      if (meant != text::slug(piece.many)) continue;
      if (!count_ && word.ends_with('s')) throw InputError(text::quote(word) + " needs a count");
      army.*piece.count += count_.value_or(1);
      if (std::exchange(hidden_, false)) {
        army.said_hidden = army.said_hidden.value_or(0) + count_.value_or(1);
      }
      count_.reset();
    }
  }

  // "3 hidden" alone says how many of the others are.
  void end_phrase() {
    if (count_ && !hidden_) throw InputError(fmt::format("{} of what? Name the piece", *count_));
    if (hidden_) army.said_hidden = count_.value_or(army.auxilia + army.warbands);
    count_.reset();
    hidden_ = false;
  }

  TypedArmy army;

 private:
  static std::string meaning_of(std::string_view word) {
    const std::vector<std::string> known{"romans",    "arverni",  "aedui",         "belgae",
                                         "germans",   "caesar",   "vercingetorix", "ambiorix",
                                         "successor", "legions",  "auxilia",       "warbands",
                                         "allies",    "citadels", "forts",         "hidden"};
    for (const auto& [other, meant] : {std::pair("ally", "allies"),
                                       {"belgic", "belgae"},
                                       {"germanic", "germans"},
                                       {"wb", "warbands"},
                                       {"auxilias", "auxilia"}}) {
      if (word == other) return meant;
    }
    const std::vector<std::string> found = text::meanings(word, known);
    if (found.empty()) {
      throw InputError(text::quote(word) + " is no piece, Leader or faction" +
                       text::suggest(word, known));
    }
    if (found.size() > 1) {
      throw InputError(fmt::format("{} could be {}", text::quote(word), text::either(found)));
    }
    return found.front();
  }

  std::optional<int> count_;
  bool hidden_ = false;
};

std::string halves_text(int halves) { return fmt::format("{:g}", halves / 2.0); }

// "causes 7 Losses: 12 for Legions + 1.5 for Auxilia + 1 for the Leader = 14.5, halved"
std::string sum_text(const Strength& strength, const Army& army) {
  std::vector<std::string> terms;
  for (const auto& [halves, what] :
       {std::pair(strength.legions, "Legions"),
        {strength.light, army.faction == Faction::romans ? "Auxilia" : "Warbands"},
        {strength.elite, "elite Warbands"},
        {strength.leader, "the Leader"},
        {strength.archers, "card 27"}}) {
    if (halves != 0) terms.push_back(fmt::format("{} for {}", halves_text(halves), what));
  }
  if (terms.empty()) return "causes no Loss, since no piece is there to fight";
  const bool is_a_sum = terms.size() > 1 || strength.doubled;
  return fmt::format(
      "causes {}: {}{}{}{}{}", text::counted(strength.losses(), "Loss", "Losses"),
      text::join(terms, " + "), strength.doubled ? ", doubled by card 59" : "",
      is_a_sum ? " = " + halves_text(strength.halves()) : "", strength.halved ? ", halved" : "",
      strength.legio_x == 0 ? "" : fmt::format(", {:+} for Legio X", strength.legio_x));
}

// "3 Warbands (2 of them elite)"
std::string lost_text(const Army& army, const Ranks& before, const Ranks& after) {
  const int elite = before[Rank::elite] - after[Rank::elite];
  return describe(lost_between(army, before, after)) +
         (elite > 0 ? fmt::format(" ({} elite)", elite) : "");
}

std::string beforehand_text(const Battle& battle, const Course& course) {
  const Ranks defenders = ranks_in(battle, Role::defender);
  std::vector<std::string> blows;
  const auto add = [&](int losses, const char* card, const char* whom) {
    if (losses > 0) {
      blows.push_back(
          fmt::format("{} cause the {} {}", card, whom, text::counted(losses, "Loss", "Losses")));
    }
  };
  add(slingers_losses(battle), "the Slingers (card 13)", "Attacker");
  add(archers_losses(battle, Role::defender, defenders), "the Archers (card 27)", "Attacker");
  add(archers_losses(battle, Role::attacker, course.attackers), "the Archers (card 27)",
      "Defender");
  if (blows.empty()) return {};
  return fmt::format("Before the Battle, {}. Say that the Attacker loses {}, and the Defender {}.",
                     text::listed(blows),
                     lost_text(battle.attacker, ranks_in(battle, Role::attacker), course.attackers),
                     lost_text(battle.defender, defenders, course.defenders));
}

}  // namespace

std::optional<Faction> TypedArmy::known_faction() const {
  if (said_faction) return said_faction;
  if (leader == Leader::vercingetorix) return Faction::arverni;
  if (leader == Leader::ambiorix) return Faction::belgae;
  return leader == Leader::caesar || legions + auxilia + forts > 0 ? std::optional(Faction::romans)
                                                                   : std::nullopt;
}

TypedArmy read_army(const std::string& words) {
  ArmyReader reader;
  for (const text::Phrase& phrase : text::phrases_of(words)) {
    for (const std::string& word : phrase) reader.read(word);
    reader.end_phrase();
  }
  return reader.army;
}

std::string the(Faction faction) { return "the " + titled(name(faction)); }

std::string describe(const Army& army) {
  std::vector<std::string> parts;
  if (army.leader != Leader::none) parts.push_back(titled(name(army.leader)));
  for (const PieceWord& piece : piece_words) {
    if (army.*piece.count > 0) {
      parts.push_back(text::counted(army.*piece.count, piece.one, piece.many));
    }
  }
  return fmt::format("{}: {}{}", titled(name(army.faction)), text::join(parts),
                     army.hidden > 0 ? fmt::format("; {} Hidden", army.hidden) : "");
}

std::string describe(const Lost& lost) {
  std::vector<std::string> parts;
  if (lost.leader > 0) parts.emplace_back("the Leader");
  for (const PieceWord& piece : piece_words) {
    if (lost.*piece.lost > 0) {
      parts.push_back(text::counted(lost.*piece.lost, piece.one, piece.many));
    }
  }
  return parts.empty() ? "nothing" : text::join(parts);
}

std::string heading(const Battle& battle, std::optional<Region> region) {
  Army attacker = battle.attacker;
  if (!battle.ambush) attacker.hidden = 0;
  const bool has_romans =
      attacker.faction == Faction::romans || battle.defender.faction == Faction::romans;
  std::string lines = fmt::format("{} by {} on {}, in {}.\nAttacker  {}\nDefender  {}\n",
                                  battle.ambush ? "An Ambush" : "An attack", the(attacker.faction),
                                  the(battle.defender.faction),
                                  region             ? title(*region)
                                  : battle.provincia ? "Provincia"
                                  : has_romans       ? "any Region but Provincia"
                                                     : "any Region",
                                  describe(attacker), describe(battle.defender));
  if (const auto cards = titles_of(battle.capabilities, battle_cards()); !cards.empty()) {
    lines += "Cards     " + text::wrap(text::join(cards), 10);
  }
  return lines + '\n';
}

std::string explain(const Battle& battle) {
  const Course likeliest = std::ranges::max(courses(battle), {}, [](const Course& c) {
    return std::pair(c.fought_back || c.retreated, c.chance);
  });
  std::string lines;
  int number = 0;
  const auto step = [&](bool applies, const std::string& words) {
    if (applies) lines += fmt::format("{}. {}", ++number, text::wrap(words, 3));
  };
  const Ranks& attackers = likeliest.attackers;
  const Ranks& defenders = likeliest.defenders;
  const std::string beforehand = beforehand_text(battle, likeliest);
  step(!beforehand.empty(), beforehand);
  const double fights_back = p_fights_back(battle);
  step(battle.ambush,
       "Ambush: no Retreat, no rolls for Losses and no Counterattack (4.3.3)." +
           (fights_back > 0
                ? fmt::format(
                      " But Caesar wins back the rolls and the Counterattack with a chance of {}.",
                      text::percent(fights_back))
                : ""));

  const char* by = battle.retreat == Retreat::non_player ? ", as a non-player does (8.4.3)"
                   : battle.retreat == Retreat::best     ? ", which is best by the piece values"
                                                         : "";
  step(
      !battle.ambush,
      fmt::format(
          "The Defender {}{}.",
          likeliest.retreated
              ? "Retreats: the Attack is halved, and Allies, Citadel and Fort take the first Losses"
              : "stands",
          by));
  step(battle.besiege != Besiege::none,
       fmt::format("Besiege removes {} (4.2.3).",
                   battle.besiege == Besiege::ally ? "an Ally" : "the Citadel"));
  const Strength attack =
      strength_of(battle, Role::attacker, attackers, defenders, likeliest.retreated);
  const bool doubles = attack.legions > 2 * attackers[Rank::legion] ||
                       (battle.attacker.leader == Leader::ambiorix && attackers[Rank::leader] > 0);
  step(true,
       fmt::format(
           "The Attack{} {}.",
           doubles ? fmt::format(", with {} doubling,", titled(name(battle.attacker.leader))) : "",
           sum_text(attack, battle.attacker)));
  step(likeliest.fought_back,
       fmt::format(
           "If the Defender has lost {}, its Counterattack {}.",
           lost_text(battle.defender, ranks_in(battle, Role::defender), likeliest.defenders_left),
           sum_text(strength_of(battle, Role::defender, likeliest.defenders_left, attackers),
                    battle.defender)));
  step(battle.ambush && holds_shaded(battle, 10, battle.attacker.faction) &&
           defenders[Rank::stronghold] > 0,
       "Ballistae then remove the Citadel or Fort (card 10).");
  step(true, !likeliest.retreated ? "Both sides' Warbands and Auxilia are Revealed."
             : battle.has_refuge  ? "The survivors that can move Retreat."
                                  : "With no Region to go to, those that cannot stay are removed.");
  return lines;
}

std::string outcome_lines(const std::vector<Outcome>& outcomes, std::string_view attacker,
                          std::string_view defender) {
  std::string lines;
  for (const Outcome& outcome :
       std::span(outcomes).first(std::min(outcomes_shown, outcomes.size()))) {
    lines += fmt::format("{:>7}  the {} lose {}{}\n", text::percent(outcome.chance),
                         titled(defender), describe(outcome.defender),
                         attacker.empty() ? ""
                                          : fmt::format("; the {} {}", titled(attacker),
                                                        describe(outcome.attacker)));
  }
  return lines + (outcomes.size() > outcomes_shown ? "--outcomes gives the rest.\n" : "");
}

}  // namespace coinsim::falling_sky
