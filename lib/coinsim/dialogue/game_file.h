// Internal. The .game file of a game in progress.
#pragma once

#include "coinsim/io/input.h"
#include "coinsim/io/lock.h"
#include "coinsim/io/replace.h"
#include "coinsim/record/recorder.h"

namespace coinsim::dialogue {

template <class V>
class GameFile {
 public:
  // Throws InputError if another program is playing it.
  explicit GameFile(const std::string& path) : path_(path), lock_(path) {
    if (path == "-" || (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path))) {
      throw InputError(fmt::format("{} is no file to keep a game in", text::quote(path)));
    }
  }

  const std::string& path() const { return path_; }

  // Nothing if the file is missing or blank.
  std::optional<record::GameHistory<V>> load() {
    if (std::filesystem::exists(path_)) saved_ = io::read_text(path_);
    if (text::trim(saved_).empty()) return std::nullopt;
    auto history = history_of(record::parse_record<V>(saved_, path_));
    saved_ = record_text(history);
    return history;
  }

  // A file that someone else has written, as with comments, is first copied. Returns that copy's
  // name, if one was made.
  std::string save(const record::GameHistory<V>& history) {
    std::string text = record_text(history);
    if (text == saved_) return {};
    // A file that would not open must never replace one that does.
    const auto written = record::parse_record<V>(text, path_);
    record::GameHistory<V>(written).read(written.entries, path_);
    const bool is_ours = !std::filesystem::exists(path_) || io::read_text_or_bytes(path_) == saved_;
    auto copy = io::save_now(path_, text, !is_ours);
    saved_ = std::move(text);
    return copy;
  }

 private:
  std::string path_;
  io::Lock lock_;
  std::string saved_;  // the game as last loaded or saved, in our own words
};

}  // namespace coinsim::dialogue
