// Internal. The two files of a training run, and the care that neither replaces newer work.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "coinsim/io/lock.h"
#include "coinsim/learn/trainer.h"
#include "coinsim/learn/weights.h"

namespace coinsim::learn {

// With `keeps_old`, what the file held is kept under another name, and a warning says so.
void save_weights(const std::string& path, std::string_view bytes, bool keeps_old);

class TrainingFiles {
 public:
  // Throws InputError if another program is training them, or if the file is not one of weights.
  TrainingFiles(const std::string& weights_path, const Shape& shape);

  const std::string& checkpoint_path() const { return checkpoint_path_; }
  // Those that were there at first, if any.
  const Weights* weights() const { return weights_ ? &*weights_ : nullptr; }

  // The run to go on with, if there is one. `start` is what the user asks to start from. Throws
  // InputError if the checkpoint is of another run than the weights or than `start`.
  std::optional<Checkpoint> resume(const Weights* start);

  // Weights that this run did not make are first kept under another name.
  void save(const Trainer& trainer, std::uint64_t progress, const std::string& label);

 private:
  std::string path_;
  std::string checkpoint_path_;
  io::Lock weights_lock_;
  io::Lock checkpoint_lock_;
  Shape shape_;
  std::optional<Weights> weights_;
  std::string origin_;    // the checksum of the weights that the run started from
  std::string previous_;  // and of those that the file holds
  std::string written_;   // what this run last put in the file
};

}  // namespace coinsim::learn
