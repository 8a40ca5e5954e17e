#include <fmt/format.h>

#include <optional>

#include "coinsim/query/fields/declare.h"
#include "coinsim/tarleton/queries.h"
#include "coinsim/tarleton/rolls.h"
#include "coinsim/text/format.h"

namespace coinsim::tarleton {
namespace {

constexpr int most_months = 1200;
constexpr int most_counted = 1000;  // battles, SP or leaders: far more than any game has

struct Wait {
  int months = 0;
};

}  // namespace

query::Query pensacola_query() {
  query::Declare<Wait, double> q("pensacola", "When the 6 SP sent to Pensacola return (16.6)");
  q.example("--months 3..8");
  q.integer("months", &Wait::months, 0, most_months, "Months after the one in which they left");
  q.chance("p_back", std::identity{}, "They are back by then").headline();
  q.result(
      "mean_months_away", [](double) { return mean_months_in_pensacola(); },
      "Their whole absence, on average");
  q.answer([](const Wait& wait) { return p_back_from_pensacola(wait.months); });
  q.text([](const Wait& wait, double chance) {
    return fmt::format("They are back within {} {} of the time, and away {} months on average.\n",
                       text::counted(wait.months, "month"), text::percent(chance),
                       mean_months_in_pensacola());
  });
  return q;
}

query::Query parole_query() {
  query::Declare<Wait, double> q("parole", "Whether a captured militia leader is paroled (15.5)");
  q.example("--months 6");
  q.integer("months", &Wait::months, 0, most_months, "Monthly rolls to be made");
  q.chance("p_paroled", std::identity{}, "He is paroled by then");
  q.answer([](const Wait& wait) { return p_paroled(wait.months); });
  q.text([](const Wait& wait, double chance) {
    return fmt::format("He is paroled within {} {} of the time, and returns the month after.\n",
                       text::counted(wait.months, "month"), text::percent(chance));
  });
  return q;
}

query::Query militia_query() {
  struct Hangings {
    int hanged = 0;
  };
  query::Declare<Hangings, double> q("militia", "What hanging leaders costs the British (15.5.5)");
  q.example("--hanged 0..5");
  q.integer("hanged", &Hangings::hanged, 0, most_counted, "The colony's militia leaders hanged");
  q.result("mean_roll", std::identity{}, "The colony's militia roll, on average");
  q.result(
      "mean_gain", [](double mean) { return mean - mean_militia_roll(0); },
      "Its gain over the roll with none hanged");
  q.answer([](const Hangings& hangings) { return mean_militia_roll(hangings.hanged); });
  q.text([](const Hangings& hangings, double mean) {
    return fmt::format("With {} hanged the militia roll averages {}, against {} with none.\n",
                       hangings.hanged, text::decimal(mean), text::decimal(mean_militia_roll(0)));
  });
  return q;
}

query::Query cavalry_query() {
  struct Campaign {
    int battles = 0;
    std::optional<int> cavalry;
  };
  query::Declare<Campaign, CavalryOdds> q("cavalry", "The cavalry that battles cost (11.2.5)");
  q.example("--battles 6 --cavalry 2");
  q.integer("battles", &Campaign::battles, 0, most_counted, "Battles using Cavalry Advantage");
  q.integer("cavalry", &Campaign::cavalry, 0, most_counted, "SP of cavalry; if absent, plenty");
  q.result("mean_lost", &CavalryOdds::mean_lost, "SP lost to this rule, on average");
  q.chance("p_any_lost", &CavalryOdds::p_any_lost, "Some is lost");
  q.chance("p_all_lost", &CavalryOdds::p_all_lost, "The last SP is lost");
  q.answer(
      [](const Campaign& campaign) { return cavalry_odds(campaign.battles, campaign.cavalry); });
  q.text([](const Campaign& campaign, const CavalryOdds& odds) {
    return fmt::format("In {} the cavalry loses {} SP on average: some {} of the time{}.\n",
                       text::counted(campaign.battles, "battle"), text::decimal(odds.mean_lost),
                       text::percent(odds.p_any_lost),
                       campaign.cavalry ? ", and all " + text::percent(odds.p_all_lost) : "");
  });
  return q;
}

query::Query leader_query() {
  struct Endeavor {
    bool alone = false;
    std::optional<int> activation;
  };
  query::Declare<Endeavor, double> q("leader", "Whether a leader moves (10.2.3)");
  q.example("--activation 4 --alone no,yes");
  q.yes_no("alone", &Endeavor::alone, "He moves with no troops");
  q.integer("activation", &Endeavor::activation, 0, 6, "The faces of a die that activate him");
  q.chance("p_moves", std::identity{}, "He moves");
  q.check([](const Endeavor& move) {
    return move.alone || move.activation ? "" : "activation: give 0 to 6, unless he is alone";
  });
  q.answer(
      [](const Endeavor& move) { return p_leader_moves(move.alone, move.activation.value_or(0)); });
  q.text([](const Endeavor& move, double chance) {
    return move.alone ? "Alone, he moves with no Activation roll.\n"
                      : fmt::format("He moves {} of the time. Alone, he would need no roll.\n",
                                    text::percent(chance));
  });
  q.note([](const Endeavor& move) {
    return move.alone ? "" : "Assumes that Activation is one d6, passed on --activation or less.";
  });
  return q;
}

}  // namespace coinsim::tarleton
