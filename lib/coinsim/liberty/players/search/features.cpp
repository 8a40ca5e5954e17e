#include "coinsim/liberty/players/search/features.h"

#include "coinsim/liberty/players/search/winter_gains.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

// Raise this whenever an input changes its meaning, so that older weights are refused. New
// inputs go at the end of the whole's, and need no change here.
constexpr std::uint64_t layout_version = 1;

constexpr int space_count = all_spaces.size();
constexpr int piece_kinds = all_pieces.size();
constexpr int faction_count = all_factions.size();
constexpr int faction_sets = 1 << faction_count;
constexpr int level_count = 5;
constexpr int years = 6;
constexpr int events_and_none = index(Card::last_event) + 1;
constexpr int cards_and_none = index(Card::last_winter) + 1;
constexpr int resource_steps = 12;  // the last is for that many or more
constexpr int most_counted = 6;     // pieces of a kind that have an input of their own
constexpr int space_kinds = 5;
constexpr int holds = 5;
constexpr int force_bands = 5;
constexpr int widest_gap = 8;   // between a faction and its best rival
constexpr int check_steps = 8;  // of lead, from 5 short of a Victory Check to 2 past it
constexpr int far_bands = 6;    // of four casualties each, past those with an input of their own
constexpr int gaps = 2 * widest_gap + 1;

namespace part {
constexpr InputRange space_and_level{0, space_count* level_count};
constexpr InputRange space_and_hold = space_and_level.then(space_count * holds);
constexpr InputRange standing = space_and_hold.then(space_kinds * holds * level_count);
constexpr InputRange counts = standing.then(piece_kinds * most_counted);
constexpr InputRange amounts = counts.then(piece_kinds);
constexpr InputRange royalist_lead = amounts.around_zero(6);
constexpr InputRange british_attack = royalist_lead.then(force_bands * force_bands);
constexpr InputRange rebellion_attack = british_attack.then(force_bands * force_bands);
constexpr InputRange leaders = rebellion_attack.then(index(Leader::lauzun) + 1);
constexpr InputRange propaganda = leaders.then(3);
constexpr InputRange raids = propaganda.then(3);
constexpr InputRange blockades = raids.then(2 * level_count);
constexpr InputRange boxed = blockades.then(boxes.size() * piece_kinds);
constexpr InputRange none_available = boxed.then(piece_kinds);
constexpr InputRange boxed_squadrons = none_available.then(squadron_pool + 1);
constexpr InputRange discards = boxed_squadrons.then(cards_and_none);
constexpr InputRange end = discards.then(0);
}  // namespace part

namespace whole {
constexpr InputRange non_players{0, faction_sets};
constexpr InputRange solo = non_players.then(3);
constexpr InputRange year = solo.then(years * 2);
constexpr InputRange campaigns_left = year.then(years * 2);
constexpr InputRange card_in_campaign = campaigns_left.then(2 * 16 * 2);
constexpr InputRange winter = card_in_campaign.then(3);
constexpr InputRange margins = winter.then(3 * 2);
constexpr InputRange lead = margins.around_zero(20);
constexpr InputRange casualties = lead.around_zero(12);
constexpr InputRange frontier = casualties.around_zero(9);
constexpr InputRange passes_check = frontier.then(faction_count * 2);
constexpr InputRange resources = passes_check.then(faction_count * resource_steps);
constexpr InputRange wealth = resources.then(faction_count);
constexpr InputRange preparations = wealth.then(18);
constexpr InputRange strokes = preparations.then(faction_sets);
constexpr InputRange british_leader = strokes.then(3);
constexpr InputRange other_leaders = british_leader.then(6);
constexpr InputRange first_to_act = other_leaders.then(faction_count * (index(Opening::event) + 1));
constexpr InputRange second_to_act = first_to_act.then(faction_count * faction_count);
constexpr InputRange waiting = second_to_act.then(faction_sets);
constexpr InputRange eligible_next = waiting.then(faction_sets);
constexpr InputRange first_on_deck = eligible_next.then(faction_count);
constexpr InputRange event_for = first_on_deck.then(cards_and_none * 2);
constexpr InputRange on_deck_for = event_for.then(events_and_none * 2);
constexpr InputRange gains = on_deck_for.then(2 * 2);
constexpr InputRange final_gap = gains.then(3 * faction_count * gaps);
constexpr InputRange stroke_now = final_gap.then(faction_count * 3);
constexpr InputRange stroke_next = stroke_now.then(faction_count * 3);
constexpr InputRange handicaps = stroke_next.then(faction_count * 2);
constexpr InputRange ties_reversed = handicaps.then(faction_count * faction_count);
constexpr InputRange victory_lead = ties_reversed.then(1);
constexpr InputRange short_of_check = victory_lead.then(2 * check_steps);
constexpr InputRange far_casualties = short_of_check.then(2 * far_bands);
constexpr InputRange final_winner = far_casualties.then(faction_count * 2);
constexpr InputRange end = final_winner.then(0);
}  // namespace whole

int kind_of(Space space) {
  return populated.has(space) ? 2 * int{cities.has(space)} + population_of(space) : 0;
}

// Who has Control, and whether they could buy a shift in Winter Quarters (6.4).
int hold_of(const Pieces& there, int royalist_lead) {
  if (royalist_lead < 0) return there.count(patriot_pieces) > 0 ? 1 : 2;
  if (royalist_lead == 0 || there.count(british_pieces) == 0) return 0;
  return there[Piece::british_regular] > 0 && there[Piece::tory] > 0 ? 3 : 4;
}

// A rough guide to a Battle, by the dice that each side might have.
void add_forces(const Pieces& there, Inputs& inputs) {
  using enum Piece;
  const auto band = [](int force) {
    return std::min((force + 3) / 3 - int{force == 0}, force_bands - 1);
  };
  const int rebels = there.count(rebellion_cubes) + there.count(militia) / 2;
  const int crown = there.count(british_cubes | british_fort) + there.count(war_parties) / 2;
  const int british = there[british_regular] + std::min(there[british_regular], there[tory]);
  inputs.add(part::british_attack,
             band(british) * force_bands + band(rebels + there[patriot_fort]));
  inputs.add(part::rebellion_attack, band(rebels) * force_bands + band(crown));
}

void add_calendar(const State& state, Inputs& inputs) {
  const Calendar& calendar = state.calendar;
  const int between_cards = int{calendar.current == Card::none};
  const int left = calendar.last_year - calendar.year;
  const int events = calendar.events_played - (pile_size - 1) * calendar.winters_played();
  inputs.add(whole::year, 2 * (calendar.year - 75) + int{state.treaty});
  inputs.add(whole::campaigns_left, 2 * left + int{state.treaty});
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

void add_score(const State& state, const Score& score, Inputs& inputs) {
  const Calendar& calendar = state.calendar;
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
  for (const Faction faction : all_factions) {
    if (std::abs(british.lead) <= british.victory_lead || !passes_check(score, faction)) continue;
    inputs.add(whole::passes_check, 2 * index(faction));
    inputs.add(whole::passes_check, 2 * index(faction) + 1, winter_chance(calendar));
  }
}

// What only house rules and lopsided games bring about.
void add_variants(const State& state, const Score& score, Inputs& inputs) {
  const Rules& rules = state.rules;
  const Margins british = margins(score, Faction::british);
  if (const int step = std::abs(british.lead) - british.victory_lead + 5; step >= 0) {
    inputs.add(whole::short_of_check, 2 * std::min(step, check_steps - 1) + int{british.lead > 0});
  }
  if (const int past = std::abs(british.second) - whole::casualties.size / 2; past > 0) {
    inputs.add(whole::far_casualties,
               2 * std::min(past / 4, far_bands - 1) + int{british.second > 0});
  }
  constexpr Rules printed;
  if (rules == printed) return;
  const float nearness = nearness_of_end(state.calendar);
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
        inputs.add(whole::ties_reversed, faction_count * index(faction) + index(other));
      }
    }
  }
}

// In the last year, how the factions would finish (7.3) if Winter Quarters came now.
void add_final_standing(const State& state, Score score, Seating seating, Inputs& inputs) {
  const Calendar& calendar = state.calendar;
  if (calendar.year < calendar.last_year) return;
  const float nearness = nearness_of_end(calendar);
  const WinterGains gains = winter_gains(state);
  for (int which = 0; const int gain : {gains.loyalty, gains.committees}) {
    inputs.add(whole::gains, which++, static_cast<float>(gain) / 8);
    inputs.add(whole::gains, which++, static_cast<float>(gain) * nearness / 4);
  }
  score.support += gains.loyalty;
  score.opposition += gains.committees;
  PerFaction<int> totals;
  for (const Faction faction : all_factions) totals[faction] = margins(score, faction).total();
  const bool is_winter = is_winter_quarters(calendar.current);
  const Faction winner = final_ranking(score, seating.non_players).front();
  inputs.add(whole::final_winner, 2 * index(winner), nearness);
  inputs.add(whole::final_winner, 2 * index(winner) + 1, 2 * winter_chance(calendar));
  for (const Faction faction : all_factions) {
    int rival = -any_number;
    for (const Faction other : all_factions - faction) rival = std::max(rival, totals[other]);
    const int gap = std::clamp(totals[faction] - rival, -widest_gap, widest_gap);
    const auto at = 3 * (gaps * index(faction) + gap + widest_gap);
    inputs.add(whole::final_gap, at, nearness);
    inputs.add(whole::final_gap, at + 1 + int{is_winter}, winter_chance(calendar));
  }
}

// A Stroke is worth most when Winter Quarters may follow, and above all the last.
void add_strokes(InputRange range, FactionSet factions, const Calendar& calendar, Inputs& inputs) {
  for (const Faction faction : factions) {
    inputs.add(range, 3 * index(faction));
    inputs.add(range, 3 * index(faction) + 1 + int{calendar.year == calendar.last_year},
               winter_chance(calendar));
  }
}

// 2.3.8: those who may play a Stroke before anyone takes a turn.
FactionSet strikers(const State& state, Strokes strokes) {
  const Card card = state.calendar.current;
  FactionSet factions;
  if (card != Card::none && (strokes == Strokes::declined || is_winter_quarters(card))) return {};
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

void add_sequence(const State& state, Inputs& inputs) {
  const Sequence& sequence = state.sequence;
  const Calendar& calendar = state.calendar;
  const bool between_cards = calendar.current == Card::none;
  const Card card = between_cards ? calendar.next : calendar.current;
  const FactionSet waiting = sequence.eligible - sequence.acted - sequence.passed;
  inputs.add(whole::waiting, waiting.bits());
  if (is_winter_quarters(card)) inputs.add(whole::event_for, 2 * index(card));

  FactionSet busy = sequence.acted - sequence.stay_eligible;
  if (const auto first = first_on(card, waiting)) {
    inputs.add(whole::first_to_act, 4 * index(*first) + index(sequence.opening));
    if (sequence.opening == Opening::none || sequence.opening == Opening::command_and_special) {
      inputs.add(whole::event_for, 2 * index(card) + index(side_of(*first)));
    }
    const auto second = sequence.acted ? std::nullopt : first_on(card, waiting - *first);
    if (second) inputs.add(whole::second_to_act, 4 * index(*first) + index(*second));
    busy |= second ? FactionSet{*first, *second} : *first;
  }
  // As it will be if nobody Passes.
  const FactionSet eligible_next =
      is_winter_quarters(card) ? all_factions : all_factions - busy - sequence.made_ineligible;
  inputs.add(whole::eligible_next, eligible_next.bits());
  add_strokes(whole::stroke_next, eligible_next & state.brilliant_strokes, calendar, inputs);
  if (const auto first = between_cards ? std::nullopt : first_on(calendar.next, eligible_next)) {
    inputs.add(whole::first_on_deck, *first);
    inputs.add(whole::on_deck_for, 2 * index(calendar.next) + index(side_of(*first)));
  }
}

}  // namespace

float winter_chance(const Calendar& calendar) {
  if (is_winter_quarters(calendar.current)) return 1;
  const int events = calendar.events_played + int{calendar.current != Card::none} + 1;
  const int slot = events - (pile_size - 1) * calendar.winters_played();
  return slot < first_winter_slot ? 0 : 1.0F / static_cast<float>(std::max(1, pile_size - slot));
}

Inputs space_inputs(const State& state, Space space) {
  Inputs inputs;
  const Pieces there = state.in(space);
  const int level = state.levels[space] + 2;
  const int royalists = there.count(royalist_pieces);
  const int rebels = there.count(rebellion_pieces);
  const int hold = hold_of(there, royalists - rebels);
  inputs.add(part::space_and_level, level_count * index(space) + level);
  inputs.add(part::space_and_hold, holds * index(space) + hold);
  inputs.add(part::standing, (kind_of(space) * holds + hold) * level_count + level);
  for (const Piece piece : there.kinds()) {
    inputs.add(part::counts,
               most_counted * index(piece) + std::min(there[piece], most_counted) - 1);
    inputs.add(part::amounts, piece, static_cast<float>(there[piece]) / 4);
  }
  if (royalists > 0 && rebels > 0) {
    inputs.add_clamped(part::royalist_lead, royalists - rebels + part::royalist_lead.size / 2);
    add_forces(there, inputs);
  }
  for (const Faction faction : all_factions) {
    if (state.leader_space[faction] == space) inputs.add(part::leaders, state.leader[faction]);
  }
  if (state.propaganda[space] > 0) {
    inputs.add_clamped(part::propaganda, state.propaganda[space] - 1);
  }
  if (state.raids[space] > 0) inputs.add_clamped(part::raids, state.raids[space] - 1);
  inputs.add(part::blockades, level_count * int{cities.has(space)} + level,
             static_cast<float>(state.squadrons[space]));
  return inputs;
}

Inputs box_inputs(const State& state) {
  Inputs inputs;
  for (const Space box : boxes) {
    const Pieces there = state.in(box);
    const std::size_t row = piece_kinds * (index(box) - index(Space::available));
    for (const Piece piece : there.kinds()) {
      inputs.add(part::boxed, row + index(piece), static_cast<float>(there[piece]) / 8);
    }
    if (box != Space::available) continue;
    for (const Piece piece :
         all_pieces - there.kinds() - Piece::active_militia - Piece::active_war_party) {
      inputs.add(part::none_available, piece);
    }
  }
  inputs.add(part::boxed_squadrons, state.squadrons[Space::unavailable]);
  return inputs;
}

// Faint, since together they would let the network tell one training game from another.
Inputs discard_inputs(const CardSet& discards) {
  Inputs inputs;
  for (int card = 1; card < part::discards.size; ++card) {
    if (discards[card]) inputs.add(part::discards, card, 1.0F / 32);
  }
  return inputs;
}

Inputs whole_inputs(const State& state, const Score& score, Seating seating, Strokes strokes) {
  Inputs inputs;
  inputs.add(whole::non_players, seating.non_players.bits());
  inputs.add(whole::solo, seating.solo);
  add_calendar(state, inputs);
  add_score(state, score, inputs);
  for (const Faction faction : all_factions) {
    const auto resources = state.resources[faction];
    inputs.add(whole::resources,
               resource_steps * index(faction) + std::min<int>(resources, resource_steps - 1));
    inputs.add(whole::wealth, faction, static_cast<float>(resources) / 8);
  }
  // A house rule that asks for more Preparations is seen as a position with fewer.
  const int extra_needed = state.rules.treaty_preparations - Rules{}.treaty_preparations;
  if (!state.treaty) {
    inputs.add_clamped(whole::preparations, state.french_preparations() - extra_needed);
  }
  inputs.add(whole::strokes, state.brilliant_strokes.bits());
  inputs.add(whole::british_leader, state.leader[Faction::british]);
  inputs.add(whole::other_leaders,
             2 * (index(state.leader[Faction::indians]) - index(Leader::brant)) +
                 int{state.leader[Faction::french] == Leader::lauzun});
  add_sequence(state, inputs);
  add_final_standing(state, score, seating, inputs);
  add_variants(state, score, inputs);
  add_strokes(whole::stroke_now, strikers(state, strokes), state.calendar, inputs);
  return inputs;
}

learn::Shape network_shape() {
  return {part::end.first, whole::end.first, 0x4c6f44'0000 + layout_version};
}

void describe_position(const State& state, Seating seating, Strokes strokes,
                       learn::Example& example) {
  const auto copy = [](std::span<const learn::Input> inputs, std::vector<learn::Input>& into) {
    into.assign(inputs.begin(), inputs.end());
  };
  example.parts.resize(all_spaces.size() + 2);
  for (const Space space : all_spaces) {
    copy(space_inputs(state, space), example.parts[index(space)]);
  }
  copy(box_inputs(state), example.parts[all_spaces.size()]);
  copy(discard_inputs(state.calendar.played), example.parts.back());
  copy(whole_inputs(state, score_of(state), seating, strokes), example.whole);
}

}  // namespace coinsim::liberty
