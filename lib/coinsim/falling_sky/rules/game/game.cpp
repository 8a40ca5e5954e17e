#include "coinsim/falling_sky/rules/game/game.h"

namespace coinsim::falling_sky {

int Game::ask_number(Topic topic, Faction who, int least, int most, const Context& about) {
  if (least >= most && !watched()) return most;
  const auto options = AnswerSet::range(answer_of(std::min(least, most)), answer_of(most));
  return static_cast<int>(ask({topic, who, options, answer_of(most), about}));
}

bool Game::ask_whether(Topic topic, Faction who, bool usual, const Context& about) {
  return ask({topic, who, {Answer::no, Answer::yes}, answer_of(usual), about}) == Answer::yes;
}

// 1.5.2. It has no usual answer, since a record that left out a refusal would show an order that
// was never carried out.
bool Game::ask_consent(Faction giver, Faction asker, const char* words) {
  const Context about{.words = words, .other = asker};
  return ask({Topic::agree, giver, {Answer::no, Answer::yes}, std::nullopt, about}) == Answer::yes;
}

// 8.6.6, 8.8.6
Consent Game::consent_to(Faction asker) const {
  using enum falling_sky::Faction;
  Consent consent{asker, (non_players | germans) - asker};
  const Faction other = asker == romans ? aedui : romans;
  if ((asker != romans && asker != aedui) || !non_players.has(other)) return consent;
  const int score = asker == romans && is_player(romans) ? roman_score(state) : 0;
  if (asker == aedui ? is_player(aedui) : score > 12) return consent;
  consent.refused -= other;
  if (score < 10) consent.given |= other;
  return consent;
}

bool Game::agrees(Faction giver, Faction asker, Consent& consent, const char* words) {
  if (consent.unasked().has(giver)) {
    const bool yes =
        is_player(giver)
            ? ask_consent(giver, asker, words)
            : roll_die(giver, "whether they agree, which they do on 1 to 4 (8.6.6)") <= 4;
    (yes ? consent.given : consent.refused) |= giver;
  }
  return consent.given.has(giver);
}

int Game::place(Region region, Faction faction, int count) {
  count = std::min(count, state.available(faction, Kind::hidden));
  state.set(region, faction, state.at(region, faction) + Forces(Kind::hidden, count));
  return count;
}

bool Game::place_at(Tribe tribe, Faction faction, Kind kind) {
  subdue(tribe);
  const bool has_one = state.available(faction, kind) > 0;
  if (has_one) state.ally(tribe, faction, kind);
  return has_one;
}

void Game::place_legions(Region region, int count, std::int8_t& from) {
  count = std::min<int>(count, from);
  from -= count;
  state.set(region, Faction::romans,
            state.at(region, Faction::romans) + Forces(Kind::legion, count));
}

void Game::place_leader(Region region, Faction faction) {
  const RegionSet from = state.leader(faction);
  if (from.has(region)) return;
  if (from) return move(from.front(), region, faction, Kind::leader);
  state.set(region, faction, state.at(region, faction) + Kind::leader);
  if (faction == Faction::arverni) state.vercingetorix_waits = false;
}

void Game::move(Region from, Region to, Faction faction, Forces forces) {
  state.set(from, faction, state.at(from, faction) - forces);
  state.set(to, faction, state.at(to, faction) + forces);
  after_leaving(from);
}

void Game::remove(Region region, Faction faction, Forces forces, std::int8_t* legions_to) {
  state.set(region, faction, state.at(region, faction) - forces);
  (legions_to != nullptr ? *legions_to : state.legions.fallen) += forces[Kind::legion];
  if (forces[Kind::leader] > 0) state.successors |= faction;
  // An owner would always rather lose the pieces that cannot move.
  Circumvallation& ring = state.circumvallation;
  if (ring.region == region && ring.faction == faction) {
    ring.warbands = std::max(0, ring.warbands - forces.light());
  }
  after_leaving(region);
}

void Game::remove_one(Region region, Piece piece, Topic topic, Faction chooser) {
  if (!tribal_kinds.has(kind_of(piece))) return remove(region, owner_of(piece), kind_of(piece));
  TribeSet tribes = state.tribes_in(region) & state.allied(owner_of(piece), kind_of(piece));
  if (chooser == Faction::germans && tribes - cities) tribes -= cities;  // 3.4.5
  subdue(*choose(topic, chooser, tribes, Need::must, {region, piece}));
}

void Game::subdue(Tribe tribe) {
  state.subdue(tribe);
  after_leaving(state.region_of(tribe));
}

// Card 4's marker goes with the last of its pieces, or of the Romans.
void Game::after_leaving(Region region) {
  Circumvallation& ring = state.circumvallation;
  if (ring.region != region) return;
  ring.leader = ring.leader && state.leader(ring.faction).has(region);
  if (!ring || !state.with(Faction::romans).has(region)) ring = {};
}

void Game::reveal(Region region, Faction faction, int count) {
  state.set(
      region, faction,
      state.at(region, faction) - Forces(Kind::hidden, count) + Forces(Kind::revealed, count));
}

int Game::gain(Faction faction, int resources) {
  using enum falling_sky::Faction;
  if (faction == germans) return 0;
  const int before = state.resources[faction];
  const int after = std::clamp(before + resources, 0, max_resources);
  state.resources[faction] = after;
  // 8.6.6
  if (faction == romans && after < std::min(before, 2) && aedui_favour_romans()) {
    note({.kind = Note::Kind::gift, .faction = aedui, .other = romans, .number = 10});
    transfer(aedui, romans, 10);
  }
  return after - before;
}

bool Game::aedui_favour_romans() {
  using enum falling_sky::Faction;
  if (is_player(aedui) || state.resources[aedui] <= 20 || state.shaded(Card::diviciacus)) {
    return false;
  }
  Consent consent = consent_to(romans);
  return agrees(aedui, romans, consent, "");
}

// A shift away from Firm only takes that away, however many boxes it was (5.1.1).
void Game::shift_senate(int boxes) {
  if (state.senate == Senate::none || boxes == 0) return;
  const Senate end = boxes > 0 ? Senate::adulation : Senate::uproar;
  if (state.firm && state.senate != end) {
    state.firm = false;
    return;
  }
  const int place = static_cast<int>(state.senate) + boxes;
  state.firm = place < 0 || place > 2;
  state.senate = state.firm ? end : static_cast<Senate>(place);
}

Forces encircled(const State& state, Region region, Faction faction) {
  const Circumvallation& ring = state.circumvallation;
  if (!ring || ring.region != region || ring.faction != faction) return {};
  return state.at(region, faction).only(light_kinds).first(ring.warbands) +
         Forces(Kind::leader, int{ring.leader});
}

RegionSet leader_range(const State& state, Faction faction) {
  const bool needs_none = faction == Faction::aedui || faction == Faction::germans ||
                          (faction == Faction::romans && state.unshaded(Card::titus_labienus));
  if (needs_none) return state.regions_open_to(faction);
  const RegionSet here = state.leader(faction);
  return (state.successors.has(faction) ? here : within_one(here)) & state.regions_open_to(faction);
}

RegionSet supply_lines(RegionSet blocked) {
  RegionSet reached = Region::cisalpina;
  for (RegionSet last = reached; last; reached |= last) last = next_to(last) - blocked - reached;
  return reached;
}

int transfer_limit(const State& state, Faction one, Faction other) {
  using enum falling_sky::Faction;
  const FactionSet both{one, other};
  const bool friends = both == FactionSet{romans, aedui};
  if (one == other || both.has(germans) || (friends && state.shaded(Card::diviciacus))) return 0;
  const bool one_person = friends
                              ? state.romans_with_aedui
                              : both == FactionSet{arverni, belgae} && state.arverni_with_belgae;
  return one_person ? 4 : max_resources;
}

}  // namespace coinsim::falling_sky
