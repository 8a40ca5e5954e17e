#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/board/deck.h"

namespace coinsim::liberty {
namespace {

class Checker {
 public:
  std::vector<Breach> breaches;

  void check_rules(const Rules& rules) {
    for (const Faction faction : all_factions) {
      if (std::abs(rules.handicap[faction]) > most_handicap) {
        impossible(fmt::format("rules.handicap.{}", name(faction)), "it runs from -{0} to {0}",
                   most_handicap);
      }
      if (std::ranges::count(rules.tie_order, faction) != 1) {
        return impossible("rules.tie_order", "it has each faction once");
      }
    }
    for_each_number(rules, [&](const std::string& key, int value, int least, int most) {
      if (value < least || value > most) {
        impossible("rules." + key, "it runs from {} to {}", least, most);
      }
    });
  }

  void check_pools(const State& state) {
    for (const Piece piece : all_pieces) {
      int total = 0;
      for (const Space space : all_spaces | boxes) {
        const int count = state.count(piece, space);
        if (count < 0 || (count > 0 && boxes.has(space) && !kept_in(space).has(piece))) {
          impossible(std::string(name(piece)), "{} cannot hold {}", title(space), count);
        }
        total += state.count(either_way_up(piece), space);
      }
      if (total != pool[piece] && piece == as_underground(piece)) {
        impossible(std::string(name(piece)), "the position holds {}, and the game has {}", total,
                   pool[piece]);
      }
    }
    if (state.squadrons[Space::unavailable] < 0 ||
        state.squadrons.sum(all_spaces | Space::unavailable) != squadron_pool) {
      impossible("squadrons", "the game has {} Squadrons and Blockades in all (1.9)",
                 squadron_pool);
    }
    for (const auto& [key, markers] :
         {std::pair("propaganda", &state.propaganda), std::pair("raids", &state.raids)}) {
      int total = 0;
      for (const Space space : all_spaces) total += (*markers)[space];
      if (total > marker_pool) {
        impossible(std::string(key), "the map holds {}, and the game has {}", total, marker_pool);
      }
    }
  }

  void check_space(const State& state, Space space) {
    const PieceSet there = state.in(space).kinds();
    for (const Piece piece : there - allowed_in(terrain_of(space))) {
      impossible(fmt::format("spaces.{}.{}", name(space), name(piece)), "{} (1.4.2)",
                 cities.has(space) ? "Indians never enter a City"
                                   : "the West Indies holds only Regulars and British Forts");
    }
    if (state.count(forts_and_villages, space) > stacking_limit) {
      impossible(fmt::format("spaces.{}", name(space)),
                 "a space holds at most {} Forts and Villages (1.4.2)", stacking_limit);
    }
    if (std::abs(state.levels[space]) > (populated.has(space) ? 2 : 0)) {
      impossible(fmt::format("spaces.{}.support", name(space)), "{} (1.6.1)",
                 populated.has(space) ? "it runs from -2 to 2"
                                      : "a space with no Population is always Neutral");
    }
    if (state.squadrons[space] > 0 && provinces.has(space)) {
      impossible(fmt::format("spaces.{}.squadrons", name(space)),
                 "only a City can be Blockaded (1.9)");
    }
    if (state.treaty) return;
    if (there.has(Piece::french_regular)) {
      impossible(fmt::format("spaces.{}.french_regulars", name(space)),
                 "the French land only after the Treaty (2.3.9); set treaty = true");
    }
    if (there && space == Space::west_indies) {
      impossible("spaces.west-indies",
                 "it holds no pieces before the Treaty (1.3.7); set treaty = true");
    }
    if (state.blockaded().has(space)) {
      impossible(fmt::format("spaces.{}.blockades", name(space)),
                 "there are none before the Treaty (1.9); set treaty = true");
    }
  }

  void check_factions(const State& state) {
    if (state.leader[Faction::french] == Leader::lauzun && !state.treaty) {
      impossible("leaders.lauzun", "he leads only after the Treaty (6.5.1); set treaty = true");
    }
    for (const Faction faction : all_factions) {
      if (state.resources[faction] < 0 || state.resources[faction] > max_resources) {
        impossible(fmt::format("resources.{}", name(faction)), "they run from 0 to {} (1.8)",
                   max_resources);
      }
      const Leader leader = state.leader[faction];
      const Space space = state.leader_space[faction];
      if (faction_of(leader) != faction) {
        impossible(fmt::format("leaders.{}", name(leader)), "he does not lead the {}",
                   title(faction));
      }
      if (space != Space::available &&
          (boxes.has(space) || state.count(pieces_of(faction), space) == 0)) {
        impossible(fmt::format("leaders.{}", name(leader)), "{} holds no pieces of the {} (1.10)",
                   title(space), title(faction));
      }
    }
  }

  void check_deck(const Calendar& calendar) {
    if (calendar.first_year < 75 || calendar.year < calendar.first_year ||
        calendar.year > calendar.last_year || calendar.last_year > 80) {
      return impossible("deck.year", "{} is not within the game's years, {} to {}",
                        century + calendar.year, century + calendar.first_year,
                        century + calendar.last_year);
    }
    auto known = calendar.played;
    for (const Card card : {calendar.current, calendar.next}) {
      if (card == Card::none) continue;
      if (card > Card::last_winter) return impossible("deck", "the cards are numbered 1 to 104");
      if (known[index(card)]) {
        return impossible("deck", "card {} cannot come twice", number_of(card));
      }
      known.set(index(card));
    }
    const bool winter_now = is_winter_quarters(calendar.current);
    if (is_winter_quarters(calendar.next) && (winter_now || calendar.current == Card::none)) {
      return impossible("deck.next",
                        "Winter Quarters is swapped with an Event as soon as it shows (2.3.7)");
    }
    if (winter_now && calendar.next == Card::none) {
      return impossible("deck.next",
                        "name the Event that was swapped with Winter Quarters (2.3.7)");
    }

    // The cards of each pile that have been turned up, less those known.
    const Revealed seen = revealed(calendar);
    Revealed unknown = seen;
    std::array<int, 3> of_period{};
    for (int event = 0; event < seen.events; ++event) {
      ++of_period[index(
          period_of_year(std::min(80, calendar.first_year + event / (pile_size - 1))))];
    }
    for (int number = 1; number <= number_of(Card::last_winter); ++number) {
      const Card card = card_numbered(number);
      if (!known[number]) continue;
      if (--(is_winter_quarters(card) ? unknown.winters : unknown.events) < 0) {
        return impossible("deck.played", "it lists more cards than events_played and year allow");
      }
      if (calendar.period_events && !is_winter_quarters(card) &&
          --of_period[index(period_of(card))] < 0) {
        return impossible("deck", "with Period Events, no pile so far had room for card {} (2.1)",
                          number);
      }
    }
    if (could_be_dealt(calendar)) {
      const std::string why = why_not_without(calendar, calendar.banned);
      if (!why.empty()) impossible("deck.banned", "{}", why);
      return;
    }
    std::vector<int> possible;
    for (int count = 0; count <= 60; ++count) {
      Calendar trial = calendar;
      trial.events_played = count;
      if (could_be_dealt(trial)) possible.push_back(count);
    }
    impossible("deck.events_played", "{} in {}, {} to {} Events have been played, and not {} (2.1)",
               seen.winters > calendar.winters_played() ? "at Winter Quarters" : "on an Event",
               century + calendar.year, possible.front(), possible.back(), calendar.events_played);
  }

  void check_sequence(const State& state) {
    const Sequence& sequence = state.sequence;
    const Card card = state.calendar.current;
    if ((sequence.acted | sequence.passed) && (card == Card::none || is_winter_quarters(card))) {
      impossible("sequence",
                 "factions can have acted or passed only on a current Event; set deck.current");
    }
    if (sequence.acted & sequence.passed) {
      impossible("sequence", "a faction cannot both act and pass (2.3.3)");
    }
    if (sequence.acted.size() > 2) {
      impossible("sequence.acted", "at most two factions act on a card (2.3)");
    }
    if (static_cast<bool>(sequence.acted) == (sequence.opening == Opening::none)) {
      impossible("sequence.first_action",
                 "give it when a faction has acted, and only then (2.3.4)");
    }
  }

 private:
  template <class... Values>
  void impossible(std::string key, fmt::format_string<Values...> why, Values&&... values) {
    breaches.push_back({std::move(key), fmt::format(why, std::forward<Values>(values)...)});
  }
};

}  // namespace

std::vector<Breach> breaches_in(const State& state) {
  Checker checker;
  checker.check_rules(state.rules);
  checker.check_pools(state);
  for (const Space space : all_spaces) checker.check_space(state, space);
  checker.check_factions(state);
  checker.check_deck(state.calendar);
  checker.check_sequence(state);
  return checker.breaches;
}

void check_position(const State& state) {
  const std::vector<Breach> breaches = breaches_in(state);
  if (!breaches.empty()) throw InputError(breaches.front().key + ": " + breaches.front().why);
}

}  // namespace coinsim::liberty
