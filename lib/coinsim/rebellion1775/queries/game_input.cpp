#include "coinsim/rebellion1775/queries/game_input.h"

#include <utility>
#include <vector>

#include "coinsim/rebellion1775/tables.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {

namespace {

std::string scenario_of(const GameInput& in) {
  const io::Toml* stated = in.position ? in.position->find("scenario") : nullptr;
  if (stated == nullptr) return in.scenario.empty() ? std::string(standard_scenario) : in.scenario;
  if (!in.scenario.empty() && text::slug(in.scenario) != text::slug(stated->text())) {
    stated->fail("is not the scenario asked for, " + text::quote(in.scenario));
  }
  return stated->text();
}

bool needs_first_decks(const GameInput& in, const Board& board) {
  return !in.decks && in.position && board.scenario.name == standard_scenario &&
         names_first_practice_cards(*in.position, board);
}

std::string practice_note(const Box& box) {
  const auto [what, flags] = !box.decks.practice ? std::pair("board is", "--board FILE")
                             : !box.board.practice
                                 ? std::pair("decks are", "--decks FILE")
                                 : std::pair("board and decks are", "--board and --decks");
  return fmt::format("The practice {} ours, and not the publisher's. Give your own with {}.", what,
                     flags);
}

}  // namespace

Box GameInput::box() const {
  const std::string chosen = scenario_of(*this);
  const Board set_up = board ? read_board(*board, chosen) : practice_board(chosen);
  if (needs_first_decks(*this, set_up)) return {set_up, first_practice_decks(set_up), dice};
  return {set_up, decks ? read_decks(*decks, set_up) : practice_decks(set_up), dice};
}

std::optional<Start> GameInput::start(const Box& box) const {
  return position ? std::optional(read_start(*position, box)) : std::nullopt;
}

Simulation GameInput::simulation() const {
  const Box opened = box();
  return Simulation(opened, play, start(opened));
}

std::string GameInput::players_note() const {
  constexpr EnumMap<Play, std::string_view, 3> names{{"quick", "random", "strong"}};
  return fmt::format(
      "Assumes {} play by the British and {} play by the Americans. Intervals are 95%.",
      names[play[Side::british]], names[play[Side::americans]]);
}

std::string GameInput::files_note() const {
  const Box opened = box();
  std::vector<std::string> lines{excess_warning(position ? units_in_play(read_position(*position))
                                                         : opened.board.start.units())};
  if (opened.board.practice || opened.decks.practice) lines.push_back(practice_note(opened));
  if (needs_first_decks(*this, opened.board)) {
    lines.emplace_back(
        "The position names cards of the first release's practice decks, so those are used.");
  }
  std::erase(lines, "");
  return text::join(lines, "\n");
}

}  // namespace coinsim::rebellion1775
