// Internal. A game held at a decision.
#pragma once

#include <memory>

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

struct PendingStep {
  enum class Kind : std::uint8_t {
    card,     // between cards: one is to be turned
    on_deck,  // the Event after the current card is to be shown
    order,
    question,
    die,
    end,
  };

  PendingStep(Kind what, const Game& from) : kind(what), game(from) { game.stop_watching(); }
  PendingStep(const PendingStep&) = delete;
  PendingStep& operator=(const PendingStep&) = delete;

  Kind kind;
  Game game;                     // a copy, with nobody in its seats
  std::optional<Action> action;  // of an order
  std::optional<Question> question;
  std::vector<Effect> effects;  // which the question is about

  // Nothing for chance, or at the end.
  std::optional<Faction> faction() const {
    if (action) return action->faction;
    return question ? std::optional(question->faction) : std::nullopt;
  }
  // Whether the state alone says where the game is: no turn or Winter Quarters is half played.
  bool between_turns() const;
};

// Takes a copy of the game at the first thing that it is asked, and halts it.
class HaltAtNextStep : public AllSeats {
 public:
  explicit HaltAtNextStep(Game& game) : game_(game) {}

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  int roll(int sides) override;

  std::shared_ptr<PendingStep> pending;

 private:
  void hold(PendingStep::Kind kind);

  Game& game_;
};

}  // namespace coinsim::liberty
