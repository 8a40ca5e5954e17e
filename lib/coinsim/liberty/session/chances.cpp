#include "coinsim/liberty/session/chances.h"

#include "coinsim/liberty/search/playout.h"

namespace coinsim::liberty {

Evaluation evaluate_within_card(const Trail& trail, const PerFaction<Play>& play, Solo solo,
                                const Evaluator& evaluator) {
  constexpr int throws = 32;
  const Decision nobodys{trail, Faction{}, play,
                         solo,  evaluator, follows_flowchart(play[Faction{}])};
  Evaluation mean;
  for (int trial = 0; trial < throws; ++trial) {
    const Outlook outlook = outlook_after(nobodys, {}, {0, static_cast<std::uint64_t>(trial)}, 0);
    for (const Faction faction : all_factions) {
      mean.wins[faction] += outlook.wins[faction] / throws;
      mean.totals[faction] += outlook.total(faction) / throws;
    }
  }
  return mean;
}

Evaluation evaluate_course(const Course& course) {
  const Heading& heading = course.heading();
  if (course.at_rest()) {
    return heading.evaluator.evaluate(course.state_at_rest(), heading.non_players, heading.solo);
  }
  return evaluate_within_card(course.trail(), players_for(heading), heading.solo,
                              heading.evaluator);
}

}  // namespace coinsim::liberty
