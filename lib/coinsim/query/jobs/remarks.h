// Internal. What a job has to say besides its rows.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coinsim::query {

struct Remarks {
  std::int64_t answered = 0;
  std::int64_t skipped = 0;
  std::string first_fault;
  std::vector<std::string> notes;  // distinct, in the order met

  void skip(std::string fault);
  void note(std::string text);
  Remarks& operator+=(const Remarks& later);

  // Throws InputError if every case was impossible.
  void require_an_answer() const;
  void log_skipped() const;
};

}  // namespace coinsim::query
