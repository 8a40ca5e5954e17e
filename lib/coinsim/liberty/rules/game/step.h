// Internal. The steps that a game is made of, and who watches them.
#pragma once

#include <variant>
#include <vector>

#include "coinsim/liberty/battle.h"
#include "coinsim/liberty/rules/game/order.h"
#include "coinsim/liberty/rules/game/question.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

namespace step {

struct Ordered {
  Faction faction;
  Order order;
  bool opens = false;  // it is the first of its Action

  bool operator==(const Ordered& other) const {
    return faction == other.faction && order == other.order;
  }
};
struct Answered {
  Faction faction;
  Topic topic;
  Answer answer;
  bool usual = false;   // a record may leave it out
  bool forced = false;  // there was no other

  bool operator==(const Answered& other) const {
    return faction == other.faction && topic == other.topic && answer == other.answer;
  }
};
struct Rolled {
  int pips;
  bool operator==(const Rolled&) const = default;
};
struct Turned {
  Card card;
  bool operator==(const Turned&) const = default;
};
struct OnDeck {
  Card card;
  bool operator==(const OnDeck&) const = default;
};
// The position was edited by hand.
struct Adjusted {
  bool operator==(const Adjusted&) const = default;
};
// A non-player's flowchart box, and the die that it rolled there, if any.
struct Reasoned {
  const char* box;  // its rule number, then what it says
  int roll;
  bool operator==(const Reasoned&) const = default;
};

}  // namespace step

using Step = std::variant<step::Ordered, step::Answered, step::Rolled, step::Turned, step::OnDeck,
                          step::Adjusted, step::Reasoned>;

// Whether it is one of the orders, answers and dice that carry a card forward.
inline bool moves_play_on(const Step& step) {
  return std::holds_alternative<step::Ordered>(step) ||
         std::holds_alternative<step::Answered>(step) || std::holds_alternative<step::Rolled>(step);
}

// Whether it is such a step, and could have been another.
inline bool is_a_choice(const Step& step) {
  const auto* answered = std::get_if<step::Answered>(&step);
  return moves_play_on(step) && (answered == nullptr || !answered->forced);
}

// Who chose it, unless chance did.
inline std::optional<Faction> chooser_of(const Step& step) {
  if (const auto* ordered = std::get_if<step::Ordered>(&step)) return ordered->faction;
  if (const auto* answered = std::get_if<step::Answered>(&step)) return answered->faction;
  return std::nullopt;
}

// A moment within a card, as the way to it. A turn in progress lives on the stack, so this is how
// a Session or a search comes back to one.
struct CardSteps {
  // From this step on, other rules applied: a player took over a non-player's seat, say.
  struct Handover {
    std::size_t step;
    FactionSet non_players;
    Solo solo;
  };

  State start;  // with its card current
  std::vector<Step> steps;
  FactionSet non_players;  // under whose rules they were taken
  Solo solo = Solo::no;
  std::vector<Handover> handovers;
};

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

class Observer {
 public:
  virtual ~Observer() = default;
  // `state` is the game just before the step takes effect.
  virtual void saw(const Step& step, const State& state) = 0;
  // In its place, for a step that is only played again to come back to a later moment.
  virtual void saw_again(const Step&, const State&) {}
  // `faction` is the one whose turn, Stroke or Treaty begins.
  virtual void entered(Phase /*phase*/, std::optional<Faction> /*faction*/, const State&) {}
  // The dice are down, and the losses not yet taken.
  virtual void fought(Space, const Battle&, PerRole<int> /*rolls*/, const State&) {}
};

}  // namespace coinsim::liberty
