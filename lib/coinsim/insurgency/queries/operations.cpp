// Attack, Assault and Air Strike.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "coinsim/error.h"
#include "coinsim/insurgency/queries/figures.h"
#include "coinsim/insurgency/queries/operation_input.h"
#include "coinsim/insurgency/queries/queries.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::insurgency {
namespace {

using FigureList = std::vector<Figure>;

constexpr std::size_t outcomes_shown = 12;

OperationAnswer solve(const FigureList& figures, const Stated& stated) {
  return {stated, known_of(stated, [&](const Guess& guess) {
            return means_of(figures, stated, stated.outcomes(guess));
          })};
}

// The same Attack with every Ambush that is allowed, where the roll is least likely to hit.
std::optional<Stated> with_ambush(Stated stated) {
  if (stated.activity != Activity::attack || !stated.volume->ambushers.has(stated.faction) ||
      std::ranges::any_of(stated.spaces, &Space::ambush)) {
    return std::nullopt;
  }
  std::vector<std::size_t> order(stated.spaces.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](auto at) {
    return stated.spaces[at].pieces.count(stated.faction, guerrillas);
  });
  for (const std::size_t at : order) {
    Stated more = stated;
    more.spaces[at].ambush = true;
    more.spaces[at].said_with_troops = false;
    try {
      more.outcomes({});
      stated = std::move(more);
    } catch (const InputError&) {  // the rules allow none there
    }
  }
  return std::ranges::any_of(stated.spaces, &Space::ambush) ? std::optional(stated) : std::nullopt;
}

bool knows_the_pieces(const OperationAnswer& answer) {
  return std::ranges::all_of(
      std::span(answer.known.figures).subspan(lost_place, answer.stated.volume->kinds.size()),
      [](const auto& mean) { return mean.has_value(); });
}

std::string outcome_words(const FigureList& figures, const OperationAnswer& answer,
                          const Effect& effect) {
  const Stated& stated = answer.stated;
  const FactionSet enemies = stated.enemies();
  const std::string removed = knows_the_pieces(answer)
                                  ? describe(effect.lost, *stated.volume, enemies)
                              : answer.known.figures[removed_place]
                                  ? text::counted(effect.lost.count(enemies), "enemy piece")
                                  : "some enemy pieces";
  std::vector<std::string> parts{removed.empty() ? "removes nothing" : "removes " + removed};
  if (effect.lost.count(all_factions - enemies) > 0) {
    parts.push_back("loses " + describe(effect.lost, *stated.volume, all_factions - enemies));
  }
  for (std::size_t at = 0; at < figures.size(); ++at) {
    if (figures[at].told.empty() || !answer.known.figures[at]) continue;
    if (const int value = *figures[at].of(stated, effect); value != 0) {
      parts.push_back(fmt::format(fmt::runtime(figures[at].told), value));
    }
  }
  return text::join(parts, "; ");
}

// Each distinct `tell(effect)` with its chance, the likeliest first.
auto grouped(const OperationAnswer& answer, const auto& tell) {
  std::vector<std::pair<decltype(tell(Effect{})), double>> groups;
  for (const auto& [chance, effect] : answer.stated.outcomes(answer.known.guess)) {
    auto told = tell(effect);
    const auto same =
        std::ranges::find_if(groups, [&](const auto& one) { return one.first == told; });
    (same == groups.end() ? groups.emplace_back(std::move(told), 0) : *same).second += chance;
  }
  if (groups.size() == 1) groups.front().second = 1;
  std::ranges::stable_sort(
      groups, [](const auto& a, const auto& b) { return a.second > b.second + 1e-12; });
  return groups;
}

// The end of a sentence about the pieces removed, and a line for each outcome.
std::string removal_text(const FigureList& figures, const OperationAnswer& answer) {
  const auto groups =
      grouped(answer, [&](const Effect& effect) { return outcome_words(figures, answer, effect); });
  const std::optional<double> mean = answer.known.figures[removed_place];
  std::string lines = mean && groups.size() > 1
                          ? fmt::format(", and removes {:.2f} enemy pieces on average:\n", *mean)
                          : ":\n";
  for (const auto& [words, chance] :
       std::span(groups).first(std::min(outcomes_shown, groups.size()))) {
    lines += fmt::format("{:>7}  {}", text::percent(chance), text::wrap(words, 9));
  }
  return lines + (groups.size() > outcomes_shown ? "--outcomes gives the rest.\n" : "");
}

std::string hits_words(double hits) {
  return fmt::format("{:.3g} hit{}", hits, hits == 1 ? "" : "s");
}

std::string attack_text(const FigureList& figures, const OperationAnswer& answer) {
  std::string lines = fmt::format("It hits with a chance of {}{}",
                                  text::percent(*answer.known.figures[success_place]),
                                  removal_text(figures, answer));
  if (const std::optional<Stated> ambush = with_ambush(answer.stated)) {
    std::vector<std::string> numbers;
    for (std::size_t at = 0; at < ambush->spaces.size(); ++at) {
      if (ambush->spaces[at].ambush) numbers.push_back(std::to_string(at + 1));
    }
    const std::string where =
        fmt::format(" in space{} {}", numbers.size() > 1 ? "s" : "", text::listed(numbers));
    lines += fmt::format("\nIt may Ambush{} instead{}", ambush->spaces.size() > 1 ? where : "",
                         removal_text(figures, solve(figures, *ambush)));
  }
  return lines;
}

std::string hits_text(const FigureList& figures, const OperationAnswer& answer) {
  if (!(answer.known.wanted & EnumSet{Unstated::terrain, Unstated::border})) {
    return "It has " + hits_words(*answer.known.figures[hits_place]) +
           removal_text(figures, answer);
  }
  return text_by_place(answer.stated, [&](const Stated& there) {
    const OperationAnswer here = solve(figures, there);
    return "it has " + hits_words(*here.known.figures[hits_place]) + removal_text(figures, here);
  });
}

std::string wanted_note(const FigureList& figures, const OperationAnswer& answer) {
  std::vector<std::string> topics;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    if (!answer.known.figures[at] && std::ranges::count(topics, figures[at].topic) == 0) {
      topics.push_back(figures[at].topic);
    }
  }
  return note_of_wanted(answer.stated, answer.known, text::listed(topics));
}

void write_outcomes(const FigureList& figures, const OperationAnswer& answer, query::Table& out) {
  if (!answer.known.figures[removed_place]) throw InputError(wanted_note(figures, answer));
  std::vector<query::Column> columns{{"chance", query::Unit::chance}};
  for (std::size_t at = hits_place; at < figures.size(); ++at) {
    columns.push_back({figures[at].name});
  }
  out.columns(columns);
  out.chart({.title = "Enemy pieces removed", .keys = {"removed"}, .values = {"chance"}});
  const auto cells = [&](const Effect& effect) {
    query::Row row(1);
    for (std::size_t at = hits_place; at < figures.size(); ++at) {
      row.push_back(answer.known.figures[at] ? query::to_cell(figures[at].of(answer.stated, effect))
                                             : query::Cell{});
    }
    return row;
  };
  for (auto& [row, chance] : grouped(answer, cells)) {
    row.front() = chance;
    out.row(row);
  }
}

void declare_outcomes(DeclareOperation& q, const Volume& volume, Activity activity) {
  using In = OperationInput;
  const auto figures = std::make_shared<const FigureList>(figures_of(volume, activity));
  if (const auto& two_part = volume.two_part_margin) {
    const std::string help =
        fmt::format("on the whole map, for the {} margin", title(two_part->faction));
    q.integer(
         std::string(two_part->total), [](In & in) -> auto& { return in.rest.total; }, 0, 31, help)
        .optional();
    q.integer(
         std::string(two_part->resources), [](In & in) -> auto& { return in.rest.resources; }, 0,
         99, "for that margin too")
        .optional();
  }
  const bool attacks = activity == Activity::attack;
  for (std::size_t at = 0; const Figure& figure : *figures) {
    const auto mean = [at](const OperationAnswer& answer) { return answer.known.figures[at]; };
    if (at == success_place && attacks) q.chance("p_success", mean, figure.meaning).headline();
    if (at == hits_place && !attacks) q.result("hits", mean, figure.meaning).headline();
    if (at == removed_place) q.result("mean_removed", mean, figure.meaning).headline();
    if (at >= lost_place) q.result("mean_" + figure.name, mean, figure.meaning);
    ++at;
  }
  if (attacks) {
    q.result(
         "mean_removed_with_ambush",
         [=](const OperationAnswer& answer) {
           const std::optional<Stated> ambush = with_ambush(answer.stated);
           return ambush ? means_of(*figures, *ambush, ambush->outcomes({}))[removed_place]
                         : std::nullopt;
         },
         "enemy pieces, if it Ambushes instead; empty if it may not")
        .headline();
  }
  q.answer([=](const In& in) { return solve(*figures, in.stated()); });
  q.text([=](const In& /*in*/, const OperationAnswer& answer) {
    return heading(answer.stated) + (attacks ? attack_text : hits_text)(*figures, answer);
  });
  q.note([=](const In& in) { return wanted_note(*figures, solve(*figures, in.stated())); });
  q.table(
      "outcomes",
      [=](const In& in, const sim::Plan& /*plan*/, query::Table& out) {
        write_outcomes(*figures, solve(*figures, in.stated()), out);
      },
      "a row for each distinct result");
}

}  // namespace

query::Query attack_query(const Volume& volume) {
  DeclareOperation q = declare_operation("attack", "What an Attack or Ambush does (3.3.3)", volume,
                                         Activity::attack);
  const FactionSet targets = all_factions - volume.attackers;
  q.example(fmt::format(R"("{}" "{}")", words_for(volume, volume.attackers, Type::underground, 4),
                        words_for(volume, targets, Type::police, 2)));
  q.example(fmt::format("--guerrillas 1..6 {} 2", flag_for(volume, targets, Type::police)));
  declare_outcomes(q, volume, Activity::attack);
  return q;
}

query::Query assault_query(const Volume& volume) {
  DeclareOperation q = declare_operation(
      "assault", "What an Assault does, after a Sweep or not (3.2.4)", volume, Activity::assault);
  q.example(fmt::format(R"("5 troops" "{}, {}" --terrain city)",
                        words_for(volume, volume.attackers, Type::active, 2),
                        words_for(volume, volume.attackers, Type::bases, 1)));
  declare_outcomes(q, volume, Activity::assault);
  return q;
}

query::Query air_strike_query() {
  using In = OperationInput;
  const Volume& volume = fire_in_the_lake::volume();
  DeclareOperation q =
      declare_operation("air-strike", "What an Air Strike does, in either edition (4.2.3)", volume,
                        Activity::air_strike);
  q.example(R"("1 us irregular" "4 nva troops" --edition later --population 2 --support 1)");
  q.choice(
      "edition", [](In & in) -> auto& { return in.rest.strike.edition; }, {"2014", "later"},
      "six hits, or a die's worth");
  q.yes_no(
      "lower_trail", [](In & in) -> auto& { return in.rest.strike.lowers_trail; },
      "whenever it can be");
  q.integer(
      "trail", [](In & in) -> auto& { return in.rest.trail; }, 0, 4, "its box now");
  q.yes_no(
      "monsoon", [](In & in) -> auto& { return in.rest.strike.monsoon; }, "which allows 2 spaces");
  declare_outcomes(q, volume, Activity::air_strike);
  q.note([](const In& in) {
    return in.rest.strike.edition == fire_in_the_lake::Edition::later
               ? "The later edition's Air Strike is taken from a player's program, and not from "
                 "its rulebook."
               : "";
  });
  q.note([](const In& in) {
    return in.rest.capabilities.unshaded(34) && in.rest.strike.lowers_trail
               ? "With SA-2s, lowering the Trail also removes an NVA piece outside the South, "
                 "which is not counted here."
               : "";
  });
  return q;
}

}  // namespace coinsim::insurgency
