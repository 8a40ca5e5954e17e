#include "coinsim/query/jobs/job.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/input.h"
#include "coinsim/io/transaction.h"
#include "coinsim/query/fields/cases.h"
#include "coinsim/query/output/encode.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

void limit_values(const Field& field, std::size_t count) {
  if (count <= max_values_of_field) return;
  throw InputError(fmt::format("{}: over the limit of {} values", field.name,
                               text::with_commas(max_values_of_field)));
}

// --ban 1..3 --ban 9 is 1+9, 2+9 and 3+9.
std::vector<Value> each_with_each(const Field& field, const std::vector<Value>& firsts,
                                  const std::vector<Value>& seconds) {
  limit_values(field, firsts.size() * seconds.size());
  std::vector<Value> values;
  for (const Value& first : firsts) {
    for (const Value& second : seconds) {
      auto numbers = std::any_cast<Integers>(first.typed);
      std::ranges::copy(std::any_cast<const Integers&>(second.typed), std::back_inserter(numbers));
      values.push_back(together(std::move(numbers)));
    }
  }
  return values;
}

}  // namespace

const Value& Source::at(std::int64_t index) const {
  if (is_column()) return values[picks[index / stride]];
  return values.size() == 1 ? values[0] : values[index / stride % values.size()];
}

bool Source::is_blank() const {
  return std::ranges::none_of(values, &std::any::has_value, &Value::typed);
}

Job::Job(const Query& declared, Request asked)
    : query(declared), request(std::move(asked)), base_(query.blank) {
  if (request.arguments.size() > max_case_columns) {
    throw InputError(fmt::format("over the limit of {} inputs", max_case_columns));
  }
  for (const auto& argument : request.arguments) add_argument(argument);
  if (!request.cases.empty()) add_cases();
  count_cases();
  add_defaults();
  choose_view();
  apply(0, base_, false);
  if (query.begin_job) query.begin_job(base_);
}

// "--British Regulars" as a header is the field british_regulars.
const Field* Job::find_field(std::string_view name) const {
  const auto found = std::ranges::find(query.fields, text::slug(name), &Field::name);
  return found == query.fields.end() ? nullptr : &*found;
}

// Such as spaces.new-york.tories. A name in the middle may have blanks.
bool Job::names_setting(std::string_view name) const {
  if (std::ranges::count(query.plain_settings, text::slug(name)) > 0) return true;
  const auto parts = text::split(name, ".");
  const auto is_key = [](std::string_view part) {
    return !part.empty() && part.find(' ') == std::string_view::npos;
  };
  return query.settings && parts.size() > 1 && is_key(parts.front()) && is_key(parts.back()) &&
         std::ranges::count(parts, "") == 0 && name.front() > '9';
}

const Field& Job::need_field(const std::string& name) {
  if (const Field* field = find_field(name)) return *field;
  if (!query.settings || !names_setting(name)) {
    auto names = field_names();
    names.insert(names.end(), query.plain_settings.begin(), query.plain_settings.end());
    throw InputError(fmt::format("{} has no field {}{}", request.query, text::quote(name),
                                 text::did_you_mean(name, names)));
  }
  const auto known = std::ranges::find(settings_, text::slug(name),
                                       [](const Field& f) { return text::slug(f.name); });
  if (known != settings_.end()) return *known;
  Field& field = settings_.emplace_back(*query.settings);
  field.name = name;
  if (query.refine_setting) query.refine_setting(field);
  field.set = [this, name](std::any& input, const std::any& typed) {
    query.set_setting(input, name, static_cast<int>(std::any_cast<std::int64_t>(typed)));
  };
  return field;
}

std::vector<std::string> Job::field_names() const {
  std::vector<std::string> names;
  names.reserve(query.fields.size());
  for (const auto& field : query.fields) names.push_back(field.name);
  return names;
}

bool Job::is_given(const std::string& field) const {
  return std::ranges::any_of(sources_, [&](const Source& s) { return s.field && s.name == field; });
}

bool Job::is_setting(const Source& source) const {
  return source.field != nullptr && find_field(source.name) == nullptr;
}

void Job::add_argument(const Argument& argument) try {
  const Field& field = need_field(argument.name);
  const auto earlier = std::ranges::find(sources_, field.name, &Source::name);
  if (earlier != sources_.end() && !field.takes_several) {
    throw InputError(field.name + ": given twice");
  }
  Source source{field.name, &field};
  if (field.kind == Field::Kind::texts) {
    source.values.push_back({text::join(argument.texts, "; "), argument.texts});
  } else {
    for (const auto& text : argument.texts) {
      std::ranges::move(field.read_sweep(text), std::back_inserter(source.values));
      limit_values(field, source.values.size());
    }
  }
  if (source.values.empty()) throw InputError(field.name + ": the list is empty");
  if (field.kind == Field::Kind::flag && source.varies()) {
    throw InputError(field.name + ": a switch cannot vary");
  }
  if (earlier == sources_.end()) {
    sources_.push_back(std::move(source));
  } else {
    earlier->values = each_with_each(field, earlier->values, source.values);
  }
} catch (const InputError& error) {
  if (argument.origin.empty()) throw;
  throw InputError(argument.origin + ": " + error.what());
}

void Job::count_cases() {
  double total = std::max<double>(1, case_lines_.size());
  for (const auto& source : sources_) total *= source.is_column() ? 1 : source.values.size();
  if (total > max_rows) {
    const auto size = total < 1e15 ? text::with_commas(static_cast<std::int64_t>(total))
                                   : fmt::format("{:.3g}", total);
    throw InputError(fmt::format("this sweep has {} rows, and the limit is {}; narrow a range",
                                 size, text::with_commas(max_rows)));
  }
  size_ = static_cast<std::int64_t>(total);
  for (const auto& source : sources_) {
    if (source.field && source.field->is_destination && !source.is_blank() &&
        std::ssize(source.values) < size_) {
      throw InputError(source.name + ": each case would overwrite the last; ask one at a time");
    }
  }
  cases_per_line_ = size_ / std::max<std::int64_t>(1, std::ssize(case_lines_));
  auto stride = cases_per_line_;
  for (auto& source : sources_) {
    if (!source.is_column()) stride /= std::ssize(source.values);
    source.stride = source.is_column() ? cases_per_line_ : stride;
  }
}

// Defaults go first, so that flags and then cells override them.
void Job::add_defaults() {
  for (const auto& field : query.fields) {
    if (field.name == query.trials_field) trials_ = &field;
    const auto is_own = [&](const Source& source) { return source.field == &field; };
    const auto own = std::ranges::find_if(sources_, is_own);
    if (own != sources_.end() && !own->is_column()) continue;

    if (&field == trials_ && request.plan.precision > 0) {
      field.set(base_, sim::max_trials);
    } else if (!field.default_text.empty()) {
      sources_.insert(sources_.begin(), {field.name, &field, {field.read(field.default_text)}});
    } else if (field.is_required) {
      const bool has_example = field.is_positional && !query.examples.empty();
      const auto message =
          has_example
              ? fmt::format("{}: missing; give it as in: coinsim {} {}", field.name, request.query,
                            query.examples.front())
              : fmt::format("{}: missing; give {}{}{}", field.name, field.flag(),
                            field.words.empty() ? "" : " ", text::either(field.word_names()));
      if (own == sources_.end()) throw InputError(message);
      for (std::int64_t index = 0; index < size_; index += cases_per_line_) {
        if (!own->at(index).typed.has_value()) throw InputError(origin_of(index) + message);
      }
    }
  }
}

void Job::choose_view() {
  for (const auto& view : query.views) {
    const auto source = std::ranges::find(sources_, view.field, &Source::name);
    if (source == sources_.end() || !source->field || source->is_blank() ||
        source->values[0].shown == Cell(false)) {
      continue;
    }
    for (std::int64_t index = 0; source->is_column() && index < size_; index += cases_per_line_) {
      if (source->at(index).typed.has_value()) continue;
      throw InputError(origin_of(index) + view.field + ": give it in every row, or in none");
    }
    if (view_ != nullptr) {
      throw InputError(fmt::format("{}: cannot be used with {}", view.field, view_->field));
    }
    view_ = &view;
  }
  const auto fallback = std::ranges::find(query.views, "", &View::field);
  if (view_ == nullptr && fallback != query.views.end()) view_ = &*fallback;
  if (view_ != nullptr && view_->split == Split::by_trial && request.plan.precision > 0) {
    throw InputError("precision: cannot be used with " + view_->field);
  }
  if (view_ != nullptr && !request.results.empty()) {
    throw InputError("results: cannot be used with " + view_->field);
  }
}

bool Job::is_sweep() const { return cases_per_line_ > 1; }

bool Job::is_sampled() const {
  if (trials_ == nullptr) return true;  // then a query that gives intervals always samples
  if (query.may_sample_unasked) return true;
  return trials_->get(base_) != Cell(std::int64_t{0}) ||
         std::ranges::any_of(sources_, [&](const Source& source) {
           return source.field == trials_ &&
                  std::ranges::any_of(source.values, &std::any::has_value, &Value::typed);
         });
}

void Job::apply(std::int64_t index, std::any& input, bool varied) const {
  for (const auto& source : sources_) {
    if (source.field == nullptr || !source.field->set || source.varies() != varied) continue;
    const auto& value = source.at(index);
    if (value.typed.has_value()) source.field->set(input, value.typed);
  }
}

std::string Job::load(std::int64_t index, Case& into) const {
  into.index = index;
  into.input = base_;
  apply(index, into.input, true);
  if (query.prepare) {
    query.prepare(into.input);
    apply(index, into.input, false);
    apply(index, into.input, true);
  }
  return query.check ? query.check(into.input) : "";
}

sim::Plan Job::plan_for(const Case& one) const {
  auto plan = request.plan;
  if (trials_ != nullptr) plan.trials = std::get<std::int64_t>(trials_->get(one.input));
  return plan;
}

std::string Job::origin_of(std::int64_t index) const {
  if (case_lines_.empty()) return {};
  return fmt::format("{}:{}: ", cases_name_, case_lines_[index / cases_per_line_]);
}

std::string Job::fingerprint() const {
  io::Digest digest;
  digest.add_item(fmt::format("{} {} {} {} {}", COINSIM_VERSION, text::slug(request.query),
                              request.plan.seed, request.plan.precision,
                              text::join(request.results)));
  digest.add_item(
#include "weights.digest.inc"
  );
  // The order of arguments matters only among those that vary.
  std::vector<const Source*> ordered;
  ordered.reserve(sources_.size());
  for (const auto& source : sources_) ordered.push_back(&source);
  std::ranges::stable_sort(ordered, {}, [](const Source* s) { return s->varies() ? "" : s->name; });
  for (const Source* source : ordered) {
    digest.add_item(source->name);
    for (const auto& value : source->values) {
      digest.add_item(csv_cell(value.shown));
      // A record is not read until its case comes, but counts by what it says.
      const auto* path = std::get_if<std::string>(&value.shown);
      std::error_code no_file;
      if (path && source->field && source->field->kind == Field::Kind::text &&
          !source->field->is_destination && std::filesystem::is_regular_file(*path, no_file)) {
        digest.add_item(io::read_text_or_bytes(*path));
      }
    }
    for (const auto pick : source->picks) digest.add_item(std::to_string(pick));
  }
  // So does every file that the inputs led to, such as the base of a position.
  if (auto* files = io::Transaction::current()) digest.add_item(files->digest_of_inputs());
  return digest.text();
}

}  // namespace coinsim::query
