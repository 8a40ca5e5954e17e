// Internal. A game held at a decision.
#pragma once

#include <memory>

#include "coinsim/record/seats.h"

namespace coinsim::record {

enum class Due : std::uint8_t {
  card,     // between cards: one is to be turned
  on_deck,  // the card after the current one is to be shown
  order,
  question,
  die,
  end,
};

template <class V>
struct PendingStep {
  PendingStep(Due what, const typename V::Game& from) : kind(what), game(from) {
    game.stop_watching();
  }
  PendingStep(const PendingStep&) = delete;
  PendingStep& operator=(const PendingStep&) = delete;

  Due kind;
  typename V::Game game;                     // a copy, with nobody in its seats
  std::optional<typename V::Action> action;  // of an order
  std::optional<typename V::Question> question;
  std::shared_ptr<const void> context;  // whatever the question points to

  // Nothing for chance, or at the end.
  std::optional<typename V::Faction> faction() const {
    if (action) return action->faction;
    return question ? std::optional(question->faction) : std::nullopt;
  }
  // Whether the state alone says where the game is: no turn or Round is half played.
  bool between_turns() const {
    if (action) return action->is_turn() && !action->begun();
    return question ? V::is_offer(game, *question) : kind != Due::die;
  }
};

// Takes a copy of the game at the first thing that it is asked, and halts it.
template <class V>
class HaltAtNextStep : public AllSeats<V> {
 public:
  explicit HaltAtNextStep(typename V::Game& game) : game_(game) {}

  void act(typename V::Action& action) override {
    hold(Due::order);
    pending->action.emplace(action, pending->game);
  }
  Answer answer(typename V::Game& /*game*/, const typename V::Question& question) override {
    hold(Due::question);
    pending->context = V::detach(pending->question.emplace(question));
    return question.plainest();
  }
  int roll(int /*sides*/) override {
    hold(Due::die);
    return 1;
  }

  std::shared_ptr<PendingStep<V>> pending;

 private:
  void hold(Due kind) {
    pending = std::make_shared<PendingStep<V>>(kind, game_);
    pending->game.players = {};
    pending->game.dice = pending->game.choices = {};
    pending->game.old_rules = nullptr;
    game_.halt();
  }

  typename V::Game& game_;
};

}  // namespace coinsim::record
