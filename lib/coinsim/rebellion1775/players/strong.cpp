#include "coinsim/rebellion1775/players/greedy.h"
#include "coinsim/rebellion1775/players/players.h"
#include "coinsim/sim/race.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr std::size_t turns_tried = 12;
constexpr std::int64_t rollouts = 144;
constexpr int turns_ahead = 6;
constexpr float widest_bias = 0.3F;

// Two copies of a card are the same card.
bool same_outcome(const Turn& one, const Turn& other) {
  const auto names = [](const Turn& turn) {
    std::vector<std::string_view> spent;
    for (const CardId card : turn.spent()) spent.emplace_back(turn.deck()[card].name);
    return spent;
  };
  return one.state() == other.state() && names(one) == names(other);
}

}  // namespace

std::vector<Turn> good_turns(const Turn& turn, const OddsTable& odds, std::size_t most,
                             chance::Stream& stream) {
  std::vector<Turn> turns;
  const auto add = [&](const Bias& bias) {
    if (turns.size() == most) return;
    Turn tried = turn;
    play_greedily(tried, odds, bias);
    const auto same = [&](const Turn& other) { return same_outcome(tried, other); };
    if (std::ranges::none_of(turns, same)) turns.push_back(std::move(tried));
  };
  add({});
  const CardSet cards = turn.hand() & turn.deck().movement;
  for (const CardId card : cards) add({card});
  for (std::size_t attempt = 0; attempt < 3 * most && turns.size() < most; ++attempt) {
    constexpr int grades = 100;
    Bias bias;
    if (cards && attempt % 2 == 1) bias.card = any_of(cards, stream);
    for (const AreaId area : turn.box().board.areas) {
      bias.toward[area] = widest_bias * (stream.below(grades) - grades * 0.7F) / grades;
    }
    add(bias);
  }
  return turns;
}

float look_ahead(const Turn& turn, const OddsTable& odds, RandomStreams streams) {
  const Board& board = turn.box().board;
  QuickPlayer quick(board, odds);
  Game game(turn.box(), {{&quick, &quick}}, streams);
  game.take_over(turn);
  for (int ahead = 0; ahead < turns_ahead && !game.state().over; ++ahead) game.play_turn();
  return judge(board, game.state(), turn.side());
}

void StrongPlayer::play(Turn& turn) {
  std::vector<Turn> options = good_turns(turn, odds_, turns_tried, stream_);
  const std::uint64_t seed = stream_.next();
  const auto roll_out = [&](std::size_t option, std::uint64_t trial) {
    return look_ahead(options[option], odds_, {seed, trial});
  };
  turn = std::move(options[sim::best_of(options.size(), rollouts, roll_out)]);
}

}  // namespace coinsim::rebellion1775
