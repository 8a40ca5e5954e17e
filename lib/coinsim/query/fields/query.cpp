#include "coinsim/query/fields/query.h"

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::query {

Field& Query::add_field(std::string field_name, Field::Kind kind, std::string help, Bounds bounds,
                        std::vector<Word> words) {
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (words[place].value == Word::by_place) words[place].value = place;
  }
  return fields.emplace_back(
      Field{std::move(field_name), kind, std::move(help), bounds, std::move(words)});
}

ResultField& Query::add_result(std::string result_name, Unit unit, std::string help) {
  return results.emplace_back(ResultField{{std::move(result_name), unit}, std::move(help)});
}

std::string full_name(const Game& game, const Query& query) {
  return game.command.empty() ? query.name : game.command + " " + query.name;
}

const Query& find_query(const Catalog& catalog, std::string_view name) {
  std::vector<std::string> names;
  for (const auto& game : catalog) {
    for (const auto& query : game.queries) {
      names.push_back(full_name(game, query));
      if (text::slug(names.back()) == text::slug(name)) return query;
    }
  }
  throw InputError(text::quote(name) + " is not a query" + text::suggest(name, names));
}

}  // namespace coinsim::query
