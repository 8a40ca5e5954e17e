// Internal. One program's claim on a file that it saves again and again.
#pragma once

#include <filesystem>
#include <string>

namespace coinsim::io {

// The claim is on the name, so it holds while the file is replaced. It leaves nothing on the disk,
// ends with the process however that ends, and stops no reader.
class Lock {
 public:
  // Throws InputError if the folder is missing, or if another process has the claim.
  explicit Lock(const std::string& path);
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock();

  // Throws the same if anyone has the claim. `file` has no links in it, and `name` is for messages.
  static void require_free(const std::filesystem::path& file, const std::string& name);

 private:
  int folder_ = -1;
};

}  // namespace coinsim::io
