#include "support/program.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "coinsim/io/csv.h"

namespace coinsim::test {

namespace fs = std::filesystem;

Csv::Csv(const std::string& text) {
  io::read_csv(text, ',', "the answer", [&](const io::CsvRecord& record) {
    auto& row = header_.empty() ? header_ : rows_.emplace_back();
    row.assign(record.cells.begin(), record.cells.end());
    if (row.size() != header_.size()) throw std::runtime_error("ragged CSV:\n" + text);
    return true;
  });
}

const std::string& Csv::text(const std::string& column, std::size_t row) const {
  const auto found = std::ranges::find(header_, column);
  if (found == header_.end()) throw std::runtime_error("no column " + column);
  return rows_.at(row).at(found - header_.begin());
}

double Csv::number(const std::string& column, std::size_t row) const {
  return std::stod(text(column, row));
}

std::vector<std::string> Csv::column(const std::string& name) const {
  std::vector<std::string> cells(size());
  for (std::size_t row = 0; row < size(); ++row) cells[row] = text(name, row);
  return cells;
}

// What a command prints is kept in the folder's parent, so that the folder holds only its files.
Folder::Folder() {
  std::string parent = fs::temp_directory_path() / "coinsim-test-XXXXXX";
  if (mkdtemp(parent.data()) == nullptr) throw std::runtime_error("cannot make " + parent);
  path_ = fs::path(parent) / "work";
  fs::create_directory(path_);
}

Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(path_.parent_path(), ignored);
}

void Folder::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
}

std::string Folder::read(const std::string& name) const {
  const std::ifstream file(path_ / name, std::ios::binary);
  if (!file) throw std::runtime_error("no file " + name);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> Folder::files() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path_)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

Finished Folder::shell(const std::string& command) const {
  write("../command", command);
  const auto line =
      fmt::format(R"(cd "{}" && PATH="{}:$PATH" bash ../command </dev/null >../out 2>../err)",
                  path_.string(), program_path().parent_path().string());
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
          read("../err")};
}

Finished Folder::interrupt(const std::string& arguments) const {
  // A background job ignores the signal unless told. It is sent once the program has a handler.
  return shell("env --default-signal=INT coinsim " + arguments + R"( &
    until grep -q '^SigCgt:.*[2367abef]$' /proc/$!/status && [[ /proc/$!/exe -ef $(type -p coinsim) ]]
    do sleep 0.01; done; kill -INT $!; wait $!)");
}

std::string Folder::text(const std::string& arguments) const {
  const auto [code, out, err] = run(arguments);
  if (code != 0) {
    throw std::runtime_error(fmt::format("coinsim {}: exit {}\n{}", arguments, code, err));
  }
  return out;
}

std::string Folder::refusal(const std::string& arguments) const {
  const auto [code, out, err] = run(arguments);
  if (code != 2 || !out.empty()) {
    throw std::runtime_error(
        fmt::format("coinsim {}: not refused: exit {}\n{}{}", arguments, code, out, err));
  }
  return err;
}

fs::path program_path() {
  if (const char* another = std::getenv("COINSIM_PROGRAM")) return another;
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "coinsim";
}

std::string source_path(const std::string& relative) {
  return fs::path(COINSIM_SOURCE_DIR) / relative;
}

}  // namespace coinsim::test
