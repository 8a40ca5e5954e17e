#include "coinsim/liberty/analysis/advice/reasons.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/rules/game/support.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using Clauses = std::vector<std::string>;

constexpr double telling_share_for_ally = 0.05;

int total_in(const State& state, Faction faction) {
  return margins(score_of(state), faction).total();
}

std::string moves_by(std::string_view what, int change) {
  return fmt::format("{} {} by {}", change > 0 ? "raises" : "lowers", what, std::abs(change));
}

Clauses track_changes(const State& before, const State& after, Faction faction) {
  const auto own_losses = side_of(faction) == Side::royalist ? &Score::cbc : &Score::crc;
  Clauses clauses;
  for (const auto& [what, track] : {std::pair("Support", &Score::support),
                                    {"Opposition", &Score::opposition},
                                    {"CBC", &Score::cbc},
                                    {"CRC", &Score::crc},
                                    {"Patriot Forts", &Score::patriot_forts},
                                    {"Villages", &Score::villages}}) {
    const int change = score_of(after).*track - score_of(before).*track;
    if (change == 0) continue;
    clauses.push_back(moves_by(what, change) +
                      (track == own_losses && change > 0 ? " (your side's own losses)" : ""));
  }
  return clauses;
}

// What the tracks come to: the faction's score (7.3), and its place.
Clauses standing(const State& before, const State& after, const Decision& decision) {
  const Faction own = decision.faction;
  const auto ranking = [&](const State& state) {
    return final_ranking(score_of(state), decision.card_steps.non_players);
  };
  const int change = total_in(after, own) - total_in(before, own);
  const auto [first, second, third, fourth] = ranking(after);
  const int gap = total_in(after, first) - total_in(after, first == own ? second : own);
  std::string place;
  if (first == own) {
    place = fmt::format("{} you first{}", ranking(before)[0] == own ? "keeps" : "puts",
                        gap > 0 ? fmt::format(", {} ahead of the {}", gap, title(second)) : "");
  } else {
    place = gap > 0 ? fmt::format("leaves you {} behind the {}", gap, title(first))
                    : fmt::format("leaves the {} first", title(first));
  }
  return {change == 0 ? "does not change your score" : moves_by("your score", change), place};
}

std::string places(SpaceSet spaces) {
  if (spaces.size() > 3) return text::counted(spaces.size(), "space");
  Clauses titles;
  for (const Space space : spaces) titles.push_back(title(space));
  return text::listed(titles);
}

SpaceSet controlled_by(const State& state, Side side) {
  return side == Side::royalist ? state.british_control() : state.rebellion_control();
}

// What the option gains besides the score, the weightiest first. The weights only order the
// clauses.
Clauses gains(const State& before, const State& after, Faction faction) {
  const Side side = side_of(faction);
  const Side enemy = enemy_of(side);
  std::vector<std::pair<double, std::string>> found;
  const auto add = [&](double weight, const char* words, const auto& figure) {
    const int gain = figure(after) - figure(before);
    if (gain <= 0) return;
    found.emplace_back(weight * gain, fmt::format(fmt::runtime(words), gain, gain == 1 ? "" : "s"));
  };
  add(0.5, "adds {} piece{} to the map",
      [&](const State& state) { return state.on_map(pieces_of(side)); });
  add(0.7, "takes {} enemy piece{} off the map",
      [&](const State& state) { return -state.on_map(pieces_of(enemy)); });
  add(0.4, "gains {} Resource{}", [&](const State& state) { return state.resources[faction]; });
  add(0.3, "gives your ally {} Resource{}",
      [&](const State& state) { return state.resources[ally_of(faction)]; });
  if (side == Side::rebellion && !after.treaty) {
    add(0.5, "brings the Treaty {} French Preparation{} nearer",
        [](const State& state) { return state.french_preparations(); });
  }

  SpaceSet told;
  const auto add_spaces = [&](double weight, const std::string& words, SpaceSet spaces) {
    spaces = (spaces & all_spaces) - told;
    if (spaces) {
      found.emplace_back(weight * spaces.size(), fmt::format(fmt::runtime(words), places(spaces)));
    }
    told |= spaces;
  };
  // 6.4: where each side may buy a shift in Winter Quarters.
  const auto buying = [](const State& state, Side buyer) {
    return buyer == Side::royalist ? loyalty_spaces(state) : committee_spaces(state);
  };
  const auto purchase = [](Side buyer) -> std::string {
    return buyer == Side::royalist ? "Reward Loyalty" : "Committees of Correspondence";
  };
  if (!is_winter_quarters(before.calendar.current)) {
    add_spaces(2, "sets up " + purchase(side) + " in {} for the winter",
               buying(after, side) - buying(before, side));
    add_spaces(1.8, "shuts " + purchase(enemy) + " out of {} for the winter",
               (buying(before, enemy) - buying(after, enemy)) - after.at(goal_of(enemy)));
  }
  add_spaces(1.2, "takes Control of {}", controlled_by(after, side) - controlled_by(before, side));
  add_spaces(1, "ends enemy Control of {}",
             controlled_by(before, enemy) - controlled_by(after, enemy));
  add_spaces(0.1, "strengthens you in {}",
             after[pieces_of(faction)] - before[pieces_of(faction)] > 0);

  if (after.treaty && !before.treaty) found.emplace_back(99, "brings the French into the war");
  if (after.fni() != before.fni()) {
    found.emplace_back(1, moves_by("the French Navy (FNI)", after.fni() - before.fni()));
  }
  if (after.sequence.opening == Opening::command_only && before.sequence.opening == Opening::none) {
    found.emplace_back(0.6, "keeps the Event from the 2nd Eligible faction");
  }
  std::ranges::stable_sort(found, std::greater{}, [](const auto& gain) { return gain.first; });
  Clauses clauses(found.size());
  std::ranges::transform(found, clauses.begin(), [](const auto& gain) { return gain.second; });
  return clauses;
}

}  // namespace

Reason reason_for(const Decision& decision, const Option& option) {
  const State& before = option.before;
  const State& after = option.after;
  Reason reason;
  for (const Faction each : all_factions) {
    reason.total_changes[each] = total_in(after, each) - total_in(before, each);
  }
  const auto& answer = option.kind.answer;
  if (answer && pre_empts(answer->topic) && answer->answer == Answer::no) {
    reason.why = "It keeps the card for later.";
    return reason;
  }
  Clauses others = gains(before, after, decision.faction);
  if (option.kind.verbs == Verb::pass) {
    others.insert(others.begin(), "keeps you Eligible for the next card");
  }
  const Clauses tracks = track_changes(before, after, decision.faction);
  others.resize(std::min<std::size_t>(others.size(), tracks.empty() ? 2 : 1));
  reason.why = option.rolls_dice() ? "With those dice it " : "It ";
  if (!tracks.empty()) {
    reason.why += fmt::format("{}. That {}.", text::listed(tracks),
                              text::join(standing(before, after, decision), ", and "));
    if (!others.empty()) reason.why += fmt::format(" It also {}.", others.front());
  } else if (!others.empty()) {
    reason.why += text::join(others, ", and ") + '.';
  } else {
    reason.why += fmt::format("moves no victory track ({}).", changes_in_brief(before, after));
  }
  return reason;
}

bool add_restraint(Reason& reason, const Worth& worth, const Decision& decision,
                   const Option& other, const Reason& of_other, const Worth& worth_of_other) {
  const Faction own = decision.faction;
  const Faction ally = ally_of(own);
  const auto for_side = [&](const Reason& one) {
    return one.total_changes[own] + one.total_changes[ally];
  };
  const double to_ally = worth_of_other.all_wins[ally].value - worth.all_wins[ally].value;
  const double from_own = worth.wins.value - worth_of_other.wins.value;
  if (for_side(of_other) <= for_side(reason) || from_own <= 0 ||
      to_ally < std::max(telling_share_for_ally, from_own)) {
    return false;
  }
  reason.why += fmt::format(
      " It holds back, to keep your ally from winning: {} would score more for your side, but "
      "would help the {} and not you.",
      other.name, title(ally));
  return true;
}

std::string chances_line(const PerFaction<chance::Estimate>& wins) {
  Clauses parts;
  for (const Faction faction : all_factions) {
    const chance::Estimate& chance = wins[faction];
    // A sampled chance is never shown as a certainty.
    const double shown = chance.width() > 0 ? std::clamp(chance.value, 0.001, 0.999) : chance.value;
    parts.push_back(fmt::format("{} {}", title(faction), text::percent(shown, 0)));
  }
  return text::join(parts);
}

std::string lead_text(const chance::Estimate& lead) {
  const auto shown = [](double points) { return std::abs(points) < 0.05 ? 0 : points; };  // no -0.0
  return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", shown(lead.value), shown(lead.low),
                     shown(lead.high));
}

}  // namespace coinsim::liberty
