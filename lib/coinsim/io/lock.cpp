#include "coinsim/io/lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"

namespace coinsim::io {

// Each name has one byte of its folder. A folder takes only shared locks, so a claimant takes one,
// and then asks whether anyone else has.
Lock::Lock(const std::string& path) {
  std::error_code error;
  const auto file = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
  if (error) throw InputError(fmt::format("{}: {}", path, error.message()));
  folder_ = ::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder_ < 0) throw InputError(fmt::format("{}: {}", path, std::strerror(errno)));

  Digest name;
  name.add(file.filename().string());
  struct flock byte {};
  byte.l_start = static_cast<off_t>(name.value() >> 2);
  byte.l_len = 1;
  byte.l_type = F_RDLCK;
  if (::fcntl(folder_, F_OFD_SETLK, &byte) != 0) return;  // the file system has no locks
  byte.l_type = F_WRLCK;
  if (::fcntl(folder_, F_OFD_GETLK, &byte) != 0 || byte.l_type == F_UNLCK) return;
  ::close(folder_);
  throw InputError(path + " is already in use by another coinsim; quit that one first");
}

Lock::~Lock() { ::close(folder_); }

}  // namespace coinsim::io
