#include "coinsim/liberty/analysis/advice/reasons.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/players/search/winter_gains.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr double noticeable = 0.05;
constexpr PerFaction<const char*> owners{"British", "Patriot", "French", "Indian"};

// The boards that a turn leads to, each as likely.
using Throws = std::vector<State>;

double mean_change(const State& before, const Throws& boards, const auto& figure) {
  double sum = 0;
  for (const State& after : boards) sum += figure(after) - figure(before);
  return sum / static_cast<double>(boards.size());
}

int total_in(const State& state, Faction faction) {
  return margins(score_of(state), faction).total();
}

std::string amount(double value) {
  return fmt::format("{:g}", std::round(10 * std::abs(value)) / 10);
}

std::string moves_by(std::string_view what, double change) {
  return fmt::format("{} {} by {}", change > 0 ? "raises" : "lowers", what, amount(change));
}

std::vector<std::string> track_changes(const State& before, const Throws& boards, Faction faction) {
  const auto own_losses = side_of(faction) == Side::royalist ? &Score::cbc : &Score::crc;
  std::vector<std::string> clauses;
  for (const auto& [what, track] : {std::pair("Support", &Score::support),
                                    {"Opposition", &Score::opposition},
                                    {"CBC", &Score::cbc},
                                    {"CRC", &Score::crc},
                                    {"Patriot Forts", &Score::patriot_forts},
                                    {"Villages", &Score::villages}}) {
    const double change = mean_change(
        before, boards, [of = track](const State& state) { return score_of(state).*of; });
    if (std::abs(change) < noticeable) continue;
    clauses.push_back(moves_by(what, change) +
                      (track == own_losses && change > 0 ? " with your side's own losses" : ""));
  }
  return clauses;
}

// What the tracks come to: the faction's total, its chief rival's, and who is first.
std::vector<std::string> consequences(const State& before, const Throws& boards,
                                      const Decision& decision, const PerFaction<double>& changes) {
  const Faction own = decision.faction;
  const auto ranking = [&](const State& state) {
    return final_ranking(score_of(state), decision.seating().non_players);
  };
  const Faction rival = ranking(before)[int{ranking(before)[0] == own}];
  std::vector<std::string> clauses;
  if (std::abs(changes[own]) >= noticeable) clauses.push_back(moves_by("your total", changes[own]));
  // One that mirrors the faction's own goes without saying.
  if (std::abs(changes[rival]) >= noticeable && changes[rival] != -changes[own]) {
    clauses.push_back(moves_by(fmt::format("the {} total", owners[rival]), changes[rival]));
  }
  const auto firsts =
      std::ranges::count_if(boards, [&](const State& after) { return ranking(after)[0] == own; });
  if (firsts == std::ssize(boards)) {
    const Faction second = ranking(boards.front())[1];
    const double gap =
        total_in(before, own) + changes[own] - total_in(before, second) - changes[second];
    clauses.push_back(fmt::format(
        "{} you first{}", ranking(before)[0] == own ? "keeps" : "puts",
        gap >= noticeable ? fmt::format(", {} ahead of the {}", amount(gap), title(second)) : ""));
  } else if (firsts > 0) {
    clauses.push_back(fmt::format("leaves you first on {} of {} throws", firsts, boards.size()));
  } else {
    const Faction leader = ranking(boards.front())[0];
    const double gap =
        total_in(before, leader) + changes[leader] - total_in(before, own) - changes[own];
    clauses.push_back(gap >= noticeable
                          ? fmt::format("leaves you {} behind the {}", amount(gap), title(leader))
                          : fmt::format("leaves the {} first", title(leader)));
  }
  return clauses;
}

std::string places(SpaceSet spaces) {
  if (spaces.size() > 3) return text::counted(spaces.size(), "space");
  std::vector<std::string> titles;
  for (const Space space : spaces) titles.push_back(title(space));
  return text::listed(titles);
}

SpaceSet controlled_by(const State& state, Side side) {
  return side == Side::royalist ? state.british_control() : state.rebellion_control();
}

// What the turn gains besides the score, the weightiest first. The weights only order the clauses.
std::vector<std::string> gains(const State& before, const Throws& boards, Faction faction) {
  const Side side = side_of(faction);
  std::vector<std::pair<double, std::string>> found;
  const auto add = [&](double weight, const char* words, const auto& figure) {
    const double gain = mean_change(before, boards, figure);
    if (gain >= 0.5) {
      found.emplace_back(weight * gain,
                         fmt::format(fmt::runtime(words), amount(gain), gain == 1 ? "" : "s"));
    }
  };
  add(1.5, "would make a Support Phase (6.4) go about {} point{} better for your side",
      [&](const State& state) {
        const WinterGains winter = winter_gains(state);
        return (side == Side::royalist ? 1 : -1) * (winter.loyalty - winter.committees);
      });
  add(0.5, "adds {} piece{} to the map",
      [&](const State& state) { return state.on_map(pieces_of(side)); });
  add(0.7, "takes {} enemy piece{} off the map",
      [&](const State& state) { return -state.on_map(pieces_of(enemy_of(side))); });
  add(0.4, "gains {} Resource{}", [&](const State& state) { return state.resources[faction]; });
  add(0.3, "gives your ally {} Resource{}",
      [&](const State& state) { return state.resources[ally_of(faction)]; });
  if (side == Side::rebellion && !boards.front().treaty) {
    add(0.5, "brings the Treaty {} French Preparation{} nearer",
        [](const State& state) { return state.french_preparations(); });
  }
  // Of spaces, only what holds on every throw.
  SpaceSet taken = all_spaces - controlled_by(before, side);
  SpaceSet broken = controlled_by(before, enemy_of(side));
  SpaceSet entered = all_spaces;
  for (const State& after : boards) {
    taken &= controlled_by(after, side);
    broken -= controlled_by(after, enemy_of(side));
    entered &= after[pieces_of(faction)] - before[pieces_of(faction)] > 0;
  }
  broken -= taken;
  if (taken) found.emplace_back(1.2 * taken.size(), "takes Control of " + places(taken));
  if (broken) found.emplace_back(broken.size(), "ends enemy Control of " + places(broken));
  if (entered - taken - broken) {
    found.emplace_back(0.3, "strengthens you in " + places(entered - taken - broken));
  }
  const State& after = boards.front();
  if (after.treaty && !before.treaty) found.emplace_back(99, "brings the French into the war");
  if (after.fni() != before.fni()) {
    found.emplace_back(1, moves_by("the French Navy (FNI)", after.fni() - before.fni()));
  }
  if (after.sequence.opening == Opening::command_only && before.sequence.opening == Opening::none) {
    found.emplace_back(0.6, "keeps the Event from the 2nd Eligible faction");
  }
  std::ranges::stable_sort(found, std::greater{}, [](const auto& gain) { return gain.first; });
  std::vector<std::string> clauses(found.size());
  std::ranges::transform(found, clauses.begin(), [](const auto& gain) { return gain.second; });
  return clauses;
}

std::string in_play(const Measured& measured, Faction own) {
  if (measured.gain.low <= 0) return {};
  Faction loser = (all_factions - own).front();
  for (const Faction other : all_factions - own) {
    loser = measured.changes[other] < measured.changes[loser] ? other : loser;
  }
  return fmt::format("; in play it wins {:.1f} points more than {}, and costs the {} most",
                     100 * measured.gain.value, measured.other, title(loser));
}

}  // namespace

Reason reason_for(const Decision& decision, const State& board, const Option& option,
                  const Option& other, const Measured& measured) {
  const Faction faction = decision.faction;
  const auto& answer = option.kind.answer;
  const Throws boards = boards_after(decision, option);
  const State before =
      answer && !pre_empts(answer->topic) ? boards_after(decision, other).front() : board;
  Reason reason;
  for (const Faction each : all_factions) {
    reason.total_changes[each] =
        mean_change(before, boards, [=](const State& state) { return total_in(state, each); });
  }
  std::vector<std::string> others = gains(before, boards, faction);
  if (option.kind.verbs == Verb::pass) {
    others.insert(others.begin(), "keeps you Eligible for the next card");
  }
  if (answer && pre_empts(answer->topic) && answer->answer == Answer::no) {
    others = {"keeps the card for later"};
  }
  const std::vector<std::string> tracks = track_changes(before, boards, faction);
  others.resize(std::min<std::size_t>(others.size(), tracks.empty() ? 2 : 1));
  if (tracks.empty()) {
    reason.why = others.empty() ? fmt::format("changes no total ({})",
                                              changes_in_brief(before, boards.front()))
                                : text::listed(others);
  } else {
    reason.why = text::listed(tracks) + ", which " +
                 text::listed(consequences(before, boards, decision, reason.total_changes));
    if (!others.empty()) reason.why += "; it also " + others.front();
  }
  if (std::ranges::count(boards, boards.front()) < std::ssize(boards)) {
    reason.why += " (on average over the dice)";
  }
  reason.why += in_play(measured, faction);
  return reason;
}

std::string chances_and_totals(const Chances& chances, const Reason& reason) {
  std::vector<std::string> parts;
  for (const Faction faction : all_factions) {
    const double change = reason.total_changes[faction];
    parts.push_back(fmt::format("{} {} ({}{})", title(faction),
                                text::percent(std::clamp(chances[faction], 0.0, 1.0), 0),
                                change <= -noticeable ? '-' : '+', amount(change)));
  }
  return text::join(parts);
}

}  // namespace coinsim::liberty
