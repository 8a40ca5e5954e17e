// Internal. A user's TOML file, as a tree whose every complaint names the file, line and key.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/io/input.h"

namespace coinsim::io {

// Every accessor throws InputError if the value is not what it asks for.
class Toml {
 public:
  static constexpr int max_depth = 32;
  static constexpr std::size_t max_bytes = megabyte;

  static Toml load(const std::string& path);
  static Toml parse(std::string_view text, const std::string& file_name);

  const std::string& key() const { return key_; }
  const std::string& path() const { return path_; }  // dotted
  std::uint32_t line() const { return line_; }
  // "game.toml:4"
  std::string place() const;
  // Throws "game.toml:4: resources.british: <problem>".
  [[noreturn]] void fail(std::string_view problem) const;

  bool is_table() const { return type_ == Type::table; }
  bool is_array() const { return type_ == Type::array; }
  bool is_string() const { return type_ == Type::string; }

  // A table's entries in the file's order, and an array's items.
  std::span<const Toml> entries() const;
  std::span<const Toml> items() const;

  // Keys match in any case, and with - or _ alike. `find` gives null for an absent key.
  const Toml* find(std::string_view key) const;
  const Toml& at(std::string_view key) const;

  // Refuses any other key, with a suggestion.
  void allow_only(const std::vector<std::string>& keys) const;
  // The same for this one entry.
  void check_key(const std::vector<std::string>& keys) const;

  // Refuses a `format` newer than this. A file with none is of format 1.
  void check_format(int newest) const;

  // Any one value, as text.
  const std::string& text() const;
  int integer(int min, int max) const;
  double number() const;
  bool yes_no() const;

  // The index in `words` of the value.
  int choice(const std::vector<std::string>& words) const;

 private:
  enum class Type : std::uint8_t { table, array, string, other };
  struct Builder;

  Type type_ = Type::table;
  std::string file_;
  std::uint32_t line_ = 0;
  std::uint32_t column_ = 0;
  std::string key_;
  std::string path_;
  std::string text_;
  std::vector<Toml> children_;
};

// For keys that may be absent.
inline bool yes_no_or(const Toml& table, std::string_view key, bool usual) {
  const Toml* given = table.find(key);
  return given != nullptr ? given->yes_no() : usual;
}

inline int integer_or(const Toml& table, std::string_view key, int usual, int min, int max) {
  const Toml* given = table.find(key);
  return given != nullptr ? given->integer(min, max) : usual;
}

inline std::span<const Toml> items_of(const Toml& table, std::string_view key) {
  const Toml* list = table.find(key);
  return list != nullptr ? list->items() : std::span<const Toml>();
}

}  // namespace coinsim::io
