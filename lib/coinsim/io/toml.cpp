#include "coinsim/io/toml.h"

#include <fmt/format.h>

// Some of its assertions fail on mere bad input, such as `[.spaces]`, before it can throw.
#ifndef NDEBUG
#define NDEBUG
#endif
#include <toml++/toml.h>

#include <algorithm>
#include <locale>
#include <set>
#include <sstream>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/toml_repair.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

// toml++ limits the nesting of values but recurses without limit over dotted keys. Dots outside
// strings and comments, with no = or comma between them, can only belong to one key.
void check_key_depth(std::string_view source, const std::string& file) {
  int dots = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char c = source[at];
    if (c == '#') {
      at = std::min(source.find('\n', at), source.size()) - 1;
    } else if (c == '"' || c == '\'') {
      const std::string triple(3, c);
      const std::string fence = source.substr(at, 3) == triple ? triple : std::string(1, c);
      at += fence.size();
      while (at < source.size() && source.substr(at, fence.size()) != fence) {
        at += c == '"' && source[at] == '\\' ? 2 : 1;
      }
      while (fence == triple && at + 1 < source.size() && source[at + 1] == c) ++at;
    } else if (c == '\n' || c == '=' || c == ',') {
      dots = 0;
    } else if (c == '.' && ++dots > Toml::max_depth) {
      throw InputError(fmt::format("{}:{}: nested more than {} deep", file,
                                   1 + std::ranges::count(source.substr(0, at), '\n'),
                                   Toml::max_depth));
    }
  }
}

// Valid TOML is never repaired, so it means what the standard says.
toml::table parse_as_typed(std::string_view text, const std::string& file) {
  check_key_depth(text, file);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error&) {
    const auto repaired = repaired_toml(text);
    check_key_depth(repaired, file);
    return toml::parse(repaired);
  }
}

std::string scalar_text(const toml::node& node) {
  if (const auto* string = node.as_string()) return string->get();
  if (const auto* integer = node.as_integer()) return std::to_string(integer->get());
  if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
  std::ostringstream out;
  out.imbue(std::locale::classic());
  node.visit([&](const auto& value) { out << value; });
  return out.str();
}

}  // namespace

struct Toml::Builder {
  const std::string& file;

  Toml build(const toml::node& node, std::string_view key, const std::string& path, int depth) {
    Toml made;
    made.file_ = file;
    made.line_ = depth == 0 ? 0 : node.source().begin.line;
    made.column_ = node.source().begin.column;
    made.key_ = key;
    made.path_ = path;
    if (depth > max_depth) made.fail(fmt::format("nested more than {} deep", max_depth));

    if (const auto* table = node.as_table()) {
      std::set<std::string> seen;
      for (const auto& [name, child] : *table) {
        const auto child_path = path + (path.empty() ? "" : ".") + text::printable(name.str(), 60);
        made.children_.push_back(build(child, name.str(), child_path, depth + 1));
        if (!seen.insert(text::slug(name.str())).second) made.children_.back().fail("given twice");
      }
      std::ranges::sort(made.children_, {},
                        [](const Toml& child) { return std::pair(child.line_, child.column_); });
    } else if (const auto* array = node.as_array()) {
      made.type_ = Type::array;
      for (const auto& item : *array) made.children_.push_back(build(item, {}, path, depth + 1));
    } else {
      made.type_ = node.is_string() ? Type::string : Type::other;
      made.text_ = scalar_text(node);
    }
    return made;
  }
};

Toml Toml::load(const std::string& path) { return parse(read_text(path, max_bytes), path); }

Toml Toml::parse(std::string_view text, const std::string& file_name) {
  try {
    return Builder{file_name}.build(parse_as_typed(text, file_name), {}, {}, 0);
  } catch (const toml::parse_error& error) {
    const auto line = error.source().begin.line;
    const auto lines = text::split(text, "\n");
    const auto shown = line - 1 < lines.size() ? ", in " + text::quote(lines[line - 1]) : "";
    throw InputError(fmt::format("{}:{}: not valid TOML: {}{}", file_name, line,
                                 text::printable(error.description(), 200), shown));
  }
}

std::string Toml::place() const { return line_ == 0 ? file_ : fmt::format("{}:{}", file_, line_); }

void Toml::fail(std::string_view problem) const {
  throw InputError(fmt::format("{}: {}{}{}", place(), path_, path_.empty() ? "" : ": ", problem));
}

std::span<const Toml> Toml::entries() const {
  if (!is_table()) fail("must be a table of keys and values");
  return children_;
}

std::span<const Toml> Toml::items() const {
  if (!is_array()) fail("must be a list in [brackets]");
  return children_;
}

const Toml* Toml::find(std::string_view key) const {
  const auto wanted = text::slug(key);
  for (const auto& entry : entries()) {
    if (text::slug(entry.key_) == wanted) return &entry;
  }
  return nullptr;
}

const Toml& Toml::at(std::string_view key) const {
  const auto* entry = find(key);
  if (entry == nullptr) fail(fmt::format("the key '{}' is missing", key));
  return *entry;
}

void Toml::allow_only(const std::vector<std::string>& keys) const {
  for (const auto& entry : entries()) entry.check_key(keys);
}

void Toml::check_key(const std::vector<std::string>& keys) const {
  const auto is_own = [own = text::slug(key_)](const auto& key) { return text::slug(key) == own; };
  if (std::ranges::none_of(keys, is_own)) fail("unknown key" + text::suggest(key_, keys));
}

void Toml::check_format(int newest) const {
  const auto* format = find("format");
  if (format == nullptr) return;
  if (text::to_integer(format->text()) > newest) {
    format->fail(fmt::format("{} needs a newer coinsim; this one reads up to format {}",
                             format->text(), newest));
  }
  format->integer(1, newest);
}

const std::string& Toml::text() const {
  if (is_table() || is_array()) fail("must be one value");
  return text_;
}

int Toml::integer(int min, int max) const {
  const auto value = text::to_integer(text());
  if (!value || *value < min || *value > max) {
    fail(fmt::format("{} is not a whole number from {} to {}", text::quote(text_), min, max));
  }
  return static_cast<int>(*value);
}

double Toml::number() const {
  const auto value = text::to_number(text());
  if (!value) fail(text::quote(text_) + " is not a number");
  return *value;
}

bool Toml::yes_no() const {
  const auto value = text::to_yes_no(text());
  if (!value) fail(text::quote(text_) + " is neither true nor false");
  return *value;
}

int Toml::choice(const std::vector<std::string>& words) const {
  const auto found =
      std::ranges::find(words, text::slug(text()), [](const auto& w) { return text::slug(w); });
  if (found == words.end()) fail(text::quote(text_) + " is unknown" + text::suggest(text_, words));
  return static_cast<int>(found - words.begin());
}

}  // namespace coinsim::io
