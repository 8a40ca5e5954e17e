// Internal. The fields and notes that the queries over whole games share.
#pragma once

#include <fmt/core.h>

#include <memory>

#include "coinsim/query/declare.h"
#include "coinsim/rebellion1775/files.h"
#include "coinsim/rebellion1775/players/simulation.h"
#include "coinsim/rebellion1775/wording.h"

namespace coinsim::rebellion1775 {

struct GameInput {
  // Null if not given. They are cheap to copy into every row.
  std::shared_ptr<const io::Toml> position;  // read only once the board and decks are known
  std::shared_ptr<const Board> board;
  std::shared_ptr<const Decks> decks;
  Dice dice = standard_dice();
  BySide<Play> play{};

  [[nodiscard]] Simulation simulation() const;

  [[nodiscard]] std::string players_note() const;
  [[nodiscard]] std::string practice_note() const;
  [[nodiscard]] std::string dice_note() const;
};

// A column and its interval.
void add_estimate(std::vector<query::Column>& columns, const std::string& name, query::Unit unit);
void add_estimate(query::Row& row, const chance::Estimate& estimate);

// Returns the field `position`, which is declared last.
template <class Input, class Result>
query::Field& declare_game_inputs(query::Declare<Input, Result>& q) {
  const auto shared = [](auto read) {
    return [read](const std::string& path) {
      auto value = read(io::Toml::load(path));
      return std::make_shared<const decltype(value)>(std::move(value));
    };
  };
  q.parsed("board", &GameInput::board, shared(read_board),
           "A TOML file of Areas, in place of the practice board")
      .called("FILE");
  q.parsed("decks", &GameInput::decks, shared(read_decks),
           "A TOML file of cards, in place of the practice decks")
      .called("FILE");
  q.parsed("dice", &GameInput::dice, load_dice, dice_help).called("FILE");
  for (const Side side : sides) {
    q.choice(
        std::string(name(side)), [=](auto& in) -> auto& { return in.play[side]; },
        {"quick", "random", "strong"}, fmt::format("Who plays the {}", title(side)));
  }
  q.note([](const GameInput& in) { return in.players_note(); });
  q.note([](const GameInput& in) { return in.practice_note(); });
  q.note([](const GameInput& in) { return in.dice_note(); });
  return q
      .parsed("position", &GameInput::position, shared([](io::Toml file) { return file; }),
              "A TOML file of a game in progress")
      .called("FILE")
      .positional();
}

}  // namespace coinsim::rebellion1775
