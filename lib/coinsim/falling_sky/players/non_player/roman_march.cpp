// The Romans' March (8.8.1): from up to three Regions, to enemy Allies and Citadels in one or two.
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

struct Column {
  Region from{};
  Forces group;
  Routes routes;
};

class RomanMarch {
 public:
  explicit RomanMarch(Turn& turn) : turn_(turn), state_(turn.state) {
    const PerFaction<int> margin = margins(state_);
    winning_ = those(gauls, [&](Faction gaul) { return margin[gaul] >= 0; });
    for (const Faction enemy : all_factions - romans) goals_ |= state_.with(enemy, tribal_kinds);
  }

  void run(RegionSet threatened) {
    add_column(threatened);
    if (count_ > 0) {
      first_ = best_goal(columns_[0].routes.open, columns_[0]);
      add_column(threatened - *first_);
      if (count_ > 1) columns_[0].routes.open -= columns_[1].from;
    }
    add_column(state_.with(romans, {Kind::leader, Kind::legion}) - goals_);
    if (count_ == 0) return;

    turn_.begin(Box::romans_march);
    if (const RegionSet common = common_goals()) {
      first_ = best_goal(common, columns_[0]);
    } else {
      if (!first_) first_ = best_goal(columns_[0].routes.open, columns_[0]);
      choose_second();
    }
    for (const Column& column : columns()) send(column);
  }

 private:
  std::span<const Column> columns() const { return std::span(columns_).first(count_); }

  // The Leader, the Legions, one Auxilia, and all others that can be spared once those have gone.
  Forces group_from(Region from) const {
    const Forces free = movable(turn_.action, from).own;
    const int legions = std::min(free[Kind::legion], turn_.action.terms.most_legions);
    const Forces core = free.only(Kind::leader) + Forces(Kind::legion, legions);
    const int auxilia = 1 + spare_auxilia(state_, from, core.total() + 1);
    return core + free.only(light_kinds).first(auxilia);
  }

  // The Leader's Region comes first, and then that with the most Legions.
  void add_column(RegionSet origins) {
    for (origins -= used_; origins;) {
      const Region from = *turn_.best(origins, [&](Region r) {
        return std::pair(turn_.own(r)[Kind::leader], turn_.own(r)[Kind::legion]);
      });
      origins -= from;
      Column& column = columns_[count_];
      column.from = from;
      column.group = group_from(from);
      const int auxilia = column.group.light();
      const int cost = turn_.action.terms.pays ? origin_cost(turn_.action, from) : 0;
      if (cost > budget_ || count_ == turn_.action.regions_left()) continue;
      const bool may_scout = turn_.may(Verb::reveal) && (column.group[Kind::leader] > 0 ||
                                                         state_.unshaded(Card::titus_labienus));
      column.routes =
          routes_from(turn_, from, column.group, int{auxilia > 0 && column.group.total() > 1},
                      may_scout ? auxilia : 0);
      column.routes.open &= goals_;
      if (!column.routes.open) continue;
      budget_ -= cost;
      used_ |= from;
      ++count_;
      return;
    }
  }

  // With 6 Legions or fewer, they all go to one Region if they can, or are there already.
  RegionSet common_goals() const {
    const RegionSet staying = state_.with(romans, {Kind::leader, Kind::legion}) - used_;
    if (state_.on_map(romans)[Kind::legion] > 6 || staying.several()) return {};
    RegionSet common = staying ? staying : goals_;
    for (const Column& column : columns()) common &= column.routes.open;
    return common;
  }

  // How much the Romans want to reach a faction's Allies and Citadels.
  int wanted(Faction enemy) const {
    const bool is_player = turn_.game.is_player(enemy);
    if (winning_.has(enemy)) return 200 + int{is_player};
    const int allies = state_.allied(enemy).size();
    const bool is_rolled = roll_ <= 2 ? enemy == germans && allies >= 2 : roll_ <= 4 && is_player;
    return is_rolled ? 100 : allies;
  }

  auto score(Region to, const Column& column) {
    std::pair<int, int> prize;
    int danger = 0;
    for (const Faction enemy : state_.factions_in(to) - romans) {
      const int allies = state_.at(to, enemy).count(tribal_kinds);
      if (allies > 0) prize = std::max(prize, std::pair(wanted(enemy), allies));
      danger = std::max(danger, losses_to_attack(state_, to, enemy, turn_.own(to) + column.group));
    }
    // The column will itself end any enemy Control there, or it is in danger anyway.
    const bool is_supplied = hoped_supply(turn_.action, to).has(to);
    return std::tuple(prize.first, -danger, prize.second, is_supplied,
                      -column.routes.to[to].harassment);
  }

  int prize_in(Region to) {
    int prize = 0;
    for (const Faction enemy : state_.factions_in(to) - romans) {
      if (state_.at(to, enemy).only(tribal_kinds)) prize = std::max(prize, wanted(enemy));
    }
    return prize;
  }

  // The enemy decides first, which spares weighing the rest.
  std::optional<Region> best_goal(RegionSet open, const Column& column) {
    const auto is_in_reach = [&](Faction gaul) {
      return !!(state_.with(gaul, tribal_kinds) & open);
    };
    if (roll_ == 0 && open && !those(winning_, is_in_reach)) {
      roll_ = turn_.game.choices.roll(6);
      turn_.tell(Box::romans_march_roll, roll_);
    }
    int most = 0;
    for (const Region to : open) most = std::max(most, prize_in(to));
    return turn_.best(those(open, [&](Region to) { return prize_in(to) == most; }),
                      [&](Region to) { return score(to, column); });
  }

  static Forces short_of_half(Forces all) {
    return Forces(Kind::legion, std::max(0, all[Kind::legion] - 1) / 2) +
           Forces(Kind::hidden, std::max(0, all.light() - 1) / 2);
  }

  // The second Region gets as many of each kind as it can, short of half.
  void choose_second() {
    if (turn_.action.terms.one_destination) return;
    Forces all;
    for (const Column& column : columns()) all += column.group;
    share_ = short_of_half(all);
    for (const Column& column : columns()) {
      if (second_ || column.routes.open.has(*first_)) continue;
      second_ = best_goal(column.routes.open, column);
    }
    for (auto column = columns().rbegin(); column != columns().rend() && !second_; ++column) {
      const Column part = detachment_of(*column);
      if (part.group) second_ = best_goal(part.routes.open - *first_, part);
    }
    if (!second_) return;
    // Romans who stay there count toward its half.
    if (!used_.has(*second_)) {
      share_ = short_of_half(
          all - (turn_.own(*second_).gone_hidden() - turn_.own(*first_).gone_hidden()));
    }
    for (const Column& column : columns()) {
      if (!column.routes.open.has(*first_) && column.routes.open.has(*second_)) {
        share_ -= column.group;
      }
    }
  }

  // It has no Leader, takes no Harassment, and leaves the Leader 4 Auxilia (8.4.1).
  Column detachment_of(const Column& column) const {
    Column part{column.from,
                (column.group - Forces(Kind::hidden, 4 * column.group[Kind::leader])) & share_};
    if (part.group) part.routes = routes_from(turn_, column.from, part.group, 0);
    part.routes.open &= column.routes.open;
    return part;
  }

  void send(const Column& column) {
    const bool reaches_first = column.routes.open.has(*first_);
    Forces group = column.group;
    if (second_ && reaches_first) {
      Column part = detachment_of(column);
      if (column.routes.to[*first_].harassment > 0 || column.routes.to[*first_].scouts) {
        part.group = part.group.only(Kind::legion);
      }
      if (part.routes.open.has(*second_) &&
          travel(turn_, column.from, part.routes.to[*second_], part.group)) {
        group -= part.group;
        share_ -= part.group;
      }
    }
    const auto to = reaches_first ? first_ : second_;
    if (!to || !column.routes.open.has(*to) || !group) return;
    Route route = column.routes.to[*to];
    if (route.scouts && !turn_.may(Verb::reveal)) return;
    travel(turn_, column.from, route, group & movable(turn_.action, column.from).own,
           movable(turn_.action, column.from).borrowed);
  }

  Turn& turn_;
  const State& state_;
  RegionSet goals_;
  std::array<Column, 3> columns_;
  int count_ = 0;
  RegionSet used_;
  int budget_ = turn_.action.budget();
  FactionSet winning_;
  int roll_ = 0;  // none until a destination depends on it
  std::optional<Region> first_;
  std::optional<Region> second_;
  Forces share_;  // that is still to go to the second
};

}  // namespace

int spare_auxilia(const State& state, Region region, int gone) {
  const int all = state.pieces_in(region) - gone;
  const int own = state.at(region, romans).total() - gone;
  int spare = state.at(region, romans).light();
  if (2 * own > all) spare = std::min(spare, 2 * own - all - 1);
  for (const Faction enemy : state.factions_in(region) - romans) {
    const int room = all - 2 * state.at(region, enemy).total();
    if (room >= 0) spare = std::min(spare, room);
  }
  return spare;
}

bool roman_march(Turn& turn, RegionSet threatened) {
  RomanMarch(turn).run(threatened);
  return turn.has_command();
}

}  // namespace coinsim::falling_sky
