#include "coinsim/rebellion1775/players/greedy.h"

#include <limits>
#include <utility>

namespace coinsim::rebellion1775 {
namespace {

constexpr float advance_worth = 0.012F;  // for each unit, and each Area nearer to the enemy
constexpr float truce_when_ahead = 0.3F;
constexpr float truce_otherwise = -2;
constexpr int safe_lead = 2;

// At most so many units, regulars first, and one of them the faction's own.
Army at_most(int units, const Army& army, Kind own) {
  if (units_in(army) <= units) return army;
  Army taken = army_of(own);
  for (const Kind kind : {Kind::regulars, Kind::allies, Kind::militia, Kind::natives}) {
    taken[kind] += std::min(army[kind] - taken[kind], units - units_in(taken));
  }
  return taken;
}

// All but a unit to hold the Area, or all if there is none to spare.
Army less_a_garrison(const Army& army, Kind own) {
  for (const Kind kind : {Kind::militia, Kind::regulars, Kind::allies}) {
    if (army[kind] > (kind == own ? 1 : 0)) return army - army_of(kind);
  }
  return army;
}

class Greedy {
 public:
  Greedy(Turn& turn, const OddsTable& odds, const Leaning& leaning)
      : turn_(turn),
        board_(turn.box().board),
        forces_(turn.state().forces),
        odds_(odds),
        leaning_(leaning),
        side_(turn.side()),
        enemy_(enemy_of(side_)) {
    for (const ColonyId colony : all_colonies) survey(colony);
    const AreaSet front = board_.around(forces_.opposing(side_)) | forces_.opposing(side_);
    for (const AreaId area : board_.around(front)) nearness_[area] = 1;
    for (const AreaId area : front) nearness_[area] = 2;
  }

  void play() {
    play_events(Phase::reinforcement);
    if (units_in(turn_.reinforcements()) > 0) {
      const AreaId city = best_post(board_, forces_, side_, turn_.cities(), leaning_);
      turn_.take(Reinforce{city, turn_.reinforcements()});
      survey(board_.colony_of[city]);
    }
    if (const CardSet cards = turn_.hand() & turn_.deck().movement) {
      turn_.take(PlayCard{leaning_.card ? *leaning_.card : best_card(cards)});
      play_events(Phase::movement);
      move_armies();
    }
    play_events(Phase::battle);
  }

 private:
  struct Idea {
    MoveArmy move{};
    float worth = 0;
  };

  void survey(ColonyId colony) {
    const Holding now = holdings_[colony] = holding(board_, forces_, side_, colony);
    for (const AreaId area : board_.areas_of[colony]) {
      ceiling_[area] = leaning_.toward[area] + arrival_worth(area, std::nullopt, now);
    }
  }

  // What the Colony gains when the side comes to hold an Area that it does not.
  float prize(AreaId area, Holding now) const {
    Holding then = now;
    ++then.own;
    if (forces_.occupied(enemy_).has(area)) --then.enemy;
    if (forces_.independent().has(area)) --then.natives;
    return then.worth() - now.worth();
  }

  // What an Army gains by entering an Area. With none given, the most that any could.
  float arrival_worth(AreaId area, const std::optional<Army>& army, const Holding& now) const {
    const bool friendly = forces_.occupied(side_).has(area);
    if (!forces_.occupied(enemy_).has(area)) {
      return friendly ? 0 : prize(area, now) + unit_worth * forces_.independent_natives(area);
    }
    const Army defenders = forces_.army(enemy_, area);
    const Army engaged = forces_.army(side_, area);
    const float p = army ? odds_.attack(side_, *army + engaged, defenders) : 1;
    if (!friendly) {
      const int risked = army ? units_in(*army) : 0;
      return p * prize(area, now) +
             unit_worth * (0.5F * p * units_in(defenders) - 0.7F * (1 - p) * risked);
    }
    const Holding lost{now.own - 1, now.enemy + 1, now.natives};
    const float stake = now.worth() - lost.worth() + unit_worth * units_in(engaged + defenders) / 2;
    return (p - odds_.attack(side_, engaged, defenders)) * stake;
  }

  // Tries one Army on each destination.
  void weigh(AreaId from, const Army& army, AreaSet destinations, Idea& best) const {
    const ColonyId home = board_.colony_of[from];
    Holding left = holdings_[home];
    const bool vacates = troops_in(army) == troops_in(forces_.army(side_, from));
    if (vacates) --left.own;
    const float advance = advance_worth * units_in(army);
    const float leaving =
        (vacates ? left.worth() - holdings_[home].worth() : 0) - advance * nearness_[from];
    const auto try_on = [&](AreaId to, const Holding& there) {
      const float worth =
          leaving + advance * nearness_[to] + leaning_.toward[to] + arrival_worth(to, army, there);
      if (worth > best.worth) best = {{from, to, army}, worth};
    };
    // The ceilings hold only for Colonies that are as they were surveyed.
    const AreaSet changed = vacates ? board_.areas_of[home] : AreaSet();
    for (const AreaId to : destinations& changed) try_on(to, left);
    for (const AreaId to : destinations - changed) {
      if (leaving + advance * nearness_[to] + ceiling_[to] > best.worth) {
        try_on(to, holdings_[board_.colony_of[to]]);
      }
    }
  }

  // The best move of one unit, all but a garrison, or all, if it beats the `best` so far.
  Idea best_from(AreaId from, const Movement& movement, Idea best) const {
    const AreaSet reach = turn_.destinations(from, movement);
    if (!reach) return best;
    const Kind own = kind_of(turn_.faction());
    const Army ready = turn_.unmoved(from);
    const Army all = at_most(movement.units, ready, own);
    const Army most = at_most(movement.units, less_a_garrison(ready, own), own);
    if (units_in(most) > 1) {
      weigh(from, army_of(own), reach - forces_.occupied(side_) - forces_.occupied(enemy_), best);
    }
    weigh(from, most, reach, best);
    if (units_in(all) > units_in(most)) weigh(from, all, reach & forces_.opposing(side_), best);
    return best;
  }

  AreaSet origins() const { return turn_.origins() - forces_.contested(); }

  void move_armies() {
    while (turn_.movement().armies > 0) {
      Idea best;
      for (const AreaId from : origins()) best = best_from(from, turn_.movement(), best);
      if (best.worth == 0) return;
      turn_.take(best.move);
      survey(board_.colony_of[best.move.from]);
      survey(board_.colony_of[best.move.to]);
    }
  }

  // The sum of the card's best moves into different Colonies, each judged as if it were the first.
  float promise(const Movement& movement) const {
    ByColony<float> best{};
    for (const AreaId from : origins()) {
      const Idea idea = best_from(from, movement, {});
      float& into = best[board_.colony_of[idea.move.to]];
      into = std::max(into, idea.worth);
    }
    float sum = 0;
    for (int army = movement.way == Way::boat ? 1 : movement.armies; army > 0; --army) {
      sum += std::exchange(*std::ranges::max_element(best), 0);
    }
    return sum;
  }

  CardId best_card(CardSet cards) const {
    const Deck& deck = turn_.deck();
    CardId best = cards.front();
    if (!cards.several()) return best;
    float most = std::numeric_limits<float>::lowest();
    for (const CardId card : cards) {
      float worth = promise(std::get<Movement>(deck[card].effect));
      if (card == deck.truce) {
        const BySide<int> colonies = score(board_, turn_.state());
        worth +=
            colonies[side_] - colonies[enemy_] >= safe_lead ? truce_when_ahead : truce_otherwise;
      }
      if (worth > most) {
        most = worth;
        best = card;
      }
    }
    return best;
  }

  float event_worth(const Card& card, AreaId area) const {
    const Holding& now = holdings_[board_.colony_of[area]];
    const Army own = forces_.army(side_, area);
    Army enemy = forces_.army(enemy_, area);
    if (const auto* swap = std::get_if<Replace>(&card.effect)) {
      const int count = std::min(swap->count, enemy[swap->enemy]);
      enemy[swap->enemy] -= count;
      const float p = odds_.attack(side_, own + army_of(swap->with, count), enemy);
      return p * (unit_worth + (units_in(own) == 0 ? prize(area, now) : 0));
    }
    const float p = odds_.attack(side_, own, enemy);  // Dice matter most in a close battle.
    return p * (1 - p);
  }

  // Each is played as soon as it can do anything, which also brings on new cards.
  void play_events(Phase phase) {
    for (const CardId event : turn_.events_for(phase)) {
      const Card& card = turn_.deck()[event];
      const AreaSet targets = turn_.targets(event);
      if (const auto* extra = std::get_if<ExtraMovement>(&card.effect)) {
        if (extra->armies > 0 || turn_.movement().way == Way::land) turn_.take(PlayCard{event});
      } else if (targets) {
        const AreaId area =
            std::holds_alternative<Place>(card.effect)
                ? best_post(board_, forces_, side_, targets, leaning_)
                : best_area(targets, [&](AreaId a) { return event_worth(card, a); });
        turn_.take(PlayCard{event, area});
        survey(board_.colony_of[area]);
      }
    }
  }

  Turn& turn_;
  const Board& board_;
  const Forces& forces_;
  const OddsTable& odds_;
  const Leaning& leaning_;
  Side side_;
  Side enemy_;
  ByColony<Holding> holdings_{};
  ByArea<float> ceiling_{};  // on what any Army could gain there
  ByArea<float> nearness_{};
};

}  // namespace

void play_greedily(Turn& turn, const OddsTable& odds, const Leaning& leaning) {
  Greedy(turn, odds, leaning).play();
}

AreaId best_post(const Board& board, const Forces& forces, Side side, AreaSet areas,
                 const Leaning& leaning) {
  const AreaSet opposing = forces.opposing(side);
  return best_area(areas, [&](AreaId area) {
    const AreaSet next = board.adjacent[area];
    const int work = (next & opposing).size() + ((board.around(next) | next) & opposing).size();
    const int present =
        units_in(forces.army(side, area)) + 2 * units_in(forces.army(enemy_of(side), area));
    return unit_worth * (work - 0.4F * present) + leaning.toward[area];
  });
}

}  // namespace coinsim::rebellion1775
