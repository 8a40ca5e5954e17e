#include "coinsim/record/notation.h"

namespace coinsim::record {

Cited reason_of(const Reasoned& reasoned) {
  const std::string_view box = reasoned.box;
  const std::string_view rule = box.substr(0, box.find(':'));
  const auto roll = reasoned.roll == 0 ? "" : fmt::format(" [rolled {}]", reasoned.roll);
  return {rule, std::string(box.substr(rule.size() + 2)) + roll};
}

bool Words::skip(std::string_view word) {
  if (text::same_word(peek(), word)) return ++next_ != 0;
  if (word.find('-') == std::string_view::npos) return false;
  return take_spaced([=](std::string_view typed) { return text::same_word(typed, word); });
}

std::string_view Words::take(std::string_view wanted) {
  if (empty()) {
    throw InputError(fmt::format("{} is missing after {}", wanted, text::quote(words_.back())));
  }
  return words_[next_++];
}

int Words::number(int least, int most) {
  const std::string_view word = take("a number");
  const auto value = text::to_integer(word);
  if (!value || *value < least || *value > most) {
    throw InputError(
        fmt::format("{} should be a whole number from {} to {}", text::quote(word), least, most));
  }
  return static_cast<int>(*value);
}

namespace {

std::string unpunctuated(std::string_view words) {
  std::string slug = text::slug(words, '-');
  std::erase_if(
      slug, [](char c) { return std::string_view(".,:!'\"").find(c) != std::string_view::npos; });
  return text::slug(slug, '-');
}

}  // namespace

std::vector<int> places_titled(std::string_view words, std::span<const std::string_view> titles) {
  const std::string typed = unpunctuated(words);
  std::vector<int> places;
  for (int at = 0; at < std::ssize(titles); ++at) {
    const std::string slug = unpunctuated(titles[at]);
    if (slug == typed) return {at};
    if (('-' + slug).find('-' + typed) != std::string::npos) places.push_back(at);
  }
  return places;
}

}  // namespace coinsim::record
