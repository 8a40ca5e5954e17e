// Internal. Steps as sentences, for a reader who does not know the notation.
#pragma once

#include "coinsim/analysis/clauses.h"
#include "coinsim/analysis/volume.h"
#include "coinsim/record/notation.h"
#include "coinsim/series/cards.h"

namespace coinsim::analysis {

// One faction's orders, with no other's between them.
template <class V>
class RunOfOrders {
 public:
  explicit RunOfOrders(Faction<V> who) : faction(who) {}

  void add(const Ordered<V>& ordered) {
    const auto [verb, spaces] = V::Analysis::activity_and_space(ordered);
    auto found = std::ranges::find(activities_, verb, &Activity::verb);
    if (found == activities_.end()) found = activities_.insert(found, {verb});
    found->spaces |= spaces;
  }

  std::string sentence() const {
    Clauses parts;
    for (const auto& [verb, spaces] : activities_) {
      Clauses places;
      for (const auto space : spaces) places.push_back(title(space));
      parts.push_back(activity_name(verb) +
                      (!spaces                          ? ""
                       : V::Analysis::travels.has(verb) ? " to "
                                                        : " in ") +
                      text::listed(places));
    }
    return fmt::format("{}: {}.", title(faction), text::join(parts, "; "));
  }

  Faction<V> faction;

 private:
  struct Activity {
    Verb<V> verb;
    typename V::SpaceSet spaces;
  };
  std::vector<Activity> activities_;
};

// One for each faction's run of orders on that card, such as "British: Muster in Boston and
// Norfolk; Skirmish in New York." An Event is told with what it does.
template <class V>
Clauses sentences_for(const std::vector<Step<V>>& steps, Card<V> card) {
  Clauses sentences;
  std::optional<RunOfOrders<V>> run;
  const auto tell = [&](Faction<V> faction, const std::string& words) {
    sentences.push_back(fmt::format("{}: the {}", title(faction), words));
    run.reset();
  };
  for (const Step<V>& step : steps) {
    const auto* answered = std::get_if<Answered<V>>(&step);
    if (answered != nullptr && V::pre_empts(answered->topic) && answered->answer == Answer::yes) {
      tell(answered->faction, V::Analysis::offer_title(answered->topic) + '.');
    }
    const auto* ordered = std::get_if<Ordered<V>>(&step);
    if (ordered == nullptr || V::Search::endings.has(ordered->order.verb)) continue;
    if (const auto verb = ordered->order.verb;
        verb == Verb<V>::unshaded || verb == Verb<V>::shaded) {
      tell(ordered->faction,
           fmt::format("{}Event. {}",
                       has_shaded_half(card) ? fmt::format("{} ", word_for(verb)) : "",
                       summary_of(card, verb == Verb<V>::shaded ? series::Half::shaded
                                                                : series::Half::unshaded)));
      continue;
    }
    if (!run || run->faction != ordered->faction) {
      run.emplace(ordered->faction);
      sentences.emplace_back();
    }
    run->add(*ordered);
    sentences.back() = run->sentence();
  }
  return sentences;
}

}  // namespace coinsim::analysis
