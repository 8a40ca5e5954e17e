// Kidnap and Coup d'Etat: dice that move tracks, and no pieces.
#include <fmt/format.h>

#include "coinsim/chance/exact.h"
#include "coinsim/error.h"
#include "coinsim/insurgency/colonial_twilight.h"
#include "coinsim/insurgency/queries/queries.h"
#include "coinsim/query/fields/declare.h"
#include "coinsim/text/format.h"

namespace coinsim::insurgency {
namespace {

std::optional<double> if_given(std::optional<int> input, double figure) {
  return input ? std::optional(figure) : std::nullopt;
}

struct KidnapInput {
  int spaces = 1;
  std::optional<int> victim_resources;
  series::Capabilities capabilities;
  std::optional<int> rerolls;

  // A victim whose Resources were not given has more than the dice can take.
  Kidnap chosen() const {
    const int resources = victim_resources.value_or(6 * spaces + 1);
    return {spaces, resources,
            capabilities.unshaded(22) ? rerolls.value_or(best_reroll(resources)) : 0};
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
  double p_all() const {
    return std::ssize(chances) > input.chosen().victim_resources ? std::min(1.0, chances.back())
                                                                 : 0;
  }
  double p_auc_places() const { return chance::at_least_once(1.0 / 6, input.spaces); }
};

std::string kidnap_text(const Takings& takings, bool cuba) {
  const KidnapInput& in = takings.input;
  std::string lines =
      fmt::format("{} Kidnap in {}, from a victim {}.\n\n", cuba ? "26July" : "FARC",
                  text::counted(in.spaces, "space"),
                  in.victim_resources ? "with " + text::counted(*in.victim_resources, "Resource")
                                      : "whose Resources were not given");
  lines +=
      in.victim_resources
          ? fmt::format(
                "It takes {:.2f} Resources on average, and all of them with a chance of {}.\n",
                takings.mean(), text::percent(takings.p_all()))
          : fmt::format("If the victim has {} or more, it takes {:.2f} Resources on average.\n",
                        6 * in.spaces, takings.mean());
  if (in.chosen().rerolls_up_to > 0) {
    lines += fmt::format("Raúl rolls again on {} or less.\n", in.chosen().rerolls_up_to);
  }
  if (in.capabilities.shaded(22)) lines += "Aid rises by twice what is taken.\n";
  if (!cuba) {
    lines += fmt::format("The AUC places a piece with a chance of {}.\n",
                         text::percent(takings.p_auc_places()));
  }
  return lines;
}

using colonial_twilight::Coup;

struct CoupInput {
  std::optional<int> commitment;
  std::optional<int> resources;

  // A track that was not given has room for any gain.
  std::vector<Coup> throws() const {
    return colonial_twilight::coup_d_etat(commitment.value_or(0), resources.value_or(0));
  }
  double mean(const auto& figure) const {
    double sum = 0;
    for (const Coup& coup : throws()) sum += std::invoke(figure, coup);
    return sum / 36;
  }
  double p_winner(std::optional<Faction> winner) const {
    return mean([=](const Coup& coup) { return coup.winner == winner; });
  }
};

std::string coup_text(const CoupInput& in) {
  const auto track = [](std::optional<int> value) {
    return value ? std::to_string(*value) : "not given";
  };
  const auto room = [](std::optional<int> value) { return value ? "" : ", if the track has room"; };
  return fmt::format(
      "Government Coup d'Etat, with Commitment {} and Resources {}.\n\n"
      "{:>7}  the Government rolls higher\n{:>7}  the FLN rolls higher\n{:>7}  a tie, and nothing "
      "happens\n\n"
      "On average over all throws, the Government:\n  gains {:.2f} Commitment{}\n  gains {:.2f} "
      "Resources{}\n  loses {:.2f} Commitment or Troops\n",
      track(in.commitment), track(in.resources), text::percent(in.p_winner(Faction::government)),
      text::percent(in.p_winner(Faction::fln)), text::percent(in.p_winner({})),
      in.mean(&Coup::commitment), room(in.commitment), in.mean(&Coup::resources),
      room(in.resources), in.mean(&Coup::penalty));
}

}  // namespace

query::Query kidnap_query(const Volume& volume) {
  using T = const Takings&;
  const bool cuba = volume.scorers.has(Faction::july26);
  query::Declare<KidnapInput, Takings> q("kidnap", "The Resources that Kidnap takes (4.3.3)");
  q.example(cuba ? "--victim-resources 20 --capabilities 22-unshaded"
                 : "--spaces 2 --victim-resources 8");
  q.integer("victim_resources", &KidnapInput::victim_resources, 0, cuba ? 49 : 99,
            "that the victim has");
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
      return in.capabilities.unshaded(22)
                 ? "Ruling: Raúl rerolls only once, and the new roll stands."
                 : "";
    });
  } else {
    q.integer("spaces", &KidnapInput::spaces, 1, 3, "with the same victim");
  }
  q.result(
       "mean_resources", [](T t) { return if_given(t.input.victim_resources, t.mean()); },
       "taken, on average")
      .headline();
  q.chance(
       "p_takes_all", [](T t) { return if_given(t.input.victim_resources, t.p_all()); },
       "the victim is left with none")
      .headline();
  if (cuba) {
    q.result(
        "mean_aid",
        [](T t) {
          return t.input.capabilities.shaded(22) ? if_given(t.input.victim_resources, 2 * t.mean())
                                                 : 0.0;
        },
        "gained with shaded Raúl");
  } else {
    q.chance("p_auc_places", &Takings::p_auc_places, "a 6 lets the AUC place a piece");
  }
  q.answer([](const KidnapInput& in) { return Takings{in, takings(in.chosen())}; });
  q.text([=](const KidnapInput& /*in*/, T t) { return kidnap_text(t, cuba); });
  q.table(
      "outcomes",
      [](const KidnapInput& in, const sim::Plan& /*plan*/, query::Table& out) {
        if (!in.victim_resources) {
          throw InputError("victim_resources: the outcomes depend on it, so give it");
        }
        out.columns({{"resources"}, {"chance", query::Unit::chance}});
        for (int taken = -1; const double chance : takings(in.chosen())) {
          if (++taken, chance > 0) out.row({taken, chance});
        }
      },
      "a row for each sum taken");
  q.note([](const KidnapInput& in) {
    return in.victim_resources ? "" : "Give --victim-resources to learn what it takes.";
  });
  q.note([=](const KidnapInput& /*in*/) {
    return fmt::format(
        "This assumes that the victim has no {} there, which would be taken in place of the roll.",
        cuba ? "Cash" : "Shipment");
  });
  return q;
}

query::Query coup_query() {
  using C = const CoupInput&;
  query::Declare<CoupInput, CoupInput> q("coup", "What Coup d'Etat is worth (5.1.5)");
  q.example("--commitment 48 --resources 20");
  q.integer("commitment", &CoupInput::commitment, 0, 50, "now, since the track ends at 50");
  q.integer("resources", &CoupInput::resources, 0, 50, "the Government's, likewise");
  q.chance(
       "p_government_wins", [](C c) { return c.p_winner(Faction::government); }, "it rolls higher")
      .headline();
  q.chance(
      "p_fln_wins", [](C c) { return c.p_winner(Faction::fln); }, "it rolls higher");
  q.chance(
      "p_tie", [](C c) { return c.p_winner({}); }, "nothing happens");
  q.result(
       "mean_commitment", [](C c) { return if_given(c.commitment, c.mean(&Coup::commitment)); },
       "gained, over all throws")
      .headline();
  q.result(
       "mean_resources", [](C c) { return if_given(c.resources, c.mean(&Coup::resources)); },
       "gained, likewise")
      .headline();
  q.result(
       "mean_penalty", [](C c) { return c.mean(&Coup::penalty); },
       "Commitment or Troops lost, likewise")
      .headline();
  q.answer([](C in) { return in; });
  q.text([](C in, C /*answer*/) { return coup_text(in); });
  q.note([](C in) {
    return in.commitment ? "" : "Give --commitment to learn its gain, since the track ends at 50.";
  });
  q.note([](C in) {
    return in.resources ? "" : "Give --resources to learn their gain, since the track ends at 50.";
  });
  q.table(
      "outcomes",
      [](C in, const sim::Plan& /*plan*/, query::Table& out) {
        out.columns({{"government_die"},
                     {"fln_die"},
                     {"chance", query::Unit::chance},
                     {"winner"},
                     {"commitment"},
                     {"resources"},
                     {"penalty"}});
        for (int at = 0; const auto& [winner, commitment, resources, penalty] : in.throws()) {
          out.row({at / 6 + 1, at % 6 + 1, 1.0 / 36, std::string(winner ? name(*winner) : "none"),
                   commitment == 0 || in.commitment ? query::to_cell(commitment) : query::Cell{},
                   resources == 0 || in.resources ? query::to_cell(resources) : query::Cell{},
                   penalty});
          ++at;
        }
      },
      "a row for each throw");
  return q;
}

}  // namespace coinsim::insurgency
