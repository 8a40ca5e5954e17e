// Internal. What files of weights and of training share: a heading, little-endian numbers, and a
// checksum of all that comes before it.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "coinsim/learn/layers.h"

namespace coinsim::learn {

inline constexpr std::size_t longest_label = 1000;  // bytes

struct FileKind {
  std::string_view magic;
  std::string_view name;  // for messages
};

class FileWriter {
 public:
  // Throws InputError if the label is too long, or more than one line.
  FileWriter(const FileKind& kind, const Shape& shape, std::string_view label);

  void put(std::uint32_t number);
  void put(std::uint64_t number);
  void put(float number) { put(std::bit_cast<std::uint32_t>(number)); }
  void put(const Layers& layers);
  // Calls `put_one` for each network's share of the file.
  void put_each(const auto& all, auto put_one) {
    put(static_cast<std::uint32_t>(all.size()));
    for (const auto& one : all) put_one(one);
  }

  std::string finish() &&;

 private:
  std::string bytes_;
};

// Every fault is an InputError that starts with `source`.
class FileReader {
 public:
  FileReader(const FileKind& kind, const Shape& shape, std::string_view bytes,
             std::string_view source);

  const std::string& label() const { return label_; }

  std::uint32_t take32();
  std::uint64_t take64();
  float take_float();  // a finite one
  Layers take_layers();
  // Format 1 has a single network, which stands for them all.
  auto take_each(auto take_one) {
    const std::size_t stored = take_count();
    std::vector all(1, take_one());
    while (all.size() < shape_.networks) all.push_back(stored == 1 ? all.front() : take_one());
    return all;
  }
  void expect_end() const;

  [[noreturn]] void refuse(std::string_view why) const;

 private:
  std::string_view take(std::size_t count);
  std::size_t take_count();

  std::string_view left_;
  std::string_view source_;
  std::uint32_t format_ = 0;
  Shape shape_;
  Shape stored_;
  std::string label_;
};

// The bytes, followed by their checksum.
std::string sealed(std::string bytes);

}  // namespace coinsim::learn
