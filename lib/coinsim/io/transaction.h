// Internal. The one place that decides whether an output may be written, and that commits all of a
// command's files together.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/io/pending_file.h"

namespace coinsim::io {

// While one lives, read_text, Output and write_file report to it from every thread, and no file
// changes before `commit`. An output that is an input or another output, by any name and in either
// order, throws InputError. A process runs one command at a time.
class Transaction {
 public:
  // An update may replace an input that `allow_update` names.
  enum class Purpose : std::uint8_t { answer, update };

  Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  // Null outside any.
  static Transaction* current();

  // For an input that read_text does not read within this transaction. "-" is standard input.
  // With its checksum, it is among `inputs`.
  void protect(const std::string& path, const std::string& digest = {});
  void note_read(const std::string& path, std::string_view text);
  void allow_update(const std::string& path);

  // A checksum of all the text read so far, in whatever order.
  std::string digest_of_inputs();
  // The checksum of each file as it was first read, by its path. It leaves out pipes, and files
  // that the command itself replaces.
  std::map<std::string, std::string> inputs();
  void forget_input(const std::string& path);

  void claim(const Destination& to, Purpose purpose);
  void stage(PendingFile pending);
  void stage(const Destination& to, std::string_view bytes);

  // With its parents. They go again if the command fails.
  void make_folder(const std::filesystem::path& folder);

  // A file that someone else has written since the transaction began is kept too, with a warning.
  void commit();

 private:
  struct Use {
    std::string read_as;
    std::string written_as;
    Purpose purpose = Purpose::answer;
    bool is_stream = false;
    bool may_update = false;
  };

  void check(const Use& use);
  [[noreturn]] void refuse(std::string reason);

  Transaction* outer_;
  std::mutex mutex_;
  std::map<std::string, Use> uses_;  // by identity
  std::set<std::string> digests_;
  std::map<std::string, std::string> inputs_;
  std::chrono::system_clock::time_point began_ = std::chrono::system_clock::now();
  std::vector<PendingFile> pending_;
  std::shared_ptr<OpenFile> spool_;  // a command may write more files than it can hold open
  std::vector<std::filesystem::path> new_folders_;
  std::string refusal_;  // a sweep may have skipped the case that met it
};

}  // namespace coinsim::io
