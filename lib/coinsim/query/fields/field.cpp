#include "coinsim/query/fields/field.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

using Kind = Field::Kind;

[[noreturn]] void refuse(const Field& field, std::string_view text, std::string_view problem) {
  throw InputError(fmt::format("{}: {} {}", field.name, text::quote(text), problem));
}

const Word* find_word(const Field& field, std::string_view text) {
  const auto wanted = text::slug(text);
  const auto found =
      std::ranges::find(field.words, wanted, [](const Word& w) { return text::slug(w.name); });
  return found == field.words.end() ? nullptr : &*found;
}

std::string in_own_words(const Field& field, std::string_view text) try {
  return field.respell ? field.respell(text) : std::string(text);
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", field.name, error.what()));
}

bool within(const Bounds& bounds, double value) {
  return value >= bounds.min && value <= bounds.max;
}

std::int64_t read_integer(const Field& field, std::string_view text) {
  const auto value = text::to_integer(text);
  const bool is_bounded = field.bounds.min != INT_MIN;  // or else the query checks it
  if (value && is_bounded && (text.ends_with(".000") || text.ends_with(",000")) && *value != 0 &&
      within(field.bounds, *value * 1000.0)) {
    refuse(field, text, fmt::format("could be {0} or {0}000; write plain digits", *value));
  }
  if (value && within(field.bounds, *value)) return *value;
  if (value && !is_bounded) refuse(field, text, "is out of range");
  const auto range = fmt::format(" from {:.0f} to {:.0f}", field.bounds.min, field.bounds.max);
  refuse(field, text,
         fmt::format("is not a whole number{}{}{}", is_bounded ? range : "",
                     field.words.empty() ? "" : ", or ", text::either(field.word_names())));
}

Integers read_integers(const Field& field, std::string_view text) {
  Integers numbers;
  for (const auto part : text::split(text, "+ ")) {
    if (!part.empty()) numbers.push_back(read_integer(field, part));
  }
  return numbers.empty() ? Integers{read_integer(field, text)} : numbers;
}

double read_number(const Field& field, std::string_view text) {
  const auto value = text::to_number(text);
  if (value && within(field.bounds, *value)) return *value;
  refuse(field, text,
         fmt::format("is not a number from {} to {}", field.bounds.min, field.bounds.max));
}

// FIRST..LAST, or FIRST..LAST:STEP.
void add_range(const Field& field, std::string_view range, std::vector<Value>& values) {
  const auto dots = range.find("..");
  const auto rest = text::split(range.substr(dots + 2), ":");
  const bool whole = field.kind == Kind::integer;
  const auto end = [&](std::string_view text) {
    return whole ? static_cast<double>(read_integer(field, text)) : read_number(field, text);
  };
  const double step = rest.size() == 1 ? 1 : text::to_number(rest[1]).value_or(0);
  if (rest.size() > 2 || step <= 0 || (whole && step != std::trunc(step)) || dots == 0 ||
      rest[0].empty() || rest[0].starts_with('.')) {
    refuse(field, range, "is not a range such as 0..12, or 0..12:3 with a step");
  }
  const double first = end(text::trim(range.substr(0, dots)));
  const double last = end(rest[0]);
  if (last < first) refuse(field, range, "runs backwards; put the smaller number first");

  const double count = std::floor((last - first) / step + 1e-9) + 1;
  if (count + values.size() > max_values_of_field) {
    refuse(field, range,
           fmt::format("makes {:.0f} values; the limit for one field is {}", count + values.size(),
                       text::with_commas(max_values_of_field)));
  }
  for (int i = 0; i < count; ++i) {
    // Through text, so that 0.1 + 0.2 is the 0.3 that a user would type.
    values.push_back(field.read(fmt::format("{:.15g}", first + i * step)));
  }
}

}  // namespace

Value together(Integers numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  Value value{{}, numbers};
  if (numbers.size() == 1) value.shown = numbers[0];
  if (numbers.size() > 1) value.shown = fmt::format("{}", fmt::join(numbers, "+"));
  return value;
}

Value Field::read(std::string_view typed) const {
  const std::string text = in_own_words(*this, text::trim(typed));
  if (const Word* word = find_word(*this, text); word != nullptr && kind != Kind::text) {
    return {word->name, word->value};
  }
  switch (kind) {
    case Kind::integer: {
      if (takes_several) return together(read_integers(*this, text));
      const auto value = read_integer(*this, text);
      return {value, value};
    }
    case Kind::number: {
      const auto value = read_number(*this, text);
      return {value, value};
    }
    case Kind::yes_no:
    case Kind::flag: {
      const auto value = text::to_yes_no(text);
      if (!value) refuse(*this, text, "is neither yes nor no");
      return {*value, std::int64_t{*value}};
    }
    case Kind::choice: refuse(*this, text, "is unknown" + text::suggest(text, word_names()));
    case Kind::text:
    case Kind::texts: break;
  }
  try {
    return {text, parse(text)};
  } catch (const InputError& error) {
    if (std::string_view(error.what()).starts_with(name + ":")) throw;
    throw InputError(fmt::format("{}: {}", name, error.what()));
  }
}

std::vector<Value> Field::read_sweep(std::string_view typed) const {
  const std::string text = in_own_words(*this, typed);
  std::error_code no_file;
  // A word of several parts may be typed with commas between them.
  const bool is_word = kind == Kind::choice && find_word(*this, text) != nullptr;
  if (is_whole || is_word || (placeholder == "FILE" && std::filesystem::exists(text, no_file))) {
    return {read(text)};
  }
  std::vector<Value> values;
  for (const auto item : text::split(text, ",")) {
    const bool numeric = kind == Kind::integer || kind == Kind::number;
    if (numeric && item.find("..") != std::string_view::npos) {
      add_range(*this, item, values);
    } else if (kind == Kind::integer && item.size() == 3 && item[0] == '0' && !values.empty() &&
               item.find('.') == std::string_view::npos) {
      refuse(*this, text, "reads as a list; write a large number without commas");
    } else {
      values.push_back(read(item));
    }
  }
  return values;
}

Cell Field::show(const std::any& input) const {
  Cell cell = get(input);
  const auto* value = std::get_if<std::int64_t>(&cell);
  if (value == nullptr) return cell;
  const auto word = std::ranges::find(words, *value, &Word::value);
  if (kind == Kind::yes_no) {
    cell.emplace<bool>(*value != 0);
  } else if (word != words.end()) {
    cell = word->name;
  } else if (kind != Kind::integer || !within(bounds, *value)) {
    cell = {};  // a default outside the bounds, as 0 trials is, means that there is no value
  }
  return cell;
}

std::vector<std::string> Field::word_names() const {
  std::vector<std::string> names;
  names.reserve(words.size());
  for (const auto& word : words) names.push_back(word.name);
  return names;
}

std::string Field::flag() const { return "--" + text::slug(name, '-'); }

}  // namespace coinsim::query
