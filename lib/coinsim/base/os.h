// Internal. All that differs between Linux, macOS and Windows. Names and text are UTF-8 on each.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinsim::os {

using Path = std::filesystem::path;

// An open file, with no buffer. /dev/stdin and /dev/stdout name those streams on every system.
class File {
 public:
  // `write` keeps what the file holds. A `scratch` file is new, and goes however the program ends.
  enum class Mode : std::uint8_t { read, write, create, scratch };

  // Any failure throws std::system_error, whose message begins with `complaint`.
  File(const Path& path, Mode mode, std::string complaint);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  // The next `most` bytes, or fewer at the end of the file.
  std::string read(std::size_t most) const;
  void write(std::string_view bytes) const;
  void seek(std::int64_t place) const;
  void sync() const;

  const int descriptor;

 private:
  void check(bool succeeded) const;

  std::string complaint_;
};

// Such as 1 for /dev/stdout.
std::optional<int> descriptor_named(const Path& path);

// Absolute and with links followed, even to a file that is yet to be made.
Path resolved(Path path, std::error_code& error);

// The same for every name of one file. Empty for a terminal, a pipe, a device or no file.
std::string identity_of(const Path& path);

void replace(const Path& from, const Path& to, std::error_code& error);
// Its permissions, and as far as we may, its owner and group.
void copy_rights(const Path& from, const Path& to);

// Puts these files, or the names in these folders, on the disk.
void sync(const std::vector<Path>& paths);

// Makes a file that one process at a time can hold, and removes it at the end. Where no such file
// can be made or locked, nobody holds it.
class LockFile {
 public:
  explicit LockFile(Path path);
  LockFile(const LockFile&) = delete;
  LockFile& operator=(const LockFile&) = delete;
  ~LockFile();

  bool is_held_by_another() const { return is_held_by_another_; }

 private:
  Path path_;
  int descriptor_ = -1;
  bool is_held_by_another_ = false;
};

inline constexpr int standard_input = 0, standard_output = 1, standard_error = 2;

bool is_terminal(int descriptor);
bool takes_escapes(int descriptor);
bool takes_colour(int descriptor);

// A line from the terminal, with the system's own editing. Ctrl-C gives an empty one.
std::optional<std::string> read_terminal_line();

// Prepares the process and its streams, and returns the arguments after the program's name.
std::vector<std::string> start_program(int count, char** arguments);

// Whether the program's window would close with it, as after a double click on Windows.
bool has_own_window();
// Gives that window to the system's own prompt, in the program's folder, until the user leaves.
void open_prompt();

// Runs a program from the PATH. Gives whether it succeeded, or nothing if there is no such program.
// No word may hold a space.
std::optional<bool> run(std::vector<std::string> words, const File& in, const File& out);

// How to get rsvg-convert on this system.
extern const std::string_view rsvg_advice;

// While one lives, the signal calls `handler`, unless the program was started with it ignored.
class SignalHandler {
 public:
  SignalHandler(int signal, void (*handler)(int));
  SignalHandler(const SignalHandler&) = delete;
  SignalHandler& operator=(const SignalHandler&) = delete;
  ~SignalHandler() { restore_(); }

 private:
  std::function<void()> restore_;
};

// Those that ask a program to end.
std::vector<int> ending_signals();

// As pthread_atfork. It returns true, so that a variable's initialiser can call it.
bool at_fork(void (*before)(), void (*in_parent)(), void (*in_child)());

// Those that this process may use.
int core_count();

}  // namespace coinsim::os
