#include <fmt/format.h>

#include <array>
#include <string>

#include "coinsim/live_free/comparison.h"
#include "coinsim/live_free/initiative.h"
#include "coinsim/live_free/queries.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::live_free {
namespace {

constexpr int highest_bid = 100;

struct InitiativeInput : Initiative {
  Traits traits;
  std::string trait;
  std::string enemy_trait;

  [[nodiscard]] Bid own_bid() const { return {own.cp, trait_named(traits, trait, "trait")}; }
  [[nodiscard]] Bid enemy_bid() const {
    return {enemy.cp, trait_named(traits, enemy_trait, "enemy_trait")};
  }
  [[nodiscard]] double with(const Bid& ours, const Bid& theirs) const {
    return p_initiative({ours, theirs, dice, ties});
  }
};

struct InitiativeAnswer {
  double p_with = 0;
  double p_without = 0;
};

std::string initiative_text(const InitiativeInput& input, const InitiativeAnswer& answer) {
  Comparison table("You win the initiative", answer.p_without);
  table.add(fmt::format("a bid of {} against {}", input.own.cp, input.enemy.cp),
            input.with(input.own, input.enemy));
  if (!input.trait.empty() || !input.enemy_trait.empty()) {
    table.add("traits",
              input.with({.trait = input.own_bid().trait}, {.trait = input.enemy_bid().trait}));
    table.add("these together", answer.p_with);
  }
  return table.text();
}

}  // namespace

query::Query initiative_query() {
  query::Declare<InitiativeInput, InitiativeAnswer> q("initiative",
                                                      "What a bid for the initiative buys");
  q.example("--bid 2 --enemy-bid 1");
  q.integer(
      "bid", [](auto& in) -> auto& { return in.own.cp; }, 0, highest_bid, "Your CP bid");
  q.integer(
      "enemy_bid", [](auto& in) -> auto& { return in.enemy.cp; }, 0, highest_bid,
      "The enemy's CP bid");
  declare_traits(q);
  q.parsed("enemy_trait", &InitiativeInput::enemy_trait, std::identity{},
           "The enemy Leader's trait")
      .called("NAME");
  q.integer("initiative_dice", &Initiative::dice, 1, Initiative::most_dice,
            "The d6 that each side rolls (assumed)");
  q.choice("ties", &Initiative::ties, {"reroll", "win", "lose"},
           "What a tie means for you (assumed)");

  q.chance("p_initiative", &InitiativeAnswer::p_with, "You win the initiative");
  q.chance("p_initiative_without", &InitiativeAnswer::p_without, "The same, with no option");
  q.answer([](const InitiativeInput& input) {
    return InitiativeAnswer{input.with(input.own_bid(), input.enemy_bid()), input.with({}, {})};
  });
  q.text(initiative_text);
  q.note([](const InitiativeInput& input) {
    constexpr std::array tie_rules{"are rolled again", "are yours", "are the enemy's"};
    return fmt::format(
        "Assumes that the higher {}d6 wins (--initiative-dice), and ties {} (--ties).", input.dice,
        tie_rules.at(static_cast<std::size_t>(input.ties)));
  });
  return q;
}

}  // namespace coinsim::live_free
