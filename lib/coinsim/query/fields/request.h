// Internal. What the user asked of a query, from a command line or a study.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coinsim/query/fields/query.h"
#include "coinsim/sim/plan.h"

namespace coinsim::query {

enum class Format : std::uint8_t { text, csv, json, markdown, html };

struct Argument {
  std::string name;
  std::vector<std::string> texts;  // each a value, a list or a range
  std::string origin;              // a file and line, for messages
};

struct Request {
  std::string query;                // its full name
  std::string title;                // of a study
  std::vector<Argument> arguments;  // the last varies fastest
  std::string cases;
  std::vector<std::string> results;
  std::optional<Format> format;
  std::string output;
  std::string plot;
  std::optional<sim::Shard> shard;
  sim::Plan plan;
  std::string study;  // the file that it came from
  std::string study_digest;

  // As asked, or by the output's extension. `own` is one more that means text.
  Format chosen_format(std::string_view own = {}) const;
};

// An option that every query shares.
struct Option {
  Field field;
  char letter;
  void (*apply)(Request&, const Value&);

  void give(Request& request, std::string_view text) const { apply(request, field.read(text)); }
};

std::span<const Option> shared_options();

// Those that mean something to this query.
std::vector<const Option*> options_of(const Query& query);

}  // namespace coinsim::query
