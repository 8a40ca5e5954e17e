// Internal. One input of a query: its name, its legal values, and where they go.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "coinsim/query/fields/table.h"

namespace coinsim::query {

// A word that stands for a number or an enumerator. With none given, for its place in its list.
struct Word {
  static constexpr std::int64_t by_place = INT64_MIN;

  Word(const char* word) : name(word) {}
  Word(std::string word) : name(std::move(word)) {}
  Word(std::string_view word) : name(word) {}
  template <class T>
  Word(std::string_view word, T meaning) : name(word), value(static_cast<std::int64_t>(meaning)) {}

  std::string name;
  std::int64_t value = by_place;
};

struct Bounds {
  double min = 0;
  double max = 0;
};

// A value that has been read once, and may be used for many rows.
struct Value {
  Cell shown;
  std::any typed;  // empty for a blank cell of a case file
};

using Integers = std::vector<std::int64_t>;

// Shown as a number if there is one, or else as 3+5.
Value together(Integers numbers);

struct Field {
  enum class Kind : std::uint8_t { integer, number, yes_no, choice, text, texts, flag };

  std::string name;
  Kind kind = Kind::text;
  std::string help;
  Bounds bounds;
  std::vector<Word> words;
  std::string default_text;
  std::string placeholder;
  bool is_required = false;
  bool is_positional = false;
  bool is_whole = false;
  bool is_destination = false;
  bool is_text_only = false;
  bool takes_several = false;  // and holds them as Integers

  std::function<std::any(std::string_view)> parse;       // for text; may throw InputError
  std::function<std::string(std::string_view)> respell;  // turns other names into the field's own
  std::function<void(std::any& input, const std::any& typed)> set;
  std::function<Cell(const std::any& input)> get;  // null to show what was given

  Field& required() { return is_required = true, *this; }
  // Has a column only when it is given, as text always does.
  Field& optional() { return get = nullptr, *this; }
  // May also be given without its flag, in the order declared.
  Field& positional() { return is_positional = true, *this; }
  // A comma is part of the value, and makes no list.
  Field& whole() { return is_whole = true, *this; }
  // Names where the query writes files, so no two cases may share a value.
  Field& destination() { return is_destination = true, *this; }
  // Shows only in the text of one case, so any other answer warns that it is unused.
  Field& text_only() { return is_text_only = true, *this; }
  // The text to read when none is given. Other fields default to what a new input holds.
  Field& by_default(std::string text) { return default_text = std::move(text), *this; }
  // A word that a whole number also takes, such as "best".
  Field& or_word(Word word) { return words.push_back(std::move(word)), *this; }
  // Other names for its values, such as cards' titles. `into_own` may throw InputError.
  Field& respelled(decltype(respell) into_own) { return respell = std::move(into_own), *this; }
  // What help calls the value, such as FILE, which also completes as a file.
  Field& called(std::string text) { return placeholder = std::move(text), *this; }

  // These throw InputError, which names the field and what would be right.
  Value read(std::string_view text) const;
  std::vector<Value> read_sweep(std::string_view text) const;

  // The field's cell for this input.
  Cell show(const std::any& input) const;

  std::vector<std::string> word_names() const;
  std::string flag() const;
};

inline constexpr std::int64_t max_values_of_field = 100'000;

}  // namespace coinsim::query
