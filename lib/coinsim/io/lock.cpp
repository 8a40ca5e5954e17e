#include "coinsim/io/lock.h"

#include "coinsim/error.h"

namespace coinsim::io {
namespace {

os::Path lock_file_of(const std::string& name) {
  std::error_code error;
  os::Path path = os::resolved(name, error);
  if (error) throw InputError(name + ": " + error.message());
  return path.replace_filename('.' + path.filename().string() + ".lock");
}

}  // namespace

Lock::Lock(const std::string& path) : file_(lock_file_of(path)) {
  if (!file_.is_held_by_another()) return;
  throw InputError(path + " is already in use by another coinsim; quit that one first");
}

void Lock::require_free(const Destination& to) {
  std::error_code absent;
  if (!to.is_stream && std::filesystem::exists(lock_file_of(to.name), absent)) {
    const Lock for_a_moment(to.name);
  }
}

}  // namespace coinsim::io
