// Internal. Where each of the evaluator's inputs lies. Saved weights depend on this order.
#pragma once

#include "coinsim/liberty/players/search/features.h"

namespace coinsim::liberty {

// How a faction may act before Winter Quarters could come.
enum class LastAct : std::uint8_t { full_turn, lesser_turn, stroke };

namespace layout {

// Raise this whenever an input changes its meaning, so that older weights are refused. New
// inputs go at the end of the whole's, and need no change here.
inline constexpr std::uint64_t layout_version = 1;

inline constexpr int space_count = all_spaces.size();
inline constexpr int piece_kinds = all_pieces.size();
inline constexpr int faction_count = all_factions.size();
inline constexpr int faction_sets = 1 << faction_count;
inline constexpr int level_count = 5;
inline constexpr int years = 6;
inline constexpr int events_and_none = index(Card::last_event) + 1;
inline constexpr int cards_and_none = index(Card::last_winter) + 1;
inline constexpr int resource_steps = 12;  // the last is for that many or more
inline constexpr int most_counted = 6;     // pieces of a kind that have an input of their own
inline constexpr int space_kinds = 5;
inline constexpr int holds = 5;
inline constexpr int force_bands = 5;
inline constexpr int widest_gap = 8;   // between a faction and its best rival
inline constexpr int check_steps = 8;  // of lead, from 5 short of a Victory Check to 2 past it
inline constexpr int far_bands =
    6;  // of four casualties each, past those with an input of their own
inline constexpr int gaps = 2 * widest_gap + 1;
inline constexpr int network_count = 4;

inline constexpr int last_acts = 3;
}  // namespace layout

namespace part {
using namespace layout;
inline constexpr InputRange space_and_level{0, space_count* level_count};
inline constexpr InputRange space_and_hold = space_and_level.then(space_count * holds);
inline constexpr InputRange standing = space_and_hold.then(space_kinds * holds * level_count);
inline constexpr InputRange counts = standing.then(piece_kinds * most_counted);
inline constexpr InputRange amounts = counts.then(piece_kinds);
inline constexpr InputRange royalist_lead = amounts.around_zero(6);
inline constexpr InputRange british_attack = royalist_lead.then(force_bands * force_bands);
inline constexpr InputRange rebellion_attack = british_attack.then(force_bands * force_bands);
inline constexpr InputRange leaders = rebellion_attack.then(index(Leader::lauzun) + 1);
inline constexpr InputRange propaganda = leaders.then(3);
inline constexpr InputRange raids = propaganda.then(3);
inline constexpr InputRange blockades = raids.then(2 * level_count);
inline constexpr InputRange boxed = blockades.then(boxes.size() * piece_kinds);
inline constexpr InputRange none_available = boxed.then(piece_kinds);
inline constexpr InputRange boxed_squadrons = none_available.then(squadron_pool + 1);
inline constexpr InputRange discards = boxed_squadrons.then(cards_and_none);
inline constexpr InputRange end = discards.then(0);
}  // namespace part

namespace whole {
using namespace layout;
inline constexpr InputRange non_players{0, faction_sets};
inline constexpr InputRange solo = non_players.then(3);
inline constexpr InputRange year = solo.then(years * 2);
inline constexpr InputRange campaigns_left = year.then(years * 2);
inline constexpr InputRange card_in_campaign = campaigns_left.then(2 * 16 * 2);
inline constexpr InputRange winter = card_in_campaign.then(3);
inline constexpr InputRange margins = winter.then(3 * 2);
inline constexpr InputRange lead = margins.around_zero(20);
inline constexpr InputRange casualties = lead.around_zero(12);
inline constexpr InputRange frontier = casualties.around_zero(9);
inline constexpr InputRange passes_check = frontier.then(faction_count * 2);
inline constexpr InputRange resources = passes_check.then(faction_count * resource_steps);
inline constexpr InputRange wealth = resources.then(faction_count);
inline constexpr InputRange preparations = wealth.then(18);
inline constexpr InputRange strokes = preparations.then(faction_sets);
inline constexpr InputRange british_leader = strokes.then(3);
inline constexpr InputRange other_leaders = british_leader.then(6);
inline constexpr InputRange first_to_act =
    other_leaders.then(faction_count * (index(Opening::event) + 1));
inline constexpr InputRange second_to_act = first_to_act.then(faction_count * faction_count);
inline constexpr InputRange waiting = second_to_act.then(faction_sets);
inline constexpr InputRange eligible_next = waiting.then(faction_sets);
inline constexpr InputRange first_on_deck = eligible_next.then(faction_count);
inline constexpr InputRange event_for = first_on_deck.then(cards_and_none * 2);
inline constexpr InputRange on_deck_for = event_for.then(events_and_none * 2);
inline constexpr InputRange gains = on_deck_for.then(2 * 2);
inline constexpr InputRange final_gap = gains.then(3 * faction_count * gaps);
inline constexpr InputRange stroke_now = final_gap.then(faction_count * 3);
inline constexpr InputRange stroke_next = stroke_now.then(faction_count * 3);
inline constexpr InputRange handicaps = stroke_next.then(faction_count * 2);
inline constexpr InputRange ties_reversed = handicaps.then(faction_count * faction_count);
inline constexpr InputRange victory_lead = ties_reversed.then(1);
inline constexpr InputRange short_of_check = victory_lead.then(2 * check_steps);
inline constexpr InputRange far_casualties = short_of_check.then(2 * far_bands);
inline constexpr InputRange final_winner = far_casualties.then(faction_count * 2);
inline constexpr InputRange gap_to_close = final_winner.then(last_acts * faction_count * gaps);
inline constexpr InputRange threats = gap_to_close.then(faction_count + 1);
inline constexpr InputRange threat_in_hand = threats.then(last_acts * faction_count);
inline constexpr InputRange pair_lead = threat_in_hand.around_zero(12);
inline constexpr InputRange end = pair_lead.then(0);
}  // namespace whole

}  // namespace coinsim::liberty
