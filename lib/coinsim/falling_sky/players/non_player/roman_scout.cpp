// The Romans' Scout (8.8.1).
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

class Scouting {
 public:
  explicit Scouting(Turn& turn) : turn_(turn), state_(turn.state) {}

  void guard_caesar() {
    for (const Region region : caesar_) bring(region, 4 - turn_.own(region).light(), all_regions);
  }

  void open_supply_lines() {
    for (;;) {
      const RegionSet blocked =
          state_.controlled(all_factions - turn_.action.progress.consent.given);
      const RegionSet supplied = supply_lines(blocked);
      const RegionSet cut_off = state_.with(romans) - supplied;
      const auto needed = [&](Region region) {
        return state_.lead_in(region, *state_.controller(region));
      };
      const auto gain = [&](Region region) {
        return (supply_lines(blocked - region) & cut_off).size();
      };
      const RegionSet open = those(
          cut_off ? blocked & next_to(supplied) & next_to(state_.with(romans)) : RegionSet{},
          [&](Region region) { return gain(region) > 0 && at_hand(region) >= needed(region); });
      const auto region =
          turn_.best(open, [&](Region r) { return std::pair(gain(r), -needed(r)); });
      if (!region || bring(*region, needed(*region), all_regions) > 0) return;
    }
  }

  void join_legions() {
    const RegionSet legions = state_.with(romans, Kind::legion);
    const auto lacking = [&](Region region) {
      return turn_.own(region)[Kind::legion] - turn_.own(region).light();
    };
    turn_.each_best(
        those(legions, [&](Region region) { return lacking(region) > 0; }),
        [&](Region region) { return turn_.own(region)[Kind::legion]; },
        [&](Region region) { bring(region, lacking(region), all_regions - legions); });
  }

  void approach_warbands() {
    const RegionSet range = leader_range(state_, romans);
    const auto lacking = [&](Region region) {
      return (hidden_warbands(region) + 1) / 2 - turn_.own(region)[Kind::hidden];
    };
    const RegionSet wanting = those(range, [&](Region region) { return lacking(region) > 0; });
    turn_.each_best(wanting & next_to(sources(next_to(wanting))), lacking, [&](Region to) {
      for (const Region from : sources(adjacent[to])) {
        const int idle = range.has(from) ? -lacking(from) : any_number;
        send(from, to, spare(from).only(Kind::hidden).first(std::min(idle, lacking(to))));
      }
    });
  }

  void reveal() {
    const auto scouts = [&](Region region) {
      return std::min(turn_.own(region)[Kind::hidden], (unscouted(state_, region) + 1) / 2);
    };
    turn_.each_best(
        those(leader_range(state_, romans) & state_.with(romans), scouts),
        [&](Region region) { return std::min(2 * scouts(region), hidden_warbands(region)); },
        [&](Region region) {
          turn_.give({Verb::reveal, region, {Kind::hidden, scouts(region)}});
        });
  }

 private:
  int hidden_warbands(Region region) const {
    int count = 0;
    for (const Faction enemy : all_factions - romans) {
      count += state_.at(region, enemy)[Kind::hidden];
    }
    return count;
  }

  // Only those beyond the number of Legions move, and beyond four with Caesar.
  Forces spare(Region from) const {
    const Forces own = turn_.own(from);
    const int kept = std::max(own[Kind::legion], caesar_.has(from) ? 4 : 0);
    if (own.light() <= kept) return {};
    return free_to_scout(turn_.action, from)
        .first(std::min(own.light() - kept, spare_auxilia(state_, from)));
  }

  RegionSet sources(RegionSet among = all_regions) const {
    return those((state_.with(romans) & among) - Region::britannia,
                 [&](Region from) { return !!spare(from); });
  }

  int at_hand(Region to) const {
    int count = 0;
    for (const Region from :
         to == Region::britannia ? RegionSet{} : adjacent[to] - Region::britannia) {
      count += spare(from).total();
    }
    return count;
  }

  int send(Region from, Region to, Forces auxilia) {
    return auxilia &&
                   turn_.give({.verb = Verb::scout, .region = to, .pieces = auxilia, .from = from})
               ? auxilia.total()
               : 0;
  }

  // Returns how many are still wanted.
  int bring(Region to, int wanted, RegionSet origins) {
    if (wanted <= 0) return 0;
    turn_.each(sources(adjacent[to] & origins),
               [&](Region from) { wanted -= send(from, to, spare(from).first(wanted)); });
    return wanted;
  }

  Turn& turn_;
  const State& state_;
  RegionSet caesar_ = state_.successors.has(romans) ? RegionSet{} : state_.leader(romans);
};

}  // namespace

void roman_scout(Turn& turn) {
  if (!turn.may(Verb::scout)) return;
  turn.begin(Box::romans_scout);
  Scouting scouting(turn);
  if (!turn.has_special()) {
    scouting.guard_caesar();
    scouting.open_supply_lines();
    scouting.join_legions();
    scouting.approach_warbands();
  }
  scouting.reveal();
}

}  // namespace coinsim::falling_sky
