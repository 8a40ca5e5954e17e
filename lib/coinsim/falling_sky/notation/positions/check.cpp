// What the box and the rules allow a position to be.
#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/falling_sky/notation/positions/keys.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

std::string why_not_pieces(const State& state) {
  for (const Faction faction : all_factions) {
    for (const Kind kind : force_pool[faction].kinds() - Kind::legion) {
      const int pool = force_pool[faction][kind];
      if (state.available(faction, kind) >= 0) continue;
      return fmt::format("1.4.1: there are {} {} on the map, and the game has {}",
                         pool - state.available(faction, kind), kind_name(faction, kind, 2, true),
                         pool);
    }
    // Only card 26 sets aside whose a Tribe may be.
    const TribeSet allowed = tribes_open_to(faction) |
                             (faction == romans || faction == aedui ? Tribe::arverni : TribeSet{});
    if (const TribeSet wrong = state.allied(faction) - allowed) {
      return fmt::format("1.4.2: the {} can have no {} Ally", title(wrong.front()),
                         adjective(faction));
    }
    if (state.with(faction) - state.regions_open_to(faction)) {
      return "1.4.2: Cisalpina holds only Romans, and only with gallia_togata (card 5)";
    }
  }
  if (state.legions.track < 0) {
    return fmt::format("1.4.1: there are {} Legions, and the game has 12",
                       12 - state.legions.track);
  }
  for (const Region region : state.with(romans)) {
    if (state.at(region, romans)[Kind::fort] > 1) return "1.4.2: a Region holds one Fort";
  }
  return {};
}

std::string why_not_deck(const Calendar& calendar) {
  if (calendar.winters < fewest_winters(calendar.scenario) ||
      calendar.winters > most_winters(calendar.scenario)) {
    return fmt::format("2.1: that scenario's deck cannot have {} Winters", calendar.winters);
  }
  if (calendar.winters_played >= calendar.winters || !could_be_dealt(calendar)) {
    return fmt::format(
        "2.1: no deck of that scenario brings {} Events and {} Winters, and then the cards that "
        "are showing",
        calendar.events_played, calendar.winters_played);
  }
  if (calendar.played.count() > calendar.events_played) {
    return "2.1: deck.played lists more cards than deck.events_played";
  }
  for (const Card card : {calendar.current, calendar.next}) {
    if (calendar.played[index(card)]) {
      return fmt::format("2.1: card {} has been played already", number_of(card));
    }
  }
  if (calendar.current != Card::none && calendar.current == calendar.next) {
    return "2.3.7: the same card is current and on deck";
  }
  return why_not_without(calendar, {});
}

}  // namespace

std::string why_impossible(const State& state) {
  if (std::string why = why_not_pieces(state); !why.empty()) return why;
  const Calendar& calendar = state.calendar;
  const Sequence& sequence = state.sequence;
  const Circumvallation& ring = state.circumvallation;
  const Forces ringed = state.at(ring.region, ring.faction);
  const std::pair<bool, const char*> rules[]{
      {state.at(Region::provincia, romans)[Kind::fort] == 0,
       "1.4.2: Provincia always has its Fort"},
      {(state.dispersed() - state.razed()).size() > dispersed_markers,
       "3.2.3: there are 4 Dispersed markers"},
      {state.razed().several() || state.razed() - cities, "card 23: one City at most is Razed"},
      {state.colony().has(Region::cisalpina), "card 71: the Colony cannot be in Cisalpina"},
      {!!(state.devastated - state.regions_open_to(romans)),
       "1.4.2: Cisalpina is no Region, so it is not Devastated"},
      {state.firm && state.senate != Senate::uproar && state.senate != Senate::adulation,
       "6.5.1: the Senate is Firm only in Uproar or Adulation"},
      {(state.senate == Senate::none) != calendar.is_first_of_pax(),
       "6.5.1: the Senate has a position, except in the first year of Pax Gallica?"},
      {state.legions.waiting > 0 && !calendar.is_first_of_pax(),
       "2.1: Legions wait only in the first year of Pax Gallica?"},
      {state.vercingetorix_waits && calendar.scenario != Scenario::pax_gallica,
       "2.1: Vercingetorix waits only in Pax Gallica?"},
      {ring && (!is_gallic(ring.faction) || !state.with(romans).has(ring.region) ||
                ringed.light() < ring.warbands || ringed[Kind::leader] < int{ring.leader}),
       "card 4: Circumvallation holds Gauls who are there, in a Region with Romans"},
      {sequence.acted.size() > 2 || sequence.acted & sequence.passed,
       "2.3: two factions at most act on a card, and neither has Passed"},
      {!!sequence.acted != (sequence.opening != Opening::none),
       "2.3.4: sequence.first_action says what the first to act did"},
      {(sequence.acted || sequence.passed) &&
           (calendar.current == Card::none || calendar.current == Card::winter),
       "2.3: factions act and Pass only on a current Event card"}};
  for (const auto& [breaks, why] : rules) {
    if (breaks) return why;
  }
  return why_not_deck(calendar);
}

void check_position(const State& state) {
  if (const std::string why = why_impossible(state); !why.empty()) throw InputError(why);
}

}  // namespace coinsim::falling_sky
