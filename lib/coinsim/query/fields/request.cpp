#include "coinsim/query/fields/request.h"

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/picture.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

constexpr int max_shards = 100'000;
constexpr int max_threads = 1024;

std::string extension_of(std::string_view path) {
  return text::slug(std::filesystem::path(path).extension().string());
}

std::any parse_path(std::string_view text) {
  if (text.empty()) throw InputError("needs a file name");
  return std::string(text);
}

std::any parse_plot(std::string_view text) { return io::picture_name(std::string(text)); }

std::any parse_names(std::string_view text) {
  std::vector<std::string> names;
  for (const auto name : text::split(text, ",")) names.push_back(text::slug(name));
  return names;
}

std::any parse_shard(std::string_view text) {
  const auto parts = text::split(text, "/");
  const auto number = text::to_integer(parts.front()).value_or(0);
  const auto count = text::to_integer(parts.back()).value_or(0);
  if (parts.size() != 2 || number < 1 || number > count || count > max_shards) {
    throw InputError(text::quote(text) + " is not K/N, with K from 1 to N and N at most " +
                     std::to_string(max_shards));
  }
  return sim::Shard{static_cast<int>(number), static_cast<int>(count)};
}

template <class T>
T typed(const Value& value) {
  return std::any_cast<T>(value.typed);
}

}  // namespace

Format Request::chosen_format(std::string_view own) const {
  if (format) return *format;
  const auto extension = extension_of(output);
  if (extension == ".csv") return Format::csv;
  if (extension == ".json") return Format::json;
  if (extension == ".md") return Format::markdown;
  if (extension == ".html") return Format::html;
  if (extension == ".txt" || extension == own || extension.empty()) return Format::text;
  throw InputError("output: cannot tell the format of " + text::quote(output) +
                   "; end it in .csv, .json, .md or .txt, or give --format");
}

std::span<const Option> shared_options() {
  using enum Field::Kind;
  static const std::vector<Option> options{
      {{.name = "cases",
        .help = "a CSV file with one case a row, or - for standard input",
        .placeholder = "FILE",
        .parse = parse_path},
       0,
       [](Request& r, const Value& v) { r.cases = typed<std::string>(v); }},
      {{.name = "results",
        .help = "the results to print and draw, with commas between their names",
        .placeholder = "NAMES",
        .parse = parse_names},
       0,
       [](Request& r, const Value& v) { r.results = typed<std::vector<std::string>>(v); }},
      {{.name = "format",
        .kind = choice,
        .help = "the form of the answer",
        .words = {{"text", Format::text},
                  {"csv", Format::csv},
                  {"json", Format::json},
                  {"markdown", Format::markdown},
                  {"html", Format::html}}},
       0,
       [](Request& r, const Value& v) { r.format = static_cast<Format>(typed<std::int64_t>(v)); }},
      {{.name = "output",
        .help = "write the answer here, in the format of its extension",
        .placeholder = "FILE",
        .parse = parse_path},
       'o',
       [](Request& r, const Value& v) { r.output = typed<std::string>(v); }},
      {{.name = "plot",
        .help = "also draw the answer, as SVG, PNG or PDF",
        .placeholder = "FILE",
        .parse = parse_plot},
       0,
       [](Request& r, const Value& v) { r.plot = typed<std::string>(v); }},
      {{.name = "precision",
        .kind = number,
        .help = "go on until each chance is known this closely: 0.02 is 1% either way",
        .bounds = {1e-5, 0.5}},
       0,
       [](Request& r, const Value& v) { r.plan.precision = typed<double>(v); }},
      {{.name = "seed",
        .kind = integer,
        .help = "the same seed gives the same cards and dice",
        .bounds = {0, 0x1p53 - 1},
        .default_text = std::to_string(sim::default_seed),
        .placeholder = "N"},
       0,
       [](Request& r, const Value& v) { r.plan.seed = typed<std::int64_t>(v); }},
      {{.name = "threads",
        .kind = integer,
        .help = "how many to use, if not one for each core",
        .bounds = {1, max_threads},
        .placeholder = "N"},
       0,
       [](Request& r, const Value& v) {
         r.plan.threads = static_cast<int>(typed<std::int64_t>(v));
       }},
      {{.name = "shard",
        .help = "do only part K of N of the job, for coinsim merge",
        .placeholder = "K/N",
        .parse = parse_shard},
       0,
       [](Request& r, const Value& v) { r.shard = typed<sim::Shard>(v); }},
  };
  return options;
}

std::vector<const Option*> options_of(const Query& query) {
  if (query.dialogue) return {};
  std::vector<const Option*> options;
  for (const auto& option : shared_options()) {
    if (option.field.name == "precision" && query.trials_field.empty()) continue;
    if (option.field.name == "results" && query.results.empty()) continue;
    options.push_back(&option);
  }
  return options;
}

}  // namespace coinsim::query
