#include <fmt/format.h>

#include <memory>

#include "coinsim/query/fields/declare.h"
#include "coinsim/series/queries/queries.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::series {
namespace {

struct DeckInput {
  std::size_t scenario = 0;
  int seen = 0;
  int rounds = 0;
  int within = 1;
};

struct NextRound {
  Window window;
  int within;
  bool follows_an_event;  // as far as the counts tell

  double p_after_last_seen() const { return follows_an_event ? window.p_at(1) : 0; }
};

NextRound next_round(const AnyScoring& rules, const DeckInput& in) {
  const std::vector<Window>& deck = rules.scenarios[in.scenario].deck;
  return {next_scoring(deck, in.seen, in.rounds), in.within,
          in.seen > (in.rounds == 0 ? 0 : deck[in.rounds - 1].first)};
}

std::string why_impossible(const AnyScoring& rules, const DeckInput& in) {
  const std::vector<Window>& deck = rules.scenarios[in.scenario].deck;
  if (could_be_seen(deck, in.seen, in.rounds)) return {};
  if (in.seen > deck.back().last) {
    return fmt::format("seen: the deck has {} cards (2.1)", deck.back().last);
  }
  std::vector<std::string> possible;
  for (int rounds = 0; rounds <= std::ssize(deck); ++rounds) {
    if (could_be_seen(deck, in.seen, rounds)) possible.push_back(std::to_string(rounds));
  }
  return fmt::format("rounds: the first {} cards hold {} {} cards, and not {} (2.1)", in.seen,
                     text::either(possible), rules.round, in.rounds);
}

std::string round_text(const AnyScoring& rules, const NextRound& next) {
  const Window& window = next.window;
  if (window.size() == 0) return fmt::format("No {} is left in the deck.\n", rules.round);
  const std::string where = next.within == 1
                                ? "the top unseen card"
                                : "among the next " + text::counted(next.within, "unseen card");
  std::string lines = fmt::format("The next {} is {} with a chance of exactly {}.\n", rules.round,
                                  where, text::percent(window.p_within(next.within)));
  if (!rules.last_event.empty() && next.p_after_last_seen() > 0) {
    lines += fmt::format("If the last card seen is an Event, it has {} with a chance of {}.\n",
                         rules.last_event, text::percent(next.p_after_last_seen()));
  }
  lines += "\nThe chance that it comes within so many cards:\n";
  for (int cards = window.first; cards <= window.last; ++cards) {
    lines += fmt::format("{:>6}  {:>6}  {}\n", cards, text::percent(window.p_within(cards)),
                         text::bar(window.p_within(cards)));
  }
  return lines;
}

}  // namespace

query::Query clock_query(const AnyScoring& scoring) {
  const auto rules = std::make_shared<const AnyScoring>(scoring);
  using N = const NextRound&;
  query::Declare<DeckInput, NextRound> q("clock",
                                         "How soon the next " + rules->round + " comes (2.1)");
  q.example(rules->scenarios.front().name + " --seen 4 --within 5");
  std::vector<query::Word> scenarios;
  for (const auto& scenario : rules->scenarios) scenarios.emplace_back(scenario.name);
  q.choice("scenario", &DeckInput::scenario, scenarios, "whose deck it is").positional();
  q.integer("seen", &DeckInput::seen, 0, 99,
            "the cards turned up so far, any that is face up on the deck included");
  q.integer("rounds", &DeckInput::rounds, 0, 9,
            "how many of those were " + rules->round + " cards");
  q.integer("within", &DeckInput::within, 0, 99, "so many of the unseen cards");
  q.check([rules](const DeckInput& in) { return why_impossible(*rules, in); });
  q.chance(
       "p_within", [](N next) { return next.window.p_within(next.within); },
       "the next is among them")
      .headline();
  if (!rules->last_event.empty()) {
    q.chance("p_" + text::slug(rules->last_event), &NextRound::p_after_last_seen,
             "the last card seen, if an Event, has " + rules->last_event);
  }
  q.result(
      "mean_cards",
      [](N next) {
        return next.window.size() == 0
                   ? std::nullopt
                   : std::optional((next.window.first + next.window.last) / 2.0);
      },
      "its mean place among the unseen cards");
  q.answer([rules](const DeckInput& in) { return next_round(*rules, in); });
  q.text([rules](const DeckInput& in, N next) {
    return fmt::format("The deck of the {} scenario, with {} seen and {} among them.\n\n{}",
                       rules->scenarios[in.scenario].name, text::counted(in.seen, "card"),
                       text::counted(in.rounds, rules->round + " card"), round_text(*rules, next));
  });
  q.table(
      "distribution",
      [rules](const DeckInput& in, const sim::Plan& /*plan*/, query::Table& out) {
        const Window window = next_round(*rules, in).window;
        out.columns({{"cards"}, {"p_at", query::Unit::chance}, {"p_within", query::Unit::chance}});
        out.chart({query::Shape::bars,
                   "When the next " + rules->round + " comes",
                   {"cards"},
                   {"p_within"}});
        for (int cards = 1; cards <= window.last; ++cards) {
          out.row({cards, window.p_at(cards), window.p_within(cards)});
        }
      },
      "a row for each place where it could lie");
  return q;
}

}  // namespace coinsim::series
