#include "coinsim/liberty/rules/events/event.h"

#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {

using Kind = Effect::Kind;

SpaceSet Event::placeable(Piece piece, Space source) const {
  if (state.available(piece) + state.count(piece, source) > 0) return state.open_to(piece);
  if (game.supply_of(piece, faction, Space::available) == 0) return {};
  // 1.4.1: the piece would have to come from another space.
  const SpaceSet holders = state.with(either_way_up(piece)) & the_map;
  return holders.several() ? state.open_to(piece) : state.open_to(piece) - holders;
}

SpaceSet Event::possible(const Effect& effect) const {
  SpaceSet spaces;
  switch (effect.kind) {
    case Kind::place:
      for (const Piece piece : effect.pieces) spaces |= placeable(piece, effect.source);
      return spaces;
    case Kind::remove:
      if (effect.destination == Space::west_indies && !state.treaty) return {};
      [[fallthrough]];
    case Kind::replace:
    case Kind::activate:
    case Kind::move:
      for (const Piece piece : effect.pieces) spaces |= state[piece] > 0;
      return spaces;
    case Kind::shift: return populated - state.at(effect.toward);
    case Kind::battle: return battle_spaces(state, owner_of(effect.pieces.front()));
    default: return the_map;
  }
}

int Event::how_many(const Effect& effect, int most, Space space) {
  most = std::min(most, effect.count);
  if (!effect.optional || most == 0) return most;
  return game.ask_number(Topic::count, faction, 0, most, most,
                         {space, effect.pieces, {&effect, 1}});
}

int Event::place(const Effect& effect, Space space) {
  const auto kinds_left = [&] {
    PieceSet kinds;
    for (const Piece piece : effect.pieces) {
      if (placeable(piece, effect.source).has(space)) kinds |= piece;
    }
    return kinds;
  };
  PieceSet kinds = kinds_left();
  if (!kinds) return 0;
  const int wanted = how_many(effect, effect.count, space);
  int placed = 0;
  PieceSet previous;
  // Pieces of a single kind go down together.
  const int batch = effect.pieces.several() ? 1 : wanted;
  for (int tried = 0; tried < wanted; tried += batch) {
    if (tried > 0) kinds = kinds_left();
    if (!kinds) break;
    const Piece piece = game.ask_piece(Topic::place, faction, kinds, space, previous);
    previous = piece;
    int drawn = 0;
    if (effect.source != Space::available) {
      const int most = std::min(batch, state.count(piece, effect.source));
      const int least = std::clamp(batch - state.available(piece), 0, most);
      const int usual = effect.source == Space::unavailable ? most : least;
      drawn = game.ask_number(Topic::draw, faction, least, most, usual, {effect.source});
      game.move(piece, drawn, effect.source, space);
    }
    placed += drawn + game.place(faction, piece, batch - drawn, space, Need::may);
  }
  return placed;
}

int Event::remove(const Effect& effect, Space space) {
  const int there = state.count(effect.pieces, space);
  const int number = how_many(effect, there, space);
  PieceSet previous;
  for (int removed = 0; removed < number; ++removed) {
    const PieceSet kinds =
        effect.pieces.several() ? effect.pieces & state.in(space).kinds() : effect.pieces;
    const Piece piece = number == there
                            ? kinds.front()
                            : game.ask_piece(Topic::remove, faction, kinds, space, previous);
    previous = piece;
    if (effect.destination == Space::casualties) {
      game.lose(piece, 1, space);
    } else {
      game.move(piece, 1, space, effect.destination);
    }
  }
  return number;
}

int Event::apply(const Effect& effect, Space space) {
  switch (effect.kind) {
    case Kind::place: return place(effect, space);
    case Kind::remove: return possible(effect).has(space) ? remove(effect, space) : 0;
    case Kind::replace: {
      // 5.1.1: pieces go even when there is nothing to replace them with.
      const int removed = remove(effect, space);
      if (removed > 0) place(effects::place(removed * effect.ratio, effect.replacement), space);
      return removed;
    }
    case Kind::activate: state.flip(effect.pieces.front(), effect.count, space); break;
    case Kind::shift: state.shift(space, effect.count, effect.toward); break;
    case Kind::propaganda: game.add_propaganda(space, effect.count); break;
    case Kind::raid: game.add_raid(space); break;
    default: break;
  }
  return 0;
}

std::optional<Space> Event::select(SpaceSet spaces, Effects effects, Need need) {
  SpaceSet useful;
  for (const Effect& effect : effects) useful |= possible(effect);
  useful &= spaces;
  // 1.4.3: a player may Activate units that are Active already. 8.3.4: a non-player never does.
  const Effect* first = effects.begin();
  if (effects.size() == 1 && first->even_if_active && !game.non_players.has(faction)) {
    spaces &= state.with(either_way_up(first->pieces.front()));
    if (spaces && !useful.several()) {
      const Space usual = (useful ? useful : spaces).front();
      return game.ask_space_or_stay(Topic::select, faction, spaces,
                                    {.space = usual, .effects = effects});
    }
    useful = spaces;
  }
  return game.ask_space(Topic::select, faction, useful, need, {.effects = effects});
}

int Event::in(SpaceSet spaces, Effects effects) {
  int pieces = 0;
  for (const Space space : spaces) {
    for (const Effect& effect : effects) pieces += apply(effect, space);
  }
  return pieces;
}

std::optional<Space> Event::in_one(SpaceSet spaces, Effects effects) {
  const auto space = select(spaces, effects);
  if (space) in(*space, effects);
  return space;
}

void Event::in_each(int number, SpaceSet spaces, Effects effects, Need need) {
  for (; number > 0; --number) {
    const auto space = select(spaces, effects, need);
    if (!space) return;
    in(*space, effects);
    spaces -= *space;
  }
}

int Event::repeat(int number, SpaceSet spaces, Effects effects, Need need) {
  int done = 0;
  for (; done < number; ++done) {
    const auto space = select(spaces, effects, need);
    if (!space) break;
    in(*space, effects);
  }
  return done;
}

int Event::among(SpaceSet spaces, Effect effect) {
  const int number = std::exchange(effect.count, 1);
  const Need need = std::exchange(effect.optional, false) ? Need::may : Need::must;
  return repeat(number, spaces, {effect}, need);
}

PieceSet Event::choose_kind(PieceSet kinds, SpaceSet spaces) {
  for (const Piece piece : kinds) {
    if (!(placeable(piece, Space::available) & spaces)) kinds -= piece;
  }
  return kinds ? game.ask_piece(Topic::place, faction, kinds, spaces.front()) : kinds;
}

// 2.3.6
void Event::make_ineligible(Faction who) {
  state.sequence.eligible -= who;
  state.sequence.stay_eligible -= who;
  state.sequence.made_ineligible |= who;
}

void Event::make_eligible(Faction who) {
  state.sequence.eligible |= who;
  state.sequence.made_ineligible -= who;
  if (state.sequence.acted.has(who)) state.sequence.stay_eligible |= who;
}

SpaceSet Event::march_to(SpaceSet where, Effects rest) {
  if (const SpaceSet destination = free(Verb::march, where)) return destination;
  if (!where.several()) return where;
  const auto space = rest.size() > 0 ? select(where, rest)
                                     : select(where, {effects::battle_by(faction)}, Need::may);
  return space ? *space : SpaceSet{};
}

void Event::battle(SpaceSet where, BattleBonus bonus, Need need) {
  game.resolve_leaders();
  const auto space = select(where, {effects::battle_by(faction, bonus.force)}, need);
  if (!space) return;
  Battle declared = battle_in(state, *space, faction);
  declared.bonus = bonus;
  declared.ally_paid =
      ally_could_join(state, faction, *space) && game.ask_whether(Topic::ally, faction, true);
  fight(game, *space, declared);
}

}  // namespace coinsim::liberty
