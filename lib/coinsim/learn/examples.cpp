#include "coinsim/learn/examples.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "coinsim/error.h"

namespace coinsim::learn {
namespace {

constexpr int hash_bits = 18;
constexpr float largest_number = 1e6;

bool in_range(float number) { return std::abs(number) <= largest_number; }

void check_inputs(std::span<const Input> inputs, std::size_t limit, std::string_view kind) {
  if (inputs.size() > std::numeric_limits<std::uint16_t>::max()) {
    throw InputError(fmt::format("{} {} inputs are too many for one list", inputs.size(), kind));
  }
  for (const auto& [index, value] : inputs) {
    if (index >= limit) {
      throw InputError(fmt::format("{} input {} is past the shape's {}", kind, index, limit));
    }
    if (!in_range(value)) throw InputError(fmt::format("{} input {} is {}", kind, index, value));
  }
}

void check_target(const Judgement& target) {
  float total = 0;
  for (const float chance : target.chances) total += chance;
  if (!in_range(total) || std::abs(total - 1) > 1e-3F) {
    throw InputError("an example's chances must add up to 1");
  }
  if (!std::ranges::all_of(target.values, in_range)) {
    throw InputError("an example's values must be finite, and at most a million");
  }
}

// The upper half of a float, rounded.
std::uint16_t shortened(float value) {
  return (std::bit_cast<std::uint32_t>(value) + 0x8000) >> 16;
}
float widened(std::uint16_t word) { return std::bit_cast<float>(std::uint32_t{word} << 16); }

}  // namespace

Judgement judge(const Networks& networks, const Example& example) {
  const Network& network = networks[example.network];
  Part sum{};
  for (const auto& part : example.parts) sum += network.part(part);
  return network.judge(sum, network.whole(example.whole));
}

void Examples::add(const Example& example) {
  for (const auto& part : example.parts) check_inputs(part, shape_.part_inputs, "part");
  check_inputs(example.whole, shape_.whole_inputs, "whole");
  check_target(example.target);
  if (example.network >= shape_.networks) throw InputError("an example names no network");

  if (std::max(words_.size(), parts_.size()) > std::numeric_limits<std::int32_t>::max()) {
    throw InputError("too many examples for one store; use fewer");
  }
  const auto first_part = static_cast<std::uint32_t>(parts_.size());
  for (const auto& part : example.parts) parts_.push_back(pack_once(part));
  entries_.push_back({example.target, pack(example.whole), first_part,
                      static_cast<std::uint32_t>(example.parts.size()), example.network});
}

void Examples::add(const Examples& others) {
  others.check_shape(shape_);
  Example example;
  for (std::size_t i = 0, count = others.size(); i < count; ++i) {
    others.read(i, example);
    add(example);
  }
}

void Examples::read(std::size_t index, Example& into) const {
  const Entry& entry = entries_[index];
  const auto parts = std::span(parts_).subspan(entry.first_part, entry.part_count);
  unpack(entry.whole, into.whole);
  into.parts.resize(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) unpack(parts[i], into.parts[i]);
  into.target = entry.target;
  into.network = entry.network;
}

void Examples::prefetch(std::size_t index) const {
  constexpr std::size_t line = 32;  // words
  const auto fetch = [&](std::size_t at) {
    __builtin_prefetch(&words_[std::min(at, words_.size() - 1)]);
  };
  const Entry& entry = entries_[index];
  for (std::size_t i = 0; i < 3; ++i) fetch(entry.whole + i * line);
  for (const Offset at : std::span(parts_).subspan(entry.first_part, entry.part_count)) {
    fetch(at);
    fetch(at + line / 2);
  }
}

void Examples::clear() {
  entries_.clear();
  parts_.clear();
  words_.clear();
}

std::size_t Examples::bytes() const {
  return std::span(entries_).size_bytes() + std::span(parts_).size_bytes() +
         std::span(words_).size_bytes() + std::span(seen_).size_bytes();
}

void Examples::check_shape(const Shape& shape) const {
  if (shape != shape_) throw InputError("the examples were made for other inputs");
}

Examples::Offset Examples::pack(std::span<const Input> inputs) {
  const auto at = static_cast<Offset>(words_.size());
  const auto ones = std::ranges::count(inputs, 1.F, &Input::value);
  words_.resize(at + 2 + 2 * inputs.size() - ones);
  words_[at] = ones;
  words_[at + 1] = inputs.size() - ones;
  auto one = words_.begin() + at + 2;
  auto other = one + ones;
  for (const auto& [index, value] : inputs) {
    if (value == 1) {
      *one++ = index;
    } else {
      *other++ = index;
      *other++ = shortened(value);
    }
  }
  return at;
}

Examples::Offset Examples::pack_once(std::span<const Input> inputs) {
  const Offset at = pack(inputs);
  const auto packed = std::span(words_).subspan(at);
  std::uint64_t hash = 0;
  for (const std::uint16_t word : packed) hash = (hash + word + 1) * 0x9e3779b97f4a7c15;
  seen_.resize(std::size_t{1} << hash_bits);
  // The words are compared, so a clash or an entry from before `clear` does no harm.
  Offset& earlier = seen_[hash >> (64 - hash_bits)];
  if (earlier + packed.size() <= at && std::equal(packed.begin(), packed.end(), &words_[earlier])) {
    words_.resize(at);
  } else {
    earlier = at;
  }
  return earlier;
}

void Examples::unpack(Offset at, std::vector<Input>& into) const {
  const std::uint16_t* word = &words_[at];
  const std::size_t ones = *word++;
  into.resize(ones + *word++);
  for (Input& input : std::span(into).first(ones)) input = {*word++, 1};
  for (Input& input : std::span(into).subspan(ones)) {
    input = {word[0], widened(word[1])};
    word += 2;
  }
}

}  // namespace coinsim::learn
