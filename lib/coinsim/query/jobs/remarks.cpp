#include "coinsim/query/jobs/remarks.h"

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/text/format.h"

namespace coinsim::query {

void Remarks::skip(std::string fault) {
  if (skipped++ == 0) first_fault = std::move(fault);
}

void Remarks::note(std::string text) {
  constexpr std::size_t max_notes = 20;
  if (text.empty() || notes.size() == max_notes) return;
  if (std::ranges::find(notes, text) == notes.end()) notes.push_back(std::move(text));
}

Remarks& Remarks::operator+=(const Remarks& later) {
  if (skipped == 0) first_fault = later.first_fault;
  answered += later.answered;
  skipped += later.skipped;
  for (const auto& text : later.notes) note(text);
  return *this;
}

void Remarks::require_an_answer() const {
  if (answered > 0) return;
  throw InputError("every combination is impossible; the first: " + first_fault);
}

void Remarks::log_skipped() const {
  if (skipped == 0) return;
  io::log_warning("skipped " + text::counted(skipped, "impossible combination") +
                  "; the first: " + first_fault);
}

}  // namespace coinsim::query
