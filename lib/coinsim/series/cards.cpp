#include "coinsim/series/cards.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::series {

Capabilities read_capabilities(std::string_view list, std::span<const LastingCard> known) {
  using Halves = LastingCard::Halves;
  Capabilities capabilities;
  const std::string slug = text::slug(list, ' ');
  const std::vector<std::string_view> words = text::words_of(slug, " +,;");
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "none") continue;
    if (known.empty()) {
      throw InputError("no source gives this volume's Capabilities, so they are left out");
    }
    const auto card =
        std::ranges::find(known, text::to_integer(*word).value_or(0), &LastingCard::number);
    if (card == known.end()) {
      std::vector<std::string> numbers(known.size());
      std::ranges::transform(known, numbers.begin(),
                             [](const LastingCard& one) { return std::to_string(one.number); });
      throw InputError(
          fmt::format("{} is not among the Capabilities and Momentum that change a fight; use {}, "
                      "with -unshaded or -shaded",
                      text::quote(*word), text::either(numbers)));
    }
    Halves said = card->halves;
    if (word + 1 != words.end() && (word[1] == "shaded" || word[1] == "unshaded")) {
      said = *++word == "shaded" ? Halves::shaded : Halves::unshaded;
    }
    if (said == Halves::both) {
      throw InputError(fmt::format("{0} could be {0}-unshaded or {0}-shaded", card->number));
    }
    if (card->halves != Halves::both && said != card->halves) {
      throw InputError(fmt::format("only the other half of card {}, {}, changes a fight",
                                   card->number, card->title));
    }
    capabilities.add(card->number, said == Halves::shaded ? Half::shaded : Half::unshaded);
    if (capabilities.shaded(card->number) && capabilities.unshaded(card->number)) {
      throw InputError(fmt::format("only one half of card {} can be in play (5.2)", card->number));
    }
  }
  return capabilities;
}

std::vector<std::string> titles_of(const Capabilities& capabilities,
                                   std::span<const LastingCard> known) {
  std::vector<std::string> titles;
  for (const auto& [number, title, halves] : known) {
    if (capabilities.has(number)) {
      titles.push_back(fmt::format("{} {} ({})", number, title,
                                   capabilities.shaded(number) ? "shaded" : "unshaded"));
    }
  }
  return titles;
}

}  // namespace coinsim::series
