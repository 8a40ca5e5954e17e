// The queries' declarations, and their answers. The package makes functions and tables of them.
#include <pybind11/stl/filesystem.h>

#include <bit>
#include <cmath>
#include <filesystem>

#include "bindings.h"
#include "coinsim/catalog/catalog.h"
#include "coinsim/chance/estimate.h"
#include "coinsim/error.h"
#include "coinsim/io/output.h"
#include "coinsim/io/transaction.h"
#include "coinsim/query/fields/study.h"
#include "coinsim/query/jobs/route.h"
#include "coinsim/query/jobs/run.h"
#include "work.h"

template <>
struct pybind11::detail::type_caster<coinsim::query::KeptAnswer>
    : coinsim::python::CheckedCaster<coinsim::query::KeptAnswer> {};

namespace coinsim::python {
namespace {

using namespace py::literals;
using query::Field;
using query::KeptAnswer;
using query::Series;

const query::Catalog& catalog() {
  static const query::Catalog all = whole_catalog();
  return all;
}

py::dict describe_field(const Field& field, const std::any* blank = nullptr) {
  constexpr std::array kinds{"integer", "number", "yes_no", "choice", "text", "texts", "flag"};
  query::Cell fallback;
  if (!field.default_text.empty()) {
    fallback = field.default_text;
  } else if (blank != nullptr && field.get && !field.is_required &&
             field.kind != Field::Kind::flag) {
    fallback = field.show(*blank);
  }
  return py::dict("name"_a = field.name, "kind"_a = kinds.at(static_cast<std::size_t>(field.kind)),
                  "help"_a = field.help, "words"_a = field.word_names(), "default"_a = fallback,
                  "required"_a = field.is_required, "positional"_a = field.is_positional,
                  "whole"_a = field.is_whole, "several"_a = field.takes_several,
                  "file"_a = field.placeholder == "FILE" || field.placeholder == "DIR");
}

py::dict describe_query(const query::Game& game, const query::Query& query) {
  py::list fields;
  py::list options;
  py::dict results;
  for (const Field& field : query.fields) fields.append(describe_field(field, &query.blank));
  for (const auto* option : query::options_of(query)) options.append(describe_field(option->field));
  for (const auto& result : query.results) results[result.column.name.c_str()] = result.help;
  return py::dict("game"_a = game.command, "game_title"_a = game.title, "name"_a = query.name,
                  "summary"_a = query.summary, "fields"_a = fields, "options"_a = options,
                  "results"_a = results, "settings"_a = query.settings ? query.settings->help : "");
}

py::list declarations() {
  py::list all;
  for (const auto& game : catalog()) {
    for (const auto& query : game.queries) {
      if (!query.dialogue) all.append(describe_query(game, query));
    }
  }
  return all;
}

using Texts = std::vector<std::pair<std::string, std::vector<std::string>>>;

// As with flags, what is given overrides what a study says.
void add_given(const query::Query& query, const Texts& given, query::Request& request) {
  const auto options = query::options_of(query);
  for (const auto& named : given) {
    const auto& [name, texts] = named;
    const auto option =
        std::ranges::find(options, name, [](const auto* one) { return one->field.name; });
    if (option == options.end()) {
      std::erase_if(request.arguments,
                    [&](const auto& saved) { return saved.name == named.first; });
      request.arguments.push_back({name, texts});
    } else if (texts.size() == 1) {
      (*option)->give(request, texts[0]);
    } else {
      throw InputError(name + ": takes one value, and cannot sweep");
    }
  }
}

py::tuple answer(const std::function<query::Request()>& start, const Texts& given) {
  std::shared_ptr<KeptAnswer> kept;
  const Logged logged = run_in_turn([&] {
    query::Request request = start();
    const query::Query& query = query::find_query(catalog(), request.query);
    add_given(query, given, request);
    if (!request.output.empty() || !request.plot.empty() || request.shard || request.format) {
      throw InputError(
          "output, format, plot and shard are the program's; use the table's to_csv() or plot()");
    }
    kept = query::run_in_memory(query, request);
  });
  kept->notes.insert(kept->notes.end(), logged.notes.begin(), logged.notes.end());
  return py::make_tuple(kept, logged.warnings);
}

py::tuple ask(const std::string& name, const Texts& given) {
  const auto start = [&] {
    std::vector<std::string> sources;
    for (const auto& [keyword, texts] : given) {
      if (keyword == "position" || keyword == "record") sources = texts;
    }
    const query::Game& game = query::game_of(catalog(), sources, catalog().front());
    const bool is_passed_on = !game.command.empty() && name.find(' ') == std::string::npos;
    return query::Request{.query = is_passed_on ? game.command + ' ' + name : name};
  };
  return answer(start, given);
}

py::tuple sweep(const std::filesystem::path& path, const Texts& given) {
  return answer([&] { return query::load_study(catalog(), path); }, given);
}

std::vector<std::string> names(const KeptAnswer& kept) {
  std::vector<std::string> list;
  for (const auto& column : kept.header.columns) list.push_back(column.name);
  return list;
}

query::Row row_at(const KeptAnswer& kept, std::int64_t index) {
  if (index < 0 || index >= kept.size()) throw py::index_error("row out of range");
  query::Row row;
  for (const Series& column : kept.columns) row.push_back(column.at(index));
  return row;
}

py::list cells_of(const KeptAnswer& kept, std::size_t place) {
  const Series& column = kept.columns.at(place);
  py::list cells(column.size());
  for (std::int64_t row = 0; row < column.size(); ++row) cells[row] = py::cast(column.at(row));
  return cells;
}

// Through the buffer protocol, so that any version of NumPy will do.
template <class T>
py::object array_of(const Series& column, const char* dtype, auto convert) {
  py::buffer array = py::module_::import("numpy").attr("empty")(column.size(), dtype);
  const py::buffer_info memory = array.request(true);
  auto* cells = static_cast<T*>(memory.ptr);
  for (std::int64_t row = 0; row < column.size(); ++row) {
    cells[row] = convert(column.kind(row), column.bits(row));
  }
  return array;
}

// An array of numbers, with NaN for an empty cell; or else of codes, and the cells they stand for.
py::tuple column_array(const KeptAnswer& kept, std::size_t place) {
  using enum Series::Kind;
  const Series& column = kept.columns.at(place);
  const bool numbers = column.has(integer) || column.has(real);
  const auto plain = [](const py::object& array) { return py::make_tuple(array, py::none()); };
  if (!column.has(text) && !column.has(real) && !column.has(nothing) &&
      numbers != column.has(yes_no)) {
    const auto as_it_is = [](Series::Kind, std::int64_t bits) { return bits; };
    return plain(numbers ? array_of<std::int64_t>(column, "int64", as_it_is)
                         : array_of<bool>(column, "bool", as_it_is));
  }
  if (!column.has(text) && !column.has(yes_no)) {
    return plain(array_of<double>(column, "float64", [](Series::Kind kind, std::int64_t bits) {
      return kind == real      ? std::bit_cast<double>(bits)
             : kind == integer ? static_cast<double>(bits)
                               : std::nan("");
    }));
  }
  py::list cells = py::cast(column.words());
  std::map<std::pair<Series::Kind, std::int64_t>, std::int64_t> codes;
  const auto code_of = [&](Series::Kind kind, std::int64_t bits) {
    if (kind == text) return bits;
    const auto [known, is_new] = codes.try_emplace({kind, bits}, cells.size());
    if (is_new) cells.append(column.cell_of(kind, bits));
    return known->second;
  };
  const py::object array = array_of<std::int64_t>(column, "int64", code_of);
  return py::make_tuple(array, cells);
}

template <std::string (KeptAnswer::*render)() const>
std::string rendered(const KeptAnswer& kept) {
  std::string bytes;
  run_watched([&] { bytes = (kept.*render)(); });
  return bytes;
}

// Rows, names, cells, text, notes, and the picture or why there is none. A column that never
// changes has one cell.
using AnswerState =
    std::tuple<std::int64_t, std::vector<std::string>, py::list, std::optional<std::string>,
               std::vector<std::string>, std::string, std::string>;

AnswerState state_of_answer(const KeptAnswer& kept) {
  py::list columns;
  for (const Series& column : kept.columns) {
    columns.append(column.is_constant() ? py::list(py::make_tuple(column.at(0)))
                                        : cells_of(kept, columns.size()));
  }
  std::string picture;
  std::string why_no_picture;
  try {
    picture = rendered<&KeptAnswer::svg>(kept);
  } catch (const InputError& error) {
    why_no_picture = error.what();
  }
  return {kept.size(), names(kept), columns, kept.text, kept.notes, picture, why_no_picture};
}

std::shared_ptr<KeptAnswer> answer_from_state(const AnswerState& state) {
  const auto& [rows, headings, columns, text, notes, picture, why_no_picture] = state;
  const auto require = [](bool holds) {
    if (!holds) throw InputError("this table's pickle is damaged");
  };
  require(rows >= 0 && rows <= query::max_kept_cells && headings.size() == columns.size());
  auto kept = std::make_shared<KeptAnswer>();
  for (const std::string& name : headings) {
    const auto cells = columns[kept->columns.size()].cast<query::Row>();
    require(cells.size() == 1 || std::ssize(cells) == rows);
    kept->header.columns.push_back({name});
    Series& column = kept->columns.emplace_back();
    for (std::int64_t row = 0; row < rows; ++row) column.add(cells[cells.size() == 1 ? 0 : row]);
  }
  std::tie(kept->text, kept->notes, kept->picture, kept->why_no_picture) =
      std::tie(text, notes, picture, why_no_picture);
  return kept;
}

void save(const std::filesystem::path& path, const std::string& text) {
  const Logged logged = run_in_turn([&] {
    io::Transaction files;
    io::write_file(path.string(), text);
    files.commit();
  });
  std::ranges::for_each(logged.warnings, warn);
}

}  // namespace

void bind_queries(py::module_& module) {
  auto bound =
      final_class<KeptAnswer, std::shared_ptr<KeptAnswer>>(module, "Answer", "A Table's cells.");
  add_pickling(bound, &state_of_answer, &answer_from_state);
  bound.def(py::init(&answer_from_state))
      .def("__len__", &KeptAnswer::size)
      .def_property_readonly("columns", names)
      .def_readonly("text", &KeptAnswer::text)
      .def_readonly("notes", &KeptAnswer::notes)
      .def("row", row_at)
      .def("cells", cells_of)
      .def("array", column_array)
      .def("csv", rendered<&KeptAnswer::csv>)
      .def("svg", rendered<&KeptAnswer::svg>);
  module.def("declarations", declarations);
  module.def("ask", ask);
  module.def("game_of", [](const std::filesystem::path& source) {
    std::string command;
    run_in_turn([&] {
      command = query::game_of(catalog(), {{source.string()}}, catalog().front()).command;
    });
    return command;
  });
  module.def("sweep", sweep);
  module.def("save", save);
  module.def("mean_score", [](double sum, double sum_of_squares, std::int64_t trials) {
    const auto [value, low, high] = chance::mean_score(sum, sum_of_squares, trials);
    return std::tuple(value, low, high);
  });
}

}  // namespace coinsim::python
