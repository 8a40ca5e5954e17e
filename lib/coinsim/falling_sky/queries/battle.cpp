#include <array>

#include "coinsim/error.h"
#include "coinsim/falling_sky/queries/fields.h"
#include "coinsim/falling_sky/queries/game_fields.h"
#include "coinsim/falling_sky/queries/margins.h"
#include "coinsim/falling_sky/queries/queries.h"
#include "coinsim/falling_sky/rules/board/strength.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::falling_sky {
namespace {

enum class Goal : std::uint8_t { all, leader, stronghold, allies, legions };

struct BattleInput {
  std::array<std::optional<TypedArmy>, 2> typed;
  std::array<TypedArmy, 2> sides;
  std::optional<bool> ambush;
  Battle rest;  // all but the armies and the Ambush
  StatedTracks tracks;
  SharedPosition position;
  std::optional<Region> region;
  // For `need`.
  std::optional<std::size_t> add;  // its place among piece_fields
  Goal goal = Goal::all;
  std::optional<int> remove;
  double chance = 0.8;

  // A side that its pieces do not name is the first faction that could be it.
  Battle battle() const {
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

  // That, and the others that it could be where a side names no faction.
  std::vector<Battle> readings() const {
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
};

// An input that the odds themselves depend on.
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

struct BattleAnswer {
  Battle battle;
  Outcomes outcomes;
  MarginChanges margins;

  std::size_t added_piece = 0;
  std::optional<int> needed;
  double p_goal = 0;
};

using DeclareBattle = query::Declare<BattleInput, BattleAnswer>;
using A = const BattleAnswer&;

BattleAnswer answer_battle(const BattleInput& in) {
  if (const std::string why = why_unknown(in); !why.empty()) throw InputError(why);
  BattleAnswer answer{in.battle(), outcomes(in.battle())};
  answer.margins = margin_changes(in.tracks, in.readings(), answer.outcomes);
  return answer;
}

std::optional<double> mean_change(A answer, std::size_t margin) {
  const std::vector<int>& changes = answer.margins.by_outcome[margin];
  if (changes.empty()) return std::nullopt;
  double sum = 0;
  for (std::size_t at = 0; at < changes.size(); ++at) {
    sum += answer.outcomes[at].chance * changes[at];
  }
  return sum;
}

std::string battle_text(const BattleInput& in, A answer) {
  const Battle& battle = answer.battle;
  std::vector<std::string> changes;
  for (std::size_t at = 0; at < scoring().margins.size(); ++at) {
    const std::optional<double> change = mean_change(answer, at);
    changes.push_back(fmt::format("{} {}", scoring().margins[at].title,
                                  change ? fmt::format("{:+.2f}", *change) : "unknown"));
  }
  const std::optional<std::size_t> scenario = in.tracks.scenario;
  return fmt::format(
      "{}{}\nExact odds\n{}\nAverage change in the victory margins{}, with {} in the Region:\n  "
      "{}\n",
      heading(battle, in.region), explain(battle),
      outcome_lines(answer.outcomes, name(battle.attacker.faction), name(battle.defender.faction)),
      scenario ? fmt::format(" from the {} set-up", scoring().scenarios[*scenario].name) : "",
      text::counted(in.tracks.region.other_pieces, "other piece"), text::join(changes));
}

void write_outcomes(const BattleInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  const BattleAnswer answer = answer_battle(in);
  std::vector<query::Column> columns{{"chance", query::Unit::chance}, {"retreated"}};
  add_lost(columns, "attacker_");
  add_lost(columns, "defender_");
  for (const auto& margin : scoring().margins) {
    columns.push_back({fmt::format("{}_margin_change", margin.faction)});
  }
  out.columns(columns);
  out.chart({.title = "Pieces lost by attacker and defender",
             .keys = {"attacker_pieces_lost", "defender_pieces_lost"},
             .values = {"chance"}});
  for (std::size_t at = 0; const Outcome& outcome : answer.outcomes) {
    query::Row row{outcome.chance, outcome.retreated};
    add_lost(row, outcome.attacker);
    add_lost(row, outcome.defender);
    for (const std::vector<int>& changes : answer.margins.by_outcome) {
      row.push_back(changes.empty() ? query::Cell{} : query::to_cell(changes[at]));
    }
    ++at;
    out.row(row);
  }
}

bool reaches(const BattleInput& in, const Army& defender, const Lost& lost) {
  if (in.remove) return lost.pieces() >= *in.remove;
  switch (in.goal) {
    case Goal::leader: return lost.leader > 0;
    case Goal::stronghold: return lost.citadels + lost.forts > 0;
    case Goal::allies: return lost.allies == defender.allies;
    case Goal::legions: return lost.legions == defender.legions;
    default:
      return lost.pieces() == defender.pieces() - int{in.rest.provincia && defender.forts > 0};
  }
}

// More is not always better, since it may make a non-player Retreat, so every count is tried.
BattleAnswer find_need(BattleInput in) {
  if (const std::string why = why_unknown(in); !why.empty()) throw InputError(why);
  BattleAnswer best{in.battle()};
  in.sides[0].said_faction = best.battle.attacker.faction;
  best.added_piece = in.add.value_or(best.battle.attacker.faction == Faction::romans ? 0 : 2);
  int& count = in.sides[0].*piece_fields[best.added_piece].count;
  std::string refusal;
  for (int added = 0; count <= 35 && !best.needed; ++added, ++count) {
    const Battle battle = in.battle();

    if (const std::string why = why_impossible(battle); !why.empty()) {
      if (added <= 1) refusal = why;
      continue;
    }
    Outcomes all = outcomes(battle);
    const double chance =
        chance_in(all, [&](const Outcome& o) { return reaches(in, battle.defender, o.defender); });
    if (!best.outcomes.empty() && chance <= best.p_goal) continue;
    best = {battle,
            std::move(all),
            {},
            best.added_piece,
            chance >= in.chance - 1e-12 ? std::optional(added) : std::nullopt,
            chance};
  }
  if (best.outcomes.empty()) throw InputError(refusal);
  return best;
}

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
        who, [=](A a) { return name((at == 0 ? a.battle.attacker : a.battle.defender).faction); },
        "its faction");
    q.result(
        who + "_hidden",
        [=](A a) { return (at == 0 ? a.battle.attacker : a.battle.defender).hidden; },
        "its Hidden pieces");
  }
  q.yes_no("ambush", &In::ambush, "by default only for the Germans");
  q.result(
      "ambush", [](A a) { return a.battle.ambush; }, "whether it is one");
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

}  // namespace

query::Query battle_query() {
  using In = BattleInput;
  DeclareBattle q("battle", "The exact odds of a Battle, step by step (3.2.4)");
  q.example(R"("caesar, 6 legions, 3 auxilia" "vercingetorix, 17 warbands, 1 ally, 1 citadel")");
  q.example(R"("ambiorix, 4 warbands" "2 legions, 1 auxilia" --retreat best --losses best)");
  declare_battle(q);
  std::vector<query::Word> scenarios;
  for (const auto& scenario : scoring().scenarios) scenarios.emplace_back(scenario.name);
  q.choice(
      "scenario", [](In & in) -> auto& { return in.tracks.scenario; }, scenarios,
      "whose set-up stands for the tracks that are not given");
  for (std::size_t at = 0; const auto& [word, value, most, meaning] : scoring().tracks) {
    q.integer(
         std::string(word), [place = at++](In & in) -> auto& { return in.tracks.values[place]; }, 0,
         most, "as in `victory`")
        .optional();
  }
  q.integer(
       "control_value", [](In & in) -> auto& { return in.tracks.control_value; }, 0, 4,
       "the Region's, for the Belgic margin")
      .optional();
  q.integer(
       "other_pieces", [](In & in) -> auto& { return in.tracks.region.other_pieces; }, 0, 99,
       "of other factions in the Region")
      .optional();
  q.integer(
       "belgic_pieces", [](In & in) -> auto& { return in.tracks.region.belgic_pieces; }, 0, 30,
       "of those")
      .optional();
  q.check([](const In& in) {
    return in.tracks.region.belgic_pieces > in.tracks.region.other_pieces
               ? "belgic_pieces: count them in other_pieces too"
               : why_impossible(in.battle());
  });
  q.note([](const In& in) {
    const std::vector<std::string> wanted = answer_battle(in).margins.wanted;
    return wanted.empty() ? "" : "For the unknown margins, give " + text::listed(wanted) + '.';
  });
  declare_lost(q, &Outcome::attacker, "attacker_");
  declare_lost(q, &Outcome::defender, "defender_");
  q.chance(
      "p_retreat",
      [](A a) { return chance_in(a.outcomes, [](const Outcome& o) { return o.retreated; }); },
      "the Defender Retreats");
  for (std::size_t at = 0; at < scoring().margins.size(); ++at) {
    q.result(
        fmt::format("mean_{}_margin_change", scoring().margins[at].faction),
        [=](A a) { return mean_change(a, at); }, "in its victory margin");
  }
  q.answer(answer_battle);
  q.text(battle_text);
  q.table("outcomes", write_outcomes, "a row for each distinct result");
  return q;
}

query::Query need_query() {
  using In = BattleInput;
  DeclareBattle q("need", "The fewest pieces to add to an Attack, for a wanted chance");
  q.example(R"("caesar" "ambiorix, 5 warbands, 1 ally" --goal leader --chance 90%)");
  declare_battle(q);
  q.choice("add", &In::add, {"legions", "auxilia", "warbands"}, "by default Legions or Warbands");
  q.choice("goal", &In::goal, {"all", "leader", "stronghold", "allies", "legions"},
           "what the Defender is to lose");
  q.integer("remove", &In::remove, 1, 99, "so many of its pieces, in place of a goal");
  q.real("chance", &In::chance, 0, 1, "how often, as 0.8 or 80%");
  q.result("needed", &BattleAnswer::needed, "the fewest to add; empty if no number is enough")
      .headline();
  q.chance("p_goal", &BattleAnswer::p_goal,
           "the chance with so many, or else the best within reach")
      .headline();
  q.result(
      "add", [](A a) { return piece_fields[a.added_piece].name; }, "the piece added");
  q.answer(find_need);
  q.text([](const In& in, A a) {
    constexpr std::array goals{"every piece", "the Leader", "the Citadel or Fort", "every Ally",
                               "every Legion"};
    const std::string chance = text::percent(a.p_goal);
    Lost added;
    added.*piece_fields[a.added_piece].lost = a.needed.value_or(0);
    Battle before = a.battle;
    before.attacker = in.sides[0];
    before.attacker.faction = a.battle.attacker.faction;
    return fmt::format(
        "{}To remove {}, {}\n\n{}", heading(before, in.region),
        in.remove ? text::counted(*in.remove, "piece") : goals[index(in.goal)],
        a.needed ? fmt::format("add {}, for a chance of {}. Then:",
                               *a.needed == 0 ? "nothing" : describe(added), chance)
                 : fmt::format("no number is enough. The best chance is {}, with {}:", chance,
                               describe(a.battle.attacker)),
        explain(a.battle));
  });
  return q;
}

}  // namespace coinsim::falling_sky
