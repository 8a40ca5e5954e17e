// A name for each of Session.features(), such as boston.counts[tories,3].
#include <fmt/format.h>

#include "../bindings.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/players/search/input_layout.h"
#include "coinsim/text/words.h"

namespace coinsim::python {
namespace {

using namespace liberty;
using Labels = std::vector<std::string>;

Labels labels(std::string_view words) {
  const auto list = text::split(words, " ");
  return {list.begin(), list.end()};
}

Labels numbered(int first, int count) {
  Labels numbers;
  while (std::ssize(numbers) < count) numbers.push_back(std::to_string(first++));
  return numbers;
}

Labels signed_over(InputRange range) { return numbered(-range.size / 2, range.size); }

Labels sets_of_factions() {
  Labels sets{"nobody"};
  for (int bits = 1; bits < layout::faction_sets; ++bits) {
    sets.push_back(text::join(names_of(FactionSet::from_bits(bits)), "+"));
  }
  return sets;
}

// The names of one list of inputs. Each range has a label on each of its axes, the last changing
// fastest.
struct InputNames {
  void add(InputRange range, const char* title, const std::vector<Labels>& axes) {
    Labels made{title};
    for (const Labels& axis : axes) {
      Labels longer;
      for (const std::string& start : made) {
        for (const std::string& label : axis) {
          longer.push_back(fmt::format("{}{}{}", start, &axis == &axes.front() ? '[' : ',', label));
        }
      }
      made = longer;
    }
    if (std::ssize(list) != range.first || std::ssize(made) != range.size) {
      throw std::logic_error(fmt::format("the names of {} do not fit its inputs", title));
    }
    for (const std::string& name : made) list.push_back(name + ']');
  }

  Labels list;
};

#define NAME(range, ...) inputs.add(range, #range, {__VA_ARGS__})

Labels part_names() {
  using namespace part;
  const Labels spaces = names_of(all_spaces);
  const Labels pieces = names_of(all_pieces);
  const Labels levels = numbered(-2, layout::level_count);
  const Labels holder = labels("nobody patriots french british_can_reward british");
  const Labels bands = numbered(0, layout::force_bands);
  InputNames inputs;
  NAME(space_and_level, spaces, levels);
  NAME(space_and_hold, spaces, holder);
  NAME(standing, labels("empty colony_1 colony_2 city_1 city_2"), holder, levels);
  NAME(counts, pieces, numbered(1, layout::most_counted));
  NAME(amounts, pieces);
  NAME(royalist_lead, signed_over(royalist_lead));
  NAME(british_attack, bands, bands);
  NAME(rebellion_attack, bands, bands);
  NAME(leaders, names_of(LeaderSet::range(Leader::gage, Leader::lauzun)));
  NAME(propaganda, numbered(1, propaganda.size));
  NAME(raids, numbered(1, raids.size));
  NAME(blockades, labels("other city"), levels);
  NAME(boxed, names_of(boxes), pieces);
  NAME(none_available, pieces);
  NAME(boxed_squadrons, numbered(0, boxed_squadrons.size));
  NAME(discards, numbered(0, discards.size));
  return inputs.list;
}

Labels whole_names() {
  using namespace whole;
  using whole::margins, whole::passes_check;
  const Labels factions = names_of(all_factions);
  const Labels sets = sets_of_factions();
  const Labels treaty = labels("no_treaty treaty");
  const Labels sides = labels("royalist rebellion");
  const Labels ahead = labels("rebellion royalist");
  const Labels weighed = labels("plain by_nearness");
  const Labels stroke = labels("held by_winter by_last_winter");
  const Labels acts = labels("full_turn lesser_turn stroke");
  const Labels gap = numbered(-layout::widest_gap, layout::gaps);
  InputNames inputs;
  NAME(non_players, sets);
  NAME(solo, labels("no yes hard"));
  NAME(year, numbered(1775, layout::years), treaty);
  NAME(campaigns_left, numbered(0, layout::years), treaty);
  NAME(card_in_campaign, numbered(-5, 16), labels("on_card between_cards"), labels("earlier last"));
  NAME(winter, labels("follows is_next is_now"));
  NAME(margins, labels("lead casualties frontier"), weighed);
  NAME(lead, signed_over(lead));
  NAME(casualties, signed_over(casualties));
  NAME(frontier, signed_over(frontier));
  NAME(passes_check, factions, labels("plain by_winter"));
  NAME(resources, factions, numbered(0, layout::resource_steps));
  NAME(wealth, factions);
  NAME(preparations, numbered(0, preparations.size));
  NAME(strokes, sets);
  NAME(british_leader, names_of(leaders_of(Faction::british)));
  NAME(other_leaders, names_of(leaders_of(Faction::indians)),
       names_of(leaders_of(Faction::french)));
  NAME(first_to_act, factions, labels("first after_command after_special after_event"));
  NAME(second_to_act, factions, factions);
  NAME(waiting, sets);
  NAME(eligible_next, sets);
  NAME(first_on_deck, factions);
  NAME(event_for, numbered(0, layout::cards_and_none), sides);
  NAME(on_deck_for, numbered(0, layout::events_and_none), sides);
  NAME(gains, labels("loyalty committees"), weighed);
  NAME(final_gap, factions, gap, labels("by_nearness by_winter in_winter"));
  NAME(stroke_now, factions, stroke);
  NAME(stroke_next, factions, stroke);
  NAME(handicaps, factions, weighed);
  NAME(ties_reversed, factions, factions);
  NAME(victory_lead, labels("past_printed"));
  NAME(short_of_check, numbered(-5, layout::check_steps), ahead);
  NAME(far_casualties, numbered(0, layout::far_bands), ahead);
  NAME(final_winner, factions, labels("by_nearness by_winter"));
  NAME(gap_to_close, acts, factions, gap);
  NAME(threats, labels(text::join(factions, " ") + " raid"));
  NAME(threat_in_hand, acts, factions);
  NAME(pair_lead, signed_over(pair_lead));
  return inputs.list;
}

#undef NAME

}  // namespace

void bind_feature_names(py::module_& module) {
  Labels rows = names_of(all_spaces);
  rows.insert(rows.end(), {"boxes", "cards"});
  const Labels of_a_part = part_names();
  py::list all;
  for (const std::string& row : rows) {
    for (const std::string& input : of_a_part) all.append(fmt::format("{}.{}", row, input));
  }
  for (const std::string& input : whole_names()) all.append(input);
  module.attr("FEATURE_NAMES") = py::tuple(all);
  module.attr("FEATURE_PARTS") = py::make_tuple(rows.size(), of_a_part.size());
}

}  // namespace coinsim::python
