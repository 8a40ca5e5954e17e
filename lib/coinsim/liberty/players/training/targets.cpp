#include "coinsim/liberty/players/training/targets.h"

namespace coinsim::liberty {
namespace {

Outlook blend(Outlook near, const Outlook& far, Lambda lambda) {
  for (const Faction faction : all_factions) {
    near.wins[faction] += lambda.chances * (far.wins[faction] - near.wins[faction]);
  }
  for (std::size_t i = 0; i < near.margins.size(); ++i) {
    near.margins[i] += lambda.margins * (far.margins[i] - near.margins[i]);
  }
  return near;
}

}  // namespace

std::optional<Outlook> Targets::step_back(const Outlook& judged, const Chances& luck,
                                          bool was_random, Lambda lambda) {
  Outlook target = next_;
  for (const Faction faction : all_factions) {
    target.wins[faction] -= static_cast<float>(later_luck_[faction] - luck[faction]);
  }
  later_luck_ = luck;
  next_ = was_random ? judged : blend(judged, target, lambda);
  return was_random ? std::nullopt : std::optional(target);
}

}  // namespace coinsim::liberty
