#include "coinsim/io/lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/spare.h"

namespace coinsim::io {
namespace {

// Each name has one byte of its folder. A folder takes only shared locks, so a claimant takes one,
// and then asks whether anyone else has.
struct flock byte_of(const std::filesystem::path& file, short type) {
  Digest name;
  name.add(file.filename().string());
  return {.l_type = type, .l_start = static_cast<off_t>(name.value() >> 2), .l_len = 1};
}

int open_folder_of(const std::filesystem::path& file) {
  return ::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

bool is_claimed(int folder, const std::filesystem::path& file) {
  auto byte = byte_of(file, F_WRLCK);
  return ::fcntl(folder, F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}

[[noreturn]] void refuse_claimed(const std::string& name) {
  throw InputError(name + " is already in use by another coinsim; quit that one first");
}

}  // namespace

Lock::Lock(const std::string& path) {
  std::error_code error;
  const auto file = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
  if (error) throw InputError(fmt::format("{}: {}", path, error.message()));
  folder_ = open_folder_of(file);
  if (folder_ < 0) throw InputError(fmt::format("{}: {}", path, std::strerror(errno)));
  remove_abandoned_spares(file.parent_path());

  auto byte = byte_of(file, F_RDLCK);
  if (::fcntl(folder_, F_OFD_SETLK, &byte) != 0) return;  // the file system has no locks
  if (!is_claimed(folder_, file)) return;
  ::close(folder_);
  refuse_claimed(path);
}

// Closing would not end the claim while a forked child has the folder open.
Lock::~Lock() {
  struct flock all {
    .l_type = F_UNLCK
  };
  ::fcntl(folder_, F_OFD_SETLK, &all);
  ::close(folder_);
}

void Lock::require_free(const std::filesystem::path& file, const std::string& name) {
  const int folder = open_folder_of(file);
  if (folder < 0) return;
  const bool claimed = is_claimed(folder, file);
  ::close(folder);
  if (claimed) refuse_claimed(name);
}

}  // namespace coinsim::io
