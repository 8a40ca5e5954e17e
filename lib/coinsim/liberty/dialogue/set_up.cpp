#include "coinsim/liberty/dialogue/set_up.h"

#include <fmt/format.h>

#include <filesystem>

#include "coinsim/liberty/dialogue/asking.h"
#include "coinsim/liberty/dialogue/copy_board.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"

namespace coinsim::liberty {

std::string ask_file_name(io::Console& console) {
  std::string unused = "my.game";
  for (int number = 2; std::filesystem::exists(unused); ++number) {
    unused = fmt::format("my-{}.game", number);
  }
  console.write(
      "Liberty or Death. Enter takes the answer in brackets, and quit leaves.\n\n"
      "Name a file to save the game in. The name of a saved game goes on with that one.\n");
  const std::string file = read_answer(console, "file", unused);
  return std::filesystem::path(file).has_extension() ? file : file + ".game";
}

State ask_position(io::Console& console) {
  const std::vector<Offered> scenarios{{"1776", "British Return to New York: four years"},
                                       {"1775", "A People Numerous and Armed: six years"},
                                       {"1778", "The Southern Campaign: three years"}};
  std::vector<Offered> starts = scenarios;
  starts.push_back({"in-progress", "copy in a game that is already on your table"});
  const std::size_t start = ask_choice(console, "Which scenario?", starts);
  if (start < scenarios.size()) return load_position(scenarios[start].word);
  return copy_board(
      console, scenarios[ask_choice(console, "Which scenario did it start from?", scenarios)].word);
}

PerFaction<std::optional<Play>> ask_players(io::Console& console) {
  console.write(
      "\nWhich factions will people play? Name any of british, patriots, french and indians, or "
      "all.\n");
  const FactionSet people = ask_factions(console, "people", Faction::patriots);
  PerFaction<std::optional<Play>> players;
  if (people == all_factions) return players;
  const std::vector<Offered> opponents{{"non-player", "the rulebook's flowcharts"},
                                       {"casual", "plays by a player's rules, like a newcomer"},
                                       {"quick", "plays well"},
                                       {"strong", "plays better, and takes a moment to think"}};
  const Play others =
      named<Play>(opponents[ask_choice(console, "Who plays the others?", opponents)].word).value();
  for (const Faction faction : all_factions - people) players[faction] = others;
  return players;
}

bool ask_has_box(io::Console& console) {
  return ask_choice(console, "Who turns the cards and rolls the dice?",
                    {{"table", "you do, with the real game, and type what comes"},
                     {"program", "coinsim does"}}) == 0;
}

}  // namespace coinsim::liberty
