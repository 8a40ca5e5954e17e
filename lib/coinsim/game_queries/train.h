// Internal. `train`, for any volume.
#pragma once

#include "coinsim/game_queries/match.h"
#include "coinsim/learn/training_files.h"
#include "coinsim/search/training.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/progress.h"

namespace coinsim::game_queries {

// A checkpoint has one number for the games done and, in its low bits, the length of the warm-up.
inline constexpr int warm_up_bits = 22;
inline constexpr std::int64_t most_warm_up = (1 << warm_up_bits) - 1;

template <class V>
struct TrainInput : PositionInput<V> {
  std::string save_weights;
  std::int64_t games = V::Search::training_games;
  std::optional<std::int64_t> warm_up;
  double rate = 0.0007;
  std::optional<Evaluator<V>> start;
  std::string champion;
  std::int64_t match_games = 8000;

  void check(const sim::Plan& plan) const {
    if (save_weights.empty() || save_weights == "-") {
      throw InputError("output: name the weights' file, as in -o my.weights");
    }
    if (plan.precision > 0) throw InputError("precision: cannot be used with train; give --games");
    if (champion.empty()) return;
    // One that cannot be read or replaced is refused now, and not after an hour.
    Evaluator<V>::load(champion);
    io::Destination(champion).require_writable_folder();
    if (std::error_code absent; std::filesystem::equivalent(champion, save_weights, absent)) {
      throw InputError("champion: must be another file than the one being trained");
    }
  }
};

// The champion's file is replaced only if the new weights are clearly better than it is now.
template <class V>
std::string challenge(const TrainInput<V>& in, const TrainingConfig<V>& config, sim::Plan plan) {
  const io::Lock lock(in.champion);
  plan.trials = in.match_games;
  const MatchResult match = play_until_clear<V>({{.evaluator = Evaluator<V>::load(in.save_weights)},
                                                 {.evaluator = Evaluator<V>::load(in.champion)},
                                                 config.starts},
                                                plan);
  const bool wins = match.verdict() == MatchResult::Verdict::better;
  if (wins) {
    learn::save_weights(in.champion, io::read_bytes(in.save_weights, learn::largest_weights_file),
                        true);
  }
  return fmt::format("Against three of {} the new weights won {} of {}, where equals win 25%. {}",
                     in.champion, text::percent(match.share), text::counted(match.games, "game"),
                     wins ? "They have taken its place." : "It stays as it was.");
}

template <class V>
void write_training(const TrainInput<V>& in, const sim::Plan& plan, query::Table& out) {
  using Search = typename V::Search;
  in.check(plan);
  learn::TrainingFiles files(in.save_weights, Search::shape());
  const learn::Weights* given = in.start ? &in.start->weights() : nullptr;
  auto saved = files.resume(given);
  const bool resumes = saved.has_value();
  // Weights without their checkpoint are trained further.
  const learn::Weights* start = given != nullptr ? given : files.weights();
  if (!resumes) {
    saved = learn::Checkpoint{start != nullptr
                                  ? learn::Trainer(start->networks, training_method)
                                  : learn::Trainer(Search::shape(), plan.seed, training_method)};
  }
  learn::Trainer& trainer = saved->trainer;
  std::string& label = saved->label;
  const auto first = static_cast<std::int64_t>(saved->progress >> warm_up_bits);
  const auto usual_warm_up = resumes ? static_cast<std::int64_t>(saved->progress & most_warm_up)
                             : start == nullptr ? std::min<std::int64_t>(30'000, 2 * plan.trials)
                                                : 0;

  TrainingConfig<V> config{.starts = starts_of(in),
                           .games = plan.trials,
                           .warm_up_games = in.warm_up.value_or(usual_warm_up),
                           .learning_rate = static_cast<float>(in.rate),
                           .seed = plan.seed,
                           .threads = plan.threads};
  const std::string house_rules = Search::label_ending(config.starts[0]);
  config.varied = !in.position && house_rules.empty();
  if (first > 0 && !Search::is_trained_under(label, config.starts[0])) {
    throw InputError(
        fmt::format("{} is from training under other rules ({}); give those again, or name a new "
                    "file and start from --weights {}",
                    files.checkpoint_path(), label, in.save_weights));
  }
  out.columns({{"games"}, {"chance_loss"}, {"margin_loss"}});
  out.chart({query::Shape::lines, "Loss on games not yet learned", {"games"}, {"chance_loss"}});

  const sim::InterruptScope scope(plan.interactive);
  sim::Progress progress(config.warm_up_games + config.games - first,
                         plan.interactive ? "games" : "");
  std::vector<query::Row> rows;
  const auto save = [&](std::int64_t games) {
    label = text::counted(games, "game") +
            (config.varied ? std::string(Search::varied_ending) : house_rules);
    files.save(trainer, static_cast<std::uint64_t>(games) << warm_up_bits | config.warm_up_games,
               label);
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
      first > 0 ? fmt::format(", resumed from {}", text::with_commas(first)) : "",
      files.checkpoint_path(), sim::interrupted() ? "run the same command" : "give more --games"));
  if (!in.champion.empty() && !sim::interrupted()) out.note(challenge(in, config, plan));
  for (const query::Row& row : rows) out.row(row);
}

template <class V>
query::Query train_query() {
  using In = TrainInput<V>;
  query::Declare<In> q("train", "Make weights for the evaluator, from games that it plays");
  q.example("-o my.weights");
  q.example("-o more.weights --weights built-in --games 20000 --rate 0.0003");
  q.example(fmt::format("-o variant.weights --weights built-in --games 5000 --set {}",
                        V::Queries::a_rule_setting));
  q.string("save_weights", &In::save_weights, "the file to make, which -o also names")
      .called("FILE")
      .destination();
  q.output_is("save_weights");
  q.trials("games", &In::games,
           "to play with `quick` in some seats, those already played included");
  q.integer("warm_up", &In::warm_up, 0, most_warm_up,
            "games of non-players before those; by default up to 30,000, or none from --weights");
  q.real("rate", &In::rate, 1e-6, 0.01, "the learning rate at first; it falls to a tenth");
  q.parsed(
       "weights", &In::start,
       [](const std::string& path) { return std::optional(read_evaluator<V>(path)); },
       "weights to start from: a file, or built-in")
      .called("FILE");
  q.string("champion", &In::champion,
           "a file of weights that the new ones replace, if they then win a match against it; it "
           "is kept as FILE.bak")
      .called("FILE")
      .destination();
  q.integer("match_games", &In::match_games, 4, 1'000'000,
            "the most games of that match; it stops once the result is clear");
  declare_starts<V>(q);
  q.table(write_training<V>);
  return q;
}

}  // namespace coinsim::game_queries
