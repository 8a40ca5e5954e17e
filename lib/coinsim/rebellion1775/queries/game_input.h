// Internal. The fields and notes that the queries over whole games share.
#pragma once

#include <fmt/format.h>

#include <memory>

#include "coinsim/query/fields/declare.h"
#include "coinsim/rebellion1775/files.h"
#include "coinsim/rebellion1775/players/simulation.h"
#include "coinsim/rebellion1775/wording.h"

namespace coinsim::rebellion1775 {

struct GameInput {
  // Null if not given. They are cheap to copy into every row, and are read together.
  std::shared_ptr<const io::Toml> position;
  std::shared_ptr<const io::Toml> board;
  std::shared_ptr<const io::Toml> decks;
  std::string scenario;  // if empty, the position's or the standard one
  Dice dice = standard_dice();
  BySide<Play> play{};

  // These throw InputError.
  [[nodiscard]] Box box() const;
  [[nodiscard]] std::optional<Start> start(const Box& box) const;
  [[nodiscard]] Simulation simulation() const;

  [[nodiscard]] std::string players_note() const;
  [[nodiscard]] std::string files_note() const;
};

template <class Input, class Result>
void declare_players(query::Declare<Input, Result>& q) {
  for (const Side side : sides) {
    q.choice(
        std::string(name(side)), [=](auto& in) -> auto& { return in.play[side]; },
        {"quick", "random", "strong"}, fmt::format("Who plays the {}", title(side)));
  }
  q.note([](const GameInput& in) { return in.players_note(); });
}

template <class Input, class Result>
query::Field& declare_toml(query::Declare<Input, Result>& q, const char* name,
                           std::shared_ptr<const io::Toml> GameInput::*at, const char* help) {
  const auto load = [](const std::string& path) {
    return std::make_shared<const io::Toml>(io::Toml::load(path));
  };
  return q.parsed(name, at, load, help).called("FILE");
}

// Returns the field `position`, which is declared last.
template <class Input, class Result>
query::Field& declare_game_inputs(query::Declare<Input, Result>& q, bool with_players) {
  declare_toml(q, "board", &GameInput::board,
               "A TOML file of Areas, in place of the practice board");
  declare_toml(q, "decks", &GameInput::decks,
               "A TOML file of cards, in place of the practice decks");
  q.parsed("dice", &GameInput::dice, load_dice, dice_help).called("FILE");
  if (with_players) declare_players(q);
  q.parsed(
       "scenario", &GameInput::scenario, [](const std::string& word) { return word; },
       "standard, or one that the board has: introductory or siege-of-quebec")
      .called("NAME");
  q.note([](const GameInput& in) { return in.files_note(); });
  q.note([](const GameInput& in) { return assumptions(in.dice, cubes_in_box); });
  return declare_toml(q, "position", &GameInput::position, "A TOML file of a game in progress")
      .positional();
}

}  // namespace coinsim::rebellion1775
