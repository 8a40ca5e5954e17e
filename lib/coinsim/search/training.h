// Internal. Teaching the evaluator from games that it plays, by temporal differences.
#pragma once

#include "coinsim/chance/ranges.h"
#include "coinsim/learn/trainer.h"
#include "coinsim/learn/weights.h"
#include "coinsim/search/luck.h"
#include "coinsim/search/targets.h"
#include "coinsim/seats/rollout.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::search {

// The margins say more than the result does. Weights averaged over a few thousand games play best.
inline constexpr learn::Training training_method{.value_weight = 2, .averaged_steps = 3000};

template <class V>
struct TrainingConfig {
  std::vector<State<V>> starts;
  std::int64_t games = 0;          // with `quick` in some seats
  std::int64_t warm_up_games = 0;  // before those: non-players, with some random turns
  float learning_rate = 0.0007F;   // at first; it falls to a tenth
  std::uint64_t seed = sim::default_seed;
  int threads = 0;
  bool varied = false;  // some games have other rules, or a lopsided start

  // How far training has come, from 0 to 1, after the warm-up.
  float progress_at(std::int64_t game) const {
    return std::max(0.0F, static_cast<float>(game - warm_up_games) / static_cast<float>(games));
  }
};

struct TrainingProgress {
  std::int64_t games_done;  // the warm-up's included
  learn::Loss loss;         // on the last games, before they were learned
};

inline bool one_in(int many, chance::Stream& stream) { return stream.below(many) == 0; }

// From -`most` to `most`, and more often small than large.
inline int small_change(int most, chance::Stream& stream) {
  const int reach = 1 + stream.below(most);
  return stream.below(2 * reach + 1) - reach;
}

// Who plays. Most people play alone against the non-players, or ask about a table of four.
template <class V>
Simulation<V> table_at(const State<V>& start, chance::Stream& stream) {
  Simulation<V> table{start, in_every_seat<V>(Play::non_player)};
  const int kind = stream.below(100);
  const FactionSet<V> players = kind < V::Search::percent_alone
                                    ? FactionSet<V>(static_cast<Faction<V>>(kind % 4))
                                : kind < 86 ? V::seats
                                : kind < 92 ? FactionSet<V>{}
                                            : FactionSet<V>::from_bits(stream.below(16));
  for (const auto faction : players) table.play[faction] = Play::quick;
  if (players.size() == 1 && one_in(8, stream)) {
    table.solo = one_in(2, stream) ? V::Solo::no : V::Solo::hard;
  }
  V::Search::vary_table(table, stream);
  return table;
}

// Keeps the positions of a game that the evaluator is asked about, and now and then makes a turn
// random or pre-empts a card for no reason, so that it sees what bad choices lead to.
template <class V>
class SampleCollector : public Player<V> {
 public:
  struct Position {
    State<V> state;
    Chances<V> luck;  // of the game so far
    Offers offers = Offers::to_come;
    bool explored = false;  // what was done from here was random
  };

  SampleCollector(Game<V>& game, const Chances<V>& luck, int explores_one_in)
      : luck_(luck), players_(game.players), one_in_(explores_one_in) {
    game.players.fill(this);
  }

  void act(Action<V>& action) override {
    if (action.is_turn()) {
      positions.push_back(
          {action.state, luck_, Offers::declined, one_in(one_in_, action.game.choices.stream)});
      if (positions.back().explored) return random_.act(action);
    }
    players_[action.faction]->act(action);
  }

  Answer answer(Game<V>& game, const Question<V>& question) override {
    const bool is_offer =
        V::pre_empts(question.topic) && !V::Search::is_part_of_turn(question.topic);
    if (is_offer && !game.non_players.has(question.faction) &&
        one_in(4 * one_in_, game.choices.stream) && open_answers(game, question).has(Answer::yes)) {
      positions.back().explored = true;
      return Answer::yes;
    }
    return players_[question.faction]->answer(game, question);
  }

  std::vector<Position> positions;

 private:
  const Chances<V>& luck_;
  typename V::template PerFaction<Player<V>*> players_;
  int one_in_;
  typename V::Search::RandomPlayer random_;
};

// Returns the start of the last year, if the game came to it.
template <class V>
std::optional<State<V>> play_and_label(const Simulation<V>& table, bool warming_up, float progress,
                                       RandomStreams streams, learn::Examples& examples) {
  Rollout<V> rollout(table, streams);
  Game<V>& game = rollout.game;
  LuckMeter<V> meter(table.evaluator, seating_of(game), game.state.calendar);
  if (!warming_up) game.observer = &meter;
  SampleCollector<V> collector(game, meter.total, warming_up ? 6 : 50);
  std::optional<typename V::Ending> ending;
  std::optional<State<V>> last_year;
  while (!ending) {
    if (!last_year && game.state.calendar.is_last_year()) last_year = game.state;
    collector.positions.push_back({game.state, meter.total});
    begin_card(game, rollout.deck, streams);
    // The meter would see the card only once play has begun.
    if (!warming_up) meter.saw(Turned<V>{game.state.calendar.current}, game.state);
    collector.positions.push_back({game.state, meter.total});
    ending = play_card(game);
  }

  // The warm-up's games stand for every kind of table, until those have been played.
  const Seating<V> seating =
      warming_up ? V::Search::warm_up_seating(streams.game) : seating_of(game);
  Judge<V> judge(table.evaluator);
  learn::Example example;
  Targets<V> targets(outlook_at_end<V>(game.state, ending->winner), meter.total);
  for (std::size_t left = collector.positions.size(); left-- > 0;) {
    const auto& [state, luck, offers, explored] = collector.positions[left];
    judge.anchor(state, seating);
    const auto target =
        targets.step_back(judge(state, seating, offers), luck, explored && !warming_up,
                          V::Search::lambda_at(progress, state.calendar));
    if (!target) continue;
    describe_position(state, seating, offers, example);
    example.target = judgement_for(*target, state);
    examples.add(example);
  }
  return last_year;
}

template <class V>
void add_game(const TrainingConfig<V>& config, std::int64_t number, const Evaluator<V>& evaluator,
              learn::Examples& examples) {
  RandomStreams streams{config.seed, chance::first_game::of_training + number};
  chance::Stream stream(streams.seed, streams.game, chance::training_table_lane);
  Simulation<V> table =
      table_at<V>(config.starts[stream.below(static_cast<int>(config.starts.size()))], stream);
  const bool warming_up = number < config.warm_up_games;
  if (warming_up) table = {table.position, in_every_seat<V>(Play::non_player)};
  table.evaluator = evaluator;
  if (config.varied) {
    V::Search::vary_rules(table.position, stream);
    V::Search::vary_position(table.position, stream);
  }
  const float progress = config.progress_at(number);
  const auto last_year = play_and_label(table, warming_up, progress, streams, examples);
  for (std::uint64_t left = V::Search::last_years; left > 0 && last_year && !warming_up; --left) {
    table.position = *last_year;
    if (config.varied) V::Search::vary_position(table.position, stream);
    streams.game += chance::first_game::of_replays;
    play_and_label(table, false, progress, streams, examples);
  }
}

template <class V>
learn::Examples play_batch(const TrainingConfig<V>& config, sim::Range games,
                           const Evaluator<V>& evaluator) {
  using Block = std::optional<learn::Examples>;
  learn::Examples batch(V::Search::shape());
  const auto play = [&](sim::Range range, Block& block) {
    block.emplace(V::Search::shape());
    for (auto number = range.begin; number < range.end; ++number) {
      add_game(config, number, evaluator, *block);
    }
  };
  sim::in_order<Block>({.range = games, .size = 4, .threads = config.threads}, play,
                       [&](const Block& block) {
                         batch.add(*block);
                         return true;
                       });
  return batch;
}

// Goes on from `games_done`. Calls `report` after each batch of games, and stops if it says no.
template <class V>
void train(learn::Trainer& trainer, const TrainingConfig<V>& config, std::int64_t games_done,
           const std::function<bool(const TrainingProgress&)>& report) {
  constexpr std::int64_t batch_games = 400;
  constexpr std::int64_t warm_up_batch_games = 1000;
  constexpr std::size_t batches_kept = 2;  // so each game is learned twice
  const std::int64_t warm_up = config.warm_up_games;
  std::vector<learn::Examples> recent;
  while (games_done < warm_up + config.games) {
    const sim::Range games{games_done,
                           games_done < warm_up
                               ? std::min(warm_up, games_done + warm_up_batch_games)
                               : std::min(warm_up + config.games, games_done + batch_games)};
    const Evaluator<V> evaluator(
        std::make_shared<const learn::Weights>(learn::Weights{trainer.networks()}));
    if (games_done <= warm_up) recent.clear();
    if (recent.size() == batches_kept) recent.erase(recent.begin());
    recent.push_back(play_batch(config, games, evaluator));
    const learn::Loss loss = learn::loss_of(evaluator.weights().networks, recent.back());
    chance::Stream stream(config.seed, chance::first_game::of_training + games_done,
                          chance::training_order_lane);
    trainer.learn(recent, config.learning_rate * (1 - 0.9F * config.progress_at(games_done)),
                  stream, config.threads);
    games_done = games.end;
    if (!report({games_done, loss})) return;
  }
}

}  // namespace coinsim::search
