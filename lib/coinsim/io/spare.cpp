#include "coinsim/io/spare.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <random>

#include "coinsim/io/digest.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

// A name is .coinsim-PID-NUMBER-MACHINE. Version 0.2 left out the machine.
constexpr std::string_view spare_prefix = ".coinsim-";

std::atomic<unsigned> next_spare = std::random_device{}();

// Where a process id has its meaning: the host, and the container on it.
std::string this_machine() {
  std::array<char, 256> host{};
  ::gethostname(host.data(), host.size() - 1);
  std::error_code none;
  return digest_of(host.data() + std::filesystem::read_symlink("/proc/self/ns/pid", none).string());
}

// A killed process is still there, as a zombie, until its parent waits for it.
bool has_ended(pid_t process) {
  if (::kill(process, 0) != 0 && errno == ESRCH) return true;
  std::ifstream status(fmt::format("/proc/{}/status", process));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("State:\tZ")) return true;
  }
  return false;
}

bool is_abandoned(std::string_view name) {
  if (!name.starts_with(spare_prefix)) return false;
  const auto parts = text::split(name.substr(spare_prefix.size()), "-");
  if (parts.size() != 2 && (parts.size() != 3 || parts[2] != this_machine())) return false;
  const auto process = static_cast<pid_t>(text::to_integer(parts[0]).value_or(0));
  return parts[1].size() == 8 && process > 0 && has_ended(process);
}

}  // namespace

std::string spare_name(const std::filesystem::path& beside) {
  return beside.parent_path() /
         fmt::format("{}{}-{:08x}-{}", spare_prefix, ::getpid(), next_spare++, this_machine());
}

void remove_abandoned_spares(const std::filesystem::path& folder) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    if (is_abandoned(entry->path().filename().string())) ::unlink(entry->path().c_str());
  }
}

}  // namespace coinsim::io
