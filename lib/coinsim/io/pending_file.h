// Internal. Bytes that wait in a file with no name until they replace a file whole.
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

// What a file is to hold. Many of these may share one OpenFile.
struct PendingFile {
  Destination to;
  std::shared_ptr<OpenFile> file;
  std::int64_t begin = 0;
  std::int64_t end = 0;
};

// Puts every pending file in its place, and on the disk with the folders that were made for them.
// If one cannot be put there, it throws, and puts back the files that it had replaced.
void put_in_place(std::span<const PendingFile> pending_files,
                  std::span<const std::filesystem::path> new_folders = {});

// Keeps a file that is about to be replaced as PATH.bak, or .bak2 and so on. Returns that name.
std::string keep_copy(const std::string& path);

}  // namespace coinsim::io
