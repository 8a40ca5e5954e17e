#include "coinsim/io/toml_repair.h"

#include <algorithm>

#include "coinsim/text/ascii.h"
#include "coinsim/text/format.h"
#include "coinsim/text/tidy.h"

namespace coinsim::io {
namespace {

// Toml reads numbers and yes or no from strings too, so quotes are all that these need.
bool value_needs_quotes(std::string_view word) {
  if (text::is_letter(word[0])) {
    return word != "true" && word != "false";
  }
  if (word.starts_with('+') || word.starts_with('-')) word.remove_prefix(1);
  return word.find("..") != std::string_view::npos || word.starts_with('.') ||
         (word.starts_with('0') &&
          word.find_first_not_of("0123456789.") == std::string_view::npos && word.size() > 1 &&
          word[1] != '.');
}

class TomlRepair {
 public:
  explicit TomlRepair(std::string_view source) : rest_(source) {}

  std::string run() && {
    while (!rest_.empty()) {
      const auto typed = take_character();
      const auto plain = text::tidy(typed);
      const std::string_view marks = in_value_ ? "\"'#=,[]{} \t\n" : "\"'#=,[]{} \t\n.";
      if (plain.size() != 1 || marks.find(plain[0]) == std::string_view::npos) {
        word_ += plain;
        continue;
      }
      end_word();
      if (plain == "\"" || plain == "'") {
        copy_string(plain[0], typed != plain);
      } else {
        copy_mark(plain[0]);
      }
    }
    end_word();
    return std::move(out_);
  }

 private:
  std::string_view take(std::size_t size) {
    const auto taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_character() {
    return take(std::max<std::size_t>(text::character_size(rest_), 1));
  }

  void end_word() {
    if (word_.empty()) return;
    const bool quoted = in_value_ ? value_needs_quotes(word_) : !text::is_ascii(word_);
    out_ += quoted ? '\'' + word_ + '\'' : word_;
    word_.clear();
  }

  void copy_mark(char mark) {
    out_ += mark;
    if (mark == '#') out_ += take(rest_.find('\n'));
    if (mark == '{' || (mark == '[' && in_value_)) open_ += mark;
    if ((mark == '}' || mark == ']') && !open_.empty()) open_.pop_back();
    if (mark == '=') in_value_ = true;
    if (mark == '{' || mark == ',' || mark == '\n') in_value_ = open_.ends_with('[');
  }

  // A curly quote ends a string that began with one, or that has no other end on its line.
  void copy_string(char quote, bool curly) {
    const std::string fence(!curly && rest_.starts_with(std::string(2, quote)) ? 3 : 1, quote);
    take(fence.size() - 1);
    out_ += fence;
    const auto end = rest_.find_first_of(std::string{quote, '\n'});
    curly |= fence.size() == 1 && (end == std::string_view::npos || rest_[end] == '\n');
    while (!rest_.empty() && !rest_.starts_with(fence)) {
      const auto typed = take_character();
      if (curly && text::tidy(typed) == fence) {
        out_ += fence;
        return;
      }
      out_ += typed;
      if (typed == "\\" && quote == '"') out_ += take(1);
    }
    out_ += take(fence.size());
  }

  std::string_view rest_;
  std::string out_;
  std::string word_;
  std::string open_;  // the brackets and braces of the value in hand
  bool in_value_ = false;
};

}  // namespace

std::string repaired_toml(std::string_view source) { return TomlRepair(source).run(); }

}  // namespace coinsim::io
