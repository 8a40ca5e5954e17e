#include "coinsim/base/os.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <tuple>
#include <utility>

#ifdef _WIN32
#include <windows.h>

extern "C" int __wgetmainargs(int*, wchar_t***, wchar_t***, int expand_wildcards, int* start_up);
#else
#include <pthread.h>
#include <sched.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>

#include <iostream>

extern char** environ;
#endif

namespace coinsim::os {

#ifdef _WIN32

namespace {

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor)); }

int open_file(const Path& path, int flags, bool is_scratch) {
  return ::_wopen(path.c_str(), flags | O_BINARY | O_NOINHERIT | (is_scratch ? O_TEMPORARY : 0),
                  S_IREAD | S_IWRITE);
}

// A console takes UTF-16, whatever its code page.
std::int64_t write_some(int descriptor, std::string_view bytes) {
  if (!is_terminal(descriptor)) return ::write(descriptor, bytes.data(), bytes.size());
  std::wstring wide(bytes.size(), 0);
  DWORD size = ::MultiByteToWideChar(CP_UTF8, 0, bytes.data(), bytes.size(), &wide[0], wide.size());
  return ::WriteConsoleW(handle_of(descriptor), wide.data(), size, &size, nullptr) ? ssize(bytes)
                                                                                   : -1;
}

bool sync_file(int descriptor) { return ::_commit(descriptor) == 0; }

bool allow_escapes(int descriptor) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(descriptor), &mode) &&
         ::SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::string narrow(std::wstring_view wide) {
  std::string bytes(3 * wide.size(), 0);
  bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), wide.size(), bytes.data(),
                                     bytes.size(), nullptr, nullptr));
  return bytes;
}

std::optional<bool> run_line(std::string line, STARTUPINFOA start) {
  PROCESS_INFORMATION child{};
  if (!::CreateProcessA({}, line.data(), {}, {}, true, 0, {}, {}, &start, &child)) return {};
  DWORD status = 1;
  ::WaitForSingleObject(child.hProcess, INFINITE);
  ::GetExitCodeProcess(child.hProcess, &status);
  for (const HANDLE used : {child.hThread, child.hProcess}) ::CloseHandle(used);
  return status == 0;
}

// Windows forgets a handler as it calls it.
std::array<void (*)(int), NSIG> handlers;
void call_handler(int signal) {
  std::signal(signal, call_handler);
  if (const auto handler = handlers[signal]) handler(signal);
}

}  // namespace

// A Path reads a std::string with mbrtowc, which knows no UTF-8 here. So the linker sends it to
// this. A character of two units gives the first for its first byte, and the second for the other
// three.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* waiting) {
  if (*waiting != 0) return *unit = std::exchange(*waiting, 0), 3;
  const int length = std::clamp<std::size_t>(std::countl_one(std::uint8_t(*bytes)), 1, size);
  std::array<wchar_t, 2> units{};
  if (!::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, &units[0], 2)) return -1;
  std::tie(*unit, *waiting) = std::pair(units[0], units[1]);
  return *waiting != 0 ? 1 : length;
}

Path resolved(Path path, std::error_code& error) {
  return descriptor_named(path) ? path : std::filesystem::absolute(path, error);
}

std::string identity_of(const Path& path) {
  const auto stream = descriptor_named(path);
  const HANDLE file =
      stream ? handle_of(*stream) : ::CreateFileW(path.c_str(), 0, 0, {}, OPEN_EXISTING, 0, {});
  BY_HANDLE_FILE_INFORMATION is{};
  const bool found =
      ::GetFileInformationByHandle(file, &is) && ::GetFileType(file) == FILE_TYPE_DISK;
  if (!stream) ::CloseHandle(file);
  return found ? std::to_string(is.dwVolumeSerialNumber) + ':' + std::to_string(is.nFileIndexHigh) +
                     ':' + std::to_string(is.nFileIndexLow)
               : "";
}

// No file can be replaced while it is read, as by a virus scanner or a browser, so this waits.
void replace(const Path& from, const Path& to, std::error_code& error) {
  for (int tries = 0; tries < 40; ++tries, ::Sleep(50)) {
    if (::MoveFileExW(from.c_str(), to.c_str(),
                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
      return error.clear();
    }
    error.assign(::GetLastError(), std::system_category());
  }
}

void copy_rights(const Path& /*from*/, const Path& /*to*/) {}

// A folder needs nothing, since `replace` writes through.
void sync(const std::vector<Path>& paths) {
  for (const Path& path : paths) {
    if (std::filesystem::is_directory(path)) continue;
    File(path, File::Mode::write, "cannot write to the disk").sync();
  }
}

LockFile::LockFile(Path path) : path_(std::move(path)) {
  const HANDLE file = ::CreateFileW(path_.c_str(), GENERIC_WRITE, 0, {}, OPEN_ALWAYS,
                                    FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, {});
  is_held_by_another_ = file == INVALID_HANDLE_VALUE && ::GetLastError() == ERROR_SHARING_VIOLATION;
  if (file != INVALID_HANDLE_VALUE) descriptor_ = ::_open_osfhandle(std::intptr_t(file), 0);
}

LockFile::~LockFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

bool is_terminal(int descriptor) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(descriptor), &mode);
}

// The console itself keeps the history. Ctrl-Z ends the input.
std::optional<std::string> read_terminal_line() {
  std::wstring line;
  while (!line.ends_with(L'\n')) {
    std::array<wchar_t, 4096> room;
    DWORD size = 0;
    ::SetLastError(0);
    const bool read = ::ReadConsoleW(handle_of(standard_input), &room[0], room.size(), &size, {});
    if (::GetLastError() == ERROR_OPERATION_ABORTED || (read && size == 0)) return "";
    if (!read || room[0] == L'\x1a') return std::nullopt;
    line.append(room.data(), size);
  }
  return narrow(line);
}

// No shell has expanded `part*.shard`, so the C library does.
std::vector<std::string> start_program(int count, char** /*arguments*/) {
  for (const int stream : {standard_input, standard_output, standard_error}) {
    ::_setmode(stream, O_BINARY);
  }
  wchar_t** wide = nullptr;
  wchar_t** environment = nullptr;
  int start_up = 0;
  ::__wgetmainargs(&count, &wide, &environment, 1, &start_up);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(narrow(wide[i]));
  return words;
}

bool has_own_window() {
  std::array<DWORD, 2> users;
  return is_terminal(standard_input) && ::GetConsoleProcessList(users.data(), users.size()) == 1;
}

void open_prompt() {
  std::wstring name(1 << 15, 0);
  name.resize(::GetModuleFileNameW({}, name.data(), name.size()));
  const Path folder = Path(name).parent_path();
  const wchar_t* others = ::_wgetenv(L"PATH");
  ::_wputenv_s(L"PATH", (folder.native() + L';' + (others ? others : L"")).c_str());
  std::filesystem::current_path(folder);
  const SignalHandler ctrl_c_is_for_the_commands(SIGINT, [](int) {});
  run_line("cmd.exe", {.cb = sizeof(STARTUPINFOA)});
}

std::optional<bool> run(std::vector<std::string> words, const File& in, const File& out) {
  std::string line;
  for (const std::string& word : words) line += word + ' ';
  STARTUPINFOA start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = handle_of(in.descriptor),
                     .hStdOutput = handle_of(out.descriptor),
                     .hStdError = handle_of(standard_error)};
  for (const HANDLE file : {start.hStdInput, start.hStdOutput}) {
    ::SetHandleInformation(file, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }
  return run_line(line, start);
}

const std::string_view rsvg_advice = "MSYS2 has it, in the package mingw-w64-ucrt-x86_64-librsvg";

SignalHandler::SignalHandler(int signal, void (*handler)(int)) {
  const auto outer = std::exchange(handlers[signal], handler);
  restore_ = [signal, outer, before = std::signal(signal, call_handler)] {
    std::signal(signal, before);
    handlers[signal] = outer;
  };
}

std::vector<int> ending_signals() { return {SIGINT, SIGBREAK}; }

bool at_fork(void (*)(), void (*)(), void (*)()) { return true; }

#else  // Linux and macOS

namespace {

int open_file(const Path& path, int flags, bool is_scratch) {
  const int opened = ::open(path.c_str(), flags | O_CLOEXEC, is_scratch ? 0600 : 0666);
  if (opened >= 0 && is_scratch) ::unlink(path.c_str());
  return opened;
}

std::int64_t write_some(int descriptor, std::string_view bytes) {
  return ::write(descriptor, bytes.data(), bytes.size());
}

// Some file systems cannot sync, and say so with EINVAL.
bool sync_file(int descriptor) { return ::fsync(descriptor) == 0 || errno == EINVAL; }

bool allow_escapes(int descriptor) { return is_terminal(descriptor); }

std::string identity_in(const struct stat& file) {
  return S_ISREG(file.st_mode) ? std::to_string(file.st_dev) + ':' + std::to_string(file.st_ino)
                               : "";
}

}  // namespace

Path resolved(Path path, std::error_code& error) {
  namespace fs = std::filesystem;
  for (int links = 0; links < 40; ++links) {
    if (descriptor_named(path)) return path;
    path = fs::canonical(fs::absolute(path).parent_path(), error) / path.filename();
    if (std::error_code absent; error || !fs::is_symlink(path, absent)) return path;
    path = path.parent_path() / fs::read_symlink(path);
  }
  error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
  return path;
}

std::string identity_of(const Path& path) {
  struct stat file {};
  const auto stream = descriptor_named(path);
  return (stream ? ::fstat(*stream, &file) : ::stat(path.c_str(), &file)) == 0 ? identity_in(file)
                                                                               : "";
}

void replace(const Path& from, const Path& to, std::error_code& error) {
  std::filesystem::rename(from, to, error);
}

// Only root may give a file away, and only a member may give it to a group.
void copy_rights(const Path& from, const Path& to) {
  struct stat old {};
  if (::stat(from.c_str(), &old) != 0) return;
  if (::chown(to.c_str(), old.st_uid, old.st_gid) != 0) {
    std::ignore = ::chown(to.c_str(), -1, old.st_gid);
  }
  ::chmod(to.c_str(), old.st_mode & 07777);
}

// Past a few files, Linux is quicker to wait once for the disk that their folder is on.
void sync(const std::vector<Path>& paths) {
  std::optional<Path> whole;
  for (const Path& path : paths) {
    if (path.parent_path() == whole || ::access(path.c_str(), R_OK) != 0) continue;
    const File opened(path, File::Mode::read, "cannot write to the disk");
#ifdef __linux__
    if (paths.size() > 16 && ::syncfs(opened.descriptor) == 0) whole = path.parent_path();
#endif
    opened.sync();
  }
}

// Its last holder may remove the file between the opening and the locking, so this looks again.
LockFile::LockFile(Path path) : path_(std::move(path)) {
  for (;;) {
    descriptor_ = ::open(path_.c_str(), O_CREAT | O_RDWR | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor_ < 0) descriptor_ = ::open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    if (descriptor_ < 0) return;
    is_held_by_another_ = ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    struct stat held {};
    if (::fstat(descriptor_, &held) != 0 || identity_in(held) == identity_of(path_)) return;
    ::close(descriptor_);
  }
}

LockFile::~LockFile() {
  if (descriptor_ < 0) return;
  if (!is_held_by_another_) ::unlink(path_.c_str());
  ::close(descriptor_);
}

bool is_terminal(int descriptor) { return ::isatty(descriptor) == 1; }

std::optional<std::string> read_terminal_line() {
  std::string line;
  return std::getline(std::cin, line) ? std::optional(line + '\n') : std::nullopt;
}

std::vector<std::string> start_program(int count, char** arguments) {
  std::signal(SIGXFSZ, SIG_IGN);  // so that a write past a size limit fails with a message
  return {arguments + 1, arguments + count};
}

bool has_own_window() { return false; }
void open_prompt() {}

std::optional<bool> run(std::vector<std::string> words, const File& in, const File& out) {
  std::vector<char*> list(words.size() + 1);
  std::ranges::transform(words, list.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t streams;
  ::posix_spawn_file_actions_init(&streams);
  ::posix_spawn_file_actions_adddup2(&streams, in.descriptor, standard_input);
  ::posix_spawn_file_actions_adddup2(&streams, out.descriptor, standard_output);
  pid_t child = 0;
  const int error = ::posix_spawnp(&child, list[0], &streams, nullptr, list.data(), environ);
  ::posix_spawn_file_actions_destroy(&streams);
  if (error != 0) return std::nullopt;
  int status = -1;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status == 0;
}

#ifdef __APPLE__
const std::string_view rsvg_advice = "`brew install librsvg` installs it";
#else
const std::string_view rsvg_advice = "Debian and Ubuntu have it in the package librsvg2-bin";
#endif

SignalHandler::SignalHandler(int signal, void (*handler)(int)) {
  struct sigaction before {};
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  ::sigaction(signal, nullptr, &before);
  if (before.sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  restore_ = [signal, before] { ::sigaction(signal, &before, nullptr); };
}

std::vector<int> ending_signals() { return {SIGHUP, SIGINT, SIGQUIT, SIGTERM}; }

bool at_fork(void (*before)(), void (*in_parent)(), void (*in_child)()) {
  return ::pthread_atfork(before, in_parent, in_child) == 0;
}

#endif

namespace {

int open_in_mode(const Path& path, File::Mode mode) {
  if (const auto stream = descriptor_named(path)) return ::dup(*stream);
  constexpr int anew = O_RDWR | O_CREAT | O_EXCL;
  return open_file(path, std::array{O_RDONLY, O_WRONLY, anew, anew}[static_cast<int>(mode)],
                   mode == File::Mode::scratch);
}

}  // namespace

File::File(const Path& path, Mode mode, std::string complaint)
    : descriptor(open_in_mode(path, mode)), complaint_(std::move(complaint)) {
  check(descriptor >= 0);
}

File::~File() { ::close(descriptor); }

void File::check(bool succeeded) const {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), complaint_);
}

std::string File::read(std::size_t most) const {
  std::string bytes;
  for (std::array<char, 1 << 16> room; bytes.size() < most;) {
    const auto size = ::read(descriptor, room.data(), std::min(room.size(), most - bytes.size()));
    if (size == 0) break;
    check(size > 0 || errno == EINTR);
    bytes.append(room.data(), std::max<std::int64_t>(size, 0));
  }
  return bytes;
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto size = write_some(descriptor, bytes.substr(0, 1 << 30));
    check(size >= 0 || errno == EINTR);
    bytes.remove_prefix(std::max<std::int64_t>(size, 0));
  }
}

void File::seek(std::int64_t place) const { check(::lseek(descriptor, place, SEEK_SET) >= 0); }

void File::sync() const { check(sync_file(descriptor)); }

std::optional<int> descriptor_named(const Path& path) {
  const std::string name = path.generic_string();
  constexpr std::array streams{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  if (const auto found = std::ranges::find(streams, name); found != streams.end()) {
    return found - streams.begin();
  }
  if (!name.starts_with("/dev/fd/") && !name.starts_with("/proc/self/fd/")) return std::nullopt;
  int number = -1;
  std::from_chars(&name[name.rfind('/') + 1], name.data() + name.size(), number);
  return number;
}

bool takes_escapes(int descriptor) {
  const char* kind = std::getenv("TERM");
  return (kind == nullptr || std::string_view(kind) != "dumb") && allow_escapes(descriptor);
}

// By the NO_COLOR convention, an empty value is as none.
bool takes_colour(int descriptor) {
  const char* refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == '\0') && takes_escapes(descriptor);
}

int core_count() {
#ifdef __linux__
  if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace coinsim::os
