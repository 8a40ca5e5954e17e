// Internal. The small changes to a position that a designer might make.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace coinsim::analysis {

struct Change {
  std::map<std::string, int> settings;  // as `edit_position` takes them
  double size = 0;                      // a point of handicap is 1, and so is each setting
  // How far it moves each thing, times the error in a chance that the evaluator may make of a step.
  std::map<std::string, double> amounts;

  // With another that sets something else.
  Change with(const Change& other) const;
};

struct KindOfChange {
  const char* name;
  int reach;
  double size_of_step;
  double error_of_step;
  bool only_if_named = false;
};

// Changes of one setting each, as a volume lists them.
class SingleChanges {
 public:
  // Kinds, such as "resources" and "pieces", or the starts of keys, such as "resources.french"; or
  // nothing for all.
  explicit SingleChanges(std::vector<std::string> allowed)
      : allowed_(std::move(allowed)), fitted_(allowed_.size()) {}

  // Each other value of a number that is within the kind's reach, and from `least` to `most`.
  void add(const KindOfChange& kind, const std::string& key, int now, int least, int most);
  void add(std::string_view kind, const Change& change);

  // Throws InputError, which lists those `kinds`, at an allowed word that fits no change.
  const std::vector<Change>& all(std::string_view kinds) const;

 private:
  std::vector<std::string> allowed_;
  std::vector<bool> fitted_;
  std::vector<Change> changes_;
};

}  // namespace coinsim::analysis
