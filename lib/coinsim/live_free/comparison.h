// Internal. What the charge and initiative queries share: traits, and chances set side by side.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "coinsim/live_free/trait_file.h"
#include "coinsim/text/format.h"

namespace coinsim::live_free {

// A chance with no option, and below it each chance with one, and the difference.
class Comparison {
 public:
  Comparison(std::string_view heading, double without)
      : without_(without),
        text_(fmt::format("{}\n{}\n", heading, line("with no option", without))) {}

  void add(std::string_view option, double chance) {
    text_ += fmt::format("{}  {:+5.1f} points\n", line(fmt::format("with {}", option), chance),
                         100 * (chance - without_));
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static std::string line(std::string_view label, double chance) {
    return fmt::format("  {:<28}{:>7}", label, text::percent(chance));
  }

  double without_;
  std::string text_;
};

// For an input with the members `traits` and `trait`.
void declare_traits(auto& q) {
  q.parsed(
       "traits", [](auto& in) -> auto& { return in.traits; }, load_traits,
       "A TOML file of personality traits")
      .called("FILE");
  q.parsed(
       "trait", [](auto& in) -> auto& { return in.trait; }, std::identity{},
       "The Leader's trait, by its name in that file")
      .called("NAME");
}

}  // namespace coinsim::live_free
