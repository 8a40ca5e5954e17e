#include "flags.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <filesystem>
#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/text/words.h"

namespace coinsim::cli {
namespace {

using query::Field;

// CLI11, set to hand over each flag's text as it comes, for the fields to read.
class Parser {
 public:
  using Take = std::function<void(const std::string&)>;

  Parser() {
    app_.set_help_flag();
    app_.allow_extras();
  }

  void add(const Field& field, Take take, char letter = 0) {
    flags_.push_back(field.flag());
    auto names = field.flag();
    if (field.name.find('_') != std::string::npos) names += ",--" + field.name;
    if (letter != 0) names += fmt::format(",-{}", letter);
    auto* option = field.kind == Field::Kind::flag ? app_.add_flag(names) : app_.add_option(names);
    if (field.kind != Field::Kind::flag) {
      for (const auto name : text::split(names, ",")) valued_.emplace(name);
    }
    takers_[option->take_all()] = std::move(take);
  }

  void add(const query::Option& option, query::Request& request) {
    const auto take = [&, given = false](const std::string& text) mutable {
      if (std::exchange(given, true)) {
        io::log_warning(option.field.flag() + " is given twice, and the last is used");
      }
      option.give(request, text);
    };
    add(option.field, take, option.letter);
  }

  // Returns the words that belong to no flag.
  std::vector<std::string> parse(const std::vector<std::string>& words) {
    require_values(words);
    try {
      app_.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ArgumentMismatch&) {
      throw InputError(words.back() + " needs a value");
    } catch (const CLI::ParseError& error) {
      throw InputError(error.what());
    }
    auto rest = app_.remaining();
    std::erase(rest, "--");
    for (const auto& word : rest) {
      if (word.size() < 2 || word[0] != '-' || std::isdigit(word[1]) != 0) continue;
      const auto flag = word.substr(0, word.find('='));
      const auto guess = text::did_you_mean(flag, flags_);
      throw InputError(fmt::format("{} is not an option{}", text::quote(flag),
                                   guess.empty() ? "; see --help" : guess));
    }
    std::map<const CLI::Option*, std::size_t> used;
    for (const auto* option : app_.parse_order()) {
      takers_.at(option)(option->results().at(used[option]++));
    }
    return rest;
  }

 private:
  // CLI11 would take the next word as the value, whatever it is.
  void require_values(const std::vector<std::string>& words) const {
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
      const auto flag = word->substr(0, word->find('='));
      if (!valued_.contains(flag)) continue;
      const bool missing = flag != *word ? word->size() == flag.size() + 1
                                         : ++word == words.end() || word->starts_with("--") ||
                                               valued_.contains(*word);
      if (missing) throw InputError(flag + " needs a value");
    }
  }

  CLI::App app_;
  std::set<std::string> valued_;  // the flags that take a value
  std::vector<std::string> flags_;
  std::map<const CLI::Option*, Take> takers_;
};

// "a=1 b=2" is two settings, and "a = 1" is one.
std::vector<std::string> settings_in(const std::string& text) {
  std::vector<std::string> settings(1);
  for (const std::string_view word : text::words_of(text, " ")) {
    if (settings.back().find('=') != std::string::npos &&
        word.find('=') != std::string_view::npos) {
      settings.emplace_back();
    }
    settings.back().append(settings.back().empty() ? "" : " ").append(word);
  }
  return settings;
}

// So that --set takes a=1 b=2 without quotes, as `balance` prints them.
std::vector<std::string> with_settings_joined(const std::vector<std::string>& words) {
  std::vector<std::string> joined;
  for (const std::string& word : words) {
    std::error_code unreadable;
    const bool goes_on = joined.size() > 1 && joined[joined.size() - 2] == "--set" &&
                         !word.starts_with('-') && word.find('=') != std::string::npos &&
                         !std::filesystem::exists(word, unreadable);
    goes_on ? joined.back().append(" ").append(word) : joined.emplace_back(word);
  }
  return joined;
}

}  // namespace

void read_flags(const query::Query& query, const std::vector<std::string>& words,
                query::Request& request) {
  std::vector<query::Argument> given;
  Parser parser;
  for (const auto* option : query::options_of(query)) parser.add(*option, request);
  for (const auto& field : query.fields) {
    parser.add(field, [&](const std::string& text) {
      const auto earlier = std::ranges::find(given, field.name, &query::Argument::name);
      if (field.kind == Field::Kind::texts && earlier != given.end()) {
        earlier->texts.push_back(text);
      } else {
        given.push_back({field.name, {text}});
      }
    });
  }
  if (query.settings) {
    parser.add(*query.settings, [&](const std::string& text) {
      for (const std::string& setting : settings_in(text)) {
        const auto equals = setting.find('=');
        if (equals == std::string::npos) {
          throw InputError("set: " + text::quote(setting) + " is not KEY=VALUE");
        }
        given.push_back(
            {std::string(text::trim(setting.substr(0, equals))), {setting.substr(equals + 1)}});
      }
    });
  }

  const auto rest = parser.parse(query.settings ? with_settings_joined(words) : words);
  auto word = rest.begin();
  auto place = given.begin();
  for (const auto& field : query.fields) {
    if (!field.is_positional || word == rest.end()) continue;
    place = given.insert(place, {field.name, {*word++}}) + 1;
  }
  if (word != rest.end()) {
    throw InputError(text::quote(*word) +
                     " is one word too many. Put double quotes around words that belong together, "
                     "as in \"6 regulars, 3 tories\"");
  }

  std::erase_if(request.arguments, [&](const query::Argument& saved) {
    return std::ranges::any_of(given, [&](const query::Argument& argument) {
      return text::slug(argument.name) == text::slug(saved.name);
    });
  });
  request.arguments.insert(request.arguments.end(), given.begin(), given.end());
}

std::vector<std::string> read_merge_flags(const std::vector<std::string>& words,
                                          query::Request& request) {
  Parser parser;
  for (const auto& option : query::shared_options()) {
    if (option.field.name == "output" || option.field.name == "format") parser.add(option, request);
  }
  return parser.parse(words);
}

std::string take_study(std::vector<std::string>& words) {
  const bool leads = !words.empty() && (words[0] == "-" || !words[0].starts_with('-'));
  const auto study =
      leads ? words.begin() : std::ranges::find_if(words, [](const std::string& word) {
        return word.ends_with(".toml");
      });
  if (study == words.end()) throw InputError("sweep needs a study: coinsim sweep FILE.toml");
  auto path = *study;
  words.erase(study);
  return path;
}

}  // namespace coinsim::cli
