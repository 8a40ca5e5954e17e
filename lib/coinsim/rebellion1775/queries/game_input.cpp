#include "coinsim/rebellion1775/queries/game_input.h"

namespace coinsim::rebellion1775 {

Simulation GameInput::simulation() const {
  const Box box{board ? *board : practice_board(), decks ? *decks : practice_decks(), dice};
  return Simulation(box, play, position ? std::optional(read_start(*position, box)) : std::nullopt);
}

std::string GameInput::players_note() const {
  constexpr Each<Play, std::string_view, 3> names{{"quick", "random", "strong"}};
  return fmt::format(
      "Assumes {} play by the British and {} play by the Americans. Intervals are 95%.",
      names[play[Side::british]], names[play[Side::americans]]);
}

std::string GameInput::practice_note() const {
  const bool our_board = !board || board->practice;
  const bool our_decks = !decks || decks->practice;
  if (!our_board && !our_decks) return {};
  const auto [what, flags] = !our_decks   ? std::pair("board is", "--board FILE")
                             : !our_board ? std::pair("decks are", "--decks FILE")
                                          : std::pair("board and decks are", "--board and --decks");
  return fmt::format("The practice {} ours, and not the publisher's. Give your own with {}.", what,
                     flags);
}

std::string GameInput::dice_note() const { return assumed_dice(dice, cubes); }

void add_estimate(std::vector<query::Column>& columns, const std::string& name, query::Unit unit) {
  for (const char* end : {"", "_low", "_high"}) columns.push_back({name + end, unit});
}

void add_estimate(query::Row& row, const chance::Estimate& estimate) {
  row.insert(row.end(), {estimate.value, estimate.low, estimate.high});
}

}  // namespace coinsim::rebellion1775
