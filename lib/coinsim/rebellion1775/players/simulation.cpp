#include "coinsim/rebellion1775/players/simulation.h"

#include <fmt/format.h>

#include <map>
#include <span>

#include "coinsim/error.h"

namespace coinsim::rebellion1775 {
namespace {

bool same_card(const Turn& one, const Turn& other) {
  return one.movement_card() == other.movement_card();
}

bool same_targets(const Turn& one, const Turn& other) {
  return same_card(one, other) && one.entered() == other.entered();
}

// The quick player's turn, the best with each other card, and then the best for other targets. A
// short look ahead tells turns apart far more cheaply than wins in whole games do.
std::vector<Turn> short_list(const Turn& turn, const OddsTable& odds, const sim::Plan& plan) {
  constexpr std::size_t turns_screened = 32;
  constexpr std::size_t most_options = 6;
  constexpr std::int64_t most_looks = 64;
  chance::Stream stream(plan.seed, 0);  // The race numbers its games from 1.
  const std::vector<Turn> turns = good_turns(turn, odds, turns_screened, stream);
  const std::uint64_t seed = stream.next();
  std::multimap<float, const Turn*, std::greater<>> ranked;
  for (const Turn& other : std::span(turns).subspan(1)) {
    float total = 0;
    for (std::int64_t look = 0; look < std::min(most_looks, plan.trials); ++look) {
      total += look_ahead(other, odds, {seed, static_cast<std::uint64_t>(look)});
    }
    ranked.emplace(total, &other);
  }

  std::vector<Turn> kept{turns.front()};
  const auto keep_unlike = [&](std::size_t first_compared, auto alike) {
    for (const auto& entry : ranked) {
      const Turn* next = entry.second;
      const auto repeats = [&](const Turn& other) { return alike(*next, other); };
      if (kept.size() < most_options &&
          std::none_of(kept.begin() + first_compared, kept.end(), repeats)) {
        kept.push_back(*next);
      }
    }
  };
  keep_unlike(0, same_card);
  keep_unlike(1, same_targets);
  return kept;
}

}  // namespace

std::unique_ptr<Player> Simulation::seat(Side side, RandomStreams streams) const {
  const auto stream = streams.stream(side == Side::british ? RandomStreams::Lane::british
                                                           : RandomStreams::Lane::americans);
  switch (play_[side]) {
    case Play::random: return std::make_unique<RandomPlayer>(stream);
    case Play::strong: return std::make_unique<StrongPlayer>(box_.board, odds_, stream);
    case Play::quick: break;
  }
  return std::make_unique<QuickPlayer>(box_.board, odds_);
}

template <class Begin>
Ending Simulation::play_from(RandomStreams streams, Begin begin, Log* log) const {
  const auto british = seat(Side::british, streams);
  const auto americans = seat(Side::americans, streams);
  Game game(box_, {{british.get(), americans.get()}}, streams, log);
  begin(game);
  game.play_out();
  Ending ending{.rounds = game.state().round, .score = score(box_.board, game.state())};
  for (const Side side : sides) {
    ending.colonies[side] = box_.board.controlled(game.state().forces, side);
  }
  return ending;
}

Ending Simulation::play(RandomStreams streams, Log* log) const {
  return play_from(
      streams, [&](Game& game) { start_ ? game.resume(*start_) : game.set_up(); }, log);
}

std::vector<Advice> Simulation::advise(const sim::Plan& plan) const {
  if (!start_ || !start_->turn) {
    throw InputError("position: must name the faction to move, as in turn = \"patriots\"");
  }
  const Faction faction = *start_->turn;
  if (!start_->hands[faction]) {
    throw InputError(fmt::format("position: must give the hand, as cards.{}.hand", name(faction)));
  }
  if (const AreaSet battles = start_->state.forces.contested()) {
    throw InputError(fmt::format("position: the battle in {} must be fought before a turn begins",
                                 box_.board.name(battles.front())));
  }

  const std::vector<Turn> turns =
      short_list(Turn(box_, start_->state, faction, start_->hands), odds_, plan);
  const auto wins = [&](std::size_t option, std::uint64_t trial) {
    const auto begin = [&](Game& game) { game.take_over(turns[option]); };
    return play_from({plan.seed, trial}, begin).winner() == side_of(faction) ? 1.0 : 0.0;
  };
  const sim::RaceResult race =
      sim::run_race({.options = turns.size(), .score = wins, .finalists = turns.size()}, plan);
  std::vector<Advice> ranking;
  ranking.reserve(race.standings.size());
  for (const auto& standing : race.standings) ranking.push_back({turns[standing.option], standing});
  return ranking;
}

}  // namespace coinsim::rebellion1775
