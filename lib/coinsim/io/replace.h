// Internal. Replacing a file whole: a temporary file is written beside it, and then renamed.
#pragma once

#include <span>

#include "coinsim/base/os.h"

namespace coinsim::io {

// A name in this folder that nothing else has.
os::Path temporary_name(const os::Path& folder);

// What a name that is to be written leads to.
struct Destination {
  // An empty name, or "-", is standard output. Throws std::system_error if it cannot be written.
  explicit Destination(const std::string& given);

  // Throws the same. It finds before the work what would otherwise be found after it.
  void require_writable_folder() const;
  std::string complaint() const { return "cannot write " + name; }

  std::string name;  // for messages
  os::Path path;
  bool is_stream = false;  // written as it stands, where a file is replaced
};

struct Draft {
  Destination to;
  std::function<void(const os::File&)> write;
  bool keeps_old = false;  // unless it holds the same bytes
  std::string backup;      // the name under which it was kept: NAME.bak, or .bak2 and so on
};

// Puts every draft in its place and on the disk. All are written before any is renamed, so a full
// disk or a protected file changes nothing.
void put_in_place(std::span<Draft> drafts);

// The same for one file, whatever the command has read and however it ends. Returns its `backup`.
std::string save_now(const std::string& path, std::string_view bytes, bool keeps_old = false);

}  // namespace coinsim::io
