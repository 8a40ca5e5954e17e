#include "coinsim/rebellion1775/truce.h"

#include <fmt/format.h>

#include <compare>
#include <utility>

#include "coinsim/chance/exact.h"
#include "coinsim/error.h"

namespace coinsim::rebellion1775 {
namespace {

struct Pile {
  int truce = 0;
  int moves = 0;  // Movement cards other than the Truce
  int events = 0;

  [[nodiscard]] int size() const { return truce + moves + events; }
  [[nodiscard]] bool can_move() const { return truce + moves > 0; }
  auto operator<=>(const Pile&) const = default;
};

// The cards of a faction that has yet to play its Truce.
struct Cards {
  Pile hand;
  Pile deck;
  auto operator<=>(const Cards&) const = default;
};

// Its chances sum to the chance that the Truce is still unplayed.
using CardOdds = std::map<Cards, double>;

double total(const CardOdds& odds) {
  double sum = 0;
  for (const auto& [cards, chance] : odds) sum += chance;
  return sum;
}

void draw_up(const Cards& cards, double chance, CardOdds& into) {
  if (cards.hand.size() == hand_size || cards.deck.size() == 0) {
    into[cards] += chance;
    return;
  }
  for (const auto card : {&Pile::truce, &Pile::moves, &Pile::events}) {
    if (cards.deck.*card == 0) continue;
    Cards drawn = cards;
    --(drawn.deck.*card);
    ++(drawn.hand.*card);
    draw_up(drawn, chance * (cards.deck.*card) / cards.deck.size(), into);
  }
}

// A hand with no Movement card is shuffled back and drawn again until it has one. The Truce is
// still in the deck, so in the end it does.
void refill(const Cards& cards, double chance, CardOdds& into) {
  CardOdds drawn;
  draw_up(cards, chance, drawn);
  for (const auto& [first, p_first] : drawn) {
    if (first.hand.can_move()) {
      into[first] += p_first;
      continue;
    }
    Cards shuffled{.deck = first.deck};
    shuffled.deck.events += first.hand.events;
    CardOdds again;
    draw_up(shuffled, 1, again);
    std::erase_if(again, [](const auto& entry) { return !entry.first.hand.can_move(); });
    const double p_playable = total(again);
    for (const auto& [second, p_second] : again) into[second] += p_first * p_second / p_playable;
  }
}

bool plays_truce(const Pile& hand, TrucePlay play) {
  return hand.truce > 0 && (play == TrucePlay::rush || hand.moves == 0);
}

CardOdds take_turn(const CardOdds& odds, TrucePlay truce, EventPlay events) {
  CardOdds after;
  for (const auto& [before, chance] : odds) {
    if (plays_truce(before.hand, truce)) continue;
    Cards cards = before;
    --cards.hand.moves;
    if (events == EventPlay::play) cards.hand.events = 0;
    refill(cards, chance, after);
  }
  return after;
}

int turns_taken(const TruceClock& clock, Faction faction) {
  return clock.round - (clock.moved[faction] ? 0 : 1);
}

Pile full_deck(const TruceClock& clock) {
  return {.truce = 1, .moves = deck_size - 1 - clock.deck_events, .events = clock.deck_events};
}

// Cards that are fully known need no story of how they came about.
std::optional<CardOdds> stated_cards(const TruceClock& clock, Faction faction) {
  const KnownCards& known = clock.known[faction];
  if (known.truce == TruceCard::unplayed || !known.hand_events || !known.events_played) return {};
  Pile left = full_deck(clock);
  left.moves -= turns_taken(clock, faction);
  left.events -= *known.events_played;
  Pile hand{.truce = known.truce == TruceCard::hand ? 1 : 0, .events = *known.hand_events};
  hand.moves = std::min(hand_size, left.size()) - hand.size();
  const Pile deck{left.truce - hand.truce, left.moves - hand.moves, left.events - hand.events};
  const int fewest =
      std::min({hand.moves, hand.events, deck.moves, deck.events, *known.events_played});
  if (fewest < 0 || !hand.can_move()) return CardOdds{};
  return CardOdds{{{hand, deck}, 1.0}};
}

// Plays the faction's turns so far, and keeps the outcomes that agree with what is known.
CardOdds inferred_cards(const TruceClock& clock, Faction faction) {
  CardOdds odds;
  refill({.deck = full_deck(clock)}, 1, odds);
  for (int turn = 0; turn < turns_taken(clock, faction); ++turn) {
    odds = take_turn(odds, clock.truce[side_of(faction)], clock.events);
  }
  const KnownCards& known = clock.known[faction];
  std::erase_if(odds, [&](const auto& entry) {
    const auto& [hand, deck] = entry.first;
    const int played = clock.deck_events - hand.events - deck.events;
    return known.truce == (hand.truce > 0 ? TruceCard::deck : TruceCard::hand) ||
           known.hand_events.value_or(hand.events) != hand.events ||
           known.events_played.value_or(played) != played;
  });
  return odds;
}

// For each round, the chance that the faction has played its Truce by the end of it.
using ByRound = std::array<double, last_round + 1>;

ByRound truce_played_by(const TruceClock& clock, Faction faction) {
  ByRound played{};
  if (clock.known[faction].truce == TruceCard::played) {
    played.fill(1);
    return played;
  }
  const auto stated = stated_cards(clock, faction);
  CardOdds odds = stated ? *stated : inferred_cards(clock, faction);
  if (odds.empty()) {
    throw InputError(fmt::format(
        "{0}_truce, {0}_hand_events and {0}_events_played: no {1} after {2} turns", name(faction),
        stated ? "hand and deck are like that" : "such cards come of this way of playing",
        turns_taken(clock, faction)));
  }
  const TrucePlay play = clock.truce[side_of(faction)];
  const double p_known = total(odds);
  double so_far = 0;
  for (int round = turns_taken(clock, faction) + 1; round <= last_round; ++round) {
    for (const auto& [cards, chance] : odds) {
      if (plays_truce(cards.hand, play)) so_far += chance / p_known;
    }
    odds = take_turn(odds, play, clock.events);
    played[round] = chance::settled(so_far, total(odds));
  }
  return played;
}

void check_clock(const TruceClock& clock) {
  if (clock.round < 1 || clock.round > last_round) {
    throw InputError(fmt::format("round: must be 1 to {}, not {}", last_round, clock.round));
  }
  if (clock.deck_events < 0 || clock.deck_events >= deck_size) {
    throw InputError(
        fmt::format("deck_events: must be 0 to {}, not {}", deck_size - 1, clock.deck_events));
  }
  BySide<int> played_earlier{};
  for (const Faction faction : factions) {
    if (clock.known[faction].truce != TruceCard::played) continue;
    if (turns_taken(clock, faction) == 0) {
      throw InputError(fmt::format(
          "{0}_truce: cannot be played before the faction's first turn; give round or {0}_moved",
          name(faction)));
    }
    if (!clock.moved[faction] && ++played_earlier[side_of(faction)] == 2 &&
        clock.round > earliest_end) {
      throw InputError(fmt::format(
          "round: the {} played both Truces before round {}, so the game is already over",
          name(side_of(faction)), clock.round));
    }
  }
}

}  // namespace

std::map<int, double> ending_rounds(const TruceClock& clock) {
  check_clock(clock);
  ByFaction<ByRound> played{};
  for (const Faction faction : factions) played[faction] = truce_played_by(clock, faction);

  const auto p_goes_on_after = [&](int round) -> double {
    if (round < std::max(earliest_end, clock.round)) return 1;
    if (round == last_round) return 0;
    BySide<double> both{{1, 1}};
    for (const Faction faction : factions) both[side_of(faction)] *= played[faction][round];
    return (1 - both[Side::british]) * (1 - both[Side::americans]);
  };
  std::map<int, double> ends;
  for (int round = earliest_end; round <= last_round; ++round) {
    ends[round] = std::max(0.0, p_goes_on_after(round - 1) - p_goes_on_after(round));
  }
  return ends;
}

}  // namespace coinsim::rebellion1775
