// Internal. The one place that decides whether an output may be written, and that commits all of a
// command's files together.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "coinsim/io/draft.h"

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
  bool has_read(const std::string& path);

  // A checksum of all the text read so far, in whatever order.
  std::string digest_of_inputs();
  // The checksum of each file as it was first read, by its path. It leaves out pipes, and files
  // that the command itself replaces.
  std::map<std::string, std::string> inputs();
  void forget_input(const std::string& path);

  // Notes how a file stands now, unless that is noted already. Reading and `claim` do so too.
  void watch(const std::string& path);
  void claim(const Destination& to, Purpose purpose);
  void stage(Draft draft);
  void stage(const Destination& to, std::string_view bytes);

  // With its parents. They go again if the command fails.
  void make_folder(const os::Path& folder);

  // It keeps a backup, with a warning, of a file that has changed since it was watched, and of any
  // game, weights or TOML file but for an update.
  void commit();

 private:
  struct Use {
    std::string read_as;
    std::string written_as;
    Purpose purpose = Purpose::answer;
    bool is_stream = false;
    bool may_update = false;
  };

  Use use_of(const std::string& path) const;
  void check(const Use& use);
  [[noreturn]] void refuse(std::string reason);

  Transaction* outer_;
  std::mutex mutex_;
  std::map<std::string, Use> uses_;  // by identity, or by path for a file that is yet to be made
  std::map<os::Path, std::string> stamps_;
  std::set<std::string> digests_;
  std::map<std::string, std::string> inputs_;
  std::vector<Draft> drafts_;
  std::shared_ptr<os::File> scratch_;  // a command may write more files than it can hold open
  std::int64_t scratch_size_ = 0;
  std::vector<os::Path> new_folders_;
  std::string refusal_;  // a sweep may have skipped the case that met it
};

}  // namespace coinsim::io
