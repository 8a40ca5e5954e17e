// Internal. Writing steps and whole games in record notation.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

struct Wording {
  bool reasons = false;         // the flowchart's boxes, as comments
  bool spells_out_end = false;  // the last choice is written even if it is the default
  bool repeats_faction = true;  // before each of its steps, and not only the first of a run
  bool ends_record = false;     // and so is any that a reader would otherwise take to be open
};

// One step a line, less those that go without saying. Only a flowchart's box has a rule.
std::vector<Cited> step_lines(std::span<const Step> steps, Wording wording);
// A line with a rule becomes a comment.
std::string lines_text(std::span<const Cited> lines);
std::string steps_text(std::span<const Step> steps, Wording wording = {});
// The same on one line, with semicolons.
std::string steps_line(std::span<const Step> steps, Wording wording = {});

// A whole .game file, which needs no other.
std::string record_text(const GameHistory& history);

// Watches a game, and writes it down.
class Recorder : public Observer {
 public:
  void saw(const Step& step, const State& state) override;

  const std::vector<Step>& steps() const { return steps_; }
  std::string record(const Heading& heading) const;

 private:
  std::vector<Step> steps_;
  Card on_deck_ = Card::none;
};

}  // namespace coinsim::liberty
