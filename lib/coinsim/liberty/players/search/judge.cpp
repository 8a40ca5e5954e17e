#include "coinsim/liberty/players/search/judge.h"

#include <cstring>

#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/search/settings.h"

namespace coinsim::liberty {
namespace {

constexpr float margin_unit = 6;  // of the network's values

std::array<float, 3> margins_of(const Score& score) {
  const Margins british = margins(score, Faction::british);
  return {static_cast<float>(british.lead), static_cast<float>(british.second),
          static_cast<float>(margins(score, Faction::indians).second)};
}

SpaceSet differing(const PerSpace<std::int8_t>& one, const PerSpace<std::int8_t>& other) {
  SpaceSet spaces;
  if (std::memcmp(&one, &other, sizeof one) == 0) return spaces;
  for (const Space space : all_spaces) spaces |= one[space] != other[space] ? space : SpaceSet{};
  return spaces;
}

CardSet after_card(const Calendar& calendar) {
  return CardSet(calendar.played).set(index(calendar.current));
}

void replace(learn::Part& sum, learn::Part& part, const learn::Part& now) {
  sum -= part;
  sum += part = now;
}

}  // namespace

float Outlook::total(Faction faction) const {
  const float royalist =
      margins[0] + margins[faction == Faction::british || faction == Faction::french ? 1 : 2];
  return (side_of(faction) == Side::royalist ? royalist : -royalist) + handicap[faction];
}

Outlook outlook_at_end(const State& state, Faction winner) {
  Outlook outlook{.margins = margins_of(score_of(state)), .handicap = state.rules.handicap};
  outlook.wins[winner] = 1;
  return outlook;
}

learn::Judgement judgement_for(const Outlook& outlook, const State& state) {
  learn::Judgement judgement;
  std::ranges::copy(outlook.wins.values, judgement.chances.begin());
  const auto now = margins_of(score_of(state));
  for (std::size_t i = 0; i < now.size(); ++i) {
    judgement.values[i] = (outlook.margins[i] - now[i]) / margin_unit;
  }
  return judgement;
}

float chance_of(const Outlook& outlook, Faction faction, Seating seating) {
  const Faction ally = ally_of(faction);
  const bool whole_side =
      seating.solo != Solo::no && !(seating.non_players & FactionSet{faction, ally});
  return outlook.wins[faction] + (whole_side ? outlook.wins[ally] : 0);
}

float aim_of(const Outlook& outlook, Faction faction, Seating seating) {
  float best_rival = -most_casualties;
  for (const Faction rival : all_factions - faction) {
    best_rival = std::max(best_rival, outlook.total(rival));
  }
  return chance_of(outlook, faction, seating) +
         search_settings.worth_of_point * (outlook.total(faction) - best_rival);
}

bool end_is_near(const State& state, int cards) {
  Calendar soon = state.calendar;
  soon.events_played += cards;
  if (winter_chance(soon) == 0) return false;
  const int lead = std::abs(state.total_support() - state.total_opposition());
  return soon.year == soon.last_year ||
         lead > state.rules.victory_lead - search_settings.lead_near_the_end;
}

Judge::Judge(const Evaluator& evaluator)
    : network_(evaluator.weights().network), anchor_(empty_board()) {
  for (const Space space : all_spaces) {
    replace(sum_, spaces_[space], network_.part(space_inputs(anchor_, space)));
  }
  replace(sum_, boxes_, network_.part(box_inputs(anchor_)));
  replace(sum_, discards_, network_.part(discard_inputs(anchor_.calendar.played)));
  discards_after_card_ = discards_;
}

SpaceSet Judge::spaces_changed(const State& state) const {
  SpaceSet same = (state.levels == anchor_.levels) & (state.squadrons == anchor_.squadrons);
  for (const Piece piece : all_pieces) same &= state[piece] == anchor_[piece];
  for (const Faction faction : all_factions) {
    const SpaceSet posts{state.leader_space[faction], anchor_.leader_space[faction]};
    if (posts.several() || state.leader[faction] != anchor_.leader[faction]) same -= posts;
  }
  return (all_spaces - same) | differing(state.propaganda, anchor_.propaganda) |
         differing(state.raids, anchor_.raids);
}

bool Judge::boxes_changed(const State& state) const {
  int changes = state.squadrons[Space::unavailable] ^ anchor_.squadrons[Space::unavailable];
  for (const Piece piece : all_pieces) {
    for (const Space box : {Space::available, Space::unavailable, Space::casualties}) {
      changes |= state.count(piece, box) ^ anchor_.count(piece, box);
    }
  }
  return changes != 0;
}

learn::Part Judge::discard_part(const CardSet& discards) const {
  if (discards == anchor_.calendar.played) return discards_;
  if (discards == after_card(anchor_.calendar)) return discards_after_card_;
  return network_.part(discard_inputs(discards));
}

void Judge::anchor(const State& state) {
  for (const Space space : spaces_changed(state)) {
    replace(sum_, spaces_[space], network_.part(space_inputs(state, space)));
  }
  if (boxes_changed(state)) replace(sum_, boxes_, network_.part(box_inputs(state)));
  const learn::Part now = discard_part(state.calendar.played);
  discards_after_card_ = discard_part(after_card(state.calendar));
  replace(sum_, discards_, now);
  anchor_ = state;
}

Outlook Judge::with_check(const State& state, Seating seating, Strokes strokes) const {
  if (!is_winter_quarters(state.calendar.current)) return (*this)(state, seating, strokes);
  return (*this)(state, seating, victory_check(seated_game(state, seating)));
}

// Incremental evaluation. The network sums a part for each space, so only the spaces that differ
// from the anchor are worked out. Parts are rounded to a grid on which sums are exact, and so the
// result is the same whatever the anchor was.
Outlook Judge::operator()(const State& state, Seating seating, Strokes strokes) const {
  learn::Part sum = sum_;
  const auto update = [&](const learn::Part& before, const learn::Part& now) {
    sum -= before;
    sum += now;
  };
  for (const Space space : spaces_changed(state)) {
    update(spaces_[space], network_.part(space_inputs(state, space)));
  }
  if (boxes_changed(state)) update(boxes_, network_.part(box_inputs(state)));
  if (state.calendar.played != anchor_.calendar.played) {
    update(discards_, discard_part(state.calendar.played));
  }

  const Score score = score_of(state);
  const learn::Judgement judgement =
      network_.judge(sum, network_.whole(whole_inputs(state, score, seating, strokes)));
  Outlook outlook{.margins = margins_of(score), .handicap = state.rules.handicap};
  std::ranges::copy(judgement.chances, std::begin(outlook.wins.values));
  for (std::size_t i = 0; i < outlook.margins.size(); ++i) {
    outlook.margins[i] += margin_unit * judgement.values[i];
  }
  return outlook;
}

learn::Part Judge::slopes(const State& state, Seating seating, Faction faction) const {
  const Outlook now = (*this)(state, seating);
  const auto gain_from = [&](auto figure, float step) {
    Outlook other = now;
    figure(other) += step;
    return aim_of(other, faction, seating) - aim_of(now, faction, seating);
  };
  learn::Judgement wanted;
  for (std::size_t i = 0; i < wanted.chances.size(); ++i) {
    wanted.chances[i] = gain_from([i](Outlook& o) -> float& { return o.wins.values[i]; }, 1);
  }
  for (std::size_t i = 0; i < wanted.values.size(); ++i) {
    wanted.values[i] =
        margin_unit * gain_from([i](Outlook& o) -> float& { return o.margins[i]; }, 1);
  }
  return network_.slopes(
      sum_, network_.whole(whole_inputs(state, score_of(state), seating, Strokes::declined)),
      wanted);
}

float Judge::worth_of_change(const State& state, Space space, const learn::Part& slopes) const {
  learn::Part change = network_.part(space_inputs(state, space));
  return learn::dot(change -= spaces_[space], slopes);
}

}  // namespace coinsim::liberty
