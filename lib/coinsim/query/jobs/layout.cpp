#include "coinsim/query/jobs/layout.h"

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

const ResultField* find_result(const Query& query, const std::string& name) {
  const auto found =
      std::ranges::find(query.results, name, [](const ResultField& r) { return r.column.name; });
  return found == query.results.end() ? nullptr : &*found;
}

bool is_input(const Query& query, const ResultField& result) {
  return std::ranges::find(query.fields, result.column.name, &Field::name) != query.fields.end();
}

// What was given under this name: a case file's cell, or else the flag or the default.
auto as_given(const Job& job, const std::string& name) {
  std::vector<const Source*> givers;
  for (const auto& source : job.sources()) {
    if (source.name == name) givers.insert(givers.begin(), &source);
  }
  return [givers](const Case& one, const std::any& /*result*/) {
    for (const Source* source : givers) {
      if (const auto& cell = source->at(one.index).shown; cell != Cell{}) return cell;
    }
    return Cell{};
  };
}

auto from_result(const ResultReader& reader) {
  return [reader](const Case& /*one*/, const std::any& result) { return reader(result); };
}

}  // namespace

std::vector<const ResultField*> wanted_results(const Job& job) {
  std::vector<const ResultField*> wanted;
  std::vector<std::string> names;
  for (const auto& result : job.query.results) {
    names.push_back(result.column.name);
    if (job.request.results.empty()) wanted.push_back(&result);
  }
  for (const auto& name : job.request.results) {
    const auto* result = find_result(job.query, name);
    if (result == nullptr) {
      throw InputError("results: " + text::quote(name) + " is unknown" +
                       text::suggest(name, names));
    }
    if (std::ranges::find(wanted, result) == wanted.end()) wanted.push_back(result);
  }
  return wanted;
}

std::vector<std::pair<Column, ResultReader>> columns_of(const ResultField& result,
                                                        bool with_interval) {
  const auto& [name, unit] = result.column;
  if (!result.low || !with_interval) return {{result.column, result.value}};
  return {{result.column, result.value},
          {{name + "_low", unit}, result.low},
          {{name + "_high", unit}, result.high}};
}

Layout Layout::full(const Job& job) {
  Layout layout;
  for (const auto& source : job.sources()) {
    if (source.field == nullptr) layout.add({source.name}, as_given(job, source.name));
  }
  for (const auto& field : job.query.fields) {
    if (field.kind == Field::Kind::flag) continue;
    if (const auto* result = find_result(job.query, field.name)) {
      layout.add(result->column, from_result(result->value));
    } else if (field.get) {
      layout.add({field.name}, [&field](const Case& one, const std::any& /*result*/) {
        return field.show(one.input);
      });
    } else if (job.is_given(field.name)) {
      layout.add({field.name}, as_given(job, field.name));
    }
  }
  for (const auto& source : job.sources()) {
    const auto& columns = layout.header_.columns;
    if (job.is_setting(source) &&
        std::ranges::find(columns, source.name, &Column::name) == columns.end()) {
      layout.add({source.name}, as_given(job, source.name));
    }
  }
  for (const auto* result : wanted_results(job)) {
    if (!is_input(job.query, *result)) layout.add_result(*result, job.is_sampled());
  }
  return layout;
}

Layout Layout::keys(const Job& job) {
  Layout layout;
  for (const bool columns : {true, false}) {
    for (const auto& source : job.sources()) {
      if (source.varies() && source.is_column() == columns) {
        layout.add({source.name}, as_given(job, source.name));
      }
    }
  }
  layout.header_.keys = layout.readers_.size();
  return layout;
}

Layout Layout::brief(const Job& job, bool ResultField::*shown) {
  Layout layout = keys(job);
  layout.header_.is_grid = layout.header_.keys == 2 && job.request.cases.empty();
  auto results = wanted_results(job);
  if (job.request.results.empty()) {
    const bool headlines = std::ranges::any_of(results, shown);
    std::erase_if(results, [&](const ResultField* result) {
      return headlines ? !(result->*shown) : is_input(job.query, *result);
    });
  }
  for (const auto* result : results) layout.add_result(*result, job.is_sampled());
  return layout;
}

void Layout::fill(const Case& one, const std::any& result, Row& row) const {
  row.clear();
  for (const auto& reader : readers_) row.push_back(reader(one, result));
}

void Layout::add(Column column, Reader reader) {
  header_.columns.push_back(std::move(column));
  readers_.push_back(std::move(reader));
}

void Layout::add_result(const ResultField& result, bool with_interval) {
  for (const auto& [column, reader] : columns_of(result, with_interval)) {
    add(column, from_result(reader));
  }
}

}  // namespace coinsim::query
