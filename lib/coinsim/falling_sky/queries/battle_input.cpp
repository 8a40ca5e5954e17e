#include "coinsim/falling_sky/queries/battle_input.h"

#include "coinsim/error.h"
#include "coinsim/falling_sky/rules/board/strength.h"
#include "coinsim/text/words.h"

namespace coinsim::falling_sky {
namespace {

std::string rulings_on(const Battle& battle) {
  const series::Capabilities& cards = battle.capabilities;
  const bool has_romans =
      battle.attacker.faction == Faction::romans || battle.defender.faction == Faction::romans;
  const bool slingers = slingers_losses(battle) > 0;
  const bool archers =
      archers_losses(battle, Role::attacker, ranks_in(battle, Role::attacker)) +
          archers_losses(battle, Role::defender, ranks_in(battle, Role::defender)) >
      0;
  const std::pair<bool, const char*> rulings[]{
      {battle.retreat == Retreat::non_player && !battle.ambush,
       "A non-player decides on a Retreat as if every roll would remove a piece."},
      {battle.retreat != Retreat::no && !battle.has_refuge,
       "A Retreat may be declared with nowhere to go."},
      {slingers || archers, "Losses before the Battle may be rolled for, even before an Ambush."},
      {slingers && archers, "The Slingers strike before the Archers are counted."},
      {cards.unshaded(15) && has_romans,
       "Legio X counts only while the Leader and a Legion are both left."},
      {cards.shaded(10) && battle.ambush && battle.provincia, "Ballistae spare Provincia's Fort."}};
  std::vector<std::string> bearing;
  for (const auto& [bears, words] : rulings) {
    if (bears) bearing.push_back(std::string("Ruling: ") + words);
  }
  return text::join(bearing, "\n");
}

// The Attacker is by default the faction to act, and the Defender the only other one there.
std::array<Faction, 2> sides_in_region(const BattleInput& in) {
  const State& state = *in.position;
  if (!in.region) throw InputError("region: say where in the position the Battle is");
  const FactionSet there = state.factions_in(*in.region);
  const auto said = [&](int at) {
    const auto faction = in.typed[at] && !in.sides[at].said_faction ? in.typed[at]->known_faction()
                                                                    : in.sides[at].said_faction;
    return faction ? FactionSet(*faction) : FactionSet{};
  };
  const bool is_event =
      state.calendar.current != Card::none && state.calendar.current != Card::winter;
  FactionSet attacker = said(0) ? said(0) : there - said(1);
  if (attacker.several() && is_event && faction_to_act(state)) attacker = *faction_to_act(state);
  const FactionSet defender = said(1) ? said(1) : there - attacker;
  const std::string present =
      fmt::format("{} has {}", title(*in.region), there ? seats::the_factions(there) : "no pieces");
  if (attacker.size() != 1) throw InputError("attacker: say who attacks; " + present);
  if (defender.size() != 1) throw InputError("defender: say who defends; " + present);
  return {attacker.front(), defender.front()};
}

void take_from_position(BattleInput& in) {
  const State& state = *in.position;
  const auto [attacker, defender] = sides_in_region(in);
  const Region region = *in.region;
  const Verb verb = in.ambush.value_or(attacker == Faction::germans) ? Verb::ambush : Verb::battle;
  const Battle battle =
      battle_for(state, {region, side_of(state, region, attacker), defender, verb});
  in.rest = battle;
  in.rest.has_refuge = !!refuges(state, region, defender, defender);
  in.sides = {TypedArmy{battle.attacker, attacker, battle.attacker.hidden},
              TypedArmy{battle.defender, defender, battle.defender.hidden}};
  const Tracks tracks = tracks_of(state);
  for (std::size_t at = 0; const auto& track : scoring().tracks) {
    in.tracks.values[at++] = tracks.*track.value;
  }
  in.tracks.control_value = control_value(state, region);
  const bool belgae_fight = attacker == Faction::belgae || defender == Faction::belgae;
  in.tracks.region = {0,
                      state.pieces_in(region) - battle.attacker.pieces() - battle.defender.pieces(),
                      belgae_fight ? 0 : state.at(region, Faction::belgae).total()};
}

}  // namespace

Battle BattleInput::battle() const {
  Battle whole = rest;
  std::array factions{sides[0].known_faction(), sides[1].known_faction()};
  for (const int at : {0, 1}) {
    const bool gallic = sides[at].warbands + sides[at].citadels > 0 ||
                        factions[1 - at] == Faction::romans || at == 1;
    if (!factions[at]) {
      factions[at] = !gallic                                ? Faction::romans
                     : factions[1 - at] == Faction::arverni ? Faction::belgae
                                                            : Faction::arverni;
    }
    Army& army = (at == 0 ? whole.attacker : whole.defender) = sides[at];
    army.faction = *factions[at];
    army.hidden = sides[at].said_hidden.value_or(at == 0 ? army.auxilia + army.warbands : 0);
    if (rest.provincia && army.faction == Faction::romans) army.forts = std::max(1, army.forts);
  }
  whole.ambush = ambush.value_or(whole.attacker.faction == Faction::germans);
  return whole;
}

std::vector<Battle> BattleInput::readings() const {
  std::vector<Battle> all{battle()};
  for (const int at : {0, 1}) {
    if (sides[at].known_faction()) continue;
    for (const Faction faction : EnumSet<Faction>::range(Faction::romans, Faction::belgae)) {
      BattleInput named = *this;
      named.sides[at].said_faction = faction;
      if (why_impossible(named.battle()).empty()) all.push_back(named.battle());
    }
  }
  return all;
}

const char* why_unknown(const BattleInput& in) {
  const Battle battle = in.battle();
  const Army& attacker = battle.attacker;
  const Army& defender = battle.defender;
  if (battle.ambush && defender.leader == Leader::caesar && !in.sides[0].known_faction()) {
    return "attacker: say who Ambushes, since Caesar's roll is harder against the Belgae (4.5.3)";
  }
  if (battle.capabilities.shaded(59) && !battle.holder && is_gallic(attacker.faction) &&
      is_gallic(defender.faction)) {
    return "holder: both sides are Gallic, so say which holds card 59";
  }
  const bool may_hide =
      attacker.faction == Faction::romans && is_gallic(defender.faction) && defender.warbands > 0;
  return may_hide && !battle.has_refuge && battle.retreat != Retreat::no && !in.sides[1].said_hidden
             ? "defender_hidden: say how many Warbands are Hidden, since only they may stay with "
               "nowhere to Retreat to (3.2.4)"
             : "";
}

void declare_battle(DeclareBattle& q) {
  using In = BattleInput;
  const auto of_rest = [](auto Battle::*member) {
    return [=](In & in) -> auto& { return in.rest.*member; };
  };
  for (const int at : {0, 1}) {
    q.parsed(
         at == 0 ? "attacking" : "defending", [=](In & in) -> auto& { return in.typed[at]; },
         read_army,
         at == 0 ? R"(the attacking side, such as "caesar, 6 legions, 3 auxilia")"
                 : "the defending side")
        .whole()
        .positional();
  }
  for (const int at : {0, 1}) {
    const std::string who = at == 0 ? "attacker" : "defender";
    declare_army(
        q, [=](In & in) -> auto& { return in.sides[at]; }, who, who + '_');
    q.integer(
        who + "_hidden", [=](In & in) -> auto& { return in.sides[at].said_hidden; }, 0, 99,
        at == 0 ? "Warbands or Auxilia; by default all" : "by default none");
    q.result(
        who,
        [=](const BattleAnswer& a) {
          return name((at == 0 ? a.battle.attacker : a.battle.defender).faction);
        },
        "its faction");
    q.result(
        who + "_hidden",
        [=](const BattleAnswer& a) {
          return (at == 0 ? a.battle.attacker : a.battle.defender).hidden;
        },
        "its Hidden pieces");
  }
  q.yes_no("ambush", &In::ambush, "by default only for the Germans");
  q.result(
      "ambush", [](const BattleAnswer& a) { return a.battle.ambush; }, "whether it is one");
  q.yes_no("provincia", of_rest(&Battle::provincia), "the Region is Provincia, with its Fort");
  q.choice("besiege", of_rest(&Battle::besiege), {"none", "citadel", "ally"},
           "what the Romans first remove (4.2.3)");
  q.choice("retreat", of_rest(&Battle::retreat), {"no", "yes", "non-player", "best"},
           "whether the Defender does");
  q.yes_no("refuge", of_rest(&Battle::has_refuge), "there is a Region to Retreat to");
  declare_values(q, of_rest(&Battle::values), of_rest(&Battle::losses));
  q.parsed(
      "capabilities", of_rest(&Battle::capabilities),
      [](const std::string& list) { return series::read_capabilities(list, battle_cards()); },
      "such as 15-unshaded, with + between; one that is good in one Region is used here");
  q.choice("holder", of_rest(&Battle::holder), faction_words(),
           "of shaded cards 10 and 59, if both sides are Gallic")
      .optional();
  q.integer("slingers", of_rest(&Battle::slingers), 0, 20,
            "with card 13, Auxilia in the Region if the Romans are not in the Battle")
      .optional();
  q.parsed("position", &In::position, game_queries::share_position<Volume>,
           game_queries::position_sources<Volume>() + ", to take the pieces and cards from")
      .called("FILE");
  q.choice("region", &In::region, game_queries::words_for(all_regions), "where in that position")
      .optional();
  q.prepare([](In& in) {
    if (in.region && !in.position) throw InputError("region: give --position too");
    if (in.position) take_from_position(in);
    for (const int at : {0, 1}) {
      if (in.typed[at] || !in.position) in.sides[at] = in.typed[at].value_or(TypedArmy{});
    }
  });
  q.note([](const In& in) {
    return in.position && in.rest.retreat != Retreat::no && !in.rest.has_refuge
               ? "Assumes that no other faction lets the Defender Retreat into its Region. If one "
                 "does, give --refuge yes."
               : "";
  });
  q.note([](const In& in) {
    return in.rest.losses == Losses::best || in.rest.retreat == Retreat::best
               ? values_note(in.rest.values)
               : "";
  });
  q.note([](const In& in) {
    const Battle battle = in.battle();
    return battle.losses == Losses::non_player &&
                   (has_a_choice(battle.attacker) || has_a_choice(battle.defender))
               ? "Losses are taken in the non-players' order (8.4.1). With --losses best, each "
                 "side chooses."
               : "";
  });
  q.note([](const In& in) { return rulings_on(in.battle()); });
  q.note([](const In& in) {
    const Battle battle = in.battle();
    std::vector<std::string> assumed;
    if (!in.sides[0].known_faction()) {
      assumed.push_back("the Attacker is " + the(battle.attacker.faction));
    }
    if (!in.sides[1].known_faction()) {
      assumed.push_back("the Defender is " + the(battle.defender.faction));
    }
    return assumed.empty() ? ""
                           : "This assumes that " + text::listed(assumed) +
                                 ". Name a faction among its pieces to change that.";
  });
}

}  // namespace coinsim::falling_sky
