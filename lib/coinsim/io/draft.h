// Internal. Bytes that wait in a file with no name, so that a killed program leaves nothing behind.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "coinsim/io/destination.h"

namespace coinsim::io {

// An open file. Any failure throws std::system_error, which names `to`.
class OpenFile {
 public:
  // Takes what open() or dup() returned.
  OpenFile(int opened, const Destination& to);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  // The stream itself, or else a file with no name beside the destination.
  static std::shared_ptr<OpenFile> open_for(const Destination& to);

  void append(std::string_view bytes, const Destination& to);

  const int descriptor;
  std::int64_t size = 0;
};

// What a file is to hold. Many drafts may share one OpenFile.
struct Draft {
  Destination to;
  std::shared_ptr<OpenFile> file;
  std::int64_t begin = 0;
  std::int64_t end = 0;
};

// Puts every draft in its place and on the disk, or throws and leaves every file as it was.
void put_in_place(std::span<const Draft> drafts);

}  // namespace coinsim::io
