#include "coinsim/liberty/table/flow.h"

#include "coinsim/liberty/moves/duties.h"
#include "coinsim/liberty/session/dealer.h"
#include "coinsim/liberty/session/move.h"

namespace coinsim::liberty {
namespace {

bool on_same_card(const Course& one, const Course& other) {
  return one.state().calendar.cards_played() == other.state().calendar.cards_played();
}

bool offer_is_open(const Stop& stop) {
  return open_answers(stop.game, *stop.question).has(Answer::yes);
}

bool turn_can_only_end(const Course& course) {
  const auto& action = course.stop().action;
  return action && action->terms.kind != Terms::Kind::granted && action->allows({Verb::done}) &&
         legal_moves(course).size() == 1;
}

}  // namespace

bool is_person(const Heading& heading, Faction faction) { return !player_of(heading, faction); }

bool is_typed(const Heading& heading, const Step& step) {
  if (const auto faction = chooser_of(step)) {
    return is_a_choice(step) && is_person(heading, *faction);
  }
  if (std::holds_alternative<step::Rolled>(step)) return !heading.rolls_dice;
  if (std::holds_alternative<step::Reasoned>(step)) return false;
  return std::holds_alternative<step::Adjusted>(step) || !heading.deals_cards;
}

std::vector<Step> steps_since(const Course& course, int from_step) {
  std::vector<Step> steps;
  for (const Leg* leg : course.legs()) {
    const auto skipped = std::clamp<int>(from_step - leg->first_step, 0, std::ssize(leg->steps));
    steps.insert(steps.end(), leg->steps.begin() + skipped, leg->steps.end());
  }
  return steps;
}

bool at_offer(const Stop& stop) { return stop.question && stop.between_turns(); }

void decline_offers(Course& course) {
  for (const Course start = course; at_offer(course.stop()) && on_same_card(course, start);) {
    course.take(*default_step(course.stop()));
    run_on(course);
  }
}

std::vector<Course> declined_offers(const Course& course) {
  std::vector<Course> offers;
  const Leg& leg = course.leg();
  for (int at = 0; at < std::ssize(leg.steps); ++at) {
    if (!is_typed(course.heading(), leg.steps[at])) continue;
    if (std::holds_alternative<step::Ordered>(leg.steps[at])) return {};
    const auto* answered = std::get_if<step::Answered>(&leg.steps[at]);
    if (answered == nullptr || !pre_empts(answered->topic)) continue;
    if (answered->answer == Answer::yes) return {};
    Course then = course;
    then.rewind(leg.first_step + at);
    if (at_offer(then.stop()) && offer_is_open(then.stop())) offers.push_back(then);
  }
  return offers;
}

std::vector<Course> offers_before_first_turn(const Course& course) {
  const bool is_first = course.stop().action && course.stop().between_turns() &&
                        course.state().sequence == course.leg().start.sequence;
  return is_first ? declined_offers(course) : std::vector<Course>{};
}

std::optional<Step> default_step(const Stop& stop) {
  if (stop.action && stop.action->allows({Verb::done})) {
    return step::Ordered{stop.action->faction, {Verb::done}};
  }
  if (!stop.question || !stop.question->usual) return std::nullopt;
  return step::Answered{stop.question->faction, stop.question->topic, *stop.question->usual};
}

void settle(Course& course) {
  for (;;) {
    run_on(course);
    if (turn_can_only_end(course) || (at_offer(course.stop()) && !offer_is_open(course.stop()))) {
      course.take(*default_step(course.stop()));
      continue;
    }
    if (!at_offer(course.stop())) return;
    Course declined = course;
    decline_offers(declined);
    if (course.heading().deals_cards && !on_same_card(declined, course)) return;
    course = declined;
  }
}

std::optional<Course> before_last_typed(const Course& course) {
  const std::vector<Step> steps = steps_since(course, 0);
  for (int at = std::ssize(steps) - 1; at >= 0; --at) {
    if (!is_typed(course.heading(), steps[at])) continue;
    Course then = course;
    then.rewind(at);
    // A record does not say whether the card was seen on deck, so it too may have been a slip.
    if (std::holds_alternative<step::Turned>(steps[at])) then.forget_on_deck();
    settle(then);
    if (then.step_count() <= at) return then;
  }
  return std::nullopt;
}

}  // namespace coinsim::liberty
