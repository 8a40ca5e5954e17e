#include "coinsim/liberty/dialogue/game_file.h"

#include <fmt/core.h>

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/output.h"
#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

GameFile::GameFile(const std::string& path) : path_(path), lock_(path) {
  if (path == "-" || (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path))) {
    throw InputError(fmt::format("{} is no file to keep a game in", text::quote(path)));
  }
}

std::string GameFile::on_disk() const {
  const std::string text = std::filesystem::exists(path_) ? io::read_text(path_) : "";
  return text::trim(text).empty() ? "" : text;
}

std::optional<GameHistory> GameFile::load() {
  const std::string text = on_disk();
  if (text.empty()) return std::nullopt;
  GameHistory history = history_of(parse_record(text, path_));
  saved_ = record_text(history);
  return history;
}

std::optional<std::string> GameFile::save(const GameHistory& history) {
  std::string text = record_text(history);
  if (text == saved_) return std::nullopt;
  // A file that would not open must never replace one that does.
  const Record record = parse_record(text, path_);
  GameHistory(record).read(record.entries, path_);
  std::optional<std::string> copy;
  if (const std::string found = on_disk(); !found.empty() && found != saved_) {
    copy = io::keep_copy(path_);
  }
  io::save_now(path_, text);
  saved_ = std::move(text);
  return copy;
}

}  // namespace coinsim::liberty
