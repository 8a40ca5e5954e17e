#include "coinsim/query/output/manual.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coinsim/query/fields/request.h"
#include "coinsim/query/output/encode.h"
#include "coinsim/text/ascii.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

constexpr std::string_view tagline = "battle and victory math of COIN wargames";
constexpr std::string_view first_steps =
    R"(   as: coinsim battle "6 regulars, 3 tories" "4 continentals, 1 fort"
       coinsim play my.game --position 1776 --patriots human
       coinsim status my.game
)";
constexpr std::string_view about_sweeps =
    "Give any input a range (0..12, or 0..12:3 with a step) or a list (colony,city) to get a row "
    "for each combination.";

struct OwnCommand {
  std::string_view name, arguments, summary;
};
constexpr std::array<OwnCommand, 4> own_commands{{
    {"sweep", "FILE.toml [options]", "Run a saved study"},
    {"merge", "FILE... [-o FILE.csv] [--allow-stale]",
     "Join the parts of a job that --shard split"},
    {"completion", "", "Print the completion script for bash"},
    {"man", "", "Print the manual page, as roff"},
}};

// The help leads with these, in this order.
constexpr std::array<std::string_view, 8> players_commands{"battle", "need",   "play", "status",
                                                           "advise", "review", "show", "aid"};

struct Entry {
  std::string term, meaning;
};
struct Section {
  std::string heading;
  std::vector<Entry> entries;
};

std::string placeholder_of(const Field& field) {
  if (!field.placeholder.empty()) return field.placeholder;
  const auto words = text::join(field.word_names(), "|");
  switch (field.kind) {
    case Field::Kind::integer:
      return (field.bounds.max < 1e6 ? fmt::format("{}..{}", field.bounds.min, field.bounds.max)
                                     : "N") +
             (words.empty() ? "" : "|" + words);
    case Field::Kind::number: return "X";
    case Field::Kind::yes_no: return "yes|no";
    case Field::Kind::choice: return words.size() <= 44 ? words : "NAME";
    case Field::Kind::flag: return "";
    case Field::Kind::text:
    case Field::Kind::texts: break;
  }
  return "TEXT";
}

Entry entry_for(const Field& field, const std::any* blank, char letter = 0) {
  auto term =
      (letter ? fmt::format("-{}, ", letter) : "") + field.flag() + " " + placeholder_of(field);
  auto meaning = field.help;
  if (placeholder_of(field) == "NAME" && !field.words.empty()) {
    meaning += ": " + text::either(field.word_names());
  }
  auto fallback = field.default_text;
  if (fallback.empty() && blank && field.get && field.kind != Field::Kind::flag) {
    fallback = csv_cell(field.show(*blank));
  }
  if (field.is_required) {
    meaning += " (required)";
  } else if (field.kind == Field::Kind::texts) {
    meaning += " (may be repeated)";
  } else if (!fallback.empty() && fallback != "0") {
    meaning += " (default " + fallback + ")";
  }
  return {std::string(text::trim(term)), meaning};
}

Section option_section(const std::vector<const Option*>& options) {
  Section section{"Options"};
  for (const auto* option : options) {
    section.entries.push_back(entry_for(option->field, nullptr, option->letter));
  }
  return section;
}

std::vector<const Option*> every_option() {
  std::vector<const Option*> options;
  for (const auto& option : shared_options()) options.push_back(&option);
  return options;
}

std::array<Section, 2> field_sections(const Query& query) {
  Section inputs{"Inputs"};
  Section results{"Results"};
  for (const auto& field : query.fields) inputs.entries.push_back(entry_for(field, &query.blank));
  if (query.settings) inputs.entries.push_back({"--set KEY=VALUE", query.settings->help});
  for (const auto& result : query.results) {
    results.entries.push_back({result.column.name, result.help});
  }
  return {inputs, results};
}

std::string usage_of(const Game& game, const Query& query) {
  std::string usage = "coinsim " + full_name(game, query);
  for (const auto& field : query.fields) {
    if (!field.is_positional) continue;
    auto name = field.name;
    std::ranges::transform(name, name.begin(), text::upper);
    usage += field.is_required ? " " + name : " [" + name + "]";
  }
  return usage + " [options]";
}

// The commands that a player needs, if the game can be played here; and then the rest.
std::pair<Section, Section> game_sections(const Game& game) {
  Section to_play{game.title + ", at the table"};
  Section rest{game.title};
  for (const auto& query : game.queries) {
    rest.entries.push_back({full_name(game, query), query.summary});
  }
  if (std::ranges::count(game.queries, "play", &Query::name) == 0) return {to_play, rest};
  rest.heading += ", in depth";
  for (const std::string_view name : players_commands) {
    const auto query = std::ranges::find(game.queries, name, &Query::name);
    if (query == game.queries.end()) continue;
    to_play.entries.push_back({full_name(game, *query), query->summary});
    rest.entries.erase(std::ranges::find(rest.entries, full_name(game, *query), &Entry::term));
  }
  return {to_play, rest};
}

Section own_section() {
  Section section{"Any game"};
  for (const auto& [name, arguments, summary] : own_commands) {
    section.entries.push_back({std::string(name), std::string(summary)});
  }
  return section;
}

std::string as_text(const Section& section) {
  constexpr std::size_t indent = 34;
  if (section.entries.empty()) return {};
  std::string out = "\n" + section.heading + ":\n";
  for (const auto& [term, meaning] : section.entries) {
    out += term.size() + 4 > indent ? fmt::format("  {}\n{:{}}", term, "", indent)
                                    : fmt::format("  {:{}}", term, indent - 2);
    out += text::wrap(meaning, indent);
  }
  return out;
}

std::string roff(std::string_view words) {
  std::string out = "\\&";
  for (const char c : words) {
    out += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
  }
  return out + '\n';
}

std::string as_roff(const Section& section) {
  std::string out;
  for (const auto& [term, meaning] : section.entries) {
    out += ".TP\n.B\n" + roff(term) + roff(meaning);
  }
  return out;
}

// The lines of a bash `case` on "COMMAND:PREVIOUS_WORD".
std::string complete_command(const std::string& command, const std::vector<const Field*>& fields,
                             std::vector<std::string> flags) {
  std::string cases;
  for (const Field* field : fields) {
    flags.push_back(field->flag());
    if (field->kind == Field::Kind::flag) continue;
    const auto words =
        field->kind == Field::Kind::yes_no ? "yes no" : text::join(field->word_names(), " ");
    if (words.empty() && field->kind != Field::Kind::text) continue;
    cases += fmt::format("    '{}:{}') values='{}' ;;\n", command, field->flag(), words);
  }
  flags.emplace_back("--help");
  return cases + fmt::format("    '{}:'*) flags='{}' ;;\n", command, text::join(flags, " "));
}

}  // namespace

std::string_view version() { return COINSIM_VERSION; }

std::vector<std::string> command_names(const Catalog& catalog) {
  std::vector<std::string> names;
  for (const auto& game : catalog) {
    if (!game.command.empty()) {
      names.push_back(game.command);
      continue;
    }
    for (const auto& query : game.queries) names.push_back(query.name);
  }
  for (const auto& command : own_commands) names.emplace_back(command.name);
  return names;
}

std::string program_help(const Catalog& catalog) {
  auto out =
      fmt::format("coinsim: {}\n\nUsage: coinsim COMMAND [options]\n{}", tagline, first_steps);
  std::string others;
  Section family;
  for (const auto& game : catalog) {
    if (game.family.empty()) {
      const auto [to_play, rest] = game_sections(game);
      out += as_text(to_play);
      others += as_text(rest);
      continue;
    }
    std::vector<std::string> names(game.queries.size());
    std::ranges::transform(game.queries, names.begin(), &Query::name);
    family.heading = game.family;
    family.entries.push_back({game.command + " COMMAND", text::join(names)});
  }
  return out + others + as_text(family) + as_text(own_section()) +
         "\nTo see what a command takes, add --help, as in: coinsim battle --help\n";
}

std::string game_help(const Game& game) {
  const auto [to_play, rest] = game_sections(game);
  return fmt::format("Usage: coinsim {} COMMAND [options]\n", game.command) + as_text(to_play) +
         as_text(rest);
}

std::string query_help(const Game& game, const Query& query) {
  auto out = fmt::format("{}\nUsage: {}\n", text::wrap(query.summary, 0), usage_of(game, query));
  for (const auto& example : query.examples) {
    out += fmt::format("       coinsim {} {}\n", full_name(game, query), example);
  }
  for (const auto& section : field_sections(query)) out += as_text(section);
  if (query.dialogue) return out;
  return out + as_text(option_section(options_of(query))) + '\n' + text::wrap(about_sweeps, 0);
}

std::string command_help(std::string_view name) {
  const auto& command = *std::ranges::find(own_commands, name, &OwnCommand::name);
  return fmt::format("{}\n\nUsage: coinsim {} {}\n{}", command.summary, name, command.arguments,
                     name == "sweep" ? as_text(option_section(every_option())) : "");
}

std::string man_page(const Catalog& catalog) {
  auto out = fmt::format(".TH COINSIM 1 \"\" \"coinsim {}\"\n.SH NAME\ncoinsim \\- {}\n", version(),
                         tagline);
  out += ".SH SYNOPSIS\n.B coinsim\n.I command\n.RI [ options ]\n.SH DESCRIPTION\n" +
         roff(about_sweeps);
  out += ".SH OPTIONS\n" + as_roff(option_section(every_option()));
  for (const auto& game : catalog) {
    out += ".SH\n" + roff(game.title);
    for (const auto& query : game.queries) {
      out += ".SS\n" + roff(usage_of(game, query)) + roff(query.summary);
      for (const auto& example : query.examples) {
        out += ".IP\n" + roff(fmt::format("coinsim {} {}", full_name(game, query), example));
      }
      for (const auto& section : field_sections(query)) {
        if (!section.entries.empty()) {
          out += ".PP\n" + roff(section.heading + ":") + as_roff(section);
        }
      }
    }
  }
  out += ".SH OTHER COMMANDS\n";
  for (const auto& [name, arguments, summary] : own_commands) {
    out += as_roff({"", {{fmt::format("coinsim {} {}", name, arguments), std::string(summary)}}});
  }
  return out +
         ".SH EXIT STATUS\n0 on success, 2 for bad input, 130 for an answer that Ctrl\\-C cut "
         "short, and 1 for any other failure.\n";
}

std::string bash_completion(const Catalog& catalog) {
  const auto fields_of = [](const std::vector<const Option*>& options) {
    std::vector<const Field*> fields;
    fields.reserve(options.size());
    for (const auto* option : options) fields.push_back(&option->field);
    return fields;
  };
  std::string groups;
  std::string cases =
      fmt::format("    :*) values='{}' ;;\n", text::join(command_names(catalog), " "));
  for (const auto& game : catalog) {
    std::vector<std::string> names;
    for (const auto& query : game.queries) {
      names.push_back(query.name);
      auto fields = fields_of(options_of(query));
      for (const auto& field : query.fields) fields.push_back(&field);
      cases += complete_command(full_name(game, query), fields,
                                std::vector<std::string>(query.settings ? 1 : 0, "--set"));
    }
    if (game.command.empty()) continue;
    groups += " " + game.command;
    cases += fmt::format("    '{}:'*) values='{}' ;;\n", game.command, text::join(names, " "));
  }
  cases += complete_command("sweep", fields_of(every_option()), {});
  cases += complete_command("merge", {}, {"--output", "--allow-stale"});
  return fmt::format(R"(# Completion of coinsim for bash. Where nothing is offered, file names are.
_coinsim() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} command= values= flags=
  ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
  ((COMP_CWORD > 2)) && [[ '{} ' == *" $command "* ]] && command+=" ${{COMP_WORDS[2]}}"
  case $command:${{COMP_WORDS[COMP_CWORD - 1]}} in
{}  esac
  [[ $word == -* ]] && values=$flags
  mapfile -t COMPREPLY < <(compgen -W "$values" -- "$word")
}}
complete -o default -F _coinsim coinsim
)",
                     groups, cases);
}

}  // namespace coinsim::query
