// Internal. The one place that decides whether an output may be written, and that puts all of a
// command's files in place together.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "coinsim/io/replace.h"

namespace coinsim::io {

inline os::Path input_path(const std::string& name) { return name == "-" ? "/dev/stdin" : name; }

// While one lives, read_text and Output report to it from every thread, and no file changes before
// `commit`. An output that is an input or another output, by any name and in either order, throws
// InputError. A process runs one command at a time.
class Transaction {
 public:
  // An update may replace an input that `allow_update` names.
  enum class Purpose : std::uint8_t { answer, update };
  // Some bytes in the scratch file, which is one for all: a command may write more files than it
  // can hold open.
  struct Part {
    std::int64_t begin;
    std::size_t size;
  };

  Transaction();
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

  // Notes how a file stands now, unless that is noted already. Reading and `claim` do so too.
  void watch(const std::string& path);
  Destination claim(const std::string& path, Purpose purpose = Purpose::answer);
  Part keep(const Destination& to, std::string_view bytes);
  void stage(Destination to, std::vector<Part> parts);

  // With its parents. They go again if the command fails.
  void make_folder(const os::Path& folder);

  // It keeps a backup, with a warning, of a file that has changed since it was watched, and of any
  // game, weights or TOML file but for an update.
  void commit();

 private:
  struct Use {
    std::string read_as;
    std::string written_as;
    bool is_stream = false;
    bool may_update = false;
  };

  void refuse_if_read_and_written(const Use& use);

  Transaction* outer_;
  std::mutex mutex_;
  std::map<std::string, Use> uses_;  // by the file's identity
  std::map<os::Path, std::string> stamps_;
  std::set<os::Path> writable_folders_;
  std::set<std::string> digests_;
  std::map<std::string, std::string> inputs_;
  std::vector<Draft> drafts_;
  std::optional<os::File> scratch_;
  std::int64_t scratch_size_ = 0;
  std::vector<os::Path> new_folders_;
  std::string refusal_;  // a sweep may have skipped the case that met it
};

}  // namespace coinsim::io
