#include "support/conversation.h"

#include <poll.h>
#include <pty.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace coinsim::test {

Conversation::Conversation(const Folder& folder, const std::string& arguments, Through through) {
  const std::string command = "cd '" + folder.path() + "' && TERM=xterm LC_ALL=C exec '" +
                              program_path().string() + "' " + arguments;
  if (through == Through::terminal) {
    const winsize size{.ws_row = 50, .ws_col = 200};
    child_ = ::forkpty(&line_, nullptr, nullptr, &size);
  } else {
    std::array<int, 2> ends{};
    ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    line_ = ends[0];
    child_ = ::fork();
    for (int stream = 0; child_ == 0 && stream < 3; ++stream) ::dup2(ends[1], stream);
    ::close(ends[1]);
  }
  if (child_ < 0) throw std::runtime_error("cannot start coinsim");
  if (child_ > 0) return;
  ::execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
  ::_exit(127);
}

Conversation::~Conversation() {
  if (child_ > 0) {
    signal(SIGKILL);
    ::waitpid(child_, nullptr, 0);
  }
  ::close(line_);
}

void Conversation::type(std::string_view keys) const {
  if (::write(line_, keys.data(), keys.size()) < 0) throw std::runtime_error("coinsim has ended");
}

std::string Conversation::await(std::string_view text) {
  constexpr int patience_ms = 300'000;
  while (unread_.find(text) == std::string::npos) {
    pollfd wanted{line_, POLLIN};
    if (::poll(&wanted, 1, patience_ms) == 0) throw std::runtime_error("stuck after:\n" + unread_);
    std::array<char, 4096> bytes{};
    const auto size = ::read(line_, bytes.data(), bytes.size());
    if (size <= 0) return std::exchange(unread_, {});
    unread_.append(bytes.data(), size);
    std::erase(unread_, '\r');
  }
  const std::size_t end = unread_.find(text) + text.size();
  return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

std::string Conversation::say(const std::string& line) {
  type(line + '\n');
  return await("> ");
}

void Conversation::signal(int number) const { ::kill(child_, number); }

int Conversation::exit_code() {
  await(std::string_view("\0", 1));
  int status = 0;
  ::waitpid(std::exchange(child_, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace coinsim::test
