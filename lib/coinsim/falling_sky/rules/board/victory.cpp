#include "coinsim/falling_sky/victory.h"

#include <array>

#include "coinsim/base/enum_set.h"

namespace coinsim::falling_sky {
namespace {

using series::Standing;
using T = const Tracks&;

constexpr std::array ally_tracks{&Tracks::romans_allies, &Tracks::arverni_allies,
                                 &Tracks::aedui_allies, &Tracks::belgae_allies,
                                 &Tracks::germans_allies};

// 7.2: every Tribe that is not another faction's is Subdued, Dispersed or a Roman Ally.
int roman_score(T t) {
  return 30 + t.colony - t.arverni_allies - t.aedui_allies - t.belgae_allies - t.germans_allies;
}

template <Faction faction>
Standing standing(T t) {
  return {margin(t, faction)};
}

std::vector<series::Window> winters(int first, int count) {
  std::vector<series::Window> deck(count);
  for (int winter = 0; winter < count; ++winter) {
    deck[winter] = {first + 16 * winter, first + 16 * winter + 5};
  }
  return deck;
}

// 8.4.3: against Romans, a non-player leaves its Hidden Warbands, and its Leader if they are most.
int pieces_leaving(const Battle& battle, const Outcome& outcome) {
  if (!outcome.retreated || !battle.has_refuge) return 0;
  const Army& army = battle.defender;
  const Lost& lost = outcome.defender;
  const int leader = int{army.leader != Leader::none} - lost.leader;
  const int others =
      army.legions + army.auxilia + army.warbands - lost.legions - lost.auxilia - lost.warbands;
  const bool may_stay =
      battle.retreat == Retreat::non_player && battle.attacker.faction == Faction::romans;
  const int staying = may_stay ? std::min(army.hidden, others) : 0;
  return others - staying + (2 * staying > others ? 0 : leader);
}

}  // namespace

int margin(T t, Faction faction) {
  switch (faction) {
    case Faction::romans: return roman_score(t) - 15;
    case Faction::arverni: return std::min(t.off_map_legions - 6, t.arverni_allies - 8);
    case Faction::aedui:
      return t.aedui_allies -
             std::max({t.romans_allies, t.arverni_allies, t.belgae_allies, t.germans_allies});
    default: return t.belgic_control + t.belgae_allies - 15;
  }
}

const series::Scoring<Tracks>& scoring() {
  static const series::Scoring<Tracks> rules{
      .tracks = {{"arverni_allies", &Tracks::arverni_allies, 13, "Allies and Citadels on the map"},
                 {"aedui_allies", &Tracks::aedui_allies, 8, "likewise"},
                 {"belgae_allies", &Tracks::belgae_allies, 11, "likewise"},
                 {"germans_allies", &Tracks::germans_allies, 6, "likewise"},
                 {"romans_allies", &Tracks::romans_allies, 6, "likewise"},
                 {"off_map_legions", &Tracks::off_map_legions, 12, "12 less those on the map"},
                 {"belgic_control", &Tracks::belgic_control, 29,
                  "the Control Value of the Regions that the Belgae Control"},
                 {"colony", &Tracks::colony, 1, "card 71's Colony is on the map"}},
      .margins = {{"romans", "Romans", standing<Faction::romans>,
                   "Subdued, Dispersed and Allied Tribes, less 15"},
                  {"arverni", "Arverni", standing<Faction::arverni>,
                   "the lower of off-map Legions less 6, and Allies and Citadels less 8"},
                  {"aedui", "Aedui", standing<Faction::aedui>,
                   "Allies and Citadels, less the most of any other faction"},
                  {"belgae", "Belgae", standing<Faction::belgae>,
                   "Control Value, Allies and Citadels, less 15"}},
      .scenarios = {{"great-revolt", {3, 10, 3, 2, 3, 2, 3}, winters(11, 3)},
                    {"reconquest", {1, 3, 3, 7, 3, 4, 8}, winters(11, 4)},
                    {"pax-gallica", {2, 2, 1, 4, 3, 7, 5}, winters(6, 5), true}},
      .round = "Winter",
      .last_event = "Frost",
      .solo_grades = {{1, "lesser win"}, {3, "greater win"}},
      .solo_rules = {{},
                     {.name = "easy", .may_win = true},
                     {.name = "hard", .must_lead_from_round = 1}},
      .pairings = {{"arverni", "belgae", false, series::Pairing::Margin::higher, "great-revolt"}},
      .ends_at_a_check = true,
      .why_impossible = [](T t) {
        return roman_score(t) < t.romans_allies
                   ? "allies: there are only 30 Tribes, or 31 with the Colony (1.4.2)"
                   : "";
      }};
  return rules;
}

Tracks after(Tracks tracks, const Battle& battle, const Outcome& outcome,
             const Surroundings& region) {
  std::array<int, 2> belgic{region.belgic_pieces, region.belgic_pieces};  // before and after
  std::array<int, 2> all{region.other_pieces, region.other_pieces};
  const auto count = [&](const Army& army, const Lost& lost, int leaving) {
    tracks.*ally_tracks[index(army.faction)] -= lost.allies + lost.citadels;
    tracks.off_map_legions += lost.legions;
    for (const int when : {0, 1}) {
      const int there = army.pieces() - (when == 0 ? 0 : lost.pieces() + leaving);
      all[when] += there;
      belgic[when] += army.faction == Faction::belgae ? there : 0;
    }
  };
  count(battle.attacker, outcome.attacker, 0);
  count(battle.defender, outcome.defender, pieces_leaving(battle, outcome));
  tracks.belgic_control +=
      region.control_value * (int{2 * belgic[1] > all[1]} - int{2 * belgic[0] > all[0]});
  return tracks;
}

}  // namespace coinsim::falling_sky
