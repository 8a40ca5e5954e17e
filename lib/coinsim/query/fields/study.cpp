#include "coinsim/query/fields/study.h"

#include <algorithm>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/input.h"
#include "coinsim/io/log.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

constexpr int study_format = 1;

std::vector<std::string> texts_of(const io::Toml& value) {
  if (!value.is_array()) return {value.text()};
  std::vector<std::string> texts;
  for (const auto& item : value.items()) texts.push_back(item.text());
  return texts;
}

std::string beside(const std::string& folder, const std::string& name) {
  const auto path = std::filesystem::path(folder) / name;
  std::error_code absent;
  return std::filesystem::is_regular_file(path, absent) ? path.string() : name;
}

// "6,5" is 6.5 where one value is expected, as in a case file. Alone under [vary] it is a list.
void settle_decimal_comma(std::string& text, Field::Kind kind, bool is_list,
                          const io::Toml& entry) {
  const auto comma = text.find(',');
  const bool is_number = kind == Field::Kind::integer
                             ? text::to_integer(text).has_value()
                             : kind == Field::Kind::number && text::to_number(text);
  if (comma == std::string::npos || !is_number) return;
  if (is_list) {
    io::log_warning(
        entry.place() + ": " + text::quote(text) +
        " is read as two values; write a decimal with a point, or a list in [brackets]");
  } else {
    text[comma] = '.';
  }
}

// Nested keys, as in `resources.british = "0..10"`, name a setting.
void add_arguments(const Query& query, const io::Toml& table, const std::string& prefix, bool vary,
                   const std::string& folder, Request& request) {
  for (const auto& entry : table.entries()) {
    const auto name = prefix + entry.key();
    if (entry.is_table()) {
      add_arguments(query, entry, name + ".", vary, folder, request);
      continue;
    }
    auto texts = texts_of(entry);
    const auto field = std::ranges::find(query.fields, text::slug(name), &Field::name);
    const auto kind = field == query.fields.end() ? Field::Kind::integer : field->kind;
    if (kind == Field::Kind::text) {
      // A fixed list, such as of leaders, is one value.
      if (!vary && entry.is_array()) texts = {text::join(texts, " ")};
      for (auto& text : texts) text = beside(folder, text);
    } else if (!vary && entry.is_array() && kind != Field::Kind::texts) {
      entry.fail("a list belongs under [vary]");
    }
    for (auto& text : texts) settle_decimal_comma(text, kind, vary && !entry.is_array(), entry);
    request.arguments.push_back({name, std::move(texts), entry.place()});
  }
}

}  // namespace

Request read_study(const Catalog& catalog, const io::Toml& study, const std::string& folder) {
  study.check_format(study_format);
  study.allow_only(
      {"format", "query", "title", "fixed", "vary", "cases", "results", "seed", "precision"});
  const auto at = [](const io::Toml& entry, const auto& read) -> decltype(auto) {
    try {
      return read();
    } catch (const InputError& error) {
      throw InputError(entry.place() + ": " + error.what());
    }
  };

  const auto& name = study.at("query");
  Request request{.query = name.text()};
  const Query& query = *at(name, [&] { return &find_query(catalog, name.text()); });
  if (const auto* title = study.find("title")) request.title = title->text();
  for (const auto& option : shared_options()) {
    const auto* entry = study.find(option.field.name);
    if (entry == nullptr || option.field.name == "format") continue;
    const auto text = beside(folder, text::join(texts_of(*entry), ","));
    at(*entry, [&] { option.give(request, text); });
  }
  if (const auto* fixed = study.find("fixed")) {
    add_arguments(query, *fixed, "", false, folder, request);
  }
  if (const auto* vary = study.find("vary")) add_arguments(query, *vary, "", true, folder, request);
  return request;
}

Request load_study(const Catalog& catalog, const std::string& path) {
  const std::string text = io::read_text(path, io::Toml::max_bytes);
  Request request = read_study(catalog, io::Toml::parse(text, path),
                               std::filesystem::path(path).parent_path().string());
  request.study = path;
  request.study_digest = io::digest_of(text);
  return request;
}

}  // namespace coinsim::query
