#include "coinsim/liberty/players/search/luck.h"

#include <cmath>

#include "coinsim/chance/d3.h"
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

// The evaluator knows no half-played turn, so the turn is taken to end here.
State ended(State state, std::optional<Faction> on_turn) {
  if (on_turn && !state.sequence.acted) state.sequence.opening = Opening::command_and_special;
  if (on_turn) state.sequence.acted |= *on_turn;
  end_card_if_done(state);
  return state;
}

}  // namespace

Chances& Chances::add(const Chances& other, double times) {
  for (const Faction faction : all_factions) (*this)[faction] += times * other[faction];
  return *this;
}

Chances chances_in(const Outlook& outlook) {
  Chances chances;
  for (const Faction faction : all_factions) chances[faction] = outlook.wins[faction];
  return chances;
}

Chances chances_in(const PerFaction<chance::Estimate>& wins) {
  Chances chances;
  for (const Faction faction : all_factions) chances[faction] = wins[faction].value;
  return chances;
}

LuckMeter::LuckMeter(const Evaluator& evaluator, Seating seating, const Calendar& start,
                     const CardSet& banned)
    : judge_(evaluator), seating_(seating), banned_(banned | start.banned), showing_(start) {
  swap_in_winter_quarters(showing_);
}

Chances LuckMeter::chances(const State& state, Strokes strokes) {
  judge_.anchor(state, seating_);
  return chances_in(judge_.with_check(state, seating_, strokes));
}

void LuckMeter::count(const Luck& luck) {
  total.add(luck.gain);
  if (report) report(luck);
}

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
  on_turn_ = phase == Phase::turn ? faction : std::nullopt;
  showing_ = state.calendar;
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

// The evaluator after the card that came, less its mean over every unseen card, each weighed by its
// true chance (2.1). So the difference averages exactly zero.
void LuckMeter::weigh_draw(const State& before, const State& after, Card card) {
  const Calendar& known = before.calendar;
  const Period period = period_of_year(known.first_year + revealed(known).total() / pile_size);
  const double winter = known.next == Card::none || only_events_come ? 0 : winter_chance(known);
  std::array<Chances, 2> sums{};  // over Events, and over Winter Quarters
  std::array<int, 2> counts{};
  State drawn = before;
  std::optional<Tracks> tracks;  // the same after any Event
  judge_.anchor(before, seating_);
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    const Card other = card_numbered(number);
    const bool is_winter = is_winter_quarters(other);
    if (!is_unseen(other, known) || banned_[number]) continue;
    if (is_winter ? winter == 0 : known.period_events && period_of(other) != period) continue;
    drawn.calendar = known;
    if (known.next != Card::none) drawn.calendar.current = known.next;
    drawn.calendar.next = other;
    swap_in_winter_quarters(drawn.calendar);
    const bool is_check = is_winter_quarters(drawn.calendar.current);
    if (!is_check && !tracks) tracks = tracks_of(drawn);
    sums[is_winter].add(chances_in(is_check ? judge_.with_check(drawn, seating_)
                                            : judge_(drawn, seating_, Strokes::on_offer, *tracks)));
    ++counts[is_winter];
  }
  Chances gain = chances(after);
  gain.add(sums[0], -(1 - winter) / std::max(1, counts[0]))
      .add(sums[1], -winter / std::max(1, counts[1]));
  count({Luck::Kind::card, gain,
         after.calendar.current == Card::none ? card : after.calendar.current, card});
}

void LuckMeter::weigh_resources(const State& state, int pips) {
  Chances gain;
  for (int face = 1; face <= 3; ++face) {
    State richer = state;
    richer.add_resources(Faction::british, face);
    gain.add(chances(ended(richer, on_turn_)), int{face == pips} - 1.0 / 3);
  }
  count({.kind = Luck::Kind::naval_pressure,
         .gain = gain,
         .current = state.calendar.current,
         .rolls = {pips, 0}});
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
      gain.add(chances_in(judge_(ended(game.state, on_turn_), seating_)),
               int{came} - own_chance * other_chance);
    }
  }
  count({.kind = Luck::Kind::battle,
         .gain = gain,
         .current = state.calendar.current,
         .space = space,
         .rolls = rolls});
}

}  // namespace coinsim::liberty
