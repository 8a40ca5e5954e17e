// Internal. Running coinsim as a user does, and reading what it prints.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace coinsim::test {

// A CSV answer, by row and column name.
class Csv {
 public:
  explicit Csv(const std::string& text);

  std::size_t size() const { return rows_.size(); }
  const std::vector<std::string>& header() const { return header_; }

  const std::string& text(const std::string& column, std::size_t row = 0) const;
  double number(const std::string& column, std::size_t row = 0) const;
  std::vector<std::string> column(const std::string& name) const;

 private:
  std::vector<std::string> header_;
  std::vector<std::vector<std::string>> rows_;
};

struct Finished {
  int exit_code = 0;
  std::string out;
  std::string err;
};

// A scratch folder, removed with the object. Commands run in it, with coinsim on the PATH.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::string path(const std::string& name = {}) const { return path_ / name; }
  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;
  std::vector<std::string> files() const;

  // A line of bash.
  Finished shell(const std::string& command) const;
  // Runs coinsim, and sends it one Ctrl-C as soon as it is ready for that.
  Finished interrupt(const std::string& arguments) const;

  // `arguments` are as typed in a shell.
  Finished run(const std::string& arguments) const { return shell("coinsim " + arguments); }

  // These throw if the exit code is not 0, or for `refusal`, not 2 with nothing printed.
  std::string text(const std::string& arguments) const;
  Csv csv(const std::string& arguments) const { return Csv(text(arguments + " --format csv")); }
  std::string refusal(const std::string& arguments) const;

 private:
  std::filesystem::path path_;
};

// The same, for a command that needs no files.
inline std::string text(const std::string& arguments) { return Folder().text(arguments); }
inline Csv csv(const std::string& arguments) { return Folder().csv(arguments); }
inline std::string refusal(const std::string& arguments) { return Folder().refusal(arguments); }

// The program of the build that these tests were linked in, unless COINSIM_PROGRAM names one.
std::filesystem::path program_path();

// A file of the repository, such as "scenarios/1776.toml".
std::string source_path(const std::string& relative);

}  // namespace coinsim::test
