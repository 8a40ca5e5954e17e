// What a non-player does with the Germans: by the Belgae's Enlist box (8.5.1), which is the only
// one for them, or by the Romans' Event instruction.
#include "coinsim/falling_sky/players/non_player/battles.h"
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

class Guide {
 public:
  explicit Guide(Turn& turn)
      : turn_(turn),
        state_(turn.state),
        guide_(turn.action.faction),
        regions_(turn.open_regions()) {}

  void ambush() {
    const auto targets = [&](Region region) {
      return those(state_.factions_in(region) - germans - guide_, [&](Faction target) {
        return turn_.action.allows(battle_order(Verb::ambush, region, target)) &&
               prospect_of(turn_, region, target, Verb::ambush).caused > 0;
      });
    };
    const auto priority = [&](Region region, Faction target) {
      const Forces there = state_.at(region, target);
      const bool is_player = turn_.game.is_player(target);
      return guide_ == romans ? std::tuple(there[Kind::leader], there.light(), int{is_player})
                              : std::tuple(int{is_player}, enmity(guide_, target), 0);
    };
    const auto target_in = [&](Region region) {
      // None is left once the Command can select no more Regions.
      return turn_.best(targets(region), [&](Faction f) { return priority(region, f); })
          .value_or(germans);
    };
    turn_.each_best(
        those(regions_ & state_.with(germans), [&](Region region) { return !!targets(region); }),
        [&](Region region) { return priority(region, target_in(region)); },
        [&](Region region) {
          if (targets(region)) turn_.give(battle_order(Verb::ambush, region, target_in(region)));
        });
  }

  void march() {
    const auto group = [&](Region from) { return movable(turn_.action, from).own; };
    const RegionSet origins = regions_ & state_.with(germans, light_kinds);
    const bool is_enlisted = !turn_.game.executing;
    const bool is_sent = turn_.action.terms.destinations != all_regions;
    const RegionSet rivals = state_.controlled(all_seats - guide_);
    const RegionSet goals = is_sent            ? all_regions
                            : guide_ == romans ? all_regions - state_.with(romans)
                                               : rivals;
    const RegionSet leaving = those(origins, [&](Region from) {
      if (!(reach_of(turn_, from) & goals)) return false;
      if (guide_ == romans) return state_.with(romans).has(from);
      return is_sent ||
             (group(from).total() >= 2 && (!is_enlisted || (belgica | germania).has(from)));
    });
    const RegionSet players = state_.controlled(all_seats - turn_.game.non_players);
    turn_.each_best(
        leaving,
        [&](Region from) {
          return std::pair(!!(reach_of(turn_, from) & goals & players), group(from).total());
        },
        [&](Region from) {
          const auto to = turn_.best(reach_of(turn_, from) & goals, [&](Region r) {
            return std::pair(players.has(r), rivals.has(r));
          });
          if (to) go(turn_, from, *to, group(from));
        });
    if (guide_ == romans) return;
    const auto seen = [&](Region region) {
      return turn_.own(region).count({Kind::scouted, Kind::revealed});
    };
    turn_.each_best(those(origins, [&](Region region) { return seen(region) >= 2; }), seen,
                    [&](Region region) {
                      turn_.give({Verb::hide, region});
                    });
  }

  void rally() {
    const auto tribes = [&](Region region) {
      const bool may_ally = guide_ != romans && state_.controlled(germans).has(region) &&
                            state_.available(germans, Kind::ally) > 0;
      return may_ally ? open_tribes(state_, region, germans) : TribeSet{};
    };
    const auto warbands = [&](Region region) {
      return std::min(muster_limit(turn_.action, region), state_.available(germans, Kind::hidden));
    };
    const RegionSet open = guide_ == romans
                               ? RegionSet{}
                               : (regions_ & (state_.with(germans) | germania)) - state_.devastated;
    turn_.each_best(
        open, [&](Region region) { return std::pair(!!tribes(region), warbands(region)); },
        [&](Region region) {
          if (const auto tribe =
                  turn_.best(tribes(region), [](Tribe t) { return prized_tribes.has(t); })) {
            turn_.give(
                {.verb = Verb::rally, .region = region, .pieces = Kind::ally, .tribe = tribe});
          }
          if (warbands(region) > 0) {
            turn_.give({Verb::rally, region, {Kind::hidden, warbands(region)}});
          }
        });
  }

  void raid() {
    turn_.each_best(
        all_seats - turn_.game.non_players - guide_, [&](Faction f) { return enmity(guide_, f); },
        [&](Faction player) {
          turn_.each(regions_ & state_.with(player) & state_.with(germans, Kind::hidden),
                     [&](Region region) {
                       const int count = std::min<int>(2 - turn_.action.progress.raiders[region],
                                                       state_.resources[player]);
                       turn_.give({Verb::raid, region,
                                   turn_.own(region).only(Kind::hidden).first(count), player});
                     });
        });
  }

 private:
  Turn& turn_;
  const State& state_;
  Faction guide_;
  RegionSet regions_;
};

}  // namespace

bool guide_germans(Turn& turn) {
  Guide guide(turn);
  turn.begin(Box::germans_guided);
  if (turn.may(Verb::ambush)) guide.ambush();
  if (turn.may(Verb::march)) guide.march();
  if (turn.may(Verb::rally)) guide.rally();
  if (turn.may(Verb::raid)) guide.raid();
  return turn.has_command();
}

}  // namespace coinsim::falling_sky
