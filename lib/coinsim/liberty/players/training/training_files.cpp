#include "coinsim/liberty/players/training/training_files.h"

#include <fmt/core.h>

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/input.h"
#include "coinsim/io/log.h"
#include "coinsim/io/output.h"
#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/search/features.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

// A checkpoint's label opens with "[ORIGIN PREVIOUS] ": the checksums of the weights that its run
// started from, and of those that it was saved beside. The checkpoint is saved first, so a kill may
// leave the previous weights there, and those are the only others that it may replace. Version 0.2
// wrote neither checksum.
struct Ancestry {
  std::string origin;
  std::string previous;
};

Ancestry take_ancestry(std::string& label) {
  const auto end = label.find("] ");
  if (!label.starts_with('[') || end == std::string::npos) return {};
  const auto parts = text::split(std::string_view(label).substr(1, end - 1), " ");
  Ancestry ancestry{std::string(parts.front()), std::string(parts.back())};
  label.erase(0, end + 2);
  return ancestry;
}

std::string checksum_of(const learn::Networks& networks) {
  return io::digest_of(learn::weights_bytes(networks, ""));
}

std::string checksum_of(const std::optional<Evaluator>& evaluator) {
  return evaluator ? checksum_of(evaluator->weights().networks) : "none";
}

bool file_exists(const std::string& path) {
  std::error_code unreadable;
  return std::filesystem::exists(path, unreadable);
}

}  // namespace

TrainingFiles::TrainingFiles(const std::string& weights_path)
    : path_(weights_path),
      checkpoint_path_(weights_path + ".checkpoint"),
      weights_lock_(path_),
      checkpoint_lock_(checkpoint_path_) {
  if (file_exists(path_)) {
    replaceable_ = io::read_bytes(path_, learn::largest_weights_file);
    weights_.emplace(std::make_shared<const learn::Weights>(
        learn::parse_weights(replaceable_, network_shape(), path_)));
  }
  previous_ = checksum_of(weights_);
}

std::optional<learn::Checkpoint> TrainingFiles::resume(const std::optional<Evaluator>& start) {
  origin_ = start ? checksum_of(start) : previous_;
  const bool starts_elsewhere = origin_ != previous_;
  if (!file_exists(checkpoint_path_)) {
    if (starts_elsewhere) replaceable_.clear();
    return std::nullopt;
  }
  auto saved =
      learn::Trainer::resume(io::read_bytes(checkpoint_path_, 4 * learn::largest_weights_file),
                             network_shape(), checkpoint_path_);
  const Ancestry ancestry = take_ancestry(saved.label);
  if (weights_ && previous_ != checksum_of(saved.trainer.networks()) &&
      previous_ != ancestry.previous) {
    throw InputError(fmt::format(
        "{0} holds other weights ({2}) than {1} ({3}), so nothing is replaced; remove {1} to train "
        "{0} further, or move {0} away to resume from the checkpoint",
        path_, checkpoint_path_, weights_->label(), saved.label));
  }
  if (starts_elsewhere && ancestry.origin.empty()) {
    io::log_warning("--weights is not used: this resumes from " + checkpoint_path_);
  } else if (starts_elsewhere && origin_ != ancestry.origin) {
    throw InputError(fmt::format(
        "weights: {} is of a run that did not start from these; leave --weights out to resume it, "
        "or name a new file",
        checkpoint_path_));
  }
  origin_ = ancestry.origin;
  return saved;
}

void TrainingFiles::save(const learn::Trainer& trainer, std::uint64_t progress,
                         const std::string& label) {
  if (file_exists(path_) && io::read_text_or_bytes(path_) != replaceable_) {
    io::log_warning(fmt::format("{} held other weights than this run's; they are kept as {}", path_,
                                io::keep_copy(path_)));
  }
  const learn::Networks networks = trainer.networks();
  replaceable_ = learn::weights_bytes(networks, label);
  io::save_now(checkpoint_path_,
               trainer.save(progress, fmt::format("[{} {}] {}", origin_, previous_, label)));
  io::save_now(path_, replaceable_);
  previous_ = checksum_of(networks);
}

}  // namespace coinsim::liberty
