// The columns of a job's case file: each is an input, an old result, or text to carry through.
#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/query/fields/cases.h"
#include "coinsim/query/fields/column_names.h"
#include "coinsim/query/jobs/job.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

bool names_result(std::string_view name, const Query& query) {
  return std::ranges::any_of(query.results, [wanted = text::slug(name)](const auto& result) {
    const auto& own = result.column.name;
    return wanted == own || (result.low && (wanted == own + "_low" || wanted == own + "_high"));
  });
}

Value value_of_cell(std::string cell, const Field* field) {
  if (field != nullptr) return text::trim(cell).empty() ? Value{} : field->read(cell);
  return cell.empty() ? Value{} : Value{std::move(cell)};
}

}  // namespace

void Job::add_cases() {
  cases_name_ = request.cases == "-" ? "standard input" : request.cases;
  const ColumnNames loosely(query);
  const auto is_input = [&](std::string_view header) {
    return !input_named(header, loosely).empty();
  };
  const auto names = field_names();
  auto file =
      read_cases(io::read_text(request.cases, max_case_bytes), cases_name_, is_input, names);
  case_lines_ = std::move(file.lines);

  std::vector<std::string> stale;
  std::vector<std::string> carried;
  for (auto& column : file.columns) {
    const Field* field = nullptr;
    if (const auto name = input_named(column.header, loosely); !name.empty()) {
      field = &need_field(name);
      if (text::slug(name) != text::slug(column.header)) {
        io::log_note(fmt::format("{}: reading the column {} as {}", cases_name_,
                                 text::quote(column.header), name));
      }
    } else if (names_result(column.header, query)) {
      stale.push_back(column.header);
      continue;
    } else if (const auto guess = text::did_you_mean(column.header, names); !guess.empty()) {
      io::log_warning(fmt::format("{}: the column {} is no field, and is only carried through{}",
                                  cases_name_, text::quote(column.header), guess));
    } else {
      carried.push_back(text::quote(column.header));
    }
    add_column(std::move(column), field);
  }
  if (!carried.empty()) {
    io::log_warning(
        fmt::format("{}: carried through and not used: {}", cases_name_, text::join(carried)));
  }
  if (!stale.empty()) {
    io::log_warning(fmt::format("{}: working out afresh {}", cases_name_, text::join(stale)));
  }
}

// Empty if the header names none.
std::string Job::input_named(std::string_view header, const ColumnNames& loosely) const {
  if (find_field(header) == nullptr && names_result(header, query)) return {};
  const auto name = find_field(header) ? std::string(header) : loosely.meant_by(header);
  const Field* field = find_field(name);
  if (field == nullptr) return name.empty() && names_setting(header) ? std::string(header) : name;
  return field->kind == Field::Kind::flag || field->kind == Field::Kind::texts ? "" : field->name;
}

void Job::add_column(CaseColumn column, const Field* field) {
  Source source{field != nullptr ? field->name : column.header, field, {}, std::move(column.picks)};
  for (const Source& other : sources_) {
    if (other.name != source.name || !other.varies()) continue;
    throw InputError(other.is_column()
                         ? fmt::format("{}: two columns mean {}", cases_name_, source.name)
                         : source.name + ": cannot both vary and be a column of " + cases_name_);
  }
  source.values.reserve(column.distinct.size());
  try {
    for (auto& cell : column.distinct) {
      source.values.push_back(value_of_cell(std::move(cell), field));
    }
  } catch (const InputError& error) {
    const int line = column.first_lines[source.values.size()];
    throw InputError(fmt::format("{}:{}: {}", cases_name_, line, error.what()));
  }
  if (field != nullptr && is_given(source.name) &&
      std::ranges::all_of(source.values, &std::any::has_value, &Value::typed)) {
    io::log_warning(fmt::format("{}: the value given is not used, since each row of {} has its own",
                                source.name, cases_name_));
  }
  sources_.push_back(std::move(source));
}

}  // namespace coinsim::query
