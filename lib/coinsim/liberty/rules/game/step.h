// Internal. The steps that a game is made of, and who gives and watches them.
#pragma once

#include "coinsim/liberty/battle.h"
#include "coinsim/liberty/rules/game/order.h"
#include "coinsim/liberty/rules/game/question.h"
#include "coinsim/record/pending_step.h"
#include "coinsim/record/step_replayer.h"

namespace coinsim::liberty {

namespace step {
using Ordered = record::Ordered<Volume>;
using Answered = record::Answered<Volume>;
using Turned = record::Turned<Volume>;
using OnDeck = record::OnDeck<Volume>;
using record::Adjusted;
using record::Reasoned;
using record::Rolled;
}  // namespace step

using AllSeats = record::AllSeats<Volume>;
using CardSteps = record::CardSteps<Volume>;
using HaltAtNextStep = record::HaltAtNextStep<Volume>;
using Observer = record::Observer<Volume>;
using PendingStep = record::PendingStep<Volume>;
using Player = record::Player<Volume>;
using Seating = record::Seating<Volume>;
using Step = record::Step<Volume>;
using StepReplayer = record::StepReplayer<Volume>;
using record::Dice;
using record::Due;
using record::is_a_choice;
using record::moves_play_on;
using record::RandomStreams;
using record::TableDice;

// The parts of a card that a player at the table tells apart. `victory_check` to `reset` are the
// phases of Winter Quarters (6.1 to 6.7).
enum class Phase : std::uint8_t {
  turn,
  stroke,
  treaty,
  victory_check,
  supply,
  resources,
  support,
  redeployment,
  desertion,
  reset,
  card_over
};

// A Battle whose dice are down, and whose losses are not yet taken.
struct Fought {
  Space space;
  const Battle& battle;
  PerRole<int> rolls;
};

}  // namespace coinsim::liberty
