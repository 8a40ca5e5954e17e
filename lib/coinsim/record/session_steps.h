// Internal. The functions of Session and Move, which each game compiles once.
#pragma once

#include "coinsim/record/automatic.h"
#include "coinsim/record/move.h"
#include "coinsim/record/recorder.h"

namespace coinsim::record {

template <class V>
std::optional<typename V::Faction> Move<V>::faction() const {
  return chooser_of(step_of(*this));
}

template <class V>
std::string Move<V>::text() const {
  const Step<V> step = step_of(*this);
  std::string line = step_text(step);
  if (const auto* answered = std::get_if<Answered<V>>(&step)) {
    const int repeats = std::bit_cast<typename MoveCode<V>::Fields>(*this).rest.extra;
    for (int i = 0; i < repeats; ++i) line += ' ' + answer_text(answered->topic, answered->answer);
  }
  return line;
}

// Where to go back to is kept as a count of steps, since the history holds the steps.
template <class V>
struct Session<V>::Moment {
  struct Mark {
    int steps;
    std::shared_ptr<const Heading<V>> heading;
    Previous<Mark> previous;
  };

  GameHistory<V> history;
  std::shared_ptr<const Mark> mark;
};

template <class V>
Session<V>::Session(const SessionSetup<V>& setup) : Session(GameHistory<V>(heading_of(setup))) {}

template <class V>
Session<V>::Session(const GameHistory<V>& history) {
  Moment moment{history};
  run_on(moment.history);
  now_ = std::make_shared<const Moment>(std::move(moment));
}

template <class V>
Session<V> Session<V>::load(const std::string& path) {
  return Session(history_of(load_record<V>(path)));
}

template <class V>
Session<V> Session<V>::parse(std::string_view record, const std::string& path) {
  return Session(history_of(parse_record<V>(record, path)));
}

template <class V>
const GameHistory<V>& Session<V>::history() const {
  return now_->history;
}

template <class V>
bool Session<V>::over() const {
  return history().pending().kind == Due::end;
}

template <class V>
std::optional<typename V::Faction> Session<V>::to_act() const {
  return history().pending().faction();
}

template <class V>
const typename V::State& Session<V>::position() const {
  return history().state();
}

template <class V>
std::string Session<V>::record() const {
  return record_text(history());
}

template <class V>
std::optional<typename V::GameResult> Session<V>::result() const {
  return history().ending() ? std::optional(result_of(history())) : std::nullopt;
}

template <class V>
std::vector<Move<V>> Session<V>::legal(const MoveFilter<V>& wanted) const {
  return legal_moves(history(),
                     {wanted.verb.empty() ? V::Notation::verbs : read_verb<V>(wanted.verb),
                      wanted.spaces, wanted.origins});
}

template <class V>
void Session<V>::go_on(GameHistory<V> history) {
  using Mark = typename Moment::Mark;
  run_on(history);
  auto mark = std::make_shared<const Mark>(
      Mark{now_->history.step_count(), now_->history.shared_heading(), now_->mark});
  now_ = std::make_shared<const Moment>(Moment{std::move(history), std::move(mark)});
}

template <class V>
void Session<V>::apply(const Move<V>& move) {
  GameHistory<V> next = history();
  next.take(step_of(move));
  go_on(std::move(next));
}

template <class V>
void Session<V>::apply(std::string_view steps) {
  StepReader<V> reader;
  reader.speaker = to_act();
  const std::string tidied = text::tidy(steps);
  for (const std::string_view line : text::split(tidied, "\n")) reader.read(line);
  if (reader.entries.empty()) throw InputError("no step is given");
  GameHistory<V> next = history();
  next.read_typed(reader.entries);
  go_on(std::move(next));
}

template <class V>
void Session<V>::apply(Play player) {
  if (over()) throw InputError(what_is_due(history().pending()));
  GameHistory<V> next = history();
  take_one_step(next, player);
  go_on(std::move(next));
}

template <class V>
bool Session<V>::undo() {
  const auto& mark = now_->mark;
  if (!mark) return false;
  Moment earlier{history(), mark->previous};
  if (mark->heading != history().shared_heading()) {
    // A redeal is not taken back.
    Heading<V> heading = *mark->heading;
    heading.seed = history().heading().seed;
    earlier.history.set_heading(heading);
  }
  earlier.history.rewind(mark->steps);
  now_ = std::make_shared<const Moment>(std::move(earlier));
  return true;
}

template <class V>
Session<V> Session<V>::redealt(std::uint64_t seed) const {
  Moment moment = *now_;
  Heading<V> heading = history().heading();
  heading.seed = seed;
  moment.history.set_heading(heading);
  Session copy = *this;
  copy.now_ = std::make_shared<const Moment>(std::move(moment));
  return copy;
}

template <class V>
void Session<V>::hand_over(typename V::Faction faction, std::optional<Play> player) {
  GameHistory<V> next = history();
  Heading<V> heading = next.heading();
  if (!V::seats.has(faction)) throw InputError(fmt::format("the {} have no seat", title(faction)));
  heading.players[faction] = player ? std::optional(check_player<V>(*player)) : player;
  heading.by_hand =
      player ? heading.by_hand - faction : heading.by_hand | (heading.non_players & faction);
  next.set_heading(heading);
  go_on(std::move(next));
}

}  // namespace coinsim::record
