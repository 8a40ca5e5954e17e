// Internal. Help, the man page and bash completion, all made from the queries' declarations.
#pragma once

#include <string>
#include <string_view>

#include "coinsim/query/fields/query.h"

namespace coinsim::query {

std::string_view version();

std::string program_help(const Catalog& catalog);
std::string game_help(const Game& game);
std::string query_help(const Game& game, const Query& query);

// For one of the program's own commands, such as "sweep".
std::string command_help(std::string_view name);

std::string man_page(const Catalog& catalog);
std::string bash_completion(const Catalog& catalog);

// The first words that the program takes.
std::vector<std::string> command_names(const Catalog& catalog);

}  // namespace coinsim::query
