// Internal. Shard files, and merging them into what the unsplit job would have printed.
//
// Format 2 is the line "coinsim-shard 2", a line for each row, and a line of JSON that says whose
// rows they are. A job split by case stores CSV. One split by trial stores, as JSON, each row's
// cells and the tally that its results come from. The last line also lists the files that the
// job read. In format 1 that list may be missing, and is outside the checksum.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "coinsim/io/output.h"
#include "coinsim/query/jobs/job.h"
#include "coinsim/query/jobs/remarks.h"
#include "coinsim/query/output/writer.h"

namespace coinsim::query {

// `remarks` is read when the writer finishes. Rows of a tallied job come from stage_tally.
std::unique_ptr<Writer> shard_writer(io::Output& out, const Job& job, const Remarks& remarks);
bool is_tallied(const Job& job);
void stage_tally(const Row& row, const sim::Tally& tally, Batch& batch);

// Throws InputError, before writing anything, for a missing, doubled, foreign or damaged shard, or
// for a stale one: one whose study or other input file has changed.
void merge(const Catalog& catalog, const std::vector<std::string>& paths, const std::string& output,
           bool allow_stale = false);

}  // namespace coinsim::query
