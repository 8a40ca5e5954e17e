// Internal. The .game file of a game in progress.
#pragma once

#include "coinsim/io/lock.h"
#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

class GameFile {
 public:
  // Throws InputError if another program is playing it.
  explicit GameFile(const std::string& path);

  const std::string& path() const { return path_; }
  // Nothing if the file is missing or blank.
  std::optional<GameHistory> load();
  // A file that someone else has written, as with comments, is first copied. Returns that copy's
  // name, if one was made.
  std::optional<std::string> save(const GameHistory& history);

 private:
  std::string path_;
  io::Lock lock_;
  std::string saved_;  // the game as last loaded or saved, in our own words
};

}  // namespace coinsim::liberty
