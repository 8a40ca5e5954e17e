// Internal. Bytes that wait in a scratch file, until they replace a file whole.
#pragma once

#include <memory>

#include "coinsim/base/os.h"

namespace coinsim::io {

// What a name that is to be written leads to.
struct Destination {
  // An empty name, or "-", is standard output. Throws std::system_error if it cannot be written.
  explicit Destination(const std::string& given);

  // The stream itself, or else a scratch file in the destination's folder.
  std::shared_ptr<os::File> open() const;

  std::string name;  // for messages
  os::Path path;
  bool is_stream = false;  // written as it stands, where a file is replaced
};

struct Draft {
  Destination to;
  std::shared_ptr<os::File> scratch;  // which many drafts may share
  std::int64_t begin = 0;
  std::int64_t end = 0;
  bool keeps_old = false;  // as NAME.bak, or .bak2 and so on, unless it holds the same bytes
};

struct Backup {
  std::string of;
  std::string name;
};

// Puts every draft in its place and on the disk. If one fails, it puts the old files back.
std::vector<Backup> put_in_place(std::span<const Draft> drafts);

// A name in this folder that nothing else has.
os::Path spare_name(const os::Path& folder);

}  // namespace coinsim::io
