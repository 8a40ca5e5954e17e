#include "coinsim/liberty/players/search/luck.h"

#include <cmath>

#include "coinsim/chance/d3.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {
namespace {

// Each total of so many D3, with its chance.
std::vector<std::pair<int, double>> totals_of(int dice) {
  std::vector<std::pair<int, double>> totals;
  for (int total = dice; total <= 3 * dice; ++total) {
    totals.emplace_back(total, chance::d3_ways[dice][total - dice] / std::pow(3, dice));
  }
  return totals;
}

}  // namespace

void LuckMeter::saw(const Step& step, const State& state) {
  if (std::holds_alternative<step::Turned>(step)) drew(state);
  if (const auto* rolled = std::get_if<step::Rolled>(&step); rolled != nullptr && pressing_) {
    weigh_resources(state, rolled->pips);
  }
  if (const auto* ordered = std::get_if<step::Ordered>(&step)) {
    pressing_ = ordered->order.verb == Verb::naval_pressure;
  }
  if (std::holds_alternative<step::Rolled>(step)) pressing_ = false;
}

void LuckMeter::saw_again(const Step& step, const State& /*state*/) {
  old_dice_ = std::holds_alternative<step::Rolled>(step);
}

void LuckMeter::entered(Phase phase, std::optional<Faction> faction, const State& state) {
  LuckMeterBase::entered(phase, faction, state);
  pressing_ = false;
}

// Works out which cards are news, by comparing those now showing with the last that were seen
// (2.3.7). Usually the card on deck has become current, and only the one behind it is new. At the
// start of a game both are, and are weighed in turn, each against what was known before it. Winter
// Quarters changes places with the Event, so then the new card is the current one.
void LuckMeter::drew(const State& state) {
  const Calendar& now = state.calendar;
  const bool winter = is_winter_quarters(now.current);
  State before = state;
  Calendar& known = before.calendar;
  known.current = showing_.current == now.current ? now.current : Card::none;
  known.next = showing_.next;
  showing_ = now;
  const Card event = winter ? now.next : now.current;
  if (known.current == Card::none && known.next == Card::none && event != Card::none) {
    State named = before;
    named.calendar.next = event;
    weigh_draw(before, named, event);
    before = named;
  }
  if (now.next == Card::none) return;
  if (known.current != Card::none && known.next == Card::none) weigh_draw(before, state, now.next);
  if (known.current == Card::none && known.next == event) {
    weigh_draw(before, state, winter ? now.current : now.next);
  }
}

void LuckMeter::weigh_draw(const State& before, const State& after, Card card) {
  const Calendar& known = before.calendar;
  const Period period = period_of_year(known.first_year + revealed(known).total() / pile_size);
  const double winter = known.next == Card::none || only_events_come ? 0 : winter_chance(known);
  State drawn = before;
  std::optional<Tracks> tracks;  // the same after any Event
  judge_.anchor(before, seating_);
  count_draw(after, card, winter, [&](Card other) -> std::optional<Chances> {
    const bool is_out_of_period =
        known.period_events && !is_winter_quarters(other) && period_of(other) != period;
    if (!is_unseen(other, known) || is_out_of_period) return std::nullopt;
    drawn.calendar = known;
    if (known.next != Card::none) drawn.calendar.current = known.next;
    drawn.calendar.next = other;
    swap_in_winter_quarters(drawn.calendar);
    if (is_winter_quarters(drawn.calendar.current)) {
      return judge_.with_check(drawn, seating_).chances();
    }
    if (!tracks) tracks = tracks_of(drawn);
    return judge_(drawn, seating_, Offers::to_come, *tracks).chances();
  });
}

void LuckMeter::weigh_resources(const State& state, int pips) {
  Chances gain;
  for (int face = 1; face <= 3; ++face) {
    State richer = state;
    richer.add_resources(Faction::british, face);
    gain.add(chances(ended(richer)), int{face == pips} - 1.0 / 3);
  }
  count_roll(gain, state, [=] { return fmt::format("Naval Pressure, rolled {}", pips); });
}

void LuckMeter::noted(const Fought& fought, const State& state) {
  const Space space = fought.space;
  const Battle& battle = fought.battle;
  const PerRole<int> rolls = fought.rolls;
  const PreparedBattle prepared = prepare(battle);
  const bool is_rolled = prepared.dice(Role::attacker) + prepared.dice(Role::defender) > 0;
  if (std::exchange(old_dice_, false) || !is_rolled) return;
  const auto attack = totals_of(prepared.dice(Role::attacker));
  const auto defence = totals_of(prepared.dice(Role::defender));
  Chances gain;
  for (const auto& [own, own_chance] : attack) {
    for (const auto& [other, other_chance] : defence) {
      const Outcome outcome = resolve(prepared, own, other);
      Game game(state);
      for (const Role role : both_roles) game.lose(outcome.losses[role].removed, space);
      const int shift = outcome.verdict.shift;
      const Level goal = goal_of(shift > 0 ? Side::royalist : Side::rebellion);
      int left = std::abs(shift) - game.state.shift(space, std::abs(shift), goal);
      for (const Space next : adjacent(space)) left -= game.state.shift(next, left, goal);
      const bool came = own == rolls[Role::attacker] && other == rolls[Role::defender];
      judge_.anchor(game.state, seating_);
      gain.add(judge_(ended(game.state), seating_).chances(),
               int{came} - own_chance * other_chance);
    }
  }
  count_roll(gain, state, [&] {
    return fmt::format("the Battle in {}, rolled {} against {}", title(space),
                       rolls[Role::attacker], rolls[Role::defender]);
  });
}

}  // namespace coinsim::liberty
