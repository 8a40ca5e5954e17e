// Internal. The fields and results that Falling Sky's queries share.
#pragma once

#include <fmt/format.h>

#include "coinsim/chance/exact.h"
#include "coinsim/falling_sky/queries/words.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::falling_sky {

using Outcomes = std::vector<Outcome>;

struct PieceField {
  const char* name;
  int Army::*count;
  int Lost::*lost;
};
inline constexpr PieceField piece_fields[]{
    {"legions", &Army::legions, &Lost::legions},    {"auxilia", &Army::auxilia, &Lost::auxilia},
    {"warbands", &Army::warbands, &Lost::warbands}, {"allies", &Army::allies, &Lost::allies},
    {"citadels", &Army::citadels, &Lost::citadels}, {"forts", &Army::forts, &Lost::forts}};

inline std::vector<query::Word> faction_words() {
  return {"romans", "arverni", "aedui", "belgae", "germans"};
}

double mean_over(const Outcomes& outcomes, const auto& figure) {
  double sum = 0;
  for (const Outcome& outcome : outcomes) sum += outcome.chance * figure(outcome);
  return sum;
}

double chance_in(const Outcomes& outcomes, const auto& holds) {
  return chance::settled(mean_over(outcomes, holds),
                         mean_over(outcomes, [&](const Outcome& o) { return !holds(o); }));
}

// `at` finds a TypedArmy in the input. `who` names its faction's field, and `prefix` begins the
// rest.
template <class Input, class Result>
void declare_army(query::Declare<Input, Result>& q, auto at, const std::string& who,
                  const std::string& prefix) {
  q.choice(
      who, [=](Input & in) -> auto& { return at(in).said_faction; }, faction_words(),
      "by default, as its pieces tell");
  q.choice(
      prefix + "leader", [=](Input & in) -> auto& { return at(in).leader; },
      {"none", "caesar", "vercingetorix", "ambiorix", "successor"}, "in the Region");
  for (const PieceField& piece : piece_fields) {
    q.integer(
        prefix + piece.name, [=](Input & in) -> auto& { return at(in).*piece.count; }, 0, 99,
        "in the Region");
  }
}

// `at` finds Values in the input, and `choice` its Losses.
template <class Input, class Result>
void declare_values(query::Declare<Input, Result>& q, auto at, auto choice) {
  q.choice("losses", choice, {"non-player", "best"},
           "how Losses are taken: by 8.4.1, or at least cost by the values below");
  for (const auto& [piece, value] : {std::pair("leader", &Values::leader),
                                     {"legion", &Values::legion},
                                     {"auxilia", &Values::auxilia},
                                     {"warband", &Values::warband},
                                     {"ally", &Values::ally},
                                     {"citadel", &Values::citadel},
                                     {"fort", &Values::fort}}) {
    q.real(
        fmt::format("{}_value", piece),
        [ =, of = value ](Input & in) -> auto& { return at(in).*of; }, 0, 1000,
        "to a side that chooses its best; assumed");
  }
}

// Whether it has two kinds of piece that could take the same Loss.
inline bool has_a_choice(const Army& army) {
  const int movers = int{army.leader != Leader::none} + int{army.legions > 0} +
                     int{army.auxilia + army.warbands > 0};
  return movers > 1 || (army.allies > 0 && army.citadels + army.forts > 0);
}

inline std::string values_note(const Values& v) {
  return fmt::format("The best choice goes by these assumed values: Leader {:g}, Legion {:g}, "
                     "Auxilia {:g}, Warband {:g}, Ally {:g}, "
                     "Citadel {:g}, Fort {:g}. Flags such as --legion-value change them.",
                     v.leader, v.legion, v.auxilia, v.warband, v.ally, v.citadel, v.fort);
}

// The result has `outcomes`.
template <class Input, class Result>
void declare_lost(query::Declare<Input, Result>& q, Lost Outcome::*side,
                  const std::string& prefix) {
  q.result(
       fmt::format("mean_{}pieces_lost", prefix),
       [=](const Result& r) {
         return mean_over(r.outcomes, [=](const Outcome& o) { return (o.*side).pieces(); });
       },
       "of all kinds")
      .headline();
  for (const PieceField& piece : piece_fields) {
    q.result(
        fmt::format("mean_{}{}_lost", prefix, piece.name),
        [=](const Result& r) {
          return mean_over(r.outcomes, [=](const Outcome& o) { return o.*side.*piece.lost; });
        },
        "on average");
  }
  q.chance(
      fmt::format("p_{}leader_lost", prefix),
      [=](const Result& r) {
        return chance_in(r.outcomes, [=](const Outcome& o) { return (o.*side).leader > 0; });
      },
      "its Leader falls");
}

inline void add_lost(std::vector<query::Column>& columns, const std::string& prefix) {
  columns.push_back({prefix + "pieces_lost"});
  columns.push_back({prefix + "leader_lost"});
  for (const PieceField& piece : piece_fields) columns.push_back({prefix + piece.name + "_lost"});
}

inline void add_lost(query::Row& row, const Lost& lost) {
  row.insert(row.end(), {lost.pieces(), lost.leader > 0});
  for (const PieceField& piece : piece_fields) row.emplace_back(lost.*piece.lost);
}

}  // namespace coinsim::falling_sky
