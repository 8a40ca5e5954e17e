#include "coinsim/liberty/session.h"

#include "coinsim/base/previous.h"
#include "coinsim/error.h"
#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/players/seats/built_in.h"
#include "coinsim/liberty/session/automatic.h"
#include "coinsim/liberty/session/move.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

FactionSet name_players(Heading& heading, const PerFaction<std::optional<Play>>& players) {
  FactionSet non_players;
  for (const Faction faction : all_factions) {
    const auto player = players[faction];
    if (player && follows_flowchart(*player)) non_players |= faction;
    heading.players[faction] = player == Play::non_player ? std::nullopt : player;
  }
  return non_players;
}

Heading heading_of(const SessionSetup& setup) {
  check_position(setup.position);
  Heading heading{.format = record_format,
                  .start = setup.position,
                  .seed = setup.seed,
                  .deals_cards = setup.deals_cards,
                  .rolls_dice = setup.rolls_dice,
                  .evaluator = setup.evaluator,
                  .seat_evaluators = setup.seat_evaluators};
  heading.non_players = name_players(heading, setup.players);
  heading.solo = solo_rule(setup.solo, heading.non_players);
  return heading;
}

namespace {

OrderFilter filter_of(const MoveFilter& wanted) {
  return {wanted.verb.empty() ? all_verbs : read_verb(wanted.verb), wanted.spaces, wanted.origins};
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

// Where to go back to is kept as a count of steps, since the history holds the steps.
struct Session::Moment {
  struct Mark {
    int steps;
    std::shared_ptr<const Heading> heading;
    Previous<Mark> previous;
  };

  GameHistory history;
  std::shared_ptr<const Mark> mark;
};

Session::Session(const SessionSetup& setup) : Session(GameHistory(heading_of(setup))) {}

Session::Session(const GameHistory& history) {
  Moment moment{history};
  run_on(moment.history);
  now_ = std::make_shared<const Moment>(std::move(moment));
}

Session Session::load(const std::string& path) { return Session(history_of(load_record(path))); }

Session Session::parse(std::string_view record, const std::string& path) {
  return Session(history_of(parse_record(record, path)));
}

const GameHistory& Session::history() const { return now_->history; }
bool Session::over() const { return history().pending().kind == PendingStep::Kind::end; }
std::optional<Faction> Session::to_act() const { return history().pending().faction(); }
const State& Session::position() const { return history().state(); }
std::string Session::record() const { return record_text(history()); }

std::optional<GameResult> Session::result() const {
  const auto& ending = history().ending();
  if (!ending) return std::nullopt;
  TreatyWatch treaty;
  history().watch(treaty);
  const Calendar& calendar = position().calendar;
  const Calendar& start = history().heading().start.calendar;
  return GameResult{ending->winner,
                    ending->by_check,
                    calendar.cards_played() - start.cards_played() + int{!start.game_over},
                    century + calendar.year,
                    treaty.year,
                    score_of(position()),
                    ending->solo};
}

std::vector<Move> Session::legal(const MoveFilter& wanted) const {
  return legal_moves(history(), filter_of(wanted));
}

void Session::go_on(GameHistory history) {
  run_on(history);
  auto mark = std::make_shared<const Moment::Mark>(
      Moment::Mark{now_->history.step_count(), now_->history.shared_heading(), now_->mark});
  now_ = std::make_shared<const Moment>(Moment{std::move(history), std::move(mark)});
}

void Session::apply(const Move& move) {
  GameHistory next = history();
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
  GameHistory next = history();
  next.read_typed(entries);
  go_on(std::move(next));
}

void Session::apply(Play player) {
  if (over()) throw InputError("6.1: the game is over");
  GameHistory next = history();
  take_one_step(next, player);
  go_on(std::move(next));
}

bool Session::undo() {
  const auto& mark = now_->mark;
  if (!mark) return false;
  Moment earlier{history(), mark->previous};
  if (mark->heading != history().shared_heading()) {
    // A redeal is not taken back.
    Heading heading = *mark->heading;
    heading.seed = history().heading().seed;
    earlier.history.set_heading(heading);
  }
  earlier.history.rewind(mark->steps);
  now_ = std::make_shared<const Moment>(std::move(earlier));
  return true;
}

Session Session::redealt(std::uint64_t seed) const {
  Moment moment = *now_;
  Heading heading = history().heading();
  heading.seed = seed;
  moment.history.set_heading(heading);
  Session copy = *this;
  copy.now_ = std::make_shared<const Moment>(std::move(moment));
  return copy;
}

void Session::hand_over(Faction faction, std::optional<Play> player) {
  GameHistory next = history();
  Heading heading = next.heading();
  heading.players[faction] = player;
  heading.by_hand =
      player ? heading.by_hand - faction : heading.by_hand | (heading.non_players & faction);
  next.set_heading(heading);
  go_on(std::move(next));
}

}  // namespace coinsim::liberty
