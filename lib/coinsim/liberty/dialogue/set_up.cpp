// Table's first question: where the game starts.
#include <fmt/format.h>

#include <filesystem>

#include "coinsim/dialogue/asking.h"
#include "coinsim/liberty/dialogue/copy_board.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"

namespace coinsim::liberty {

using dialogue::ask_choice;
using dialogue::Offered;

State Table::ask_position(io::Console& console) {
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

}  // namespace coinsim::liberty
