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
  void expect_end() const;

  [[noreturn]] void refuse(std::string_view why) const;

 private:
  std::string_view take(std::size_t count);

  std::string_view left_;
  std::string_view source_;
  Shape shape_;
  Shape stored_;
  std::string label_;
};

// The bytes, followed by their checksum.
std::string sealed(std::string bytes);

}  // namespace coinsim::learn
