#include <fmt/format.h>

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/lock.h"
#include "coinsim/io/output.h"
#include "coinsim/learn/weights.h"
#include "coinsim/liberty/analysis/studies/match.h"
#include "coinsim/liberty/players/search/features.h"
#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/players/training/training.h"
#include "coinsim/liberty/players/training/training_files.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/progress.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

// A checkpoint has one number for the games done and, in its low bits, the length of the warm-up.
constexpr int warm_up_bits = 22;
constexpr std::int64_t most_warm_up = (1 << warm_up_bits) - 1;

struct TrainInput : PositionInput {
  std::string save_weights;
  std::int64_t games = 130'000;
  std::optional<std::int64_t> warm_up;
  double rate = 0.0007;
  std::optional<Evaluator> start;
  std::string champion;
  std::int64_t match_games = 8000;
};

// The champion's file is replaced only if the new weights are clearly better than it is now.
std::string challenge(const TrainInput& in, const TrainingConfig& config, sim::Plan plan) {
  const io::Lock lock(in.champion);
  plan.trials = in.match_games;
  const MatchResult match = play_until_clear({{.evaluator = Evaluator::load(in.save_weights)},
                                              {.evaluator = Evaluator::load(in.champion)},
                                              config.starts},
                                             plan);
  const bool wins = match.verdict() == MatchResult::Verdict::better;
  if (wins) {
    save_weights(in.champion, io::read_bytes(in.save_weights, learn::largest_weights_file), true);
  }
  return fmt::format("Against three of {} the new weights won {} of {}, where equals win 25%. {}",
                     in.champion, text::percent(match.share), text::counted(match.games, "game"),
                     wins ? "They have taken its place." : "It stays as it was.");
}

void write_training(const TrainInput& in, const sim::Plan& plan, query::Table& out) {
  if (in.save_weights.empty() || in.save_weights == "-") {
    throw InputError("output: name the weights' file, as in -o my.weights");
  }
  if (plan.precision > 0) throw InputError("precision: cannot be used with train; give --games");
  if (!in.champion.empty()) {
    // One that cannot be read or replaced is refused now, and not after an hour.
    Evaluator::load(in.champion);
    io::Destination(in.champion).open();
    if (std::error_code absent; std::filesystem::equivalent(in.champion, in.save_weights, absent)) {
      throw InputError("champion: must be another file than the one being trained");
    }
  }
  TrainingFiles files(in.save_weights);
  const std::string& checkpoint_path = files.checkpoint_path();
  auto saved = files.resume(in.start);
  const bool resumes = saved.has_value();
  // Weights without their checkpoint are trained further.
  const std::optional<Evaluator>& start = in.start ? in.start : files.weights();
  const bool afresh = !start;
  if (!resumes) {
    saved = learn::Checkpoint{start ? learn::Trainer(start->weights().networks, training_method)
                                    : learn::Trainer(network_shape(), plan.seed, training_method)};
  }
  auto& [trainer, stage, label] = *saved;
  const auto games_done = static_cast<std::int64_t>(stage >> warm_up_bits);
  const auto usual_warm_up = resumes  ? static_cast<std::int64_t>(stage & most_warm_up)
                             : afresh ? std::min<std::int64_t>(30'000, 2 * plan.trials)
                                      : 0;
  TrainingConfig config{.starts = starts_of(in),
                        .games = plan.trials,
                        .warm_up_games = in.warm_up.value_or(usual_warm_up),
                        .learning_rate = static_cast<float>(in.rate),
                        .seed = plan.seed,
                        .threads = plan.threads};
  const Rules rules = config.starts[0].rules;
  config.varied = !in.position && rules == Rules{};
  if (games_done > 0 && !is_trained_under(label, rules)) {
    throw InputError(
        fmt::format("{} is from training under other rules ({}); give those again, or name a new "
                    "file and start from --weights {}",
                    checkpoint_path, label, in.save_weights));
  }

  out.columns({{"games"}, {"chance_loss"}, {"margin_loss"}});
  out.chart({query::Shape::lines, "Loss on games not yet learned", {"games"}, {"chance_loss"}});
  const sim::InterruptScope scope(plan.interactive);
  const std::int64_t first = games_done;
  sim::Progress progress(config.warm_up_games + config.games - first,
                         plan.interactive ? "games" : "");
  std::vector<query::Row> rows;
  const auto save = [&, &learned = trainer, &trained_on = label](std::int64_t games) {
    trained_on = text::counted(games, "game") +
                 (config.varied ? std::string(varied_ending) : label_ending(rules));
    files.save(learned, static_cast<std::uint64_t>(games) << warm_up_bits | config.warm_up_games,
               trained_on);
  };
  save(first);
  train(trainer, config, first, [&](const TrainingProgress& done) {
    save(done.games_done);
    rows.push_back({done.games_done, done.loss.chances, done.loss.values});
    progress.update(done.games_done - first);
    return !sim::interrupted();
  });
  out.text(fmt::format(
      "{} holds the weights after {}{}. To go on, keep {} and {}.\n", in.save_weights, label,
      first > 0 ? fmt::format(", resumed from {}", text::with_commas(first)) : "", checkpoint_path,
      sim::interrupted() ? "run the same command" : "give more --games"));
  if (!in.champion.empty() && !sim::interrupted()) out.note(challenge(in, config, plan));
  for (const query::Row& row : rows) out.row(row);
}

}  // namespace

query::Query train_query() {
  query::Declare<TrainInput> q("train", "Make weights for the evaluator, from games that it plays");
  q.example("-o my.weights");
  q.example("-o more.weights --weights built-in --games 20000 --rate 0.0003");
  q.example("-o variant.weights --weights built-in --games 5000 --set rules.victory_lead=6");
  q.string("save_weights", &TrainInput::save_weights, "the file to make, which -o also names")
      .called("FILE")
      .destination();
  q.output_is("save_weights");
  q.trials("games", &TrainInput::games,
           "to play with `quick` in some seats, those already played included");
  q.integer("warm_up", &TrainInput::warm_up, 0, most_warm_up,
            "games of non-players before those; by default up to 30,000, or none from --weights");
  q.real("rate", &TrainInput::rate, 1e-6, 0.01, "the learning rate at first; it falls to a tenth");
  q.parsed(
       "weights", &TrainInput::start,
       [](const std::string& path) { return std::optional(read_evaluator(path)); },
       "weights to start from: a file, or built-in")
      .called("FILE");
  q.string("champion", &TrainInput::champion,
           "a file of weights that the new ones replace, if they then win a match against it; it "
           "is kept as FILE.bak")
      .called("FILE")
      .destination();
  q.integer("match_games", &TrainInput::match_games, 4, 1'000'000,
            "the most games of that match; it stops once the result is clear");
  q.parsed("position", &TrainInput::position, share_position,
           "where every game starts, with its house rules; by default the three scenarios")
      .called("FILE");
  declare_settings<Volume>(q, &TrainInput::settings,
                           "change a rule or the position, as in rules.victory_lead=8");
  q.table(write_training);
  return q;
}

}  // namespace coinsim::liberty
