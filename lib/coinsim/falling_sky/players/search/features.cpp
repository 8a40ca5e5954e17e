#include "coinsim/falling_sky/players/search/features.h"

namespace coinsim::falling_sky {
namespace {

using search::InputRange;
using search::Inputs;

struct InputGrid : InputRange {
  int columns;

  // A column past either end shares the last input there.
  void add(Inputs& inputs, auto row, int column = 0, float value = 1) const {
    inputs.add(*this, static_cast<int>(row) * columns + std::clamp(column, 0, columns - 1), value);
  }
};

// With no such name, the end of them all.
consteval InputGrid grid_in(std::span<const InputBlock> blocks, std::string_view name) {
  InputRange range;
  for (const InputBlock& block : blocks) {
    range = range.then(block.rows * block.columns);
    if (block.name == name) return {range, block.columns};
  }
  if (!name.empty()) throw std::logic_error("no such inputs");
  return {range.then(0), 0};
}
consteval InputGrid of_region(std::string_view name) { return grid_in(region_blocks, name); }
consteval InputGrid of_whole(std::string_view name) { return grid_in(whole_blocks, name); }

float eighths(int count) { return static_cast<float>(count) / 8; }

void add_army(const RegionView& view, Faction faction, int all_pieces, Inputs& inputs) {
  const Forces own = view.forces[faction];
  const int column = static_cast<int>(faction);
  const int allies = own.count(tribal_kinds);
  of_region("present_in").add(inputs, view.region, column);
  of_region("light_in").add(inputs, view.region, column, eighths(own.light()));
  of_region("allies_in").add(inputs, view.region, column, static_cast<float>(allies) / 2);
  of_region("light").add(inputs, faction, own.light());
  of_region("light_amount").add(inputs, faction, 0, eighths(own.light()));
  of_region("hidden").add(inputs, faction, own[Kind::hidden]);
  of_region("hidden_amount").add(inputs, faction, 0, eighths(own[Kind::hidden]));
  of_region("scouted").add(inputs, faction, 0, eighths(own[Kind::scouted]));
  of_region("stronghold").add(inputs, faction, 0, static_cast<float>(own.count(strongholds)));
  of_region("lead").add(inputs, faction, 2 * own.total() - all_pieces + 6);
  if (allies > 0) of_region("allies").add(inputs, faction, allies);
  if (allies > 0 && !own.only(mobile_kinds | strongholds)) {
    of_region("unguarded").add(inputs, faction);
  }
  if (2 * own.total() > all_pieces && (view.open_to >> column & 1) != 0) {
    of_region("may_ally").add(inputs, faction, view.subdued);
  }
  if (own[Kind::leader] > 0) {
    of_region("leader").add(inputs, faction);
    of_region("leader_in").add(inputs, view.region, column);
  }
  if (own[Kind::legion] == 0) return;
  inputs.add_clamped(of_region("legions"), own[Kind::legion]);
  of_region("legions_amount").add(inputs, 0, 0, 2 * eighths(own[Kind::legion]));
  of_region("legions_in").add(inputs, view.region, 0, 2 * eighths(own[Kind::legion]));
}

// How many Events are likely to be played before the next Winter, the one at hand included.
int events_before_winter(const Calendar& calendar) {
  if (card_to_play(calendar) == Card::winter) return 0;
  if (calendar.is_frost()) return 1;
  const series::Window next = next_winter(calendar);
  return int{calendar.current != Card::none} + int{calendar.next != Card::none} +
         (next.first + next.last - 1) / 2;
}

std::optional<Faction> first_on(Card card, FactionSet factions) {
  if (card == Card::none || card == Card::winter) return std::nullopt;
  return Sequence{factions}.to_act(faction_order(card));
}

// Who will act on this card and the next, if nobody Passes.
void add_sequence(const Calendar& calendar, const Sequence& sequence, Inputs& inputs) {
  const Card card = card_to_play(calendar);
  const FactionSet waiting = sequence.eligible - sequence.acted - sequence.passed;
  const bool is_on_card = calendar.current != Card::none;
  // The chance that this card is the last of the year.
  const float is_last = is_on_card ? static_cast<float>(calendar.is_frost())
                                   : static_cast<float>(next_winter(calendar).p_at(1));
  of_whole("waiting").add(inputs, waiting.bits());
  FactionSet busy = sequence.acted - sequence.stay_eligible;
  if (const auto first = first_on(card, waiting)) {
    const bool is_full = sequence.opening == Opening::none || sequence.opening == Opening::event;
    of_whole("first_to_act").add(inputs, *first, static_cast<int>(sequence.opening));
    of_whole("acts_before_winter").add(inputs, *first, int{is_full}, is_last);
    if (sequence.opening == Opening::none || sequence.opening == Opening::command_and_special) {
      of_whole("event_for").add(inputs, card, static_cast<int>(*first), 0.5F);
    }
    busy |= *first;
    if (const auto second = sequence.acted ? std::nullopt : first_on(card, waiting - *first)) {
      of_whole("second_to_act").add(inputs, *first, static_cast<int>(*second));
      of_whole("acts_before_winter").add(inputs, *second, 2, is_last);
      busy |= *second;
    }
  }
  const FactionSet eligible_next = all_seats - busy - sequence.made_ineligible;
  if (card == Card::winter || calendar.is_frost()) return;
  of_whole("eligible_next").add(inputs, eligible_next.bits());
  if (const auto first = first_on(is_on_card ? calendar.next : Card::none, eligible_next)) {
    of_whole("first_on_deck").add(inputs, *first);
  }
}

// The margins count for more as the next Victory Phase nears, and the gaps between them as the last
// does.
void add_margins(const Calendar& calendar, const Tracks& tracks, Seating seating, Inputs& inputs) {
  constexpr int year = 15;  // Events
  const int events = events_before_winter(calendar);
  const float soon =
      3.0F / static_cast<float>(2 + events + (calendar.is_first_of_pax() ? year : 0));
  const float last =
      3.0F /
      static_cast<float>(2 + events + year * (calendar.winters - calendar.winters_played - 1));
  PerFaction<int> own;
  for (const Faction faction : all_seats) own[faction] = margin(tracks, faction);
  const auto best_among = [&](FactionSet factions) {
    int best = -any_number;
    for (const Faction faction : factions) best = std::max(best, own[faction]);
    return best;
  };
  for (const Faction faction : all_seats) {
    of_whole("margin").add(inputs, faction, own[faction] + 12);
    of_whole("margin_soon").add(inputs, faction, own[faction] + 12, soon);
    of_whole("margin_amount").add(inputs, faction, 0, 2 * eighths(own[faction]));
    of_whole("margin_amount").add(inputs, faction, 1, 2 * eighths(own[faction]) * soon);
    if (!calendar.is_last_year()) continue;
    of_whole("margin_amount").add(inputs, faction, 2, 2 * eighths(own[faction]) * last);
    of_whole("gap_at_end")
        .add(inputs, faction, own[faction] - best_among(all_seats - faction) + 8, last);
  }
  if (seating.solo == Solo::no) return;
  const int rival = best_among(seating.non_players);
  const int lead = best_among(all_seats - seating.non_players) - rival;
  of_whole("best_non_player").add(inputs, 0, rival + 12);
  of_whole("best_non_player").add(inputs, 1, rival + 12, soon);
  of_whole("best_non_player").add(inputs, 2, rival + 12, static_cast<float>(events == 0));
  of_whole("lone_lead").add(inputs, 0, lead + 10);
  of_whole("lone_lead").add(inputs, 1, lead + 10, last);
}

}  // namespace

RegionView view_of(const State& state, Region region) {
  const TribeSet tribes = state.tribes_in(region);
  const auto count = [=](TribeSet set) { return static_cast<std::int8_t>((tribes & set).size()); };
  RegionView view{{},
                  region,
                  count(state.subdued()),
                  count(state.dispersed()),
                  count(state.gathering()),
                  count(tribes - suebi - state.dispersed()),
                  count(cities & state.subdued()),
                  state.devastated.has(region)};
  for (const Faction faction : all_factions) {
    view.forces[faction] = state.at(region, faction);
    if (faction != Faction::germans && tribes & cities & state.allied(faction)) {
      view.city = static_cast<std::int8_t>(2 + index(faction));
    }
    if (tribes & state.subdued() & tribes_open_to(faction)) view.open_to |= 1 << index(faction);
  }
  return view;
}

Inputs region_inputs(const RegionView& view) {
  Inputs inputs;
  int all_pieces = 0;
  for (const Forces forces : view.forces) all_pieces += forces.total();
  const FactionSet present =
      those(all_factions, [&](Faction faction) { return !!view.forces[faction]; });
  int control = 0;
  for (const Faction faction : present) {
    add_army(view, faction, all_pieces, inputs);
    if (2 * view.forces[faction].total() > all_pieces) control = 1 + static_cast<int>(faction);
  }
  of_region("control").add(inputs, view.region, control);
  of_region("control_value").add(inputs, std::min<int>(view.value, 3), control);
  of_region("subdued").add(inputs, view.subdued, control);
  of_region("present").add(inputs, present.bits());
  if (view.dispersed > 0) inputs.add_clamped(of_region("dispersed"), view.dispersed);
  if (view.gathering > 0) inputs.add_clamped(of_region("gathering"), view.gathering);
  if (view.city > 0) of_region("city").add(inputs, view.city);
  if (view.devastated) of_region("devastated").add(inputs, control);
  return inputs;
}

Situation situation_of(const State& state, Seating seating) {
  Situation situation{state.calendar,
                      state.sequence,
                      seating,
                      {},
                      {state.gallia_togata, state.optimates, state.lost_eagle,
                       !!state.circumvallation, state.vercingetorix_waits},
                      all_seats - state.successors,
                      2 * static_cast<int>(state.senate) + int{state.firm}};
  for (std::size_t at = 0; !state.capabilities.empty() && at < capability_cards.size(); ++at) {
    const Card card = capability_cards[at];
    if (state.capabilities.has(number_of(card))) {
      situation.capabilities[at] =
          static_cast<std::int8_t>(1 + int{state.shaded(card)} + 2 * index(state.holder(card)));
    }
  }
  return situation;
}

Inputs situation_inputs(const Situation& situation) {
  Inputs inputs;
  const Calendar& calendar = situation.calendar;
  of_whole("non_players").add(inputs, situation.seating.non_players.bits());
  of_whole("solo").add(inputs, situation.seating.solo);
  of_whole("scenario").add(inputs, calendar.scenario);
  of_whole("winters_left").add(inputs, calendar.winters - calendar.winters_played);
  of_whole("cards_to_winter").add(inputs, calendar.is_last_year(), events_before_winter(calendar));
  if (calendar.is_first_of_pax()) of_whole("no_victory_phase").add(inputs, 0);
  add_sequence(calendar, situation.sequence, inputs);
  for (std::size_t at = 0; at < capability_cards.size(); ++at) {
    const int code = situation.capabilities[at] - 1;
    if (code < 0) continue;
    of_whole("capability").add(inputs, at, code % 2);
    if (has_holder(capability_cards[at], static_cast<Half>(code % 2))) {
      of_whole("holder").add(inputs, at, code / 2);
    }
  }
  for (std::size_t at = 0; at < situation.lasting.size(); ++at) {
    of_whole("lasting").add(inputs, at, 0, static_cast<float>(situation.lasting[at]));
  }
  for (const Faction faction : situation.named_leaders - Faction::aedui) {
    of_whole("named_leader").add(inputs, faction);
  }
  inputs.add(of_whole("senate"), situation.senate);
  return inputs;
}

Inputs track_inputs(const State& state, const Tracks& tracks, Seating seating) {
  Inputs inputs;
  add_margins(state.calendar, tracks, seating, inputs);
  of_whole("legions_off_map").add(inputs, tracks.off_map_legions);
  inputs.add_clamped(of_whole("fallen"), state.legions.fallen);
  of_whole("track").add(inputs, state.legions.track);
  of_whole("markers").add(inputs, (state.dispersed() - state.razed()).size());
  for (const Faction faction : all_factions) {
    of_whole("tribes").add(inputs, faction, state.allied(faction).size());
    of_whole("available").add(inputs, faction, (state.available(faction, Kind::hidden) + 3) / 4);
    if (state.available(faction, Kind::ally) == 0) {
      of_whole("no_ally_available").add(inputs, faction);
    }
    if (faction == Faction::germans) continue;
    const int resources = state.resources[faction];
    of_whole("resources").add(inputs, faction, resources < 6 ? resources : 5 + resources / 5);
    of_whole("wealth").add(inputs, faction, 0, eighths(resources) / 2);
    of_whole("wealth").add(inputs, faction, 1, eighths(std::min(resources, 12)));
  }
  return inputs;
}

learn::Shape Volume::Search::shape() {
  constexpr int part_inputs = of_region("").first;
  constexpr int whole_inputs = of_whole("").first;
  return {part_inputs, whole_inputs, 0x4653'0000 + layout_version, 2};
}

void describe_position(const State& state, Seating seating, Offers /*offers*/,
                       learn::Example& example) {
  example.parts.resize(all_regions.size());
  for (const Region region : all_regions) {
    example.parts[index(region)].clear();
    region_inputs(view_of(state, region)).append_to(example.parts[index(region)]);
  }
  example.whole.clear();
  situation_inputs(situation_of(state, seating)).append_to(example.whole);
  track_inputs(state, tracks_of(state), seating).append_to(example.whole);
  example.network = network_for(seating);
}

}  // namespace coinsim::falling_sky
