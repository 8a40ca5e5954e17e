// This game's part in the words of advice, status and review.
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/rules/game/support.h"

namespace coinsim::liberty {

using analysis::moves_by;

std::string Volume::Analysis::tracks_line(const State& state) {
  const Score score = score_of(state);
  const Calendar& calendar = state.calendar;
  return fmt::format(
      "{} of {}-{}. Support {}, Opposition {}; CBC {}, CRC {}; Patriot Forts {}, Villages {}",
      century + calendar.year, century + calendar.first_year, century + calendar.last_year,
      score.support, score.opposition, score.cbc, score.crc, score.patriot_forts, score.villages);
}

// 7.3
std::string Volume::Analysis::sources_of_score(const State& state, Faction faction) {
  const Score score = score_of(state);
  const auto gap = [](const char* more, int own, const char* less, int other) {
    return fmt::format("{} {} against {} {}", more, own, less, other);
  };
  const std::string casualties = faction == Faction::british
                                     ? gap("Rebellion Casualties", score.crc, "British", score.cbc)
                                     : gap("British Casualties", score.cbc, "Rebellion", score.crc);
  const std::string frontier =
      fmt::format("{} and {}, with {:+} for the Forts", text::counted(score.villages, "Village"),
                  text::counted(score.patriot_forts, "Patriot Fort"), score.rules.fort_bonus);
  return fmt::format(
      "The {} had {}, and {}.", title(faction),
      side_of(faction) == Side::royalist
          ? gap("Support", score.support, "Opposition", score.opposition)
          : gap("Opposition", score.opposition, "Support", score.support),
      faction == Faction::british || faction == Faction::french ? casualties : frontier);
}

std::string Volume::Analysis::offer_name(const step::Answered& answered) {
  const bool plays = answered.answer == Answer::yes;
  if (answered.topic == Topic::stroke) return plays ? "brilliant stroke" : "keep the stroke";
  return plays ? "treaty of alliance" : "no treaty yet";
}

std::pair<Verb, SpaceSet> Volume::Analysis::activity_and_space(const step::Ordered& ordered) {
  const Order& order = ordered.order;
  return {activity_of(order.verb, ordered.faction),
          order.space && order.verb != Verb::displace ? *order.space : SpaceSet{}};
}

analysis::Clauses Volume::Analysis::track_changes(const State& before, const State& after,
                                                  Faction faction) {
  const auto own_losses = side_of(faction) == Side::royalist ? &Score::cbc : &Score::crc;
  analysis::Clauses clauses;
  for (const auto& [what, track] : {std::pair("Support", &Score::support),
                                    {"Opposition", &Score::opposition},
                                    {"CBC", &Score::cbc},
                                    {"CRC", &Score::crc},
                                    {"Patriot Forts", &Score::patriot_forts},
                                    {"Villages", &Score::villages}}) {
    const int change = score_of(after).*track - score_of(before).*track;
    if (change != 0) {
      clauses.push_back(moves_by(what, change) +
                        (track == own_losses && change > 0 ? " (your side's own losses)" : ""));
    }
  }
  return clauses;
}

analysis::Gains Volume::Analysis::gains(const State& before, const State& after, Faction faction) {
  const Side side = side_of(faction);
  const Side enemy = enemy_of(side);
  analysis::Gains found;
  found.add(0.5, "adds {} piece{} to the map",
            after.on_map(pieces_of(side)) - before.on_map(pieces_of(side)));
  found.add(0.7, "takes {} enemy piece{} off the map",
            before.on_map(pieces_of(enemy)) - after.on_map(pieces_of(enemy)));
  found.add(0.4, "gains {} Resource{}", after.resources[faction] - before.resources[faction]);
  found.add(0.3, "gives your ally {} Resource{}",
            after.resources[ally_of(faction)] - before.resources[ally_of(faction)]);
  if (side == Side::rebellion && !after.treaty) {
    found.add(0.5, "brings the Treaty {} French Preparation{} nearer",
              after.french_preparations() - before.french_preparations());
  }

  // 6.4: where each side may buy a shift in Winter Quarters.
  const auto buying = [](const State& state, Side buyer) {
    return all_spaces & (buyer == Side::royalist ? loyalty_spaces(state) : committee_spaces(state));
  };
  const auto purchase = [](Side buyer) -> std::string {
    return buyer == Side::royalist ? "Reward Loyalty" : "Committees of Correspondence";
  };
  const auto held = [](const State& state, Side by) {
    return all_spaces &
           (by == Side::royalist ? state.british_control() : state.rebellion_control());
  };
  if (!is_winter_quarters(before.calendar.current)) {
    found.add_spaces(2, "sets up " + purchase(side) + " in {} for the winter",
                     buying(after, side) - buying(before, side));
    found.add_spaces(1.8, "shuts " + purchase(enemy) + " out of {} for the winter",
                     (buying(before, enemy) - buying(after, enemy)) - after.at(goal_of(enemy)));
  }
  found.add_spaces(1.2, "takes Control of {}", held(after, side) - held(before, side));
  found.add_spaces(1, "ends enemy Control of {}", held(before, enemy) - held(after, enemy));
  found.add_spaces(0.1, "strengthens you in {}",
                   all_spaces & (after[pieces_of(faction)] - before[pieces_of(faction)] > 0));
  if (after.treaty && !before.treaty) found.add(99, "brings the French into the war");
  if (after.fni() != before.fni()) {
    found.add(1, moves_by("the French Navy (FNI)", after.fni() - before.fni()));
  }
  return found;
}

// The other option would score more for the side, but is worse because the ally then wins.
std::string Volume::Analysis::restraint(Faction own, const Reason& reason, const Worth& worth,
                                        const std::string& other, const Reason& of_other,
                                        const Worth& worth_of_other) {
  constexpr double telling_share_for_ally = 0.05;
  const Faction ally = ally_of(own);
  const auto for_side = [&](const Reason& one) {
    return one.total_changes[own] + one.total_changes[ally];
  };
  const double to_ally = worth_of_other.all_wins[ally].value - worth.all_wins[ally].value;
  const double from_own = worth.wins.value - worth_of_other.wins.value;
  if (for_side(of_other) <= for_side(reason) || from_own <= 0 ||
      to_ally < std::max(telling_share_for_ally, from_own)) {
    return {};
  }
  return fmt::format(
      " It holds back, to keep your ally from winning: {} would score more for your side, but "
      "would help the {} and not you.",
      other, title(ally));
}

}  // namespace coinsim::liberty
