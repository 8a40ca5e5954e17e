// Internal. One column of an answer, held in memory.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "coinsim/query/fields/table.h"

namespace coinsim::query {

// A cell takes nine bytes, and a column that never changes next to none.
class Series {
 public:
  // In the order of Cell.
  enum class Kind : std::uint8_t { nothing, yes_no, integer, real, text };

  Series() = default;
  Series(const Series&) = delete;  // its index points into its words
  Series& operator=(const Series&) = delete;

  // `bits` are those of the number; for a text, see `word_number`.
  void add(Kind kind, std::int64_t bits) {
    ++size_;
    if (kinds_.size() != 1) return append(kind, bits);
    if (kind != kinds_[0] || bits != bits_[0]) vary(kind, bits);
  }
  void add(const Cell& cell);
  // For a text, its length.
  static std::int64_t bits_of(const Cell& cell);
  std::int64_t word_number(std::string_view text);
  // How many cells to make room for, should they differ.
  void expect(std::int64_t size) { expected_ = size; }

  std::int64_t size() const { return size_; }
  bool is_constant() const { return kinds_.size() == 1; }
  bool has(Kind kind) const { return (seen_ >> static_cast<int>(kind) & 1) != 0; }
  const std::deque<std::string>& words() const { return words_; }

  Kind kind(std::int64_t row) const { return kinds_[place(row)]; }
  std::int64_t bits(std::int64_t row) const { return bits_[place(row)]; }
  Cell at(std::int64_t row) const { return cell_of(kind(row), bits(row)); }
  Cell cell_of(Kind kind, std::int64_t bits) const;

 private:
  std::size_t place(std::int64_t row) const { return kinds_.size() == 1 ? 0 : row; }
  void append(Kind kind, std::int64_t bits) {
    kinds_.push_back(kind);
    bits_.push_back(bits);
    seen_ |= 1U << static_cast<int>(kind);
  }
  void vary(Kind kind, std::int64_t bits);

  std::vector<Kind> kinds_;  // only the first, while all are the same
  std::vector<std::int64_t> bits_;
  std::int64_t size_ = 0;
  std::int64_t expected_ = 0;
  unsigned seen_ = 0;
  std::deque<std::string> words_;
  std::unordered_map<std::string_view, std::int64_t> word_numbers_;
  std::int64_t last_word_ = 0;
};

}  // namespace coinsim::query
