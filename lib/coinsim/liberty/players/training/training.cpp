#include "coinsim/liberty/players/training/training.h"

#include "coinsim/chance/ranges.h"
#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/players/training/starts.h"
#include "coinsim/liberty/players/training/targets.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::liberty {
namespace {

constexpr std::int64_t batch_games = 400;
constexpr std::int64_t warm_up_batch_games = 1000;
// Games are decided in their last Campaign, so that is played so many times more.
constexpr std::uint64_t last_campaigns = 2;
constexpr std::size_t batches_kept = 2;  // so each game is learned twice

// How far training has come, from 0 to 1, after the warm-up.
float progress_at(const TrainingConfig& config, std::int64_t game) {
  return std::max(
      0.0F, static_cast<float>(game - config.warm_up_games) / static_cast<float>(config.games));
}

// Before the last Campaign the evaluator measures nearly all the luck, so the chances can bear
// more. Without that, what lasts all game, such as a handicap, would be learned very slowly.
Lambda lambda_at(float progress, const Calendar& calendar) {
  const float falling = std::max(0.5F, 0.7F - progress);
  return {calendar.year < calendar.last_year ? 0.95F : falling, falling};
}

// Keeps the positions of a game that the evaluator is asked about, and now and then makes a turn
// random or plays a Stroke for no reason, so that it sees what bad choices lead to.
class SampleCollector : public Player {
 public:
  struct Position {
    State state;
    Chances luck;  // of the game so far
    Strokes strokes = Strokes::on_offer;
    bool explored = false;  // what was done from here was random
  };

  SampleCollector(Game& game, const LuckMeter& meter, int explores_one_in)
      : game_(game), meter_(meter), players_(game.players), one_in_(explores_one_in) {
    game.players = {this, this, this, this};
  }

  void act(Action& action) override {
    if (action.terms.kind == Terms::Kind::turn) {
      positions.push_back({action.state, meter_.total, Strokes::declined,
                           game_.choices.stream.below(one_in_) == 0});
      if (positions.back().explored) return random_.act(action);
    }
    players_[action.faction]->act(action);
  }
  Answer answer(Game& game, const Question& question) override {
    if (question.topic == Topic::stroke && !game.non_players.has(question.faction) &&
        game.choices.stream.below(4 * one_in_) == 0 &&
        open_answers(game, question).has(Answer::yes)) {
      positions.back().explored = true;
      return Answer::yes;
    }
    return players_[question.faction]->answer(game, question);
  }

  std::vector<Position> positions;

 private:
  Game& game_;
  const LuckMeter& meter_;

  PerFaction<Player*> players_;
  int one_in_;
  RandomPlayer random_;
};

// Returns the start of the last Campaign, if the game came to it.
std::optional<State> play_and_label(const Simulation& table, bool warming_up, float progress,
                                    RandomStreams streams, learn::Examples& examples) {
  Rollout rollout(table, streams);
  Game& game = rollout.game;
  LuckMeter meter(table.evaluator, seating_of(game), game.state.calendar);
  if (!warming_up) game.observer = &meter;
  SampleCollector collector(game, meter, warming_up ? 6 : 50);
  std::optional<Ending> ending;
  std::optional<State> last_campaign;
  while (!ending) {
    if (!last_campaign && game.state.calendar.year == game.state.calendar.last_year) {
      last_campaign = game.state;
    }
    collector.positions.push_back({game.state, meter.total});
    begin_card(game, rollout.deck, streams);
    // The meter would see the card only once play has begun.
    if (!warming_up) meter.saw(step::Turned{game.state.calendar.current}, game.state);
    collector.positions.push_back({game.state, meter.total});
    ending = play_card(game);
  }

  // The warm-up's games stand for every kind of table, until those have been played.
  const Seating seating = warming_up ? Seating{FactionSet::from_bits(streams.game % 16),
                                               static_cast<Solo>(streams.game / 16 % 2)}
                                     : seating_of(game);
  Judge judge(table.evaluator);
  learn::Example example;
  Targets targets(outlook_at_end(game.state, ending->winner), meter.total);
  for (std::size_t left = collector.positions.size(); left-- > 0;) {
    const auto& [state, luck, strokes, explored] = collector.positions[left];
    judge.anchor(state, seating);
    const auto target =
        targets.step_back(judge(state, seating, strokes), luck, explored && !warming_up,
                          lambda_at(progress, state.calendar));
    if (!target) continue;
    describe_position(state, seating, strokes, example);
    example.target = judgement_for(*target, state);
    examples.add(example);
  }
  return last_campaign;
}

void add_game(const TrainingConfig& config, std::int64_t number, const Evaluator& evaluator,
              learn::Examples& examples) {
  RandomStreams streams{config.seed, chance::first_game::of_training + number};
  chance::Stream stream(streams.seed, streams.game, chance::training_table_lane);
  Simulation table =
      table_at(config.starts[stream.below(static_cast<int>(config.starts.size()))], stream);
  table.evaluator = evaluator;
  const bool warming_up = number < config.warm_up_games;
  if (warming_up) {
    table = Lineup{.play = in_every_seat(Play::non_player), .evaluator = evaluator}.from(
        table.position);
  }
  if (config.varied) {
    vary_rules(table.position.rules, stream);
    vary_position(table.position, stream);
  }
  const float progress = progress_at(config, number);
  const auto last_campaign = play_and_label(table, warming_up, progress, streams, examples);
  for (std::uint64_t left = last_campaigns; left > 0 && last_campaign && !warming_up; --left) {
    table.position = *last_campaign;
    if (config.varied) vary_position(table.position, stream);
    streams.game += chance::first_game::of_replays;
    play_and_label(table, false, progress, streams, examples);
  }
}

learn::Examples play_batch(const TrainingConfig& config, sim::Range games,
                           const Evaluator& evaluator) {
  using Block = std::optional<learn::Examples>;
  learn::Examples batch(network_shape());
  const auto play = [&](sim::Range range, Block& block) {
    block.emplace(network_shape());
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

}  // namespace

void train(learn::Trainer& trainer, const TrainingConfig& config, std::int64_t games_done,
           const std::function<bool(const TrainingProgress&)>& report) {
  const std::int64_t warm_up = config.warm_up_games;
  std::vector<learn::Examples> recent;
  while (games_done < warm_up + config.games) {
    const bool warming_up = games_done < warm_up;
    const sim::Range games{games_done,
                           warming_up ? std::min(warm_up, games_done + warm_up_batch_games)
                                      : std::min(warm_up + config.games, games_done + batch_games)};
    const Evaluator evaluator(
        std::make_shared<const learn::Weights>(learn::Weights{trainer.networks()}));
    if (games_done <= warm_up) recent.clear();
    if (recent.size() == batches_kept) recent.erase(recent.begin());
    recent.push_back(play_batch(config, games, evaluator));
    const learn::Loss loss = learn::loss_of(evaluator.weights().networks, recent.back());

    const float progress = progress_at(config, games_done);
    chance::Stream stream(config.seed, chance::first_game::of_training + games_done,
                          chance::training_order_lane);
    trainer.learn(recent, config.learning_rate * (1 - 0.9F * progress), stream, config.threads);
    games_done = games.end;
    if (!report({games_done, loss})) return;
  }
}

}  // namespace coinsim::liberty
