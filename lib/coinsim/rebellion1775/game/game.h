// Internal. A whole game: the set-up, the turn bag, battles, drawing and the truce.
#pragma once

#include <string>
#include <vector>

#include "coinsim/rebellion1775/game/player.h"
#include "coinsim/rebellion1775/game/start.h"

namespace coinsim::rebellion1775 {

// Each need has its own stream, so two games on one RandomStreams share their bag and cards.
struct RandomStreams {
  enum class Lane : std::uint8_t { bag, dice, cards, british, americans };

  std::uint64_t seed = 0;
  std::uint64_t game = 0;

  chance::Stream stream(Lane lane) const { return {seed, game, static_cast<std::uint32_t>(lane)}; }
};

// One thing that happened, in words.
struct LogLine {
  int round = 0;                   // 0 for the set-up
  std::optional<Faction> faction;  // whose turn it was
  std::string text;
};
using Log = std::vector<LogLine>;

// Keeps references to the box, the players and any log. A player's illegal choice throws
// InputError.
class Game {
 public:
  Game(const Box& box, const BySide<Player*>& players, RandomStreams streams, Log* log = nullptr);

  // A game begins in one of three ways. The last two deal whatever cards are not known.
  void set_up();
  void resume(const Start& start);
  // Fights the battles of a turn whose steps are taken, and ends it.
  void take_over(const Turn& turn);

  // For a game that is not over.
  void play_turn();
  void play_out();

  const State& state() const { return state_; }
  const Hands& hands() const { return hands_; }

 private:
  class BoardBattle;

  // The text is made only if there is a log.
  void note(auto text) const {
    if (log_ != nullptr) log_->push_back({setting_up_ ? 0 : state_.round, active_, text()});
  }
  void deal();
  void draw_up(Faction faction);
  Faction draw_turn_cube();
  void end_turn(const Turn& turn);
  void fight_battles(Side attacker, const BattleTerms& terms);
  std::optional<AreaId> advance_from(AreaId area, Faction faction, int distance);
  void end_round_if_done();

  const Box& box_;
  BySide<Player*> players_;
  chance::Stream bag_;
  chance::Stream dice_;
  chance::Stream cards_;
  State state_;
  Hands hands_{};
  std::optional<Faction> drawn_;
  std::optional<Faction> active_;
  bool setting_up_ = false;
  Log* log_;
};

}  // namespace coinsim::rebellion1775
