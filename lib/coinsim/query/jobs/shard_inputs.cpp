#include "coinsim/query/jobs/shard_inputs.h"

#include <fmt/format.h>

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/input.h"
#include "coinsim/io/log.h"
#include "coinsim/io/transaction.h"

namespace coinsim::query {
namespace {

// Empty if it is in neither place.
std::string find_input(const std::string& shard, const ShardInput& input) {
  namespace fs = std::filesystem;
  std::error_code absent;
  const fs::path beside = fs::path(shard).parent_path() / input.from_shard;
  const bool is_as_given = fs::is_regular_file(input.path, absent);
  if (!fs::is_regular_file(beside, absent)) return is_as_given ? input.path : "";
  return is_as_given && fs::equivalent(beside, input.path, absent) ? input.path : beside.string();
}

}  // namespace

std::vector<ShardInput> inputs_of_shard(const std::string& output) {
  namespace fs = std::filesystem;
  std::vector<ShardInput> inputs;
  const fs::path folder = fs::absolute(output.empty() ? "-" : output).parent_path();
  for (const auto& [path, digest] : io::Transaction::current()->inputs()) {
    // The file's own name is not resolved, since a link may later be pointed at another.
    const fs::path file = fs::absolute(path);
    const fs::path from_shard = fs::proximate(file.parent_path(), folder) / file.filename();
    inputs.push_back(
        {fs::path(path).generic_string(), from_shard.lexically_normal().generic_string(), digest});
  }
  return inputs;
}

void InputCheck::check(const std::string& shard, const ShardInput& input) {
  const std::string file = find_input(shard, input);
  const std::string& name = file.empty() ? input.path : file;
  const auto [seen, is_new] = seen_.try_emplace(name, Seen{shard, input.digest});
  if (!is_new && seen->second.digest == input.digest) return;
  if (file.empty() && is_new) {
    return io::log_note(fmt::format(
        "cannot find {}, so cannot tell if it has changed since the shards were made", input.path));
  }
  if (!file.empty() && io::digest_of(io::read_text_or_bytes(file)) == input.digest) return;
  const auto change =
      file.empty() ? fmt::format("{} changed between {} and {}", name, seen->second.shard, shard)
                   : fmt::format("{} has changed since {} was made", name, shard);
  if (allow_stale_) return io::log_warning(change);
  throw InputError(change +
                   "; run the shards again (with GNU Parallel, remove its job log first), or give "
                   "--allow-stale for the old answer");
}

}  // namespace coinsim::query
