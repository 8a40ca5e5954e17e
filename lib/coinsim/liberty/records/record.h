// Internal. Reading and writing .game files.
#pragma once

#include "coinsim/liberty/records/notation.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

inline constexpr int record_format = 1;

struct Record {
  std::string path;
  State start;
  FactionSet non_players;
  Solo solo = Solo::no;
  std::vector<Entry> entries;
};

// These throw InputError, which names the line. A position's path is taken from the record's
// folder.
Record load_record(const std::string& path);
Record parse_record(std::string_view text, const std::string& path);

// Watches a game, and writes it down.
class Recorder : public Observer {
 public:
  enum class Reasons : bool { left_out, as_comments };

  void saw(const Step& step, const State& state) override;

  // One step a line, less the answers that go without saying.
  std::string steps(Reasons reasons = Reasons::left_out) const;
  // A whole file, which needs no other.
  std::string record(const State& start, FactionSet non_players, Solo solo = Solo::no) const;

 private:
  std::vector<Step> steps_;
  Card on_deck_ = Card::none;
};

}  // namespace coinsim::liberty
