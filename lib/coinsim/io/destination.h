// Internal. What a path that is to be written really leads to.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <string>

namespace coinsim::io {

// The same for every name of one file. Empty for a terminal, a pipe or a device.
std::string identity_of(const struct stat& file);

struct Destination {
  // An empty path, or "-", is standard output. Throws std::system_error if it cannot be written.
  explicit Destination(const std::string& given);

  std::string name;            // for messages
  std::filesystem::path path;  // with links followed, even to a file that is yet to be made
  int descriptor = -1;         // of a name such as /dev/stdout
  bool is_stream = false;      // written as it stands, where a file is replaced
  std::string identity;

  // Throws std::system_error for errno.
  [[noreturn]] void fail() const;
};

}  // namespace coinsim::io
