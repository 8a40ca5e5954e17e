#include "coinsim/liberty/rules/commands/movement.h"

#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

Piece hidden_enemy(const Action& action) {
  return underground_of(enemy_of(side_of(action.faction)));
}

SpaceSet searched_spaces(const Action& action) {
  const CommandProgress& progress = action.progress;
  const bool searches = action.faction == Faction::british || action.faction == Faction::patriots;
  if (progress.command == Verb::garrison) {
    return action.terms.spaces > 1 ? garrison_cities(action.state) : progress.selected;
  }
  return searches && progress.command == Verb::march ? progress.selected : SpaceSet{};
}

// 3.2.2, 3.2.3: one Militia for three British cubes. 3.3.2: one War Party for two Continentals.
int newly_found(const Action& action, Space space) {
  const State& state = action.state;
  const int in_common_cause = action.progress.arrived[Piece::active_war_party][space];
  const int found = action.faction == Faction::british
                        ? (state.count(british_cubes, space) + in_common_cause) / 3
                        : state.count(Piece::continental, space) / 2;
  return std::max(0, found - action.progress.located[space]);
}

// Takes back an Activation that has turned out to be early, where fewer cubes may now be left.
void resume_movement(Action& action, Space origin) {
  CommandProgress& progress = action.progress;
  for (const Space space : activated_early(action, origin)) {
    action.state.flip(as_active(hidden_enemy(action)), progress.flipped[space], space);
    progress.located[space] = progress.flipped[space] = 0;
  }
}

}  // namespace

Refusal check_group(const Action& action, const Order& order, PieceSet kinds) {
  const CommandProgress& progress = action.progress;
  const PieceSet named = order.pieces.kinds();
  if (named - kinds) return "3.1: those pieces cannot make this move";
  if (!order.from) return named ? "3.1: the order must say where the units come from" : Refusal{};
  if (!named) return "3.1: the order must say which units move";
  const Space from = *order.from;
  if (!action.terms.origins.has(from) ||
      (progress.origins | from).size() > action.terms.origin_count) {
    return "5.1: the Event does not allow a move from that space";
  }
  constexpr Refusal moved_twice = "3.1: no unit moves more than once";
  for (const Piece piece : named) {
    if (order.pieces[piece] <= action.movable(piece, from)) continue;
    if (order.pieces[piece] > action.state.count(piece, from)) {
      return "3.1: the origin does not hold those units";
    }
    if (order.verb != Verb::raid || progress.groups[from]) return moved_twice;
    return "3.4.4: a War Party that has Raided stays in its Province";
  }
  if (!action.special()) return {};

  if (const int unsure = progress.arrived_either_way_up[from]; unsure > 0) {
    const Piece hidden = underground_of(side_of(action.faction));
    const int unmoved = action.movable(hidden, from) + action.movable(as_active(hidden), from);
    if (order.pieces.count(either_way_up(hidden)) > unmoved - unsure) return moved_twice;
  }
  if (progress.flipped > action.state[as_active(hidden_enemy(action))]) {
    return "3.2.2, 3.2.3, 3.3.2: the strike took units that are Activated only after all movement";
  }
  return {};
}

SpaceSet activated_early(const Action& action, Space origin) {
  return (action.progress.flipped > 0) & (action.special_spaces() | origin);
}

void move_group(Action& action, const Order& order, PieceSet activated) {
  if (!order.from || !order.space) return;
  CommandProgress& progress = action.progress;
  if (action.special()) resume_movement(action, *order.from);
  for (const Piece piece : order.pieces.kinds()) {
    const int number = order.pieces[piece];
    action.game.move(piece, number, *order.from, *order.space);
    const bool flips = (activated & underground).has(piece);
    if (flips) action.state.flip(piece, number, *order.space);
    progress.arrived[flips ? as_active(piece) : piece][*order.space] += number;
  }
  progress.origins |= *order.from;
  progress.groups[*order.space] |= *order.from;
}

void recount_arrivals(Action& action, Space space, const Pieces& before) {
  auto& arrived = action.progress.arrived;
  const Pieces now = action.state.in(space);
  const auto unmoved = [&](Piece piece) { return before[piece] - arrived[piece][space]; };
  const auto keep_movable = [&](Piece piece, int most) {
    arrived[piece][space] = std::max(0, now[piece] - most);
  };
  for (const Piece piece : (cubes & before.kinds())) keep_movable(piece, unmoved(piece));

  const Piece hidden = underground_of(side_of(action.faction));
  const Piece active = as_active(hidden);
  const int all_unmoved = unmoved(hidden) + unmoved(active);
  keep_movable(active, unmoved(active) + std::min(before[hidden] - now[hidden], unmoved(hidden)));
  keep_movable(hidden, unmoved(hidden));
  action.progress.arrived_either_way_up[space] =
      std::max(0, action.movable(hidden, space) + action.movable(active, space) - all_unmoved);
}

void locate_enemies(Action& action) {
  const SpaceSet searched = searched_spaces(action);
  // A City that Naval Pressure opens after the displacement has missed the search.
  if (!searched || action.progress.last_step == Verb::displace) return;
  CommandProgress& progress = action.progress;
  const Piece hidden = hidden_enemy(action);
  for (const Space space : (searched & (action.state[hidden] > 0))) {
    const int found = newly_found(action, space);
    if (found == 0) continue;

    progress.located[space] += found;
    progress.flipped[space] += std::min(found, action.state.count(hidden, space));
    action.state.flip(hidden, found, space);
  }
}

Pieces once_located(const Action& action, Space space) {
  Pieces there = action.state.in(space);
  if (!searched_spaces(action).has(space)) return there;
  const Piece hidden = hidden_enemy(action);
  const int found = std::min<int>(newly_found(action, space), there[hidden]);
  there[hidden] -= found;
  there[as_active(hidden)] += found;
  return there;
}

}  // namespace coinsim::liberty
