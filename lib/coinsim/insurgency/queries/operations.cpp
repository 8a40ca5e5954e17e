#include <fmt/core.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/insurgency/queries/operation_input.h"
#include "coinsim/insurgency/queries/queries.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::insurgency {
namespace {

using A = const OperationAnswer&;
using E = const Effect&;

constexpr std::size_t outcomes_shown = 12;

struct Figure {
  std::string name;
  std::string meaning;
  std::function<int(const OperationInput&, E)> of;
};

// All that an outcome of this activity can have in this volume, but for the pieces lost.
std::vector<Figure> figures_of(const Volume& volume, Activity activity) {
  std::vector<Figure> figures;
  const auto add = [&](bool applies, const char* name, int Effect::*member, const char* meaning) {
    if (applies) {
      figures.push_back(
          {name, meaning, [=](const OperationInput&, E effect) { return effect.*member; }});
    }
  };
  const bool lake = volume.scorers.has(Faction::us);
  const bool twilight = volume.scorers.has(Faction::fln);
  const bool assault = activity == Activity::assault;
  add(assault, "activated", &Effect::activated, "Guerrillas that the Sweep Activates");
  add(activity == Activity::attack && !lake, "captured", &Effect::captured,
      "Guerrillas placed by captured goods");
  add(assault && lake, "tunnels_removed", &Effect::tunnels, "Tunnel markers");
  add(activity == Activity::air_strike, "trail_lowered", &Effect::trail, "boxes");
  add(activity != Activity::attack && lake, "shift", &Effect::shift,
      "levels toward Active Opposition");
  add(assault && !twilight && !volume.scorers.has(Faction::july26), "aid", &Effect::aid,
      "gained at once, before the track's limit");
  add(twilight, "commitment", &Effect::commitment, "its change");
  add(twilight || volume.casualties.aid_each != 0, "casualties", &Effect::casualties,
      "pieces that go to that box");
  if (const Volume::Casualties rule = volume.casualties; rule.aid_each != 0) {
    const Faction foreign = volume.assaulters.has(Faction::us) ? Faction::us : Faction::coalition;
    figures.push_back(
        {"aid_at_round", "what those do to Aid at the next Round",
         [=](const OperationInput&, E effect) { return rule.aid_each * effect.casualties; }});
    figures.push_back({"out_of_play", "of those, how many then leave play, if there are no others",
                       [=](const OperationInput& in, E effect) {
                         return effect.lost[{foreign, Type::bases}] +
                                (in.capabilities.has(rule.spared_by)
                                     ? 0
                                     : effect.lost[{foreign, Type::troops}] /
                                           rule.troops_out_one_in);
                       }});
  }
  for (const Faction faction : volume.scorers) {
    figures.push_back({fmt::format("{}_margin_change", name(faction)),
                       "at once; of a margin that is the lower of two, in its first",
                       [=](const OperationInput&, E effect) { return effect.margins[faction]; }});
  }
  return figures;
}

// "2 Active VC Guerrillas"
std::string described(Kind kind, int count) {
  constexpr PerFaction<std::string_view> whose{
      "US",         "ARVN",      "NVA",    "VC",       "Government", "26July",
      "Directorio", "Syndicate", "FARC",   "AUC",      "Cartels",    "Coalition",
      "Taliban",    "Warlord",   "French", "Algerian", "FLN"};
  constexpr EnumMap<Type, std::string_view, 7> what{
      "Troop", "Police", "Ranger", "Guerrilla", "Guerrilla", "Base", "Tunneled Base"};
  const std::string_view noun = kind == Kind{Faction::us, Type::special_forces} ? "Irregular"
                                : kind == Kind{Faction::syndicate, Type::bases} ? "Casino"
                                                                                : what[kind.type];
  const std::string_view face = kind.type == Type::active        ? "Active "
                                : kind.type == Type::underground ? "Underground "
                                                                 : "";
  return fmt::format("{} {}{} {}{}", count, face, whose[kind.faction], noun,
                     count == 1 || kind.type == Type::police ? "" : "s");
}

std::string outcome_text(const OperationInput& in, E effect, const std::vector<Figure>& figures) {
  std::vector<std::string> lost;
  for (const auto& [kind, word, most] : in.volume->kinds) {
    if (effect.lost[kind] > 0) lost.push_back(described(kind, effect.lost[kind]));
  }
  std::vector<std::string> parts{lost.empty() ? "no piece goes" : text::listed(lost) + " removed"};
  for (const Figure& figure : figures) {
    if (const int value = figure.of(in, effect); value != 0) {
      parts.push_back(fmt::format("{} {:+}", text::slug(figure.name, ' '), value));
    }
  }
  return text::join(parts, "; ");
}

void declare_outcomes(DeclareOperation& q, const Volume& volume, Activity activity) {
  const std::vector<Figure> figures = figures_of(volume, activity);
  if (activity == Activity::attack) {
    q.chance(
         "p_success", [](A a) { return a.chance_of([](E e) { return e.successes > 0; }); },
         "it hits, in at least one space")
        .headline();
  } else {
    q.result(
         "hits", [](A a) { return a.mean([](E e) { return e.hits; }); }, "that it has, used or not")
        .headline();
  }
  q.result(
       "mean_removed", [](A a) { return a.mean([&](E e) { return e.lost.count(a.enemies); }); },
       "enemy pieces")
      .headline();
  for (const auto& [kind, word, most] : volume.kinds) {
    q.result(
        fmt::format("mean_{}_lost", word),
        [of = kind](A a) { return a.mean([=](E e) { return e.lost[of]; }); }, "on average");
  }
  for (const Figure& figure : figures) {
    q.result(
        "mean_" + figure.name,
        [of = figure.of](A a) { return a.mean([&](E e) { return of(a.input, e); }); },
        figure.meaning);
  }
  q.answer([=](const OperationInput& in) {
    return OperationAnswer{in, in.outcomes(activity), enemies_of(*in.volume, in.faction)};
  });
  q.text([=](const OperationInput& in, A a) {
    std::string lines =
        activity == Activity::attack
            ? fmt::format("It hits with a chance of {}",
                          text::percent(a.chance_of([](E e) { return e.successes > 0; })))
            : fmt::format("It has {:g} hits", a.mean([](E e) { return e.hits; }));
    lines += fmt::format(", and removes {:.2f} enemy pieces on average.\n\n",
                         a.mean([&](E e) { return e.lost.count(a.enemies); }));
    // Outcomes that differ only in hits read alike.
    std::vector<std::pair<std::string, double>> told;
    for (const auto& [chance, effect] : a.outcomes) {
      const std::string words = outcome_text(in, effect, figures);
      const auto same = std::ranges::find(told, words, [](const auto& one) { return one.first; });
      (same == told.end() ? told.emplace_back(words, 0) : *same).second += chance;
    }
    for (const auto& [words, chance] :
         std::span(told).first(std::min(outcomes_shown, told.size()))) {
      lines += fmt::format("{:>7}  {}", text::percent(chance), text::wrap(words, 9));
    }
    return lines + (told.size() > outcomes_shown ? "--outcomes gives the rest.\n" : "");
  });
  q.table(
      "outcomes",
      [=](const OperationInput& in, const sim::Plan& /*plan*/, query::Table& out) {
        std::vector<query::Column> columns{{"chance", query::Unit::chance}, {"hits"}, {"removed"}};
        for (const auto& known : in.volume->kinds) {
          columns.push_back({fmt::format("{}_lost", known.name)});
        }
        for (const Figure& figure : figures) columns.push_back({figure.name});
        const Outcomes outcomes = in.outcomes(activity);
        out.columns(columns);
        out.chart({.title = "Enemy pieces removed", .keys = {"removed"}, .values = {"chance"}});
        for (const auto& [chance, effect] : outcomes) {
          query::Row row{chance, effect.hits,
                         effect.lost.count(enemies_of(*in.volume, in.faction))};
          for (const auto& known : in.volume->kinds) row.emplace_back(effect.lost[known.kind]);
          for (const Figure& figure : figures) row.emplace_back(figure.of(in, effect));
          out.row(row);
        }
      },
      "a row for each distinct result");
}

std::string flag_for(const Volume& volume, FactionSet factions, TypeSet types) {
  const auto found = std::ranges::find_if(volume.kinds, [=](const auto& known) {
    return factions.has(known.kind.faction) && types.has(known.kind.type);
  });
  return "--" + text::slug(found->name, '-');
}

// More pieces never do less, so the first count that is enough is the answer.
OperationAnswer find_need(OperationInput in) {
  const bool attacks = in.volume->attackers.has(in.faction);
  int& added_to = attacks && !in.with_troops ? in.guerrillas : in.troops;
  OperationAnswer answer{in, {}, enemies_of(*in.volume, in.faction)};
  int goal = 0;
  for (const Space& space : in.operation().spaces) {
    const int there = space.pieces.count(answer.enemies);
    goal += attacks && !in.with_troops ? std::min(2, there) : there;
  }
  goal = in.remove.value_or(goal);
  for (int added = 0; added_to <= 60 && !answer.needed; ++added, ++added_to) {
    try {
      answer.outcomes = in.outcomes(attacks ? Activity::attack : Activity::assault);
    } catch (const InputError&) {
      // With none it may be impossible, and with too many it is.
      if (!answer.outcomes.empty()) break;
      if (added > 0) throw;
      continue;
    }
    answer.p_goal = answer.chance_of([&](E e) { return e.lost.count(answer.enemies) >= goal; });
    if (answer.p_goal >= in.chance - 1e-12) answer.needed = added;
  }
  answer.input.remove = goal;
  return answer;
}

}  // namespace

query::Query attack_query(const Volume& volume) {
  DeclareOperation q = declare_operation("attack", "What an Attack or Ambush does (3.3.3)", volume,
                                         Activity::attack);
  q.example(fmt::format("--guerrillas 1..6 {} 2",
                        flag_for(volume, all_factions - volume.attackers, Type::police)));
  declare_outcomes(q, volume, Activity::attack);
  return q;
}

query::Query assault_query(const Volume& volume) {
  DeclareOperation q = declare_operation(
      "assault", "What an Assault does, after a Sweep or not (3.2.4)", volume, Activity::assault);
  q.example(fmt::format("--troops 5 {} 2 {} 1", flag_for(volume, volume.attackers, Type::active),
                        flag_for(volume, volume.attackers, Type::bases)));
  declare_outcomes(q, volume, Activity::assault);
  return q;
}

query::Query air_strike_query() {
  using In = OperationInput;
  const Volume& volume = fire_in_the_lake::volume();
  DeclareOperation q =
      declare_operation("air-strike", "What an Air Strike does, in either edition (4.2.3)", volume,
                        Activity::air_strike);
  q.example("--edition later --nva-troops 4 --population 2 --lower-trail yes");
  q.choice(
      "edition", [](In & in) -> auto& { return in.strike.edition; }, {"2014", "later"},
      "six hits, or a die's worth");
  q.yes_no(
      "lower_trail", [](In & in) -> auto& { return in.strike.lowers_trail; }, "whenever it can be");
  q.integer(
      "trail", [](In & in) -> auto& { return in.strike.trail; }, 0, 4, "its box now");
  q.yes_no(
      "monsoon", [](In & in) -> auto& { return in.strike.monsoon; }, "which allows 2 spaces");
  declare_outcomes(q, volume, Activity::air_strike);
  q.note([](const In& in) {
    return in.strike.edition == fire_in_the_lake::Edition::later
               ? "The later edition's Air Strike is known only at second hand."
               : "";
  });
  q.note([](const In& in) {
    return in.capabilities.unshaded(34) ? "With SA-2s, lowering the Trail also removes an NVA "
                                          "piece outside the South, which is not counted here."
                                        : "";
  });
  return q;
}

query::Query need_query(const Volume& volume) {
  DeclareOperation q =
      declare_operation("need", "The fewest Guerrillas or Troops to add, to remove so many pieces",
                        volume, {Activity::attack, Activity::assault});
  q.example(fmt::format("{} 2 --chance 80%",
                        flag_for(volume, all_factions - volume.attackers, Type::police)));
  q.integer("remove", &OperationInput::remove, 1, 99,
            "enemy pieces; by default all, or for Guerrillas 2 a space");
  q.real("chance", &OperationInput::chance, 0, 1, "how often, as 0.8 or 80%");
  q.result("needed", &OperationAnswer::needed, "the fewest to add; empty if no number is enough")
      .headline();
  q.chance("p_goal", &OperationAnswer::p_goal, "the chance with so many, or else with all")
      .headline();
  q.answer(find_need);
  q.text([](const OperationInput& in, A a) {
    const std::string goal = text::counted(*a.input.remove, "enemy piece");
    if (!a.needed) {
      return fmt::format("No number is enough to remove {}. The best chance is {}.\n", goal,
                         text::percent(a.p_goal));
    }
    return fmt::format(
        "Add {}{}, to remove {} with a chance of {}.\n",
        text::counted(*a.needed, in.volume->attackers.has(in.faction) && !in.with_troops
                                     ? "Guerrilla"
                                     : "Troop"),
        in.spaces > 1 ? " to each space" : "", goal, text::percent(a.p_goal));
  });
  return q;
}

}  // namespace coinsim::insurgency
