// Table's account of a game, as what to do on a real board.
#include <fmt/format.h>

#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/cards.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::string side_name(const Battle& battle, Role role) {
  return role == Role::attacker                ? title(battle.attacker)
         : battle.side(role) == Side::royalist ? "Royalists"
                                               : "Rebels";
}

std::string battle_lines(Space space, const Battle& battle, PerRole<int> rolls) {
  const PreparedBattle prepared = prepare(battle);
  const Outcome outcome = resolve(prepared, rolls[Role::attacker], rolls[Role::defender]);
  std::string lines =
      fmt::format("Battle in {}: the {} attack\n", title(space), title(battle.attacker));
  std::string reckoning;
  for (const Role role : both_roles) {
    const Force& force = prepared.force[role];
    const Role enemy = enemy_of(role);
    std::vector<std::string> terms{
        prepared.dice(role) == 0 ? "no dice"
                                 : fmt::format("{} on {}", rolls[role],
                                               text::counted(prepared.dice(role), "die", "dice"))};
    for (const auto& [value, what] : modifier_terms(prepared.modifiers[enemy])) {
      terms.push_back(fmt::format("{:+}, {}", value, what));
    }
    lines += fmt::format("  {}: Force {}; lose {}\n", side_name(battle, role), force.level(),
                         describe(outcome.losses[role].removed));
    reckoning +=
        "  " + text::wrap(fmt::format("The {} take Loss Level {}: the enemy rolls {}",
                                      side_name(battle, enemy),
                                      std::max(0, rolls[role] + prepared.modifiers[enemy].total()),
                                      text::join(terms, "; ")),
                          4);
  }
  lines += reckoning;
  const Verdict& verdict = outcome.verdict;
  if (!verdict.winner) return lines + "  Neither side wins.\n";
  return lines + fmt::format("  The {} win{}.\n", side_name(battle, *verdict.winner),
                             verdict.wins_the_day ? ", and Win the Day" : "");
}

// Tells a game in passages: a heading, what was chosen, and then what changed.
class Narrator : public Observer {
 public:
  Narrator(const State& shown, bool why) : shown_(shown), why_(why) {}

  void saw(const Step& step, const State& state) override {
    std::visit([&](const auto& kind) { add(kind, state); }, step);
  }
  void entered(Phase phase, std::optional<Faction> faction, const State& state) override {
    end_passage(state, true);
    constexpr std::array phases{"Victory Check (6.1)", "Supply (6.2)",       "Resources (6.3)",
                                "Support (6.4)",       "Redeployment (6.5)", "Desertion (6.6)",
                                "Reset (6.7)"};
    if (phase == Phase::stroke) {
      text_ += fmt::format("The {} play their Brilliant Stroke.\n", title(*faction));
    }
    if (phase == Phase::treaty) text_ += "The French play the Treaty of Alliance.\n";
    if (phase < Phase::victory_check || phase > Phase::reset) return;
    text_ += fmt::format("{}\n", phases[index(phase) - index(Phase::victory_check)]);
    in_empty_phase_ = phase != Phase::victory_check;
    if (phase != Phase::victory_check) return;
    const Score score = score_of(state);
    text_ += fmt::format(
        "  Support {}, Opposition {}; CBC {}, CRC {}; Patriot Forts {}, Villages {}\n",
        score.support, score.opposition, score.cbc, score.crc, score.patriot_forts, score.villages);
  }
  void noted(const Fought& fought, const State& state) override {
    dice_.clear();
    end_passage(state);
    text_ += battle_lines(fought.space, fought.battle, fought.rolls);
    in_empty_phase_ = false;
  }

  std::string finish(const PendingStep& pending) {
    if (pending.kind == Due::die) dice_.clear();
    end_passage(pending.game.state);
    return text_;
  }

 private:
  void add(const step::Turned& /*turned*/, const State& state) {
    end_passage(shown_, true);
    text_ += '\n' + Table::card_heading(state);
    on_deck_ = state.calendar.next;
  }
  void add(const step::OnDeck& shown, const State& /*state*/) {
    if (shown.card != on_deck_) {
      text_ += fmt::format("On deck: {}\n", record::card_name(shown.card));
    }
  }
  void add(const step::Adjusted& /*adjusted*/, const State& state) {
    end_passage(shown_, true);
    text_ += "Adjusted\n";
    end_passage(state);
  }
  void add(const step::Ordered& ordered, const State& state) {
    const Verb verb = ordered.order.verb;
    if (verb >= Verb::then) return;
    if (actor_ != ordered.faction || last_verb_ == Verb::unshaded || last_verb_ == Verb::shaded) {
      // The flowchart boxes so far have led to this order.
      std::string boxes_before = std::exchange(notes_, {});
      end_passage(state);
      notes_ = std::move(boxes_before);
    }
    actor_ = ordered.faction;
    last_verb_ = verb;
    if (const Order& order = ordered.order; order.from && order.space) {
      Pieces moved = order.pieces;
      if (verb == Verb::displace) {  // 3.2.2: all of them go
        for (const Piece unit : (rebellion_pieces & units)) {
          moved[unit] = state.in(*order.from)[unit];
        }
      }
      add_journey(journeys_, {*order.from, *order.space, moved});
    }
    std::string activity = activity_name(activity_of(verb, ordered.faction));
    if (verb == Verb::unshaded || verb == Verb::shaded) {
      const Card card = state.calendar.current;
      activity = fmt::format(
          "{}Event. {}", has_shaded_half(card) ? fmt::format("{} ", word_for(verb)) : "",
          summary_of(card, verb == Verb::shaded ? Half::shaded : Half::unshaded));
    }
    if (std::ranges::count(activities_, activity) == 0) activities_.push_back(activity);
  }
  void add(const step::Answered& answered, const State& /*state*/) {
    if (answered.topic == Topic::stroke && answered.answer == Answer::yes) {
      if (const auto trumped = std::exchange(declared_, answered.faction)) {
        text_ += fmt::format("The {} Trump the Brilliant Stroke of the {}.\n",
                             title(answered.faction), title(*trumped));
      }
    }
  }
  void add(const step::Rolled& rolled, const State& /*state*/) { dice_.push_back(rolled.pips); }
  void add(const step::Reasoned& reasoned, const State& /*state*/) {
    if (why_) notes_ += fmt::format("  # {}\n", reason_of(reasoned).text());
  }

  void end_passage(const State& state, bool ends_phase = false) {
    std::string passage =
        actor_ ? fmt::format("{}: {}\n", title(*actor_), text::join(activities_)) : "";
    passage += std::exchange(notes_, {});
    for (const int pips : dice_) {
      passage += fmt::format(
          "  Rolled {} on a D3 for Naval Pressure, and gain so many Resources (4.2.3)\n", pips);
    }
    for (const std::string& change : changes(shown_, state, journeys_)) {
      passage += fmt::format("  {}\n", change);
    }
    journeys_.clear();
    if (passage.empty() && in_empty_phase_ && ends_phase) passage = "  No change\n";
    in_empty_phase_ = in_empty_phase_ && passage.empty();
    text_ += passage;
    shown_ = state;
    actor_.reset();
    activities_.clear();
    dice_.clear();
    if (ends_phase) declared_.reset();
  }

  State shown_;
  bool why_;
  std::string text_;
  Card on_deck_ = Card::none;
  bool in_empty_phase_ = false;
  std::optional<Faction> declared_;  // a Brilliant Stroke

  // The passage so far.
  std::optional<Faction> actor_;
  Verb last_verb_ = Verb::done;
  std::vector<std::string> activities_;
  std::string notes_;
  std::vector<int> dice_;  // only Battle and Naval Pressure roll by the rules
  std::vector<Journey> journeys_;
};

}  // namespace

std::string Table::narrate(const GameHistory& before, const GameHistory& after, bool why) {
  Narrator narrator(before.state(), why);
  after.watch(narrator, before.step_count());
  return narrator.finish(after.pending());
}

std::string Table::card_heading(const State& state) {
  const Calendar& calendar = state.calendar;
  std::string lines = fmt::format("== Card {} ({})\n", record::card_name(calendar.current),
                                  century + calendar.year);
  if (is_winter_quarters(calendar.current)) {
    lines += fmt::format("{}\n", summary_of(calendar.current));
  } else {
    std::vector<std::string> order;
    for (const Faction faction : faction_order(calendar.current)) {
      order.push_back(title(faction) +
                      (state.sequence.eligible.has(faction) ? "" : " (Ineligible)"));
    }
    lines += fmt::format("Order: {}\n", text::join(order));
  }
  if (calendar.next == Card::none) return lines;
  return lines + fmt::format("On deck: {}\n", record::card_name(calendar.next));
}

}  // namespace coinsim::liberty
