// Internal. The small changes to a position that a designer might make.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

struct Change {
  std::map<std::string, int> settings;  // as `edit_position` takes them
  double size = 0;                      // a point of handicap is 1, and so is each setting

  // How far it moves each thing, times the error in a chance that the evaluator may make of a step.
  std::map<std::string, double> amounts;

  // As `--set` takes it.
  std::string text() const;
  // With another that sets something else.
  Change with(const Change& other) const;
};

// Each changes one setting. `allowed` holds kinds, such as "handicap" and "pieces", or the starts
// of keys, such as "resources.french"; if empty, all are. Throws InputError at a word that fits
// none.
std::vector<Change> single_changes(const State& state, const std::vector<std::string>& allowed);

}  // namespace coinsim::liberty
