#include "coinsim/query/output/series.h"

#include <bit>

namespace coinsim::query {

void Series::add(const Cell& cell) {
  const auto* text = std::get_if<std::string>(&cell);
  add(static_cast<Kind>(cell.index()), text != nullptr ? word_number(*text) : bits_of(cell));
}

std::int64_t Series::bits_of(const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return *integer;
  if (const auto* real = std::get_if<double>(&cell)) return std::bit_cast<std::int64_t>(*real);
  if (const auto* text = std::get_if<std::string>(&cell)) return std::ssize(*text);
  return cell == Cell(true) ? 1 : 0;
}

std::int64_t Series::word_number(std::string_view text) {
  if (!words_.empty() && words_[last_word_] == text) return last_word_;
  auto known = word_numbers_.find(text);
  if (known == word_numbers_.end()) {
    known = word_numbers_.emplace(words_.emplace_back(text), word_numbers_.size()).first;
  }
  return last_word_ = known->second;
}

void Series::vary(Kind kind, std::int64_t bits) {
  kinds_.reserve(expected_);
  bits_.reserve(expected_);
  kinds_.resize(size_ - 1, kinds_[0]);
  bits_.resize(size_ - 1, bits_[0]);
  append(kind, bits);
}

Cell Series::cell_of(Kind kind, std::int64_t bits) const {
  switch (kind) {
    case Kind::yes_no: return bits != 0;
    case Kind::integer: return bits;
    case Kind::real: return std::bit_cast<double>(bits);
    case Kind::text: return words_[bits];
    case Kind::nothing: break;
  }
  return {};
}

}  // namespace coinsim::query
