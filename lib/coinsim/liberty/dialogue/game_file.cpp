#include "coinsim/liberty/dialogue/game_file.h"

#include <fmt/format.h>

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

std::optional<GameHistory> GameFile::load() {
  if (std::filesystem::exists(path_)) saved_ = io::read_text(path_);
  if (text::trim(saved_).empty()) return std::nullopt;
  GameHistory history = history_of(parse_record(saved_, path_));
  saved_ = record_text(history);
  return history;
}

std::optional<std::string> GameFile::save(const GameHistory& history) {
  std::string text = record_text(history);
  if (text == saved_) return std::nullopt;
  // A file that would not open must never replace one that does.
  const Record record = parse_record(text, path_);
  GameHistory(record).read(record.entries, path_);
  const bool is_ours = !std::filesystem::exists(path_) || io::read_text_or_bytes(path_) == saved_;
  auto copy = io::save_now(path_, text, !is_ours);
  saved_ = std::move(text);
  return copy;
}

}  // namespace coinsim::liberty
