// Internal. A query with its types erased, as the runner sees it. See declare.h to make one.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/io/console.h"
#include "coinsim/query/fields/field.h"
#include "coinsim/query/fields/table.h"
#include "coinsim/sim/plan.h"
#include "coinsim/sim/tally.h"

namespace coinsim::query {

using ResultReader = std::function<Cell(const std::any& result)>;

struct ResultField {
  Column column;
  std::string help;
  ResultReader value;
  ResultReader low;  // null unless the figure can be sampled
  ResultReader high;
  bool is_headline = false;
  bool is_drawn = false;

  // Shown in text tables and plots. With no headlines, all results are.
  ResultField& headline() { return is_headline = true, drawn(); }
  // Shown in plots only, for a query whose headlines are words.
  ResultField& drawn() { return is_drawn = true, *this; }
};

// What --shard divides. A table that is split by trial writes rows for its plan's shard only.
enum class Split : std::uint8_t { by_case, by_trial };

struct View {
  std::string field;  // that selects it; empty for the query's only answer
  Split split = Split::by_case;
  std::function<void(const std::any& input, const sim::Plan&, Table&)> write;
  std::string extension;  // if its text is a file that coinsim reads
  std::string unused;     // a field that has no bearing on it
  bool has_page = false;
  std::size_t counters = 0;  // of the tally behind each row, if there is one
  std::function<Row(const sim::Tally&)> summarize;
};

struct Query {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Field> fields;
  std::vector<ResultField> results;
  std::vector<View> views;
  std::string trials_field;
  std::string output_field;  // that -o sets, where the file is not the answer
  bool may_sample_unasked = false;
  std::vector<int> chart_colours;
  std::optional<Field> settings;            // the pattern of fields that are named at run time
  std::vector<std::string> plain_settings;  // the names among them with no dot
  std::function<std::vector<std::string>()> setting_names;  // that a column may spell loosely
  std::function<void(Field&)> refine_setting;
  std::function<void(std::any& input, const std::string& key, int value)> set_setting;

  std::any blank;
  std::function<void(std::any& input)> begin_job;
  std::function<void(std::any& input)> prepare;
  std::function<std::string(const std::any& input)> check;
  std::function<std::any(const std::any& input, const sim::Plan&)> answer;
  std::function<sim::Tally(const std::any& input, const sim::Plan&)> sample;
  std::function<std::any(const sim::Tally&)> summarize;
  std::size_t counters = 0;
  std::function<std::string(const std::any& input, const std::any& result)> text;
  std::vector<std::function<std::string(const std::any& input)>> notes;
  std::function<std::string(const std::any& input)> top_note;                   // one of those
  std::vector<std::function<std::string(const std::any& input)>> result_notes;  // not for tables
  std::function<void(const std::any& input, io::Console&)> dialogue;  // in place of an answer

  Field& add_field(std::string field_name, Field::Kind kind, std::string help, Bounds bounds = {},
                   std::vector<Word> words = {});
  ResultField& add_result(std::string result_name, Unit unit, std::string help);
};

// A game's queries: under a command of its own, or at the top if `command` is empty.
struct Game {
  std::string command;
  std::string title;
  std::vector<Query> queries;
  std::string family;  // games that have one get a line each in the help, under that heading
  std::vector<std::string> scenarios;  // by which a command at the top is passed on to it
  std::vector<std::string> pieces;     // likewise, as words in a side of a Battle
};

using Catalog = std::vector<Game>;

// "battle" or "tarleton events".
std::string full_name(const Game& game, const Query& query);

// By full name. Throws InputError if there is none.
const Query& find_query(const Catalog& catalog, std::string_view name);

}  // namespace coinsim::query
