// The fewest pieces to add to an Attack or Assault.
#include <fmt/format.h>

#include "coinsim/chance/exact.h"
#include "coinsim/error.h"
#include "coinsim/insurgency/queries/operation_input.h"
#include "coinsim/insurgency/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::insurgency {
namespace {

constexpr int never_enough = 1000;

struct Need {
  int added = never_enough;
  double p_goal = 0;
  Type type = Type::troops;
};
enum NeedPlace : std::uint8_t { added_place, p_goal_place, type_place };

int own_pieces(const Stated& stated, TypeSet types) {
  return stated.spaces.front().pieces.count(stated.faction, types);
}

// What there may be more of, with what is there already first.
std::vector<Type> types_to_add(const Stated& stated) {
  const StatedSpace& space = stated.spaces.front();
  if (stated.activity == Activity::assault || space.said_with_troops == true) return {Type::troops};
  if (stated.faction != Faction::nva || space.ambush || space.said_with_troops) {
    return {Type::underground};
  }
  if (own_pieces(stated, Type::troops) > 0) return {Type::troops, Type::underground};
  return {Type::underground, Type::troops};
}

int goal_of(const OperationInput& in, const Stated& stated) {
  const bool rolls = types_to_add(stated).front() == Type::underground;
  int goal = 0;
  for (const Space& space : stated.operation().spaces) {
    const int there = space.adjacent.value_or(space.pieces).count(stated.enemies());
    goal += rolls ? std::min(2, there) : there;
  }
  return in.remove.value_or(goal);
}

// More pieces never do less, so the first count that is enough is the answer.
Need fewest(const OperationInput& in, Stated stated, const Guess& guess, Type type) {
  const int goal = goal_of(in, stated);
  const Kind kind{owner_of_cubes(*stated.volume, stated.faction), type};
  const auto grown = std::span(stated.spaces).first(in.spaces);
  for (StatedSpace& space : grown) {
    space.said_with_troops = stated.faction == Faction::nva && type == Type::troops;
  }
  Need need{.type = type};
  bool was_legal = false;
  for (int added = 0; need.added == never_enough; ++added) {
    try {
      double p[2]{};
      for (const auto& [chance, effect] : stated.outcomes(guess)) {
        p[int{effect.lost.count(stated.enemies()) >= goal}] += chance;
      }
      need.p_goal = chance::settled(p[1], p[0]);
      if (need.p_goal >= in.chance - 1e-12) need.added = added;
      was_legal = true;
    } catch (const InputError&) {  // with none it may be impossible, and with too many it is
      if (was_legal) break;
      if (added > 0) throw;
    }
    for (StatedSpace& space : grown) ++space.pieces[kind];
  }
  return need;
}

// The NVA turn to their other kind of piece if they have some too, or if the first cannot do it.
Need least_need(const OperationInput& in, const Stated& stated, const Guess& guess) {
  const std::vector<Type> types = types_to_add(stated);
  const Need need = fewest(in, stated, guess, types.front());
  const bool has_both = own_pieces(stated, Type::troops) > 0 && own_pieces(stated, guerrillas) > 0;
  if (types.size() == 1 || (need.added != never_enough && !has_both)) return need;
  const Need other = fewest(in, stated, guess, types.back());
  return other.added < need.added ? other : need;
}

OperationAnswer find_need(const OperationInput& in, const Stated& stated) {
  return {stated, known_of(stated, [&](const Guess& guess) {
            const Need need = least_need(in, stated, guess);
            return Figures{need.added, need.p_goal, index(need.type)};
          })};
}

bool adds_troops(const OperationAnswer& answer) {
  return answer.known.figures[type_place] == index(Type::troops);
}

std::string need_words(const OperationInput& in, const OperationAnswer& answer) {
  const Figures& figures = answer.known.figures;
  if (!figures[added_place] || !figures[p_goal_place]) return "depends on what was not given.\n";
  const std::string chance = text::percent(*figures[p_goal_place]);
  if (figures[added_place] == never_enough) {
    return fmt::format("no number is enough. The best chance is {}.\n", chance);
  }
  return fmt::format("add {}{}, for a chance of {}.\n",
                     text::counted(static_cast<int>(*figures[added_place]),
                                   adds_troops(answer) ? "Troop" : "Guerrilla"),
                     in.spaces > 1
                         ? (in.also.empty() ? " to each space" : " to each space like the first")
                     : in.also.empty() ? ""
                                       : " to the first space",
                     chance);
}

std::string need_text(const OperationInput& in, const OperationAnswer& answer) {
  Stated shown = answer.stated;
  shown.spaces.front().said_with_troops = shown.faction == Faction::nva && adds_troops(answer);
  const std::string goal =
      heading(shown) + "To remove " + text::counted(goal_of(in, answer.stated), "enemy piece");
  if (!(answer.known.wanted & EnumSet{Unstated::terrain, Unstated::border})) {
    return goal + ", " + need_words(in, answer);
  }
  return goal + ":\n\n" + text_by_place(answer.stated, [&](const Stated& there) {
           return need_words(in, find_need(in, there));
         });
}

}  // namespace

query::Query need_query(const Volume& volume) {
  using In = OperationInput;
  using A = const OperationAnswer&;
  DeclareOperation q =
      declare_operation("need", "The fewest Guerrillas or Troops to add, to remove so many pieces",
                        volume, {Activity::attack, Activity::assault});
  q.example(fmt::format(R"("1 guerrilla" "{}" --chance 80%)",
                        words_for(volume, all_factions - volume.attackers, Type::police, 2)));
  q.integer("remove", &In::remove, 1, 99,
            "enemy pieces; by default all, or for Guerrillas 2 a space");
  q.real("chance", &In::chance, 0, 1, "how often, as 0.8 or 80%");
  q.result(
       "needed",
       [](A a) {
         const std::optional<double> added = a.known.figures[added_place];
         return added == never_enough ? std::nullopt : std::optional<int>(added);
       },
       "the fewest to add; empty if no number is enough")
      .headline();
  q.chance(
       "p_goal", [](A a) { return a.known.figures[p_goal_place]; },
       "the chance with so many, or else with all")
      .headline();
  q.result(
      "add", [](A a) { return adds_troops(a) ? "troops" : "guerrillas"; }, "the piece added");
  q.answer([](const In& in) { return find_need(in, in.stated()); });
  q.text(need_text);
  q.note([](const In& in) {
    return note_of_wanted(in.stated(), find_need(in, in.stated()).known, "how many are needed");
  });
  return q;
}

}  // namespace coinsim::insurgency
