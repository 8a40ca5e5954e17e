#include "coinsim/learn/file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"

namespace coinsim::learn {
namespace {

// A change to the layers' widths or order needs a new number.
constexpr std::uint32_t file_format = 2;

constexpr std::string_view other_inputs =
    "the file was made for another game, or another version of its inputs; train anew";

template <class Number>
void append_number(std::string& bytes, Number number) {
  for (std::size_t i = 0; i < sizeof number; ++i) bytes += static_cast<char>(number >> 8 * i);
}

std::uint64_t number_in(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  }
  return number;
}

std::uint64_t checksum(std::string_view bytes) {
  io::Digest digest;
  digest.add(bytes);
  return digest.value();
}

// A label is shown on terminals, so it has no control characters.
bool fit_for_label(std::string_view label) {
  return label.size() <= longest_label &&
         std::ranges::none_of(label, [](unsigned char c) { return c < ' ' || c == 0x7f; });
}

}  // namespace

std::string sealed(std::string bytes) {
  append_number(bytes, checksum(bytes));
  return bytes;
}

FileWriter::FileWriter(const FileKind& kind, const Shape& shape, std::string_view label)
    : bytes_(kind.magic) {
  if (!fit_for_label(label)) {
    throw InputError(fmt::format("a label is one line of at most {} bytes", longest_label));
  }
  put(file_format);
  put(static_cast<std::uint32_t>(shape.part_inputs));
  put(static_cast<std::uint32_t>(shape.whole_inputs));
  put(shape.signature);
  put(static_cast<std::uint32_t>(label.size()));
  bytes_ += label;
}

void FileWriter::put(std::uint32_t number) { append_number(bytes_, number); }
void FileWriter::put(std::uint64_t number) { append_number(bytes_, number); }

void FileWriter::put(const Layers& layers) {
  for_each_number(layers, [&](float number) { put(number); });
}

std::string FileWriter::finish() && { return sealed(std::move(bytes_)); }

FileReader::FileReader(const FileKind& kind, const Shape& shape, std::string_view bytes,
                       std::string_view source)
    : left_(bytes), source_(source), shape_(shape) {
  if (!bytes.starts_with(kind.magic)) refuse(fmt::format("this is not a file of {}", kind.name));
  take(kind.magic.size());
  format_ = take32();
  if (format_ < 1 || format_ > file_format) {
    refuse(fmt::format("the file has format {}, and this coinsim reads formats 1 to {}", format_,
                       file_format));
  }
  constexpr std::size_t seal = sizeof(std::uint64_t);
  if (left_.size() < seal || number_in(bytes.substr(bytes.size() - seal)) !=
                                 checksum(bytes.substr(0, bytes.size() - seal))) {
    refuse("the file is damaged or cut short: its checksum is wrong");
  }
  left_.remove_suffix(seal);
  stored_ = {take32(), take32(), take64()};
  if (stored_.signature != shape.signature || stored_.part_inputs != shape.part_inputs ||
      stored_.whole_inputs > shape.whole_inputs) {
    refuse(other_inputs);
  }
  label_ = take(take32());
  if (!fit_for_label(label_)) refuse("the file is damaged: its label is no line of text");
}

std::uint32_t FileReader::take32() { return static_cast<std::uint32_t>(number_in(take(4))); }
std::uint64_t FileReader::take64() { return number_in(take(8)); }

float FileReader::take_float() {
  const auto number = std::bit_cast<float>(take32());
  if (!std::isfinite(number)) refuse("the file is damaged: a number is not finite");
  return number;
}

std::size_t FileReader::take_count() {
  if (format_ == 1) return 1;
  if (take32() != shape_.networks) refuse(other_inputs);
  return shape_.networks;
}

Layers FileReader::take_layers() {
  Layers layers(stored_);
  for_each_number(layers, [&](float& number) { number = take_float(); });
  layers.whole.insert(layers.whole.end() - 1, shape_.whole_inputs - stored_.whole_inputs, {});
  layers.shape = shape_;
  return layers;
}

void FileReader::expect_end() const {
  if (!left_.empty()) refuse("the file is damaged: it goes on past its last number");
}

void FileReader::refuse(std::string_view why) const {
  throw InputError(fmt::format("{}: {}", source_, why));
}

std::string_view FileReader::take(std::size_t count) {
  if (count > left_.size()) refuse("the file is cut short");
  const std::string_view taken = left_.substr(0, count);
  left_.remove_prefix(count);
  return taken;
}

}  // namespace coinsim::learn
