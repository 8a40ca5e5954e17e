// Internal. One program's claim on a file that it saves again and again.
#pragma once

#include "coinsim/base/os.h"
#include "coinsim/error.h"

namespace coinsim::io {

// It holds a hidden file, .NAME.lock, so it lasts while NAME is replaced and stops no reader.
class Lock {
 public:
  // Throws InputError if the folder is missing, or if another program has the claim.
  explicit Lock(const std::string& name) : file_(file_of(name)) {
    if (!file_.is_held_by_another()) return;
    throw InputError(name + " is already in use by another coinsim; quit that one first");
  }

  // Throws the same if anyone has the claim.
  static void require_free(const std::string& name) {
    if (std::error_code absent; exists(file_of(name), absent)) const Lock for_a_moment(name);
  }

 private:
  static os::Path file_of(const std::string& name) {
    std::error_code error;
    os::Path path = os::resolved(name, error);
    if (error) throw InputError(name + ": " + error.message());
    return path.replace_filename('.' + path.filename().string() + ".lock");
  }

  os::LockFile file_;
};

}  // namespace coinsim::io
