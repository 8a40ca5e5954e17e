#include "coinsim/learn/training_files.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/input.h"
#include "coinsim/io/log.h"
#include "coinsim/io/replace.h"
#include "coinsim/learn/weights.h"
#include "coinsim/text/words.h"

namespace coinsim::learn {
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

std::string checksum_of(const Networks& networks) {
  return io::digest_of(weights_bytes(networks, ""));
}

bool file_exists(const std::string& path) {
  std::error_code unreadable;
  return std::filesystem::exists(path, unreadable);
}

}  // namespace

void save_weights(const std::string& path, std::string_view bytes, bool keeps_old) {
  if (const auto backup = io::save_now(path, bytes, keeps_old); !backup.empty()) {
    io::log_warning(fmt::format("{} is replaced; what it held is kept as {}", path, backup));
  }
}

TrainingFiles::TrainingFiles(const std::string& weights_path, const Shape& shape)
    : path_(weights_path),
      checkpoint_path_(weights_path + ".checkpoint"),
      weights_lock_(path_),
      checkpoint_lock_(checkpoint_path_),
      shape_(shape) {
  if (file_exists(path_)) {
    weights_ = parse_weights(io::read_bytes(path_, largest_weights_file), shape, path_);
  }
  previous_ = weights_ ? checksum_of(weights_->networks) : "none";
}

std::optional<Checkpoint> TrainingFiles::resume(const Weights* start) {
  origin_ = start != nullptr ? checksum_of(start->networks) : previous_;
  const bool starts_elsewhere = origin_ != previous_;
  if (!file_exists(checkpoint_path_)) return std::nullopt;
  auto saved = Trainer::resume(io::read_bytes(checkpoint_path_, 4 * largest_weights_file), shape_,
                               checkpoint_path_);
  const Ancestry ancestry = take_ancestry(saved.label);
  if (weights_ && previous_ != checksum_of(saved.trainer.networks()) &&
      previous_ != ancestry.previous) {
    throw InputError(fmt::format(
        "{0} holds other weights ({2}) than {1} ({3}), so nothing is replaced; remove {1} to train "
        "{0} further, or move {0} away to resume from the checkpoint",
        path_, checkpoint_path_, weights_->label, saved.label));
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

void TrainingFiles::save(const Trainer& trainer, std::uint64_t progress, const std::string& label) {
  const std::string found = file_exists(path_) ? io::read_text_or_bytes(path_) : "";
  const Networks networks = trainer.networks();
  const std::string bytes = weights_bytes(networks, label);
  io::save_now(checkpoint_path_,
               trainer.save(progress, fmt::format("[{} {}] {}", origin_, previous_, label)));
  if (bytes != found) save_weights(path_, bytes, found != std::exchange(written_, bytes));
  previous_ = checksum_of(networks);
}

}  // namespace coinsim::learn
