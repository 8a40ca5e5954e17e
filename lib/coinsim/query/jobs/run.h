// Internal. Answering a request: every case, in order, to the writer that it asks for.
#pragma once

#include <cstdint>

#include "coinsim/query/fields/query.h"
#include "coinsim/query/fields/request.h"
#include "coinsim/query/jobs/answer.h"

namespace coinsim::query {

enum class Completion : std::uint8_t { whole, partial };

// Its files are committed together, in an io::Transaction.
// An answer that Ctrl-C cut short is partial. It says so, and NAME.csv becomes NAME.partial.csv.
Completion run(const Query& query, const Request& request);

// The same with the answer kept, and not written. The request has no output, plot or shard.
std::shared_ptr<KeptAnswer> run_in_memory(const Query& query, const Request& request);

// For a query that is a dialogue.
void converse(const Query& query, const Request& request, io::Console& console);

}  // namespace coinsim::query
