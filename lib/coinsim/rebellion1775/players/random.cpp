#include "coinsim/rebellion1775/players/players.h"

namespace coinsim::rebellion1775 {
namespace {

Kind any_unit(const Army& army, chance::Stream& stream) {
  int place = stream.below(units_in(army));
  return *std::ranges::find_if(kinds, [&](Kind kind) { return (place -= army[kind]) < 0; });
}

}  // namespace

AreaId RandomPlayer::set_up(const State& state, Faction faction) {
  return any_of(state.forces.occupied(side_of(faction)), stream_);
}

void RandomPlayer::play(Turn& turn) {
  play_events(turn, Phase::reinforcement);
  while (units_in(turn.reinforcements()) > 0) {
    turn.take(Reinforce{any_of(turn.reinforceable(), stream_),
                        army_of(any_unit(turn.reinforcements(), stream_))});
  }
  if (const CardSet cards = turn.hand() & turn.deck().movement) {
    turn.take(PlayCard{any_of(cards, stream_)});
    play_events(turn, Phase::movement);
    for (int army = turn.movement().armies; army > 0; --army) move_army(turn);
  }
  play_events(turn, Phase::battle);
}

void RandomPlayer::play_events(Turn& turn, Phase phase) {
  for (const CardId event : turn.events_for(phase)) {
    if (stream_.below(2) == 0) continue;
    const AreaSet targets = turn.targets(event);
    const bool aimed = targets && turn.deck()[event].needs_area();
    turn.take(aimed ? PlayCard{event, any_of(targets, stream_)} : PlayCard{event});
    rearrange(turn);
  }
}

void RandomPlayer::rearrange(Turn& turn) {
  for (const AreaId from : turn.rearranging()) {
    const Army ready = turn.unmoved(from);
    const AreaId to = any_of(turn.rearranging(), stream_);
    if (to == from || units_in(ready) == 0) continue;
    turn.take(Relocate{{from, to, some_of(ready, any_unit(ready, stream_), units_in(ready))}});
  }
}

Army RandomPlayer::some_of(const Army& ready, Kind needed, int most) {
  Army army = army_of(needed);
  for (int more = stream_.below(std::min(units_in(ready), most)); more > 0; --more) {
    ++army[any_unit(ready - army, stream_)];
  }
  return army;
}

void RandomPlayer::move_army(Turn& turn) {
  AreaSet origins;
  for (const AreaId from : turn.origins()) {
    if (turn.destinations(from, turn.movement())) origins |= from;
  }
  if (!origins) return;
  const AreaId from = any_of(origins, stream_);
  const Army army = some_of(turn.unmoved(from), kind_of(turn.faction()), turn.movement().units);
  turn.take(MoveArmy{from, any_of(turn.destinations(from, turn.movement()), stream_), army});
}

AreaId RandomPlayer::next_battle(const State& /*state*/, Side /*side*/, AreaSet battles) {
  return any_of(battles, stream_);
}

Kind RandomPlayer::loss(const Army& army) { return any_unit(army, stream_); }

std::optional<AreaId> RandomPlayer::command(const State& /*state*/, const Command& command) {
  if (stream_.below(2) == 0) return std::nullopt;
  return any_of(command.exits, stream_);
}

std::optional<MoveArmy> RandomPlayer::advance(const State& state, Faction faction, AreaId from,
                                              AreaSet reach) {
  if (stream_.below(2) == 0) return std::nullopt;
  const Army winners = state.forces.army(side_of(faction), from);
  const Army army = some_of(winners, kind_of(faction), units_in(winners));
  return MoveArmy{from, any_of(reach, stream_), army};
}

}  // namespace coinsim::rebellion1775
