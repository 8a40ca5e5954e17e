// Internal. One program's claim on a file that it saves again and again.
#pragma once

#include "coinsim/io/draft.h"

namespace coinsim::io {

// It holds a hidden file, .NAME.lock, so it lasts while NAME is replaced and stops no reader.
class Lock {
 public:
  // Throws InputError if the folder is missing, or if another program has the claim.
  explicit Lock(const std::string& path);

  // Throws the same if anyone has the claim.
  static void require_free(const Destination& to);

 private:
  os::LockFile file_;
};

}  // namespace coinsim::io
