#include "coinsim/falling_sky/simulate.h"

namespace coinsim::falling_sky {

using Names = std::span<const std::string_view>;

Names all_names(Faction /*any*/) {
  static constexpr std::string_view words[]{"romans", "arverni", "aedui", "belgae", "germans"};
  return words;
}

Names all_names(Leader /*any*/) {
  static constexpr std::string_view words[]{"none", "caesar", "vercingetorix", "ambiorix",
                                            "successor"};
  return words;
}

Names all_names(Region /*any*/) {
  static constexpr std::string_view words[]{
      "morini",   "nervii",   "atrebates", "sugambri",  "ubii",      "treveri",
      "carnutes", "mandubii", "veneti",    "pictones",  "bituriges", "aedui",
      "sequani",  "arverni",  "britannia", "provincia", "cisalpina"};
  return words;
}

Names all_names(Tribe /*any*/) {
  static constexpr std::string_view words[]{
      "menapii",      "morini",   "eburones",    "nervii",   "bellovaci", "atrebates", "remi",
      "suebi-north",  "sugambri", "suebi-south", "ubii",     "treveri",   "carnutes",  "aulerci",
      "mandubii",     "senones",  "lingones",    "veneti",   "namnetes",  "pictones",  "santones",
      "bituriges",    "aedui",    "sequani",     "helvetii", "arverni",   "cadurci",   "volcae",
      "catuvellauni", "helvii",   "colony"};
  return words;
}

Names all_names(Scenario /*any*/) { return Volume::scenarios; }

Names all_names(Senate /*any*/) {
  static constexpr std::string_view words[]{"uproar", "intrigue", "adulation", "none"};
  return words;
}

Names all_names(Solo /*any*/) {
  static constexpr std::string_view words[]{"no", "yes", "hard", "easy"};
  return words;
}

Names all_names(SoloOutcome /*any*/) {
  static constexpr std::string_view words[]{"defeat", "lesser win", "greater win"};
  return words;
}

}  // namespace coinsim::falling_sky
