#include "coinsim/io/picture.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

using Scratch = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string picture_extension(const std::string& path) {
  return text::slug(std::filesystem::path(path).extension().string());
}

// Both ends are nameless files, so nothing of the user's is on the command line.
std::string converted(const std::string& svg, const std::string& format) {
  const Scratch in(std::tmpfile(), std::fclose);
  const Scratch out(std::tmpfile(), std::fclose);
  if (!in || !out || std::fwrite(svg.data(), 1, svg.size(), in.get()) != svg.size() ||
      std::fseek(in.get(), 0, SEEK_SET) != 0) {
    throw std::system_error(errno, std::generic_category(), "a scratch file for rsvg-convert");
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(in.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(out.get()), STDOUT_FILENO);
  const char* words[]{
      "rsvg-convert", "--format", format.c_str(), "--zoom", format == "png" ? "2" : "1", nullptr};
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, words[0], &actions, nullptr, const_cast<char**>(words), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw InputError("a ." + format +
                     " file needs the program rsvg-convert, which Debian has in librsvg2-bin; "
                     "install it, or ask for .svg");
  }
  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (status != 0 || std::fseek(out.get(), 0, SEEK_END) != 0) {
    throw std::runtime_error("rsvg-convert could not make the ." + format + " file");
  }
  std::string bytes(std::ftell(out.get()), '\0');
  std::rewind(out.get());
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), out.get()));
  return bytes;
}

}  // namespace

std::string picture_name(const std::string& path) {
  const std::string extension = picture_extension(path);
  if (extension != ".svg" && extension != ".png" && extension != ".pdf") {
    throw InputError(text::quote(path) + " must end in .svg, .png or .pdf");
  }
  // So that a missing program is found before the work, and not after.
  picture_bytes(R"(<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>)", path);
  return path;
}

std::string picture_bytes(const std::string& svg, const std::string& path) {
  const std::string extension = picture_extension(path);
  return extension == ".svg" ? svg : converted(svg, extension.substr(1));
}

}  // namespace coinsim::io
