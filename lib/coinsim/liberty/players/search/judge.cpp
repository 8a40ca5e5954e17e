#include "coinsim/liberty/players/search/judge.h"

#include <bit>
#include <cstring>

#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/search/search.h"

namespace coinsim::liberty {
namespace {

// The two halves overlap, since there are fewer spaces than lanes in both.
SpaceSet differing(const PerSpace<std::int8_t>& one, const PerSpace<std::int8_t>& other) {
  const auto from = [&](std::size_t first) {
    lanes::Lanes some;
    lanes::Lanes others;
    std::memcpy(&some, &one.values[first], sizeof(lanes::Lanes));
    std::memcpy(&others, &other.values[first], sizeof(lanes::Lanes));
    return SpaceSet::from_bits(lanes::bits_of(some != others) << first);
  };
  return from(0) | from(sizeof one - sizeof(lanes::Lanes));
}

const learn::Part& space_part(const learn::Network& network, const SpaceView& view) {
  const auto [some, others] = std::bit_cast<std::array<std::uint64_t, 2>>(view.pieces);
  std::uint64_t rest = view.leaders.bits();
  [&](auto... bytes) { ((rest = rest << 8 | static_cast<std::uint8_t>(bytes)), ...); }(
      view.space, view.level, view.propaganda, view.raids, view.squadrons,
      view.force_per_die << 3 | view.most_dice);
  return search::recalled<10>(std::array{some, others, rest, network.serial()},
                              [&] { return network.part(space_inputs(view)); });
}

const learn::Part& box_part(const learn::Network& network, const State& state) {
  const BoxView view = boxes_of(state);
  std::array<std::uint64_t, 2 * boxes.size() + 2> key{network.serial(),
                                                      static_cast<std::uint64_t>(view.squadrons)};
  std::memcpy(&key[2], &view.pieces, sizeof view.pieces);
  return search::recalled<7>(key, [&] { return network.part(box_inputs(view)); });
}

}  // namespace

bool end_is_near(const State& state, int cards) {
  Calendar soon = state.calendar;
  soon.events_played += cards;
  if (winter_chance(soon) == 0) return false;
  const int lead = std::abs(state.total_support() - state.total_opposition());
  return soon.is_last_year() || lead > state.rules.victory_lead - search_settings.lead_near_the_end;
}

Judge::Judge(const Evaluator& evaluator) : networks_(evaluator.weights().networks) {}

Judge::Changes Judge::changes_in(const State& state) const {
  if (state.rules.battle.force_per_die != anchor_.rules.battle.force_per_die ||
      state.rules.battle.most_dice != anchor_.rules.battle.most_dice) {
    return {all_spaces, true};
  }
  Counts differs = (state.levels ^ anchor_.levels) | (state.squadrons ^ anchor_.squadrons);
#pragma GCC unroll 11
  for (std::size_t i = 0; i < 11; ++i) {
    differs = differs | (state.pieces.values[i] ^ anchor_.pieces.values[i]);
  }
  SpaceSet spaces = (all_spaces - (differs == 0)) |
                    differing(state.propaganda, anchor_.propaganda) |
                    differing(state.raids, anchor_.raids);
  if (state.leader_space != anchor_.leader_space || state.leader != anchor_.leader) {
    for (const Faction faction : all_factions) {
      const SpaceSet posts{state.leader_space[faction], anchor_.leader_space[faction]};
      if (posts.several() || state.leader[faction] != anchor_.leader[faction]) spaces |= posts;
    }
  }
  return {spaces & all_spaces, (differs[Space::available] | differs[Space::unavailable] |
                                differs[Space::casualties]) != 0};
}

const learn::Part& Judge::discard_part(const CardSet& discards) {
  return last_discards_.get(discards, [&] { return network_->part(discard_inputs(discards)); });
}

const learn::Whole& Judge::whole(const Situation& situation, const Tracks& tracks) {
  const learn::Whole& base = last_situation_.get(situation, [&] {
    last_tracks_.view.reset();
    return network_->whole(situation_inputs(situation));
  });
  return last_tracks_.get(tracks, [&] {
    learn::Whole row = base;
    network_->add(row, track_inputs(situation, tracks));
    return row;
  });
}

learn::Judgement Judge::with_habits(const learn::Part& sum, const learn::Whole& rest) const {
  static constexpr learn::Part nothing{};
  learn::Whole whole;
  for (std::size_t i = 0; i < whole.size(); ++i) whole[i] = (rest[i] + sum[i]) * (*habits)[i];
  return network_->judge(nothing, whole);
}

void Judge::anchor(const State& state, Seating seating) {
  const learn::Network* network = &networks_[network_for(state.calendar, seating)];
  const bool afresh = std::exchange(network_, network) != network;
  if (afresh) {
    last_discards_.view.reset();
    last_situation_.view.reset();
  }
  const auto replace = [&](learn::Part& part, const learn::Part& now) {
    network_->replace(sum_, sum_, part, now);
    part = now;
  };
  const Changes changes = afresh ? Changes{all_spaces, true} : changes_in(state);
  for (const Space space : changes.spaces) {
    replace(spaces_[space], space_part(*network_, view_of(state, space)));
  }
  if (changes.boxes) replace(boxes_, box_part(*network_, state));
  if (afresh || state.calendar.played != anchor_.calendar.played) {
    replace(discards_, discard_part(state.calendar.played));
  }
  anchor_ = state;
}

Outlook Judge::with_check(const State& state, Seating seating, Offers offers) {
  if (!is_winter_quarters(state.calendar.current)) return (*this)(state, seating, offers);
  return (*this)(state, seating, victory_check(seated_game(state, seating)));
}

// Incremental evaluation. The network sums a part for each space, so only the spaces that differ
// from the anchor are worked out. Parts are rounded to a grid on which sums are exact, and so the
// result is the same whatever the anchor was.
Outlook Judge::operator()(const State& state, Seating seating, Offers offers,
                          const Tracks& tracks) {
  if (network_ != &networks_[network_for(state.calendar, seating)]) anchor(state, seating);
  learn::Part changed;
  const learn::Part* sum = &sum_;
  const auto update = [&](const learn::Part& before, const learn::Part& now) {
    network_->replace(changed, *std::exchange(sum, &changed), before, now);
  };
  const Changes changes = changes_in(state);
  for (const Space space : changes.spaces) {
    update(spaces_[space], space_part(*network_, view_of(state, space)));
  }
  if (changes.boxes) update(boxes_, box_part(*network_, state));
  if (state.calendar.played != anchor_.calendar.played) {
    update(discards_, discard_part(state.calendar.played));
  }

  const learn::Whole& rest = whole(situation_of(state, seating, offers), tracks);
  const bool habits_count =
      habits && state.calendar.is_last_year() && (all_factions - seating.non_players).several();
  const learn::Judgement judgement =
      habits_count ? with_habits(*sum, rest) : network_->judge(*sum, rest);
  return Volume::Search::standing(tracks.score).add(judgement);
}

learn::Part Judge::slopes(const State& state, Seating seating, Faction faction) {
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
        search::margin_unit * gain_from([i](Outlook& o) -> float& { return o.margins[i]; }, 1);
  }
  return network_->slopes(sum_, last_tracks_.row, wanted);
}

float Judge::worth_of(const SpaceView& view, const learn::Part& slopes) const {
  return learn::dot(space_part(*network_, view), slopes);
}

}  // namespace coinsim::liberty
