#include "coinsim/liberty/players/search/features.h"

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
constexpr int network_count = 4;

// How a faction may act before Winter Quarters could come.
enum class LastAct : std::uint8_t { full_turn, lesser_turn, stroke };
constexpr int last_acts = 3;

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
constexpr InputRange gap_to_close = final_winner.then(last_acts * faction_count * gaps);
constexpr InputRange threats = gap_to_close.then(faction_count + 1);
constexpr InputRange threat_in_hand = threats.then(last_acts * faction_count);
constexpr InputRange pair_lead = threat_in_hand.around_zero(12);
constexpr InputRange end = pair_lead.then(0);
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
               2 * std::min(past / 4, far_bands - 1) + int{british.second > 0});
  }
  const int step = std::abs(british.lead) - british.victory_lead + 5;
  if (step < 0) return;
  inputs.add(whole::short_of_check, 2 * std::min(step, check_steps - 1) + int{british.lead > 0});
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
        inputs.add(whole::ties_reversed, faction_count * index(faction) + index(other));
      }
    }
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
  inputs.add(whole::threats, faction_count, static_cast<float>(threats.raid) / 4);
  const auto add = [&](LastAct act, Faction faction) {
    const auto at = faction_count * index(act) + index(faction);
    const int threat =
        std::max<int>(threats.march[faction], faction == Faction::indians ? threats.raid : 0);
    inputs.add(whole::gap_to_close, gaps * at + gap[faction] + widest_gap, winter);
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
    gap[faction] = std::clamp(totals[faction] - rival, -widest_gap, widest_gap);
    const auto at = 3 * (gaps * index(faction) + gap[faction] + widest_gap);
    inputs.add(whole::final_gap, at, nearness);
    inputs.add(whole::final_gap, at + 1 + int{is_winter}, winter);
  }
  if (winter > 0 && !is_winter) add_last_acts(situation, tracks.threats, gap, inputs);
}

}  // namespace

float winter_chance(const Calendar& calendar) {
  if (is_winter_quarters(calendar.current)) return 1;
  const int events = calendar.events_played + int{calendar.current != Card::none} + 1;
  const int slot = events - (pile_size - 1) * calendar.winters_played();
  return slot < first_winter_slot ? 0 : 1.0F / static_cast<float>(std::max(1, pile_size - slot));
}

SpaceView view_of(const State& state, Space space) {
  return {state.in(space),
          space,
          static_cast<std::int8_t>(state.levels[space]),
          state.propaganda[space],
          state.raids[space],
          static_cast<std::int8_t>(state.squadrons[space]),
          state.leaders_in(space)};
}

BoxView boxes_of(const State& state) {
  return {{state.in(Space::available), state.in(Space::unavailable), state.in(Space::casualties)},
          state.squadrons[Space::unavailable]};
}

Situation situation_of(const State& state, Seating seating, Strokes strokes) {
  return {state.calendar,          state.sequence,           seating,      state.treaty,
          state.brilliant_strokes, strikers(state, strokes), state.leader, state.rules};
}

Tracks tracks_of(const State& state) {
  Tracks tracks{score_of(state), state.resources, state.treaty ? 0 : state.french_preparations()};
  if (state.calendar.year < state.calendar.last_year) return tracks;
  tracks.gains = winter_gains(state);
  if (winter_chance(state.calendar) > 0) tracks.threats = threats_in(state);
  return tracks;
}

Inputs space_inputs(const SpaceView& view) {
  Inputs inputs;
  const Space space = view.space;
  const Pieces there = view.pieces;
  const int level = view.level + 2;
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
  for (const Leader leader : view.leaders) inputs.add(part::leaders, leader);
  if (view.propaganda > 0) inputs.add_clamped(part::propaganda, view.propaganda - 1);
  if (view.raids > 0) inputs.add_clamped(part::raids, view.raids - 1);
  inputs.add(part::blockades, level_count * int{cities.has(space)} + level, view.squadrons);
  return inputs;
}

Inputs box_inputs(const BoxView& view) {
  Inputs inputs;
  for (std::size_t box = 0; box < view.pieces.size(); ++box) {
    const Pieces there = view.pieces[box];
    for (const Piece piece : there.kinds()) {
      inputs.add(part::boxed, piece_kinds * box + index(piece),
                 static_cast<float>(there[piece]) / 8);
    }
  }
  for (const Piece piece :
       all_pieces - view.pieces.front().kinds() - Piece::active_militia - Piece::active_war_party) {
    inputs.add(part::none_available, piece);
  }
  inputs.add(part::boxed_squadrons, view.squadrons);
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
    inputs.add(whole::resources,
               resource_steps * index(faction) + std::min<int>(resources, resource_steps - 1));
    inputs.add(whole::wealth, faction, static_cast<float>(resources) / 8);
  }
  // A house rule that asks for more Preparations is seen as a position with fewer.
  const int extra_needed = situation.rules.treaty_preparations - Rules{}.treaty_preparations;
  if (!situation.treaty) {
    inputs.add_clamped(whole::preparations, tracks.preparations - extra_needed);
  }
  if (calendar.year >= calendar.last_year) add_final_standing(situation, tracks, inputs);
  return inputs;
}

learn::Shape network_shape() {
  return {part::end.first, whole::end.first, 0x4c6f44'0000 + layout_version, network_count};
}

void describe_position(const State& state, Seating seating, Strokes strokes,
                       learn::Example& example) {
  const auto copy = [](std::span<const learn::Input> inputs, std::vector<learn::Input>& into) {
    into.assign(inputs.begin(), inputs.end());
  };
  example.parts.resize(all_spaces.size() + 2);
  for (const Space space : all_spaces) {
    copy(space_inputs(view_of(state, space)), example.parts[index(space)]);
  }
  copy(box_inputs(boxes_of(state)), example.parts[all_spaces.size()]);
  copy(discard_inputs(state.calendar.played), example.parts.back());
  const Situation situation = situation_of(state, seating, strokes);
  copy(situation_inputs(situation), example.whole);
  const Inputs tracks = track_inputs(situation, tracks_of(state));
  std::ranges::copy(std::span<const learn::Input>(tracks), std::back_inserter(example.whole));
  example.network = network_for(state.calendar, seating);
}

}  // namespace coinsim::liberty
