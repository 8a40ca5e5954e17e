#include "coinsim/io/destination.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "coinsim/text/numbers.h"

namespace coinsim::io {

std::string identity_of(const struct stat& file) {
  return S_ISREG(file.st_mode) ? fmt::format("{}:{}", file.st_dev, file.st_ino) : "";
}

Destination::Destination(const std::string& given) : name(given), path(given) {
  namespace fs = std::filesystem;
  constexpr int most_links = 40;
  if (given.empty() || given == "-") {
    name = "standard output";
    descriptor = STDOUT_FILENO;
  }
  for (int links = 0; descriptor < 0; ++links) {
    std::error_code error;
    const auto folder = fs::canonical(fs::absolute(path).parent_path(), error);
    errno = error ? error.value() : ELOOP;
    if (error || links == most_links) fail();
    path = folder / path.filename();
    const auto number = text::to_integer(path.filename().string());
    if (number && fs::equivalent(folder, "/dev/fd", error)) {
      descriptor = static_cast<int>(*number);
    } else if (fs::is_symlink(path, error)) {
      path = folder / fs::read_symlink(path);
    } else {
      break;
    }
  }

  struct stat file {};
  if ((descriptor < 0 ? ::stat(path.c_str(), &file) : ::fstat(descriptor, &file)) != 0) {
    if (errno != ENOENT) fail();
    identity = path;
    return;
  }
  identity = identity_of(file);
  is_stream = descriptor >= 0 || identity.empty();
  if (!is_stream && ::access(path.c_str(), W_OK) != 0) fail();
}

void Destination::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + name);
}

}  // namespace coinsim::io
