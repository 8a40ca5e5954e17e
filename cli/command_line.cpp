#include "command_line.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "coinsim/base/os.h"
#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/io/replace.h"
#include "coinsim/query/fields/study.h"
#include "coinsim/query/jobs/route.h"
#include "coinsim/query/jobs/run.h"
#include "coinsim/query/jobs/shard.h"
#include "coinsim/query/output/manual.h"
#include "coinsim/sim/cancel.h"
#include "coinsim/text/words.h"
#include "console.h"
#include "flags.h"

namespace coinsim::cli {
namespace {

enum Exit { success = 0, failure = 1, bad_input = 2, interrupted = 128 + SIGINT };

using Words = std::vector<std::string>;

Exit print(std::string_view text) {
  io::save_now("-", text);
  return success;
}

bool is_help(const std::string& word) { return word == "--help" || word == "-h"; }

// Takes the first word off.
std::string shift(Words& words) {
  if (words.empty()) return "--help";
  auto first = std::move(words.front());
  words.erase(words.begin());
  return first;
}

Exit answer(const query::Query& query, query::Request request) {
  request.plan.interactive = true;
  return query::run(query, request) == query::Completion::whole ? success : interrupted;
}

Exit ask(const query::Game& game, const query::Query& query, const Words& words) {
  if (std::ranges::any_of(words, is_help)) return print(query::query_help(game, query));
  query::Request request{.query = query::full_name(game, query)};
  read_flags(query, words, request);
  if (!query.dialogue) return answer(query, request);
  query::converse(query, request, *open_console());
  return success;
}

Exit ask_game(const query::Game& game, Words words) {
  const auto name = shift(words);
  if (is_help(name)) return print(query::game_help(game));
  Words names;
  for (const auto& query : game.queries) {
    if (query.name == name) return ask(game, query, words);
    names.push_back(query.name);
  }
  throw InputError(fmt::format("{} has no command {}{}", game.command, text::quote(name),
                               text::suggest(name, names)));
}

// The words that could name a position or a record: those that are no other flag's value.
Words positions_in(const query::Query& query, const Words& words) {
  Words found;
  bool is_value = false;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    const std::string flag = word.starts_with("--") ? text::slug(word.substr(2, equals - 2)) : "";
    const bool names_one = flag == "position" || flag == "record";
    if (!is_value && (names_one || !word.starts_with('-'))) {
      found.push_back(word.substr(equals + 1));
    }
    const auto field = std::ranges::find(query.fields, flag, &query::Field::name);
    const bool stands_alone =
        field != query.fields.end() && field->kind == query::Field::Kind::flag;
    is_value = word.starts_with('-') && equals == std::string::npos && !names_one && !stands_alone;
  }
  return found;
}

// Flags override what the study says.
Exit sweep(const query::Catalog& catalog, Words words) {
  auto request = query::load_study(catalog, take_study(words));
  const auto& query = query::find_query(catalog, request.query);
  read_flags(query, words, request);
  return answer(query, request);
}

Exit merge(const query::Catalog& catalog, Words words) {
  const bool allow_stale = std::erase(words, "--allow-stale") > 0;
  query::Request request;
  const auto files = read_merge_flags(words, request);
  if (request.format.value_or(query::Format::csv) != query::Format::csv ||
      request.output.ends_with(".json")) {
    throw InputError("format: shards merge into CSV only");
  }
  query::merge(catalog, files, request.output, allow_stale);
  return success;
}

// A word processor turns the two hyphens of `--seed` into one dash.
void restore_hyphens(std::string& word) {
  for (const std::string_view dash : {"–", "—"}) {
    if (!word.starts_with(dash) || word.size() <= dash.size() + 1) continue;
    const char first = word[dash.size()];
    if (first >= 'a' && first <= 'z') word.replace(0, dash.size(), "--");
  }
}

Exit welcome() {
  print(R"(Welcome to coinsim. Type one of these lines, and press Enter:

  coinsim battle "6 regulars, 3 tories" "4 continentals, 1 fort"
  coinsim play
  coinsim --help

The guide is in this folder: open docs, then guide, then getting-started.html.

)");
  os::open_prompt();
  return success;
}

Exit dispatch(const query::Catalog& catalog, Words words) {
  if (words.empty() && os::has_own_window()) return welcome();
  std::ranges::for_each(words, restore_hyphens);
  auto command = shift(words);
  if (command == "help") {
    command = shift(words);
    words.emplace_back("--help");
  }
  if (is_help(command)) return print(query::program_help(catalog));
  if (command == "--version") return print(fmt::format("coinsim {}\n", query::version()));
  for (const auto& game : catalog) {
    if (!game.command.empty()) {
      if (game.command == command) return ask_game(game, words);
      continue;
    }
    const auto query = std::ranges::find(game.queries, command, &query::Query::name);
    if (query == game.queries.end()) continue;
    const bool has_sides = std::ranges::count(query->fields, "attacking", &query::Field::name) > 0;
    const query::Game& owner = (has_sides ? query::game_of_sides : query::game_of)(
        catalog, positions_in(*query, words), game);
    words.insert(words.begin(), command);
    return ask_game(owner, words);
  }
  const auto names = query::command_names(catalog);
  if (std::ranges::find(names, command) == names.end()) {
    throw InputError(text::quote(command) + " is not a command" + text::suggest(command, names));
  }
  if (std::ranges::any_of(words, is_help)) return print(query::command_help(command));
  if (command == "sweep") return sweep(catalog, words);
  if (command == "merge") return merge(catalog, words);
  return print(command == "man" ? query::man_page(catalog) : query::bash_completion(catalog));
}

}  // namespace

int run(const query::Catalog& catalog, std::vector<std::string> arguments) try {
  return dispatch(catalog, std::move(arguments));
} catch (const InputError& error) {
  io::log_error(error.what());
  return bad_input;
} catch (const sim::Cancelled&) {
  return interrupted;
} catch (const std::exception& error) {
  io::log_error(error.what());
  return failure;
}

}  // namespace coinsim::cli
