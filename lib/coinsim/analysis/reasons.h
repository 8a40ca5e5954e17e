// Internal. What an option does to the score and the board, in a few sentences. All of it is read
// off the board before and after the option's own steps.
#pragma once

#include "coinsim/analysis/clauses.h"
#include "coinsim/analysis/option.h"
#include "coinsim/text/format.h"

namespace coinsim::analysis {

template <class V>
struct Reason {
  PerSeat<V, int> total_changes;
  // Such as "It raises CRC by 2. That raises your score by 2, and puts you first, 1 ahead of the
  // French."
  std::string why;
};

// A faction's score now (7.3).
template <class V>
int total_in(const State<V>& state, Faction<V> faction) {
  return static_cast<int>(V::Search::standing(state).total(faction));
}

// What the tracks come to: the faction's score, and its place.
template <class V>
Clauses standing_after(const State<V>& before, const State<V>& after, const Decision<V>& decision) {
  const Faction<V> own = decision.faction;
  const auto ranking = [&](const State<V>& state) {
    return V::Analysis::ranking(state, decision.card_steps.non_players);
  };
  const int change = total_in<V>(after, own) - total_in<V>(before, own);
  const auto [first, second, third, fourth] = ranking(after);
  const int gap = total_in<V>(after, first) - total_in<V>(after, first == own ? second : own);
  std::string place;
  if (first == own) {
    place = fmt::format("{} you first{}", ranking(before)[0] == own ? "keeps" : "puts",
                        gap > 0 ? fmt::format(", {} ahead of the {}", gap, title(second)) : "");
  } else {
    place = gap > 0 ? fmt::format("leaves you {} behind the {}", gap, title(first))
                    : fmt::format("leaves the {} first", title(first));
  }
  const std::string score = fmt::format("your {}", V::Analysis::score_word);
  return {change == 0 ? "does not change " + score : moves_by(score, change), place};
}

template <class V>
Reason<V> reason_for(const Decision<V>& decision, const Option<V>& option) {
  const State<V>& before = option.before;
  const State<V>& after = option.after;
  Reason<V> reason;
  for (const auto each : V::seats) {
    reason.total_changes[each] = total_in<V>(after, each) - total_in<V>(before, each);
  }
  const auto& answer = option.kind.answer;
  if (answer && V::pre_empts(answer->topic) && answer->answer == Answer::no) {
    reason.why = "It keeps the card for later.";
    return reason;
  }

  Gains gains = V::Analysis::gains(before, after, decision.faction);
  using Opening = decltype(before.sequence.opening);
  if (after.sequence.opening == Opening::command_only && before.sequence.opening == Opening::none) {
    gains.add(0.6, "keeps the Event from the 2nd Eligible faction");
  }
  Clauses others = gains.clauses();
  if (option.kind.verbs == Verb<V>::pass) {
    others.insert(others.begin(), "keeps you Eligible for the next card");
  }
  const Clauses tracks = V::Analysis::track_changes(before, after, decision.faction);
  others.resize(std::min<std::size_t>(others.size(), tracks.empty() ? 2 : 1));
  reason.why = option.rolls_dice() ? "With one possible roll it " : "It ";
  if (!tracks.empty()) {
    reason.why += fmt::format("{}. That {}.", text::listed(tracks),
                              text::join(standing_after(before, after, decision), ", and "));
    if (!others.empty()) reason.why += fmt::format(" It also {}.", others.front());
  } else if (!others.empty()) {
    reason.why += text::join(others, ", and ") + '.';
  } else {
    reason.why += fmt::format("moves no victory track ({}).", changes_in_brief(before, after));
  }
  return reason;
}

// "British 31%, Patriots ..."
template <class V>
std::string chances_line(const PerSeat<V, chance::Estimate>& wins) {
  Clauses parts;
  for (const auto faction : V::seats) {
    const chance::Estimate& chance = wins[faction];
    // A sampled chance is never shown as a certainty.
    const double shown = chance.width() > 0 ? std::clamp(chance.value, 0.001, 0.999) : chance.value;
    parts.push_back(fmt::format("{} {}", title(faction), text::percent(shown, 0)));
  }
  return text::join(parts);
}

}  // namespace coinsim::analysis
