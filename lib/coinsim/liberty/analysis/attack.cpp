#include "coinsim/liberty/analysis/attack.h"

#include <fmt/format.h>

#include <map>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/players/non_player/non_player.h"
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

// Fights one Battle with given Activation and dice totals.
class FixedBattle : public NonPlayer, public TableDice {
 public:
  explicit FixedBattle(const Battle& battle) : battle_(battle), prepared_(prepare(battle)) {}

  const PreparedBattle& prepared() const { return prepared_; }

  // `pips` are each side's total above its least.
  State after(const State& before, Space space, PerRole<int> pips) {
    Game game = seated(before);
    pips_ = pips;
    rolled_ = 0;
    fight(game, space, battle_);
    return game.state;
  }

  Game seated(const State& state) {
    Game game(state);
    game.players = {this, this, this, this};
    game.dice.table = this;
    return game;
  }

  void act(Action& /*free Rally*/) override {}

  Answer answer(Game& game, const Question& question) override {
    // A Leader left alone must not join a later Battle, whose odds are already set.
    if (question.topic == Topic::stranded) return answer_of(Space::available);
    if (question.topic != Topic::activate) return NonPlayer::answer(game, question);
    const Role role = question.faction == battle_.attacker ? Role::attacker : Role::defender;
    return answer_of(battle_.activates[role]);
  }

  int roll(int /*sides*/) override {
    int& left = pips_[rolled_++ < prepared_.dice(Role::attacker) ? Role::attacker : Role::defender];
    const int extra = std::min(left, 2);
    left -= extra;
    return 1 + extra;
  }

 private:
  Battle battle_;
  PreparedBattle prepared_;
  PerRole<int> pips_;
  int rolled_ = 0;
};

// Notes each Battle as it is declared, and fights none.
class BattleList final : public FixedBattle {
 public:
  BattleList() : FixedBattle({}) {}

  std::vector<Battle> battles;

  bool fights(const Battle& battle) override {
    battles.push_back(with_best_activation(battle));
    return false;
  }
};

// Gives the orders with no dice, so that the rules say what is legal and which allies are paid.
std::vector<Battle> declare(const State& state, Faction attacker, std::span<const Space> spaces) {
  BattleList list;
  Game game = list.seated(state);
  Action action(game, attacker, {.kind = Terms::Kind::turn, .verbs = Verb::battle});
  for (const Space space : spaces) {
    if (const Refusal refusal = action.give({Verb::battle, space})) {
      throw InputError(fmt::format("space: the {} cannot Battle in {} ({})", title(attacker),
                                   title(space), refusal.reason));
    }
  }
  return list.battles;
}

using ScoreKey = std::array<int, 6>;
ScoreKey key_of(const Score& s) {
  return {s.support, s.opposition, s.cbc, s.crc, s.patriot_forts, s.villages};
}

// Boards that agree in these are the same to every later Battle, and to the score.
using BoardKey = std::pair<ScoreKey, std::array<std::int8_t, populated.size()>>;
BoardKey board_key(const State& state) {
  BoardKey key{key_of(score_of(state)), {}};
  for (const Space space : populated) {
    key.second[index(space)] = state.levels[space] + 5 * state.squadrons[space];
  }
  return key;
}

struct Board {
  State state;
  double chance = 0;
};
using Boards = std::map<BoardKey, Board>;

Boards after_battle(const Boards& boards, Space space, const Battle& battle) {
  FixedBattle fixed(battle);
  const RollCounts rolls = every_roll(fixed.prepared());
  Boards next;
  for (const auto& [key, board] : boards) {
    for (int attack_pips = 0; attack_pips < RollCounts::totals; ++attack_pips) {
      for (int defence_pips = 0; defence_pips < RollCounts::totals; ++defence_pips) {
        const auto ways = rolls.ways[attack_pips][defence_pips];
        if (ways == 0) continue;
        const State state = fixed.after(board.state, space, {attack_pips, defence_pips});
        next.try_emplace(board_key(state), Board{state}).first->second.chance +=
            board.chance * rolls.chance(ways).value;
      }
    }
    if (next.size() > most_boards) {
      throw InputError(
          fmt::format("space: these Battles can end in over {} ways; name fewer", most_boards));
    }
  }
  return next;
}

}  // namespace

std::vector<ScoreOutcome> attack(const State& state, Faction attacker,
                                 std::span<const Space> spaces) {
  const std::vector<Battle> battles = declare(state, attacker, spaces);
  Boards boards{{board_key(state), {state, 1}}};
  for (std::size_t i = 0; i < spaces.size(); ++i) {
    boards = after_battle(boards, spaces[i], battles[i]);
  }

  std::vector<ScoreOutcome> results;
  for (const auto& [key, board] : boards) {
    if (results.empty() || key_of(results.back().score) != key.first) {
      results.push_back({score_of(board.state), 0});
    }
    results.back().chance += board.chance;
  }
  if (results.size() == 1) results.front().chance = 1;  // however the sum was rounded
  std::ranges::stable_sort(results, std::greater{}, &ScoreOutcome::chance);
  return results;
}

}  // namespace coinsim::liberty
