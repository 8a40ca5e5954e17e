#include "coinsim/liberty/session.h"

#include <fmt/core.h>

#include "coinsim/base/previous.h"
#include "coinsim/error.h"
#include "coinsim/liberty/analysis/seats.h"
#include "coinsim/liberty/records/recorder.h"
#include "coinsim/liberty/session/dealer.h"
#include "coinsim/liberty/session/move.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

Heading heading_of(const SessionSetup& setup) {
  check_position(setup.position);
  Heading heading{.format = record_format,
                  .start = setup.position,
                  .seed = setup.seed,
                  .deals_cards = setup.deals_cards,
                  .rolls_dice = setup.rolls_dice,
                  .evaluator = setup.evaluator};
  for (const Faction faction : all_factions) {
    const auto player = setup.players[faction];
    if (player && follows_flowchart(*player)) heading.non_players |= faction;
    if (player != Play::non_player) heading.players[faction] = player;
  }
  heading.solo = solo_rule(setup.solo, heading.non_players);
  return heading;
}

namespace {

Part part_of(const MoveFilter& filter) {
  return {filter.verb.empty() ? all_verbs : read_verb(filter.verb), filter.spaces, filter.origins};
}

// Notes the year of the Treaty.
class TreatyWatch : public Observer {
 public:
  void saw(const Step& /*step*/, const State& /*state*/) override {}
  void entered(Phase phase, std::optional<Faction> /*faction*/, const State& state) override {
    if (phase == Phase::treaty) year = century + state.calendar.year;
  }
  std::optional<int> year;
};

}  // namespace

// Where to go back to is kept as a count of steps, since the course holds the steps.
struct Session::Moment {
  struct Mark {
    int steps;
    std::shared_ptr<const Heading> heading;
    Previous<Mark> previous;
  };

  Course course;
  std::shared_ptr<const Mark> mark;
};

Session::Session(const SessionSetup& setup) : Session(Course(heading_of(setup))) {}

Session::Session(const Course& course) {
  Moment moment{course};
  run_on(moment.course);
  now_ = std::make_shared<const Moment>(std::move(moment));
}

Session Session::load(const std::string& path) { return Session(course_of(load_record(path))); }

Session Session::parse(std::string_view record, const std::string& path) {
  return Session(course_of(parse_record(record, path)));
}

const Course& Session::course() const { return now_->course; }
bool Session::over() const { return course().stop().kind == Stop::Kind::end; }
std::optional<Faction> Session::to_act() const { return course().stop().faction(); }
const State& Session::position() const { return course().state(); }
std::string Session::record() const { return record_text(course()); }

std::optional<GameResult> Session::result() const {
  const auto& ending = course().ending();
  if (!ending) return std::nullopt;
  TreatyWatch treaty;
  course().watch(treaty);
  const Calendar& calendar = position().calendar;
  const Calendar& start = course().heading().start.calendar;
  return GameResult{ending->winner,
                    ending->by_check,
                    calendar.cards_played() - start.cards_played() + int{!start.game_over},
                    century + calendar.year,
                    treaty.year,
                    score_of(position()),
                    ending->solo};
}

std::vector<Move> Session::legal(const MoveFilter& filter) const {
  return legal_moves(course(), part_of(filter));
}

void Session::go_on(Course course) {
  run_on(course);
  auto mark = std::make_shared<const Moment::Mark>(
      Moment::Mark{now_->course.step_count(), now_->course.shared_heading(), now_->mark});
  now_ = std::make_shared<const Moment>(Moment{std::move(course), std::move(mark)});
}

void Session::apply(const Move& move) {
  Course next = course();
  next.take(MoveCode::step(move));
  go_on(std::move(next));
}

void Session::apply(std::string_view steps) {
  std::vector<Entry> entries;
  std::optional<Faction> speaker = to_act();
  const std::string tidied = text::tidy(steps);
  for (const std::string_view line : text::split(tidied, "\n")) {
    read_steps(line, 1, speaker, entries);
  }
  if (entries.empty()) throw InputError("no step is given");
  Course next = course();
  next.read_typed(entries);
  go_on(std::move(next));
}

void Session::apply(Play player) {
  if (over()) throw InputError("6.1: the game is over");
  Course next = course();
  take_one_step(next, player);
  go_on(std::move(next));
}

bool Session::undo() {
  const auto& mark = now_->mark;
  if (!mark) return false;
  Moment earlier{course(), mark->previous};
  if (mark->heading != course().shared_heading()) {
    // A redeal is not taken back.
    Heading heading = *mark->heading;
    heading.seed = course().heading().seed;
    earlier.course.set_heading(heading);
  }
  earlier.course.rewind(mark->steps);
  now_ = std::make_shared<const Moment>(std::move(earlier));
  return true;
}

Session Session::redealt(std::uint64_t seed) const {
  Moment moment = *now_;
  Heading heading = course().heading();
  heading.seed = seed;
  moment.course.set_heading(heading);
  Session copy = *this;
  copy.now_ = std::make_shared<const Moment>(std::move(moment));
  return copy;
}

void Session::hand_over(Faction faction, std::optional<Play> player) {
  Course next = course();
  Heading heading = next.heading();
  heading.players[faction] = player;
  heading.by_hand =
      player ? heading.by_hand - faction : heading.by_hand | (heading.non_players & faction);
  next.set_heading(heading);
  go_on(std::move(next));
}

}  // namespace coinsim::liberty
