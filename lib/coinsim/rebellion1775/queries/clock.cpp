#include <fmt/format.h>

#include <map>
#include <string>

#include "coinsim/query/fields/declare.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/rebellion1775/truce.h"
#include "coinsim/rebellion1775/turn_order.h"
#include "coinsim/rebellion1775/wording.h"
#include "coinsim/text/format.h"

namespace coinsim::rebellion1775 {
namespace {

using EndingRounds = std::map<int, double>;

struct RoundSoFar {
  ByFaction<bool> moved{};
};

void declare_moved(auto& q) {
  for (const Faction faction : factions) {
    q.yes_no(
        fmt::format("{}_moved", name(faction)),
        [=](auto& in) -> auto& { return in.moved[faction]; },
        fmt::format("The {} have had their turn this round", title(faction)));
  }
}

double mean_last_round(const EndingRounds& ends) {
  double mean = 0;
  for (const auto& [round, chance] : ends) mean += round * chance;
  return mean;
}

std::string truce_text(const TruceClock& /*clock*/, const EndingRounds& ends) {
  std::string out = "The game ends with\n";
  for (const auto& [round, chance] : ends) {
    out += fmt::format("  round {}  {:>6}{}{}\n", round, text::percent(chance),
                       chance > 0 ? "  " : "", text::bar(chance, 40));
  }
  return out +
         fmt::format("On average it lasts {} rounds.\n", text::decimal(mean_last_round(ends)));
}

std::string turn_order_text(const RoundSoFar& round, const TurnOdds& odds) {
  std::string out = fmt::format("{:<18}{:>8}{:>8}\n", "", "next", "last");
  for (const Faction faction : factions) {
    if (round.moved[faction]) continue;
    out += fmt::format("{:<18}{:>8}{:>8}\n", title(faction), text::percent(odds.p_next[faction]),
                       text::percent(odds.p_last[faction]));
  }
  out += '\n';
  for (const Side side : sides) {
    out += fmt::format("The {} move last {} of the time, and twice to close the round {}.\n",
                       title(side), text::percent(odds.p_side_last[side]),
                       text::percent(odds.p_side_last_two[side]));
  }
  return out;
}

}  // namespace

query::Query truce_query() {
  query::Declare<TruceClock, EndingRounds> q("truce",
                                             "The chance that the game ends in each round");
  q.example("--british-truce rush");
  q.example("--round 5 --loyalists-truce played --patriots-truce hand");
  for (const Side side : sides) {
    q.choice(
        side == Side::british ? "british_truce" : "american_truce",
        [=](auto& in) -> auto& { return in.truce[side]; }, {"hold", "rush"},
        fmt::format("The {} hold a Truce while they can, or play it at once", title(side)));
  }
  q.choice("events", &TruceClock::events, {"play", "keep"},
           "Every Event in hand is played each turn, or none ever is");
  q.integer("deck_events", &TruceClock::deck_events, 0, deck_size - 1,
            "Events among a faction's 12 cards");
  q.integer("round", &TruceClock::round, 1, last_round, "The round being played");
  declare_moved(q);
  for (const Faction faction : factions) {
    const std::string field(name(faction));
    const std::string whose = fmt::format("the {}'", title(faction));
    q.choice(
        field + "_truce", [=](auto& in) -> auto& { return in.known[faction].truce; },
        {"unplayed", "hand", "deck", "played"}, "Where " + whose + " Truce is");
    q.integer(
        field + "_hand_events", [=](auto& in) -> auto& { return in.known[faction].hand_events; }, 0,
        hand_size - 1, "Events in " + whose + " hand, if known");
    q.integer(
        field + "_events_played",
        [=](auto& in) -> auto& { return in.known[faction].events_played; }, 0, deck_size - 1,
        "Events in " + whose + " discards, if known");
  }
  for (int round = earliest_end; round <= last_round; ++round) {
    q.chance(
        fmt::format("p_round_{}", round), [=](const EndingRounds& ends) { return ends.at(round); },
        fmt::format("The game ends with round {}", round));
  }
  q.result("mean_rounds", mean_last_round, "The last round, on average");
  q.answer(ending_rounds);
  q.text(truce_text);
  q.note([](const TruceClock& clock) {
    if (clock.deck_events == TruceClock{}.deck_events) return std::string();
    return fmt::format("Assumes {} and {} in each deck, which is not as in the box.",
                       text::counted(deck_size - clock.deck_events, "Movement card"),
                       text::counted(clock.deck_events, "Event"));
  });
  return q;
}

query::Query turn_order_query() {
  query::Declare<RoundSoFar, TurnOdds> q("turn-order", "Who is likely to move next and last");
  q.example("--loyalists-moved yes");
  declare_moved(q);
  for (const Faction faction : factions) {
    q.chance(
        fmt::format("p_{}_next", name(faction)),
        [=](const TurnOdds& odds) { return odds.p_next[faction]; },
        fmt::format("The {} move next", title(faction)));
    q.chance(
        fmt::format("p_{}_last", name(faction)),
        [=](const TurnOdds& odds) { return odds.p_last[faction]; },
        fmt::format("The {} move last", title(faction)));
  }
  for (const Side side : sides) {
    q.chance(
         fmt::format("p_{}_last", name(side)),
         [=](const TurnOdds& odds) { return odds.p_side_last[side]; },
         fmt::format("A faction of the {} moves last", title(side)))
        .headline();
    q.chance(
         fmt::format("p_{}_last_two", name(side)),
         [=](const TurnOdds& odds) { return odds.p_side_last_two[side]; },
         fmt::format("The {} take the last two of the turns to come", title(side)))
        .headline();
  }
  q.answer([](const RoundSoFar& round) { return turn_odds(round.moved); });
  q.text(turn_order_text);
  return q;
}

}  // namespace coinsim::rebellion1775
