// Internal. How a non-player weighs a Battle.
#pragma once

#include "coinsim/falling_sky/players/non_player/turn.h"

namespace coinsim::falling_sky {

// The Battle if the Defender stands, every roll removes its piece, and Caesar fights back.
struct Prospect {
  Prospect(const State& state, const Attack& attack, const BattleTerms& terms = {},
           const UsedOnce& used = {});

  Battle battle;
  Ranks attackers;
  Ranks defenders;
  bool is_answered;  // by a Counterattack
  int caused = 0;
  int suffered = 0;

  int on_legions() const {
    return defenders[Rank::legion] > 0 ? std::max(0, caused - defenders[Rank::light]) : 0;
  }
  bool endangers_leader() const;
  // The Losses that it causes if the Defender Retreats, or `caused` if it cannot.
  int caused_in_retreat() const;
  // 8.5.1: whether a Retreat could save pieces, or a Counterattack cause a Loss.
  bool gains_by_ambush() const;

 private:
  bool no_retreat_;
  int early_ = 0;  // of those suffered
};

Prospect prospect_of(const Turn& turn, Region region, Faction target, Verb verb = Verb::battle);

inline Order battle_order(Verb verb, Region region, Faction target) {
  return {verb, region, {}, target};
}
// `special` if the rules allow that there, and otherwise a plain Battle.
Verb battle_verb(const Turn& turn, Region region, Faction target, Verb special);

// The Battles that a faction has chosen, in their order.
class BattlePlan {
 public:
  struct Target {
    Region region;
    Faction faction;
  };

  void add(Region region, Faction faction) {
    targets_[size_++] = {region, faction};
    regions_ |= region;
  }
  RegionSet regions() const { return regions_; }
  const Target* begin() const { return targets_.data(); }
  const Target* end() const { return begin() + size_; }

 private:
  std::array<Target, 17> targets_{};
  std::size_t size_ = 0;
  RegionSet regions_;
};

// What the Belgae and the Arverni have in common (8.5.1, 8.7.1).
struct GallicAttack {
  int threatening_size;  // of a group of Warbands that looks for threats, as the named Leader does
  FactionSet rivals;     // whose pieces are a threat
  FactionSet others;     // that it also Battles
  bool (*accepts)(const Prospect&);
  int (*eagerness)(const Turn&, Region, Faction);  // among the enemies that its Leader faces
  void (*prepare)(Turn&, const BattlePlan&);       // its Special Ability, if not Ambush

  FactionSet threats_in(const Turn& turn, Region region) const;
  RegionSet threats(const Turn& turn) const;
  // As many as it can pay for. Empty if its Leader is threatened and will not Battle.
  BattlePlan plan(Turn& turn, RegionSet threatened, bool& ambushes) const;

 private:
  bool accepts_prepared(const Turn& turn, BattlePlan plan, Region region, Faction target) const;
};

// Each with the Special Ability where that is allowed. Its box is told with the first.
void fight_battles(Turn& turn, const BattlePlan& plan, Verb special, Box special_box);

// For a Battle that an Event demands: the one that comes off best.
void fight_least_bad(Turn& turn);

}  // namespace coinsim::falling_sky
