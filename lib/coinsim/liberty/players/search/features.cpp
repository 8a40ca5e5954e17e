#include "coinsim/liberty/players/search/features.h"

#include "coinsim/liberty/players/search/input_layout.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

void add_calendar(const Calendar& calendar, bool treaty, Inputs& inputs) {
  const int between_cards = int{calendar.current == Card::none};
  const int left = calendar.last_year - calendar.year;
  const int events = calendar.events_played - (pile_size - 1) * calendar.winters_played();
  inputs.add(whole::year, 2 * (calendar.year - 75) + int{treaty});
  inputs.add(whole::campaigns_left, 2 * left + int{treaty});
  inputs.add(whole::card_in_campaign,
             4 * std::clamp(events + 5, 0, 15) + 2 * between_cards + int{left == 0});
  inputs.add(whole::winter, is_winter_quarters(calendar.current) ? 2 : between_cards,
             winter_chance(calendar));
}

// Grows as the game nears its end, and passes 1 with two Events left.
float nearness_of_end(const Calendar& calendar) {
  const int events_left =
      (pile_size - 1) * (calendar.last_year - calendar.first_year + 1) - calendar.events_played;
  return 6.0F / static_cast<float>(4 + events_left);
}

void add_score(const Calendar& calendar, const Score& score, Inputs& inputs) {
  const float nearness = nearness_of_end(calendar);
  const Margins british = margins(score, Faction::british);
  const int frontier = margins(score, Faction::indians).second;
  for (int which = 0; const int margin : {british.lead, british.second, frontier}) {
    inputs.add(whole::margins, which++, static_cast<float>(margin) / 8);
    inputs.add(whole::margins, which++, static_cast<float>(margin) * nearness / 4);
  }
  inputs.add_clamped(whole::lead, british.lead + whole::lead.size / 2);
  inputs.add_clamped(whole::casualties, british.second + whole::casualties.size / 2);
  inputs.add_clamped(whole::frontier, frontier + whole::frontier.size / 2);
  // 7.3: whatever the lead, this says whether the British and Patriots or their allies can win.
  inputs.add_clamped(whole::pair_lead, british.second - frontier + whole::pair_lead.size / 2);
  if (const int past = std::abs(british.second) - whole::casualties.size / 2; past > 0) {
    inputs.add(whole::far_casualties,
               2 * std::min(past / 4, layout::far_bands - 1) + int{british.second > 0});
  }
  const int step = std::abs(british.lead) - british.victory_lead + 5;
  if (step < 0) return;
  inputs.add(whole::short_of_check,
             2 * std::min(step, layout::check_steps - 1) + int{british.lead > 0});
  for (const Faction faction : all_factions) {
    if (!passes_check(score, faction)) continue;
    inputs.add(whole::passes_check, 2 * index(faction));
    inputs.add(whole::passes_check, 2 * index(faction) + 1, winter_chance(calendar));
  }
}

void add_house_rules(const Situation& situation, Inputs& inputs) {
  const Rules& rules = situation.rules;
  constexpr Rules printed;
  if (rules == printed) return;
  const float nearness = nearness_of_end(situation.calendar);
  inputs.add(whole::victory_lead, 0,
             static_cast<float>(rules.victory_lead - printed.victory_lead) / 4);
  const auto precedes = [](const Rules& in, Faction one, Faction other) {
    return std::ranges::find(in.tie_order, one) < std::ranges::find(in.tie_order, other);
  };
  for (const Faction faction : all_factions) {
    const auto points = static_cast<float>(rules.handicap[faction]);
    inputs.add(whole::handicaps, 2 * index(faction), points / 4);
    inputs.add(whole::handicaps, 2 * index(faction) + 1, points * nearness / 4);
    if (rules.tie_order == printed.tie_order) continue;
    for (const Faction other : all_factions) {
      if (precedes(rules, faction, other) && precedes(printed, other, faction)) {
        inputs.add(whole::ties_reversed, layout::faction_count * index(faction) + index(other));
      }
    }
  }
}

// A Stroke is worth most when Winter Quarters may follow, and above all the last.
void add_strokes(InputRange range, FactionSet factions, const Calendar& calendar, Inputs& inputs) {
  for (const Faction faction : factions) {
    inputs.add(range, 3 * index(faction));
    inputs.add(range, 3 * index(faction) + 1 + int{calendar.is_last_year()},
               winter_chance(calendar));
  }
}

// 2.3.8: those who may play a Stroke before anyone takes a turn.
FactionSet strikers(const State& state, Offers offers) {
  const Card card = state.calendar.current;
  FactionSet factions;
  if (card != Card::none && (offers == Offers::declined || is_winter_quarters(card))) return {};
  for (const Faction faction : state.brilliant_strokes) {
    if (may_play_stroke(state, faction)) factions |= faction;
  }
  return factions;
}

// The first of `factions` on a card.
std::optional<Faction> first_on(Card card, FactionSet factions) {
  if (card == Card::none || is_winter_quarters(card)) return std::nullopt;
  for (const Faction faction : faction_order(card)) {
    if (factions.has(faction)) return faction;
  }
  return std::nullopt;
}

// The card that is being played, or is next, and who will act on it if nobody Passes.
struct NextToAct {
  explicit NextToAct(const Situation& situation) {
    const auto& [calendar, sequence] = std::tie(situation.calendar, situation.sequence);
    card = calendar.current == Card::none ? calendar.next : calendar.current;
    waiting = sequence.eligible - sequence.acted - sequence.passed;
    first = first_on(card, waiting);
    if (first && !sequence.acted) second = first_on(card, waiting - *first);
  }

  Card card;
  FactionSet waiting;
  std::optional<Faction> first;
  std::optional<Faction> second;
};

void add_sequence(const Situation& situation, Inputs& inputs) {
  const Sequence& sequence = situation.sequence;
  const Calendar& calendar = situation.calendar;
  const bool between_cards = calendar.current == Card::none;
  const NextToAct next(situation);
  const Card card = next.card;
  inputs.add(whole::waiting, next.waiting.bits());
  if (is_winter_quarters(card)) inputs.add(whole::event_for, 2 * index(card));

  FactionSet busy = sequence.acted - sequence.stay_eligible;
  if (const auto first = next.first) {
    inputs.add(whole::first_to_act, 4 * index(*first) + index(sequence.opening));
    if (sequence.opening == Opening::none || sequence.opening == Opening::command_and_special) {
      inputs.add(whole::event_for, 2 * index(card) + index(side_of(*first)));
    }
    if (next.second) inputs.add(whole::second_to_act, 4 * index(*first) + index(*next.second));
    busy |= next.second ? FactionSet{*first, *next.second} : *first;
  }
  // As it will be if nobody Passes.
  const FactionSet eligible_next =
      is_winter_quarters(card) ? all_factions : all_factions - busy - sequence.made_ineligible;
  inputs.add(whole::eligible_next, eligible_next.bits());
  add_strokes(whole::stroke_next, eligible_next & situation.strokes, calendar, inputs);
  if (const auto first = between_cards ? std::nullopt : first_on(calendar.next, eligible_next)) {
    inputs.add(whole::first_on_deck, *first);
    inputs.add(whole::on_deck_for, 2 * index(calendar.next) + index(side_of(*first)));
  }
}

// Who can still act before the game may end, how far each is behind, and what it threatens.
void add_last_acts(const Situation& situation, const Threats& threats, const PerFaction<int>& gap,
                   Inputs& inputs) {
  const float winter = winter_chance(situation.calendar);
  for (const Faction faction : all_factions) {
    inputs.add(whole::threats, faction, static_cast<float>(threats.march[faction]) / 4);
  }
  inputs.add(whole::threats, layout::faction_count, static_cast<float>(threats.raid) / 4);
  const auto add = [&](LastAct act, Faction faction) {
    const auto at = layout::faction_count * index(act) + index(faction);
    const int threat =
        std::max<int>(threats.march[faction], faction == Faction::indians ? threats.raid : 0);
    inputs.add(whole::gap_to_close, layout::gaps * at + gap[faction] + layout::widest_gap, winter);
    inputs.add(whole::threat_in_hand, at, winter * static_cast<float>(threat) / 4);
  };
  const NextToAct next(situation);
  const Opening opening = situation.sequence.opening;
  const bool is_full = opening == Opening::none || opening == Opening::event;
  if (next.first) add(is_full ? LastAct::full_turn : LastAct::lesser_turn, *next.first);
  if (next.second) add(LastAct::lesser_turn, *next.second);
  for (const Faction faction : situation.strikers) add(LastAct::stroke, faction);
}

// In the last year, how the factions would finish (7.3) if Winter Quarters came now.
void add_final_standing(const Situation& situation, const Tracks& tracks, Inputs& inputs) {
  const Calendar& calendar = situation.calendar;
  const float nearness = nearness_of_end(calendar);
  const float winter = winter_chance(calendar);
  for (int which = 0; const int gain : {tracks.gains.loyalty, tracks.gains.committees}) {
    inputs.add(whole::gains, which++, static_cast<float>(gain) / 8);
    inputs.add(whole::gains, which++, static_cast<float>(gain) * nearness / 4);
  }
  Score score = tracks.score;
  score.support += tracks.gains.loyalty;
  score.opposition += tracks.gains.committees;
  PerFaction<int> totals;
  for (const Faction faction : all_factions) totals[faction] = margins(score, faction).total();
  const bool is_winter = is_winter_quarters(calendar.current);
  const Faction winner = final_ranking(score, situation.seating.non_players).front();
  inputs.add(whole::final_winner, 2 * index(winner), nearness);
  inputs.add(whole::final_winner, 2 * index(winner) + 1, 2 * winter);
  PerFaction<int> gap;
  for (const Faction faction : all_factions) {
    int rival = -any_number;
    for (const Faction other : all_factions - faction) rival = std::max(rival, totals[other]);
    gap[faction] = std::clamp(totals[faction] - rival, -layout::widest_gap, layout::widest_gap);
    const auto at = 3 * (layout::gaps * index(faction) + gap[faction] + layout::widest_gap);
    inputs.add(whole::final_gap, at, nearness);
    inputs.add(whole::final_gap, at + 1 + int{is_winter}, winter);
  }
  if (winter > 0 && !is_winter) add_last_acts(situation, tracks.threats, gap, inputs);
}

}  // namespace

Situation situation_of(const State& state, Seating seating, Offers offers) {
  return {state.calendar,          state.sequence,          seating,      state.treaty,
          state.brilliant_strokes, strikers(state, offers), state.leader, state.rules};
}

Tracks tracks_of(const State& state) {
  Tracks tracks{score_of(state), state.resources, state.treaty ? 0 : state.french_preparations()};
  if (!state.calendar.is_last_year()) return tracks;
  tracks.gains = winter_gains(state);
  if (winter_chance(state.calendar) > 0) tracks.threats = threats_in(state);
  return tracks;
}

Inputs situation_inputs(const Situation& situation) {
  Inputs inputs;
  inputs.add(whole::non_players, situation.seating.non_players.bits());
  inputs.add(whole::solo, situation.seating.solo);
  add_calendar(situation.calendar, situation.treaty, inputs);
  inputs.add(whole::strokes, situation.strokes.bits());
  inputs.add(whole::british_leader, situation.leader[Faction::british]);
  inputs.add(whole::other_leaders,
             2 * (index(situation.leader[Faction::indians]) - index(Leader::brant)) +
                 int{situation.leader[Faction::french] == Leader::lauzun});
  add_sequence(situation, inputs);
  add_house_rules(situation, inputs);
  add_strokes(whole::stroke_now, situation.strikers, situation.calendar, inputs);
  return inputs;
}

Inputs track_inputs(const Situation& situation, const Tracks& tracks) {
  Inputs inputs;
  const Calendar& calendar = situation.calendar;
  add_score(calendar, tracks.score, inputs);
  for (const Faction faction : all_factions) {
    const auto resources = tracks.resources[faction];
    inputs.add(whole::resources, layout::resource_steps * index(faction) +
                                     std::min<int>(resources, layout::resource_steps - 1));
    inputs.add(whole::wealth, faction, static_cast<float>(resources) / 8);
  }
  // A house rule that asks for more Preparations is seen as a position with fewer.
  const int extra_needed = situation.rules.treaty_preparations - Rules{}.treaty_preparations;
  if (!situation.treaty) {
    inputs.add_clamped(whole::preparations, tracks.preparations - extra_needed);
  }
  if (calendar.is_last_year()) add_final_standing(situation, tracks, inputs);
  return inputs;
}

learn::Shape Volume::Search::shape() {
  return {part::end.first, whole::end.first, 0x4c6f44'0000 + layout::layout_version,
          layout::network_count};
}

void describe_position(const State& state, Seating seating, Offers offers,
                       learn::Example& example) {
  const auto copy = [](const Inputs& inputs, std::vector<learn::Input>& into) {
    into.clear();
    inputs.append_to(into);
  };
  example.parts.resize(all_spaces.size() + 2);
  for (const Space space : all_spaces) {
    copy(space_inputs(view_of(state, space)), example.parts[index(space)]);
  }
  copy(box_inputs(boxes_of(state)), example.parts[all_spaces.size()]);
  copy(discard_inputs(state.calendar.played), example.parts.back());
  const Situation situation = situation_of(state, seating, offers);
  copy(situation_inputs(situation), example.whole);
  track_inputs(situation, tracks_of(state)).append_to(example.whole);
  example.network = network_for(state.calendar, seating);
}

}  // namespace coinsim::liberty
