// Kidnap and Coup d'Etat: dice that move tracks, and no pieces.
#include "coinsim/chance/exact.h"
#include "coinsim/insurgency/colonial_twilight.h"
#include "coinsim/insurgency/queries/queries.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::insurgency {
namespace {

struct KidnapInput : Kidnap {
  series::Capabilities capabilities;
  std::optional<int> rerolls;

  Kidnap chosen() const {
    return {spaces, victim_resources,
            capabilities.unshaded(22) ? rerolls.value_or(best_reroll(victim_resources)) : 0};
  }
};

struct Takings {
  KidnapInput input;
  std::vector<double> chances;

  double mean() const {
    double sum = 0;
    for (std::size_t taken = 0; taken < chances.size(); ++taken) {
      sum += static_cast<double>(taken) * chances[taken];
    }
    return sum;
  }
};

using Coups = std::vector<colonial_twilight::Coup>;

}  // namespace

query::Query kidnap_query(const Volume& volume) {
  using T = const Takings&;
  const bool cuba = volume.scorers.has(Faction::july26);
  query::Declare<KidnapInput, Takings> q("kidnap", "The Resources that Kidnap takes (4.3.3)");
  q.example(cuba ? "--victim-resources 20 --capabilities 22-unshaded"
                 : "--spaces 2 --victim-resources 8");
  q.integer("victim_resources", &Kidnap::victim_resources, 0, cuba ? 49 : 99, "that the victim has")
      .by_default("18");
  if (cuba) {
    q.parsed(
        "capabilities", &KidnapInput::capabilities,
        [&volume](const std::string& list) {
          return series::read_capabilities(list, volume.cards);
        },
        "22-unshaded or 22-shaded, for Raúl");
    q.integer("rerolls", &KidnapInput::rerolls, 0, 6,
              "with Raúl, a roll of so much or less is rolled again; by default what is best");
    q.check([](const KidnapInput& in) {
      return in.rerolls && !in.capabilities.unshaded(22)
                 ? "rerolls: only unshaded Raúl allows one (card 22)"
                 : "";
    });
    q.result(
        "rerolls", [](T t) { return t.input.chosen().rerolls_up_to; },
        "the highest roll that is rolled again");
    q.note([](const KidnapInput& in) {
      return in.capabilities.has(22)
                 ? "Raúl is known only at second hand. Ruling: one reroll, which stands."
                 : "";
    });
  } else {
    q.integer("spaces", &Kidnap::spaces, 1, 3, "with the same victim");
  }
  q.result("mean_resources", &Takings::mean, "taken, on average").headline();
  q.chance(
       "p_takes_all",
       [](T t) {
         return std::ssize(t.chances) > t.input.victim_resources ? std::min(1.0, t.chances.back())
                                                                 : 0.0;
       },
       "the victim is left with none")
      .headline();
  if (cuba) {
    q.result(
        "mean_aid", [](T t) { return t.input.capabilities.shaded(22) ? 2 * t.mean() : 0.0; },
        "gained with shaded Raúl");
  } else {
    q.chance(
        "p_auc_places", [](T t) { return chance::at_least_once(1.0 / 6, t.input.spaces); },
        "a 6 lets the AUC place a piece");
  }
  q.answer([](const KidnapInput& in) { return Takings{in, takings(in.chosen())}; });
  q.table(
      "outcomes",
      [](const KidnapInput& in, const sim::Plan& /*plan*/, query::Table& out) {
        out.columns({{"resources"}, {"chance", query::Unit::chance}});
        for (int taken = -1; const double chance : takings(in.chosen())) {
          if (++taken, chance > 0) out.row({taken, chance});
        }
      },
      "a row for each sum taken");
  q.note([](const KidnapInput& /*in*/) {
    return "Exact. Assumes that the Guerrillas outnumber the Police, and that there is no Cash or "
           "Shipment to take in place of the roll.";
  });
  return q;
}

query::Query coup_query() {
  using colonial_twilight::Coup;
  const auto mean = [](auto figure) {
    return [=](const Coups& throws) {
      double sum = 0;
      for (const Coup& coup : throws) sum += figure(coup);
      return sum / static_cast<double>(throws.size());
    };
  };
  struct Tracks {
    int commitment = 25;
    int resources = 25;
  };
  query::Declare<Tracks, Coups> q("coup", "What Coup d'Etat is worth (5.1.5)");
  q.example("--commitment 48");
  q.integer("commitment", &Tracks::commitment, 0, 50, "now, since the track ends at 50");
  q.integer("resources", &Tracks::resources, 0, 50, "the Government's, likewise");
  q.chance("p_government_wins", mean([](const Coup& c) { return c.winner == Faction::government; }),
           "it rolls higher")
      .headline();
  q.chance("p_fln_wins", mean([](const Coup& c) { return c.winner == Faction::fln; }),
           "it rolls higher");
  q.chance("p_tie", mean([](const Coup& c) { return !c.winner; }), "nothing happens");
  q.result("mean_commitment", mean([](const Coup& c) { return c.commitment; }),
           "gained, over all throws")
      .headline();
  q.result("mean_resources", mean([](const Coup& c) { return c.resources; }), "gained, likewise")
      .headline();
  q.result("mean_penalty", mean([](const Coup& c) { return c.penalty; }),
           "Commitment or Troops lost, likewise")
      .headline();
  const auto throws = [](const Tracks& in) {
    return colonial_twilight::coup_d_etat(in.commitment, in.resources);
  };
  q.answer(throws);
  q.table(
      "outcomes",
      [=](const Tracks& in, const sim::Plan& /*plan*/, query::Table& out) {
        out.columns({{"government_die"},
                     {"fln_die"},
                     {"chance", query::Unit::chance},
                     {"winner"},
                     {"commitment"},
                     {"resources"},
                     {"penalty"}});
        for (int at = 0; const auto& [winner, commitment, resources, penalty] : throws(in)) {
          out.row({at / 6 + 1, at % 6 + 1, 1.0 / 36, std::string(winner ? name(*winner) : "none"),
                   commitment, resources, penalty});
          ++at;
        }
      },
      "a row for each throw");
  return q;
}

}  // namespace coinsim::insurgency
