#include "coinsim/falling_sky/rules/events/event.h"

namespace coinsim::falling_sky {
namespace {

// The pieces of a Change that are in the Region.
PieceSet removable_in(const State& state, Region region, const Change& change) {
  PieceSet found;
  for (const Faction owner : state.factions_in(region)) {
    KindSet kinds = kinds_of(change.removed, owner);
    if (!kinds) continue;
    kinds &=
        (change.sends_to ? free_to_move(state, region, owner) : removable(state, region, owner))
            .kinds();
    for (const Kind kind : kinds& tribal_kinds) {
      if (!(state.allied(owner, kind) & state.tribes_in(region) & change.tribes)) kinds -= kind;
    }
    found |= pieces_of(owner, kinds);
  }
  return found;
}

// Those that could be placed there, where Allies go to these Tribes.
PieceSet placeable_in(const State& state, Region region, PieceSet wanted, TribeSet tribes) {
  return those(wanted - pieces_of(all_factions, {Kind::scouted, Kind::revealed}), [&](Piece piece) {
    const Faction owner = owner_of(piece);
    const Kind kind = kind_of(piece);
    if (state.available(owner, kind) == 0 || !state.regions_open_to(owner).has(region)) {
      return false;
    }
    if (kind == Kind::fort) return state.at(region, owner)[kind] == 0;
    return kind == Kind::hidden || !!(tribes & tribes_open_to(owner));
  });
}

TribeSet empty_tribes(const State& state, Region region, const Change& change) {
  return state.tribes_in(region) & state.subdued() & change.tribes;
}

PieceSet open_pieces(const State& state, Region region, const Change& change) {
  return change.removed
             ? removable_in(state, region, change)
             : placeable_in(state, region, change.placed, empty_tribes(state, region, change));
}

RegionSet open_regions(const State& state, RegionSet regions, const Change& change) {
  return those(regions, [&](Region region) { return !!open_pieces(state, region, change); });
}

Context about(Region region, const Change& change) {
  return {region, change.removed, change.placed, change.count};
}

// One kind of piece of a Change, in one Region. With no alternative, as many as can be.
class ChangeStep {
 public:
  ChangeStep(const Event& event, Region region, const Change& change, bool has_alternative)
      : event_(event), region_(region), change_(change), has_alternative_(has_alternative) {}

  int take() {
    const PieceSet open = open_pieces(event_.state, region_, change_);
    has_alternative_ |= open.several();
    const Piece piece = *choose(change_.removed ? Topic::remove : Topic::place, open, Need::must);
    return change_.removed ? remove(piece) : place(piece);
  }

 private:
  template <class Set>
  std::optional<decltype(Set().front())> choose(Topic topic, Set options, Need need) const {
    return event_.game.choose(topic, event_.faction, options, need, about(region_, change_));
  }

  int how_many(Piece piece, int there) const {
    const int most = std::min(there, change_.count);
    return event_.game.ask_number(
        Topic::count, event_.faction, has_alternative_ ? 1 : most, most,
        {region_, change_.removed & piece, change_.removed ? PieceSet{} : piece});
  }

  int place(Piece piece) const {
    State& state = event_.state;
    const Faction owner = owner_of(piece);
    if (kind_of(piece) == Kind::hidden) {
      return event_.game.place(region_, owner,
                               how_many(piece, state.available(owner, Kind::hidden)));
    }
    if (kind_of(piece) == Kind::fort) {
      state.set(region_, owner, state.at(region_, owner) + Kind::fort);
    } else {
      const TribeSet open = empty_tribes(state, region_, change_) & tribes_open_to(owner);
      event_.game.place_at(*choose(Topic::tribe, open, Need::must), owner, kind_of(piece));
    }
    return 1;
  }

  // 5.1.1: with nothing Available, or that could stack, the old piece is only removed.
  std::optional<Piece> replacement(Kind kind, TribeSet tribe) const {
    const PieceSet alike = change_.placed & pieces_of(all_factions, kind);
    return choose(Topic::place, placeable_in(event_.state, region_, alike, tribe),
                  change_.may_only_remove ? Need::may : Need::must);
  }

  int remove(Piece piece) const {
    Game& game = event_.game;
    State& state = event_.state;
    const Faction owner = owner_of(piece);
    const Kind kind = kind_of(piece);
    if (tribal_kinds.has(kind)) {
      const TribeSet open = state.allied(owner, kind) & state.tribes_in(region_) & change_.tribes;
      const Tribe tribe = *choose(Topic::tribe, open, Need::must);
      game.subdue(tribe);
      if (const auto next = replacement(kind, tribe)) game.place_at(tribe, owner_of(*next), kind);
      return 1;
    }
    const Forces forces(kind, how_many(piece, state.at(region_, owner)[kind]));
    if (change_.sends_to) {
      game.move(region_, *change_.sends_to, owner, forces);
      return forces.total();
    }
    game.remove(region_, owner, forces, change_.legions_to_track ? &state.legions.track : nullptr);
    for (int left = forces.total(); left > 0;) {
      const auto next = replacement(Kind::hidden, {});
      if (!next) break;
      left -= game.place(region_, owner_of(*next), left);
    }
    return forces.total();
  }

  const Event& event_;
  Region region_;
  const Change& change_;
  bool has_alternative_;
};

const CardEffects& effects_of(Card card) {
  const std::size_t place = index(card) - 1;
  return (*std::array{&romans_first, &arverni_first, &aedui_first,
                      &belgae_first}[place / 18])[place % 18];
}

// 5.3: who takes the card.
std::optional<Faction> holder_for(const Event& event, Card card, Half half) {
  if (!has_holder(card, half)) return Faction::romans;
  if (card == Card::ballistae || card == Card::winter_campaign) return event.beneficiary(gauls);
  if (card == Card::germanic_horse && !is_gallic(event.faction)) return std::nullopt;
  return event.faction;
}

}  // namespace

std::optional<Region> Event::select(RegionSet regions, const char* words, Need need,
                                    const Change& change, RegionSet preferred) const {
  return game.choose(Topic::select, faction, regions, need,
                     {{}, change.removed, change.placed, change.count, words, {}, preferred});
}

RegionSet Event::among(RegionSet regions, Change change, Need need) const {
  RegionSet changed;
  while (change.count > 0) {
    regions = open_regions(state, regions, change);
    const auto region = select(regions, "", need, change);
    if (!region) break;
    change.count -=
        ChangeStep(*this, *region, change, need == Need::may || regions.several()).take();
    changed |= *region;
  }
  return changed;
}

std::optional<Region> Event::in_one(RegionSet regions, const Change& change, Need need) const {
  const auto region = select(open_regions(state, regions, change), "", Need::must, change);
  if (region) among(*region, change, need);
  return region;
}

void Event::at_least_one(RegionSet regions, Change change) const {
  const int rest = std::exchange(change.count, 1) - 1;
  among(regions, change);
  change.count = rest;
  among(regions, change, Need::may);
}

FactionSet Event::several(Topic topic, FactionSet factions, int least) const {
  FactionSet chosen;
  while (const auto next = game.choose(topic, faction, factions - chosen,
                                       chosen.size() < least ? Need::must : Need::may)) {
    chosen |= *next;
  }
  return chosen;
}

bool Event::takes_first(const char* words) const {
  const Question question{
      Topic::option, faction, {answer_of(1), answer_of(2)}, {}, {.words = words}};
  return game.ask(question) == answer_of(1);
}

void Event::become_eligible() const {
  state.sequence.eligible |= faction;
  state.sequence.made_ineligible -= faction;
  if (state.sequence.acted.has(faction)) stay_eligible();
}

bool has_shaded_half(Card card) {
  return is_capability(card, Half::shaded) || effects_of(card).shaded != nullptr;
}

void execute_event(Game& game, Faction faction, Half half) {
  const Card card = game.state.calendar.current;
  const Event event{game, game.state, faction};
  game.executing = faction;
  game.half = half;
  if (!is_capability(card, half)) {
    (half == Half::shaded ? effects_of(card).shaded : effects_of(card).unshaded)(event);
  } else if (const auto holder = holder_for(event, card, half)) {
    game.state.add_capability(card, half, *holder);
  }
  game.executing.reset();
}

}  // namespace coinsim::falling_sky
