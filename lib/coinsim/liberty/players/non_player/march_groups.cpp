#include "coinsim/liberty/players/non_player/march_groups.h"

namespace coinsim::liberty::bots {
namespace {

// Fills a group piece by piece, while the origin can spare any.
class Levy {
 public:
  Levy(const Turn& t, Space from, int room) : t_(t), from_(from), room_(room) {}

  int there(PieceSet kinds) const { return t_.state.count(kinds, from_); }
  int take(Pieces& group, Piece piece, int most) {
    const int number = std::max(0, std::min({most, room_, t_.action.movable(piece, from_)}));
    group[piece] += number;
    room_ -= number;
    return number;
  }

 private:
  const Turn& t_;
  Space from_;
  int room_;
};

int lead_in(const State& state, Space space) {
  return state.count(royalist_pieces, space) - state.count(rebellion_pieces, space);
}

bool ally_may_come(const Turn& t) { return t.may(Verb::march) && t.action.affords({0, 1}); }

// 8.4.3
MarchGroup british_column(const Turn& t, Space from) {
  using enum Piece;
  const State& state = t.state;
  const int lead = lead_in(state, from);
  const bool held = lead > 0;
  Levy levy(t, from, held ? lead - 1 : any_number);
  const bool others_stay = levy.there({tory, british_fort}) > 0;
  const bool one_stays = held && (state.level(from) != Level::active_support || !others_stay);
  MarchGroup march_group;
  const int led =
      levy.take(march_group.units, british_regular, levy.there(british_regular) - int{one_stays});
  int gap = led - levy.take(march_group.units, tory, std::min(led, levy.there(tory) - 1));
  if (t.may(Verb::common_cause)) {
    gap = std::min(gap, levy.there(war_parties) - 1);
    gap -= levy.take(march_group.common_cause, active_war_party, gap);
    levy.take(march_group.common_cause, underground_war_party, gap);
  }
  return march_group;
}

// 8.5.4
MarchGroup patriot_column(const Turn& t, Space from) {
  using enum Piece;
  const int lead = lead_in(t.state, from);
  Levy levy(t, from, lead < 0 ? -lead - 1 : any_number);
  Pieces spare = t.state.in(from);
  const auto leave_one = [&](std::initializer_list<Piece> kinds) {
    for (const Piece piece : kinds) {
      if (spare[piece] == 0) continue;
      --spare[piece];
      return true;
    }
    return false;
  };
  const bool at_fort = levy.there(patriot_fort) > 0;
  const bool guarded = at_fort && leave_one({active_militia, continental});
  const bool one_stays = t.state.level(from) != Level::active_opposition || (at_fort && !guarded);
  if (one_stays && !leave_one({underground_militia}) && !guarded) {
    leave_one({active_militia, continental});
  }
  MarchGroup march_group;
  const bool with_french = t.may(Verb::march) && t.state.resources[Faction::french] > 0;
  while (levy.take(march_group.units, continental,
                   int{march_group.units[continental] <
                       std::min<int>(spare[continental], t.action.movable(continental, from))}) >
         0) {
    if (with_french && march_group.units[french_regular] < t.action.movable(french_regular, from)) {
      levy.take(march_group.units, french_regular, 1);
    }
  }
  for (const Piece piece : {underground_militia, active_militia}) {
    levy.take(march_group.units, piece, spare[piece]);
  }
  return march_group;
}

// 8.6.5
MarchGroup french_column(const Turn& t, Space from) {
  const int lead = lead_in(t.state, from);
  const int room = lead < 0 ? -lead - 1 : any_number;
  Levy levy(t, from, room);
  MarchGroup march_group;
  if (ally_may_come(t)) {
    levy.take(march_group.units, Piece::continental,
              std::min(room / 2, t.action.movable(Piece::french_regular, from)));
  }
  levy.take(march_group.units, Piece::french_regular, any_number);
  return march_group;
}

// 8.7.3
MarchGroup indian_column(const Turn& t, Space from) {
  const int lead = lead_in(t.state, from);
  const int staying =
      village_sites(t.state).has(from) ? 3 : int{t.state.count(Piece::village, from) > 0};
  Levy levy(t, from,
            std::min(lead >= 0 ? lead : any_number, t.state.count(war_parties, from) - staying));
  MarchGroup march_group;
  levy.take(march_group.units, Piece::underground_war_party, any_number);
  levy.take(march_group.units, Piece::active_war_party, any_number);
  return march_group;
}

}  // namespace

MarchGroup march_group_from(const Turn& t, Space from) {
  static constexpr PerFaction<MarchGroup (*)(const Turn&, Space)> rules{
      british_column, patriot_column, french_column, indian_column};
  MarchGroup march_group = rules[t.faction](t, from);
  if (!march_group.units.kinds()) return {};
  if (!t.may(Verb::march)) {
    march_group.reach = adjacent(from) & t.state.open_to(march_group.units.kinds().front());
    return march_group;
  }
  march_group.reach = march_reach(t.state, t.faction, from);
  if (t.faction == Faction::french) {
    march_group.reach &= french_destinations(t.state, march_group.units);
  }
  return march_group;
}

Pieces some_of(const Pieces& pieces, int number) {
  Pieces some;
  for (const PieceSet kinds : {underground, all_pieces - underground}) {
    for (const Piece piece : (kinds & pieces.kinds())) {
      some[piece] = std::min(number, pieces[piece]);
      number -= some[piece];
    }
  }
  return some;
}

MarchGroups::MarchGroups(Turn& t) : t_(t) {
  static constexpr PerFaction<PieceSet> leading{Piece::british_regular, patriot_units,
                                                Piece::french_regular, war_parties};
  for (const Space origin : (t.origins & the_map & t.state.with(leading[t.faction]))) {
    survey(origin);
  }
}

void MarchGroups::survey(Space origin) {
  MarchGroup& march_group = groups_[origin] = march_group_from(t_, origin);
  if (t_.faction == Faction::patriots || t_.faction == Faction::indians) {
    for (const Space entered : t_.selected()) {
      if (t_.action.progress.groups[entered].has(origin)) march_group.reach -= entered;
    }
  }
  sizes_[origin] = march_group.units.count();
  parties_[origin] = march_group.common_cause.count();
}

SpaceSet MarchGroups::origins_for(Space destination) const {
  SpaceSet found;
  for (const Space origin : origins()) {
    if (groups_[origin].reach.has(destination)) found |= origin;
  }
  return found;
}

Pieces MarchGroups::group(Space origin, Space destination) const {
  Pieces all = groups_[origin].units;
  if ((adjacent(origin) & provinces).has(destination)) {
    for (const Piece piece : war_parties) all[piece] += groups_[origin].common_cause[piece];
  }
  return all;
}

Counts MarchGroups::could_bring() const {
  Counts total;
  for (const Space origin : origins()) {
    total = total + Counts(sizes_[origin]).only(groups_[origin].reach);
  }
  for (const Space origin : origins() & (parties_ > 0)) {
    total = total + Counts(parties_[origin]).only(adjacent(origin) & provinces);
  }
  return total;
}

void MarchGroups::send(const char* box, Space origin, Space destination, const Pieces& units) {
  const Order order{t_.may(Verb::march) ? Verb::march : Verb::move, destination, units, origin};
  if (!t_.offer(box, order)) {
    groups_[origin].reach -= destination;
    return;
  }
  // French reach changes with Control, and the Patriots' means with the French Resources.
  const bool all_change = t_.faction == Faction::french ||
                          (t_.faction == Faction::patriots && units[Piece::french_regular] > 0);
  for (const Space space : all_change ? origins() : origins() & SpaceSet{origin, destination}) {
    survey(space);
  }
}

void MarchGroups::bring(const char* box, Space destination, int number, Send how) {
  for (SpaceSet tried; number > 0;) {
    const Counts sizes =
        sizes_ + parties_.only(provinces.has(destination) ? adjacent(destination) : SpaceSet{});
    const auto origin = t_.choose(origins_for(destination) - tried, most(sizes));
    if (!origin) return;
    const Pieces all = group(*origin, destination);
    send(box, *origin, destination, how == Send::whole_groups ? all : some_of(all, number));
    number -= sizes[*origin];
    tried |= *origin;
  }
}

}  // namespace coinsim::liberty::bots
