// Internal. A faction's choice at some moment of a game, and how well a way of making it turns out.
#pragma once

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/players/search/next_turn.h"
#include "coinsim/liberty/players/seats/built_in.h"

namespace coinsim::liberty {

struct Decision {
  CardSteps card_steps;
  Faction faction = Faction::british;
  PerFaction<Play> play;  // who plays on afterwards
  Solo solo = Solo::no;
  Evaluator evaluator;
  bool as_non_player = false;  // 8.1: this Command is not Limited
  // A Stroke or the Treaty is weighed against keeping it, and not against the faction's turns.
  bool only_this_question = false;
  bool reduce_variance = false;  // each game's luck is taken off its result

  // For the rest of the game, and for the rest of this card.
  Seating seating() const;
  Seating seating_now() const;
  // Otherwise games are played to their end.
  bool ends_in_evaluator() const { return anyone_searches(play); }
};

// Who would go on with a record's game: its non-players, and `quick` for everyone else.
PerFaction<Play> players_for(const Heading& heading);

// The choice at hand. Throws InputError if no faction has one.
Decision decision_at(const GameHistory& history);

// One game that goes on with these steps. If it outlasts so many more cards, the evaluator judges
// it.
Outlook outlook_after(const Decision& decision, std::span<const Step> steps, RandomStreams streams,
                      int cards, Observer* observer = nullptr);
// The faction's chance in such a game, and every faction's. If nobody searches, the game is played
// to its end whatever `cards` is. Less its luck, a chance may be outside 0 to 1.
struct Played {
  double own;
  Chances all;
};
Played chances_after(const Decision& decision, std::span<const Step> steps, RandomStreams streams,
                     int cards);

// The evaluator knows no half-played turn, so the players finish the card, on each of a few throws.
Evaluation evaluate_within_card(const CardSteps& card_steps, const PerFaction<Play>& play,
                                Solo solo, const Evaluator& evaluator);

// With `quick` for each faction that is not a non-player.
Evaluation evaluate_history(const GameHistory& history);

}  // namespace coinsim::liberty
