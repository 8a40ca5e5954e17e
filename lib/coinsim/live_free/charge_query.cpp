#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/live_free/charge.h"
#include "coinsim/live_free/comparison.h"
#include "coinsim/live_free/queries.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::live_free {
namespace {

constexpr double widest_gap = 100;

struct ChargeInput : Charge {
  bool test_to_charge = false;
  std::optional<Class> enemy_class;
  std::optional<double> pass_chance;
  Traits traits;
  std::string trait;

  [[nodiscard]] ChargeOptions chosen() const {
    ChargeOptions all = options;
    all.trait = trait_named(traits, trait, "trait");
    if (!test_to_charge) return all;
    if (!enemy_class) throw InputError("enemy_class: test_to_charge needs it, from 1 to 4");
    if (!pass_chance) throw InputError("pass_chance: test_to_charge needs it, from 0 to 1");
    all.test = {*enemy_class, *pass_chance};
    return all;
  }

  [[nodiscard]] ChargeOdds with(const ChargeOptions& some) const {
    return charge_odds({gap, charger, dice, some});
  }
};

struct ChargeAnswer : ChargeOdds {
  double p_contact_without = 0;
};

// The options that the user chose, one at a time. With none chosen, those that need no more input.
std::vector<std::pair<std::string, ChargeOptions>> each_alone(const ChargeInput& input) {
  const ChargeOptions all = input.chosen();
  const bool none = !all.bonus && !all.evade && !all.test && input.trait.empty();
  std::vector<std::pair<std::string, ChargeOptions>> alone;
  if (all.bonus || none) alone.emplace_back("Charge Bonus", ChargeOptions{.bonus = true});
  if (all.evade || none) alone.emplace_back("Evasion", ChargeOptions{.evade = true});
  if (all.test) alone.emplace_back("Test to Charge", ChargeOptions{.test = all.test});
  if (!input.trait.empty()) alone.emplace_back(input.trait, ChargeOptions{.trait = all.trait});
  return alone;
}

std::string charge_text(const ChargeInput& input, const ChargeAnswer& answer) {
  constexpr std::array ordinals{"1st", "2nd", "3rd", "4th"};
  Comparison table(fmt::format("A {} Class charge over {} inches makes contact",
                               ordinals.at(static_cast<int>(input.charger) - 1), input.gap),
                   answer.p_contact_without);
  const auto alone = each_alone(input);
  for (const auto& [option, options] : alone) table.add(option, input.with(options).p_contact);
  const int chosen =
      input.options.bonus + input.options.evade + input.test_to_charge + !input.trait.empty();
  if (chosen > 1) table.add("these together", answer.p_contact);

  std::string out = table.text();
  if (input.test_to_charge) {
    out += fmt::format("The charger fails its test and takes 1 DMZ {} of the time.\n",
                       text::percent(answer.p_charger_dmz));
  }
  if (input.options.evade) out += "The target takes 1 DMZ whenever it evades.\n";
  if (input.options.bonus && input.charger <= Class::second) {
    const auto reach = [&](Class charger) {
      ChargeOptions untested = input.chosen();
      untested.test.reset();
      return charge_odds({input.gap, charger, input.dice, untested}).p_contact;
    };
    const double first = reach(Class::first);
    const double second = reach(Class::second);
    if (second > first + 1e-12) {
      out += fmt::format("At this gap the 2nd Class bonus ({}) beats the 1st Class one ({}).\n",
                         text::percent(second), text::percent(first));
    }
  }
  return out;
}

}  // namespace

query::Query charge_query() {
  query::Declare<ChargeInput, ChargeAnswer> q("charge", "Whether a charge makes contact");
  q.example("--gap 8 --class 2 --charge-bonus yes");
  q.example("--gap 2..12 --class 1..3 --charge-bonus yes");
  q.real("gap", &Charge::gap, 0, widest_gap, "Inches to the target").required();
  q.integer("class", &Charge::charger, 1, 4, "The charger's Class");
  q.yes_no(
      "charge_bonus", [](auto& in) -> auto& { return in.options.bonus; },
      "If short, 1st Class rolls its dice again, and 2nd Class one of them");
  q.yes_no(
      "evade", [](auto& in) -> auto& { return in.options.evade; },
      "The target first falls back 1d6 inches");
  q.yes_no("test_to_charge", &ChargeInput::test_to_charge,
           "Charging a better Class takes a Morale Test");
  q.integer("enemy_class", &ChargeInput::enemy_class, 1, 4, "The target's Class, for that test");
  q.real("pass_chance", &ChargeInput::pass_chance, 0, 1, "The chance to pass that test");
  declare_traits(q);
  q.integer("charge_dice", &Charge::dice, 1, Charge::most_dice, "The d6 of distance (assumed)");

  q.chance("p_contact", &ChargeAnswer::p_contact, "The charge makes contact").headline();
  q.chance("p_contact_without", &ChargeAnswer::p_contact_without, "The same, with no option")
      .headline();
  q.chance("p_charger_dmz", &ChargeAnswer::p_charger_dmz, "The charger fails its test: 1 DMZ");
  q.chance("p_target_dmz", &ChargeAnswer::p_target_dmz, "The target evades: 1 DMZ");
  q.answer([](const ChargeInput& input) {
    return ChargeAnswer{input.with(input.chosen()), input.with({}).p_contact};
  });
  q.text(charge_text);
  q.note([](const ChargeInput& input) {
    return fmt::format(
        "Assumes that a charge goes {}d6 inches (--charge-dice), and must cover the gap.",
        input.dice);
  });
  return q;
}

}  // namespace coinsim::live_free
