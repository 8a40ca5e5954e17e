#include "coinsim/liberty/players/non_player/instructions.h"

#include "coinsim/liberty/players/non_player/board.h"
#include "coinsim/liberty/rules/events/event.h"

namespace coinsim::liberty::bots {
namespace {

using enum Faction;
using enum Piece;

// A card and a faction as one case label.
constexpr int on(int card, Faction faction) { return 4 * card + static_cast<int>(faction); }
int on(const State& state, Faction faction) {
  return on(number_of(state.calendar.current), faction);
}

FactionSet eligible_enemies(const State& state, Faction faction) {
  return enemies_of(faction) & (state.sequence.eligible - state.sequence.acted);
}

// Card 80: where losing two pieces would cost a faction a Fort or Village.
SpaceSet exposed(const State& state, Piece stronghold) {
  return state.with(stronghold) & (state[pieces_of(owner_of(stronghold)) & units] < 2);
}

}  // namespace

bool ignores(Faction faction, Card card) {
  static constexpr auto swords = [] {
    std::array<std::uint8_t, index(Card::last_event) + 1> table{};
    const auto mark = [&](Faction who, std::initializer_list<int> cards) {
      for (const int number : cards) table[number] |= FactionSet(who).bits();
    };
    mark(british, {66, 68, 71, 72, 79, 85, 92, 96});
    mark(patriots, {48});
    mark(french, {17, 18, 29, 44, 48, 51, 68, 74, 75, 76, 77, 79, 80, 84, 91, 96});
    mark(indians, {9, 16, 26, 27, 48, 51, 52, 68, 71});
    return table;
  }();
  return FactionSet::from_bits(swords[index(card)]).has(faction);
}

Half half_for(const State& state, Faction faction) {
  switch (on(state, faction)) {
    case on(4, indians):
    case on(32, indians):
    case on(38, indians): return Half::shaded;
    case on(83, indians):
      return state.available(village) > 0 && state.with_room().has(Space::quebec) ? Half::shaded
                                                                                  : Half::unshaded;
    case on(71, patriots):
    case on(90, patriots): return Half::unshaded;
    default:
      return side_of(faction) == Side::rebellion && has_shaded_half(state.calendar.current)
                 ? Half::shaded
                 : Half::unshaded;
  }
}

SpaceSet instructed_spaces(const State& state, Faction faction) {
  switch (on(state, faction)) {
    case on(23, british): return state.levels > 0;
    case on(30, british):
      // Only for the shaded half. The British lead this card, so their own Event is its first
      // action.
      return state.sequence.acted == british ? all_spaces : state[british_regular] > 1;
    case on(52, british): return the_map & (state[rebellion_pieces] > state[british_pieces]);
    case on(62, british): return Space::new_york;
    case on(70, british):
      if (state.count(french_regular, Space::west_indies) > 0) return Space::west_indies;
      return state.with(french_regular) & state.with(british_pieces);
    case on(80, british): return cities;
    case on(70, patriots): return state.with(british_regular) & state.with(patriot_pieces);
    case on(80, patriots): return exposed(state, village);
    case on(83, patriots):
      return changes_control(state, {.rebels = 3}).has(Space::quebec_city) ? Space::quebec_city
                                                                           : Space::quebec;
    case on(70, french):
      return the_map & state.with(british_regular) & state.with(rebellion_pieces);
    case on(73, french): return state.with(british_fort);
    case on(83, french): return Space::quebec_city;
    case on(89, french): return state.at(Level::active_support);
    case on(21, indians): return all_spaces - state.with(village);
    case on(70, indians): return state.with(french_regular) & state.with(village);
    case on(80, indians): return exposed(state, patriot_fort);
    case on(83, indians): return Space::quebec;
    case on(90, indians): return provinces;
    case on(22, indians):
    case on(86, indians):
    case on(86, patriots):
    case on(89, indians): return state.with(village);
    default: return all_spaces;
  }
}

FactionSet instructed_targets(const State& state, Faction faction) {
  switch (number_of(state.calendar.current)) {
    case 18:
    case 44: return eligible_enemies(state, faction);
    case 80:
      if (faction != british) return faction == indians ? patriots : indians;
      return (state.with(patriot_pieces) & cities ? patriots : FactionSet{}) |
             (state.with(french_regular) & cities ? french : FactionSet{});
    case 88: {
      FactionSet sharing;
      for (const Faction enemy : enemies_of(faction)) {
        if (state.with(pieces_of(enemy)) & state.with(pieces_of(faction) & units) & the_map) {
          sharing |= enemy;
        }
      }
      return sharing;
    }
    default: return all_factions;
  }
}

PieceSet instructed_pieces(const State& state, Faction faction) {
  switch (on(state, faction)) {
    case on(95, british): return war_parties;
    case on(62, french): return militia;
    case on(73, french):
    case on(95, french): return british_fort;
    default: return all_pieces;
  }
}

bool instruction_allows(const State& state, const EventTrial& trial, Faction faction) {
  const State& after = trial.game.state;
  const auto change = [&](PieceSet kinds) { return after.on_map(kinds) - state.on_map(kinds); };
  const auto& battle = trial.battle;
  switch (on(state, faction)) {
    case on(18, british):
    case on(18, patriots):
    case on(18, indians):
    case on(44, british):
    case on(44, patriots):
    case on(44, indians):
    case on(80, british): return static_cast<bool>(instructed_targets(state, faction));
    case on(8, patriots): return trial.game.non_players.has(french);
    case on(29, british): return change(active_militia) >= 4;
    case on(51, british):
    case on(51, patriots):
    case on(52, patriots):
    case on(52, french):
      return battle && battle->attacker == faction && battle->terrain != Terrain::west_indies &&
             favourable(*battle);
    case on(62, british):
      return (state.at(Level::active_opposition) - state.with(tory)).has(Space::new_york) &&
             change(tory) > 0;
    case on(70, british):
    case on(70, french):
    case on(80, patriots):
    case on(80, indians): return static_cast<bool>(instructed_spaces(state, faction));
    case on(62, french): return change(militia) > 0;
    case on(73, french):
    case on(95, french): return change(british_fort) < 0;
    case on(83, french):
      return (after.rebellion_control() - state.rebellion_control()).has(Space::quebec_city);
    case on(4, indians):
    case on(72, indians):
    case on(90, indians): return change(village) > 0;
    case on(38, indians): return change(war_parties) > 0;
    default: return true;
  }
}

}  // namespace coinsim::liberty::bots
