#include "coinsim/liberty/pictures/turn_words.h"

#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/notation/words/cards.h"
#include "coinsim/liberty/rules/commands/action.h"
#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

// One faction's orders, with no other's between them.
class RunOfOrders {
 public:
  explicit RunOfOrders(Faction who) : faction(who) {}

  void add(const Order& order) {
    const Verb verb = activity_of(order.verb, faction);
    auto found = std::ranges::find(activities_, verb, &Activity::verb);
    if (found == activities_.end()) found = activities_.insert(found, {verb});
    if (order.space && order.verb != Verb::displace) found->spaces |= *order.space;
  }

  std::string sentence() const {
    std::vector<std::string> parts;
    for (const auto& [verb, spaces] : activities_) {
      std::vector<std::string> places;
      for (const Space space : spaces) places.push_back(title(space));
      const bool travels = VerbSet{Verb::march, Verb::garrison, Verb::scout}.has(verb);
      parts.push_back(activity_name(verb) +
                      (!spaces   ? ""
                       : travels ? " to "
                                 : " in ") +
                      text::listed(places));
    }
    return fmt::format("{}: {}.", title(faction), text::join(parts, "; "));
  }

  Faction faction;

 private:
  struct Activity {
    Verb verb;
    SpaceSet spaces;
  };
  std::vector<Activity> activities_;
};

std::string event_sentence(const step::Ordered& ordered, Card card) {
  const Verb verb = ordered.order.verb;
  return fmt::format("{}: the {}Event. {}", title(ordered.faction),
                     has_shaded_half(card) ? fmt::format("{} ", word_for(verb)) : "",
                     summary_of(card, verb == Verb::shaded ? Half::shaded : Half::unshaded));
}

}  // namespace

std::vector<std::string> sentences_for(std::span<const Step> steps, Card card) {
  std::vector<std::string> sentences;
  std::optional<RunOfOrders> run;
  const auto tell = [&](std::string sentence) {
    sentences.push_back(std::move(sentence));
    run.reset();
  };
  for (const Step& step : steps) {
    if (const auto* answered = std::get_if<step::Answered>(&step)) {
      const bool is_stroke = answered->topic == Topic::stroke;
      if ((is_stroke || answered->topic == Topic::treaty) && answered->answer == Answer::yes) {
        tell(fmt::format("{}: {}.", title(answered->faction),
                         is_stroke ? "the Brilliant Stroke" : "the Treaty of Alliance"));
      }
    }
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr || ordered->order.verb >= Verb::then) continue;
    if (ordered->order.verb == Verb::unshaded || ordered->order.verb == Verb::shaded) {
      tell(event_sentence(*ordered, card));
      continue;
    }
    if (!run || run->faction != ordered->faction) {
      run.emplace(ordered->faction);
      sentences.emplace_back();
    }
    run->add(ordered->order);
    sentences.back() = run->sentence();
  }
  return sentences;
}

}  // namespace coinsim::liberty
