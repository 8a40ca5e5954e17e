// Internal. A checksum that tells jobs apart and shows a damaged shard. It is no defence.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coinsim::io {

// 64-bit FNV-1a.
class Digest {
 public:
  void add(std::string_view bytes) {
    for (const unsigned char byte : bytes) state_ = (state_ ^ byte) * 0x100000001b3;
  }

  // With its length, so that "ab", "c" differs from "a", "bc".
  void add_item(std::string_view bytes) {
    add(std::to_string(bytes.size()) + ":");
    add(bytes);
  }

  std::uint64_t value() const { return state_; }
  std::string text() const { return std::to_string(state_); }

 private:
  std::uint64_t state_ = 0xcbf29ce484222325;
};

inline std::string digest_of(std::string_view bytes) {
  Digest digest;
  digest.add(bytes);
  return digest.text();
}

}  // namespace coinsim::io
