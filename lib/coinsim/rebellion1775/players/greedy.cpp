#include "coinsim/rebellion1775/players/greedy.h"

#include <array>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace coinsim::rebellion1775 {
namespace {

constexpr float advance_worth = 0.012F;  // for each unit, and each Area nearer to the enemy
constexpr float truce_when_ahead = 0.3F;
constexpr float truce_otherwise = -2;
constexpr int safe_lead = 2;
constexpr float fair_chance = 0.4F;  // for units that an Event puts among enemies

// At most so many units, regulars first, and one of them the faction's own.
Army at_most(int units, const Army& army, Kind own) {
  if (units_in(army) <= units) return army;
  Army taken = army_of(own);
  for (const Kind kind : {Kind::regulars, Kind::allies, Kind::militia, Kind::natives}) {
    taken[kind] += std::min(army[kind] - taken[kind], units - units_in(taken));
  }
  return taken;
}

class Greedy {
 public:
  Greedy(Turn& turn, const OddsTable& odds, const Bias& bias)
      : turn_(turn),
        board_(turn.box().board),
        forces_(turn.state().forces),
        odds_(odds),
        bias_(bias),
        side_(turn.side()),
        enemy_(enemy_of(side_)) {
    survey_all();
    const AreaSet front = board_.around(forces_.opposing(side_)) | forces_.opposing(side_);
    for (const AreaId area : board_.around(front)) nearness_[area] = 1;
    for (const AreaId area : front) nearness_[area] = 2;
  }

  void play() {
    if (units_in(turn_.reinforcements()) > 0) {
      const AreaId city = best_post(board_, forces_, side_, turn_.reinforceable(), bias_);
      turn_.take(Reinforce{city, turn_.reinforcements()});
      survey(city);
    }
    play_events(Phase::reinforcement);
    if (const CardSet cards = turn_.hand() & turn_.deck().movement) {
      turn_.take(PlayCard{bias_.card ? *bias_.card : best_card(cards)});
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

  const Holding& holding_at(AreaId area) const { return holdings_[board_.region_of[area]]; }

  // The Region of this Area.
  void survey(AreaId changed) {
    const Region& region = board_.regions[board_.region_of[changed]];
    const Holding now = holdings_[board_.region_of[changed]] = holding(forces_, side_, region);
    for (const AreaId area : region.areas) {
      most_gain_[area] = bias_.toward[area] + arrival_worth(area, std::nullopt, now);
    }
  }

  void survey_all() {
    for (const Region& region : board_.regions) {
      if (region.areas) survey(region.areas.front());
    }
  }

  // What an Army gains by entering an Area. With none given, the most that any could.
  float arrival_worth(AreaId area, const std::optional<Army>& army, const Holding& now) const {
    const bool friendly = forces_.occupied(side_).has(area);
    if (!forces_.occupied(enemy_).has(area)) {
      return friendly ? 0
                      : holding_gain(forces_, side_, area, now) +
                            unit_worth * forces_.independent_natives(area);
    }
    const Army defenders = forces_.army(enemy_, area);
    const Army engaged = forces_.army(side_, area);
    const float p = army ? odds_.attack(side_, *army + engaged, defenders) : 1;
    if (!friendly) {
      const int risked = army ? units_in(*army) : 0;
      return p * holding_gain(forces_, side_, area, now) +
             unit_worth * (0.5F * p * units_in(defenders) - 0.7F * (1 - p) * risked);
    }
    const Holding lost{now.own - 1, now.enemy + 1, now.natives, now.points};
    const float stake = now.worth() - lost.worth() + unit_worth * units_in(engaged + defenders) / 2;
    return (p - odds_.attack(side_, engaged, defenders)) * stake;
  }

  // Tries one Army on each destination.
  void weigh(AreaId from, const Army& army, AreaSet destinations, Idea& best) const {
    const std::size_t home = board_.region_of[from];
    Holding left = holdings_[home];
    const bool vacates = troops_in(army) == troops_in(forces_.army(side_, from));
    if (vacates) --left.own;
    const float advance = advance_worth * units_in(army);
    const float leaving =
        (vacates ? left.worth() - holdings_[home].worth() : 0) - advance * nearness_[from];
    const auto try_on = [&](AreaId to, const Holding& there) {
      const float worth =
          leaving + advance * nearness_[to] + bias_.toward[to] + arrival_worth(to, army, there);
      if (worth > best.worth) best = {{from, to, army}, worth};
    };
    // The bounds hold only for Regions that are as they were surveyed.
    const AreaSet changed = vacates ? board_.regions[home].areas : AreaSet();
    for (const AreaId to : destinations& changed) try_on(to, left);
    for (const AreaId to : destinations - changed) {
      if (leaving + advance * nearness_[to] + most_gain_[to] > best.worth) {
        try_on(to, holding_at(to));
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

  void move_armies() {
    while (turn_.movement().armies > 0) {
      Idea best;
      for (const AreaId from : turn_.origins()) best = best_from(from, turn_.movement(), best);
      if (best.worth == 0) return;
      turn_.take(best.move);
      survey(best.move.from);
      survey(best.move.to);
    }
  }

  // The sum of the card's best moves into different Regions, each judged as if it were the first.
  float card_worth(const Movement& movement) const {
    std::array<float, most_areas> all{};
    const std::span best(all.data(), board_.regions.size());
    for (const AreaId from : turn_.origins()) {
      const Idea idea = best_from(from, movement, {});
      float& into = best[board_.region_of[idea.move.to]];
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
      float worth = card_worth(std::get<Movement>(deck[card].effect));
      if (deck.truce.has(card)) {
        const BySide<int> points = score(board_, turn_.state());
        worth += points[side_] - points[enemy_] >= safe_lead ? truce_when_ahead : truce_otherwise;
      }
      if (worth > most) {
        most = worth;
        best = card;
      }
    }
    return best;
  }

  AreaId best_to_replace(const Replace& swap, AreaSet targets) const {
    return best_area(targets, [&](AreaId area) {
      const Army own = forces_.army(side_, area);
      Army enemy = forces_.army(enemy_, area);
      const int count = std::min(swap.count, enemy[swap.enemy]);
      enemy[swap.enemy] -= count;
      const float gain =
          units_in(own) == 0 ? holding_gain(forces_, side_, area, holding_at(area)) : 0;
      return odds_.attack(side_, own + army_of(swap.with, count), enemy) * (unit_worth + gain);
    });
  }

  // Natives go only where they will have company, and nobody into a battle that looks lost.
  std::optional<AreaId> best_to_place(const Army& units, AreaSet targets) const {
    if (troops_in(units) == 0) targets &= forces_.occupied(side_);
    for (const AreaId area : targets& forces_.occupied(enemy_)) {
      const Army own = units + forces_.army(side_, area);
      if (odds_.attack(side_, own, forces_.army(enemy_, area)) < fair_chance) targets -= area;
    }
    if (!targets) return std::nullopt;
    const auto gain = [&](AreaId area) { return arrival_worth(area, units, holding_at(area)); };
    if (const AreaId area = best_area(targets, gain); gain(area) > unit_worth) return area;
    return best_post(board_, forces_, side_, targets, bias_);
  }

  // The moves that bring the spare units of an Area's Colony to where it is nearest the enemy.
  std::vector<Relocate> gathering(AreaId named) const {
    const AreaSet colony = board_.areas_of[board_.colony_of[named]];
    const AreaId to = best_area(colony, [&](AreaId area) { return nearness_[area]; });
    std::vector<Relocate> moves;
    for (const AreaId from : colony& forces_.occupied(side_)) {
      const Army ready = turn_.unmoved(from);
      if (nearness_[from] == nearness_[to] || troops_in(ready) < 2) continue;
      moves.push_back({{from, to, less_a_garrison(ready, kind_of(turn_.faction()))}});
    }
    return moves;
  }

  void rearrange(CardId event, AreaSet targets) {
    const AreaId area = best_area(targets, [&](AreaId named) {
      float units = 0;
      for (const Relocate& move : gathering(named)) units += units_in(move.units);
      return units;
    });
    const std::vector<Relocate> moves = gathering(area);
    if (!moves.empty()) turn_.take(PlayCard{event, area});
    for (const Relocate& move : moves) turn_.take(move);
  }

  void play_event(CardId event, AreaSet targets) {
    const Card& card = turn_.deck()[event];
    if (card.is<Rearrange>()) return rearrange(event, targets);
    std::optional<AreaId> area;
    if (const auto* swap = std::get_if<Replace>(&card.effect)) {
      area = best_to_replace(*swap, targets);
    } else if (const auto* place = std::get_if<Place>(&card.effect)) {
      area = best_to_place(place->units, targets);
    } else if (const auto* back = std::get_if<ReturnFled>(&card.effect)) {
      area = best_to_place(army_of(back->kind), targets);
    }
    if (area || !card.needs_area()) turn_.take(PlayCard{event, area});
  }

  // Each is played as soon as it can do any good, which also brings on new cards.
  void play_events(Phase phase) {
    for (const CardId event : turn_.events_for(phase)) {
      if (const auto* extra = std::get_if<ExtraMovement>(&turn_.deck()[event].effect)) {
        if (extra->armies > 0 || turn_.movement().way == Way::land) turn_.take(PlayCard{event});
      } else if (const AreaSet targets = turn_.targets(event)) {
        play_event(event, targets);
        if (phase != Phase::battle) survey_all();
      }
    }
  }

  Turn& turn_;
  const Board& board_;
  const Forces& forces_;
  const OddsTable& odds_;
  const Bias& bias_;
  Side side_;
  Side enemy_;
  std::array<Holding, most_areas> holdings_{};  // by Region
  ByArea<float> most_gain_{};                   // that any Army could make there
  ByArea<float> nearness_{};
};

}  // namespace

void play_greedily(Turn& turn, const OddsTable& odds, const Bias& bias) {
  Greedy(turn, odds, bias).play();
}

AreaId best_post(const Board& board, const Forces& forces, Side side, AreaSet areas,
                 const Bias& bias) {
  const AreaSet opposing = forces.opposing(side);
  return best_area(areas, [&](AreaId area) {
    const AreaSet next = board.adjacent[area];
    const int work = (next & opposing).size() + ((board.around(next) | next) & opposing).size();
    const int present =
        units_in(forces.army(side, area)) + 2 * units_in(forces.army(enemy_of(side), area));
    return unit_worth * (work - 0.4F * present) + bias.toward[area];
  });
}

}  // namespace coinsim::rebellion1775
