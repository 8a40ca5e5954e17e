// Internal. Writing to standard output, or to a file that appears whole or not at all.
#pragma once

#include <string>
#include <string_view>

namespace coinsim::io {

// Any failure throws std::system_error.
class Output {
 public:
  // An empty path, or "-", is standard output.
  explicit Output(const std::string& path = {});
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view bytes);

  // Until this is called, the file's name holds what it held before.
  void commit() { commit_as(path_); }
  void commit_as(const std::string& path);

  bool is_terminal() const { return is_terminal_; }

 private:
  void open_draft();
  void flush();
  void send(std::string_view bytes);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string draft_;  // the file's name before commit; empty for a stream
  bool draft_is_named_ = false;
  int descriptor_ = -1;
  bool is_terminal_ = false;
  std::string buffer_;
};

void write_file(const std::string& path, std::string_view bytes);

}  // namespace coinsim::io
