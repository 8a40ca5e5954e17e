// Internal. What a volume's `Analysis` need not supply, unless it differs.
#pragma once

#include "coinsim/search/volume.h"

namespace coinsim::analysis {

using namespace search;

struct AnalysisDefaults {
  // Plays the last year of a game for its shares of a win, if there is a better way than card by
  // card, and returns whether it did.
  static bool finish_for_shares(auto&&... /*shares, simulation, rollout and streams*/) {
    return false;
  }

  // Counts, and then gives, what a forecast has beside the factions' chances.
  static void count_side_shares(const auto& /*wins*/, auto& /*tally*/) {}
  static void complete(auto& /*forecast*/, const auto& /*tally*/, double /*judged*/) {}

  // What an answer that pre-empts a card is called, as an option and then in a sentence.
  static std::string offer_name(const auto& /*answered*/) { return {}; }
  static std::string offer_title(auto /*topic*/) { return {}; }

  // A sentence, if an option holds back so that an ally does not win by the other.
  static std::string restraint(const auto&... /*the faction, and both options*/) { return {}; }

  // A setting's value as `--set` takes it.
  static std::string value_text(std::string_view /*key*/, int value) {
    return std::to_string(value);
  }
};

}  // namespace coinsim::analysis
