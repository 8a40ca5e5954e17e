// Internal. The files that a shard was made from, so that merge can tell if one has since changed.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace coinsim::query {

// It has two names, so that it is found whether the shard has moved alone or with its folder.
struct ShardInput {
  std::string path;        // as the job was given it
  std::string from_shard;  // from the shard's folder
  std::string digest;
};

// What the command has read, for a shard that is written to `output`.
std::vector<ShardInput> inputs_of_shard(const std::string& output);

// Checks each shard's inputs against the files as they are now, and against the other shards'.
class InputCheck {
 public:
  // If stale shards are allowed, they get a warning in place of an InputError.
  explicit InputCheck(bool allow_stale) : allow_stale_(allow_stale) {}

  void check(const std::string& shard, const ShardInput& input);

 private:
  struct Seen {
    std::string shard;
    std::string digest;
  };

  bool allow_stale_;
  std::map<std::string, Seen> seen_;  // by path
};

}  // namespace coinsim::query
