// How a non-player answers the questions that rules and cards put to it (8.3, 8.4).
#include "coinsim/falling_sky/players/non_player/instructions.h"
#include "coinsim/falling_sky/players/non_player/non_player.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// 8.4.1, from the first to be struck down to the last.
constexpr std::array kinds_by_worth{Kind::leader, Kind::legion, Kind::citadel,  Kind::fort,
                                    Kind::ally,   Kind::hidden, Kind::revealed, Kind::scouted};

int worth_of(Kind kind) { return kinds_by_worth.end() - std::ranges::find(kinds_by_worth, kind); }

class Chooser {
 public:
  Chooser(Game& game, const Question& question)
      : game_(game),
        state_(game.state),
        question_(question),
        about_(question.about),
        me_(question.faction) {}

  // 8.3.1
  Answer region() const {
    auto regions = question_.as<RegionSet>();
    if (const auto instructed = instructed_regions(game_, question_); instructed && *instructed) {
      regions = *instructed;
    }
    if (!game_.executing) return best(regions, [&](Region r) { return state_.at(r, me_).total(); });
    const FactionSet targets = event_targets(game_, me_);
    const auto score = [&](Region region) {
      return std::tuple(own_placed(region), about_.preferred.has(region),
                        instructed_preference(state_, question_, region), struck(region, targets));
    };
    const Region chosen = *best_of(game_, regions, score);
    const bool helps = about_.removed ? struck(chosen, targets) > 0 : own_placed(chosen) > 0;
    return helps || !question_.optional() ? answer_of(chosen) : Answer::none;
  }

  Answer tribe() const {
    const auto score = [&](Tribe tribe) {
      const auto owner = state_.owner_of(tribe);
      if (!about_.removed) return !owner || owner == me_ ? 1 + int{prized_tribes.has(tribe)} : 0;
      if (!owner) return 1;
      if (owner == me_) {
        return about_.placed && !state_.citadels().has(tribe) ? 1 : -int{prized_tribes.has(tribe)};
      }
      return 2 + enmity(me_, *owner) + 8 * int{prized_tribes.has(tribe)} +
             16 * int{state_.citadels().has(tribe)};
    };
    return best_if_good(question_.as<TribeSet>(), score);
  }

  Answer piece_to_remove() const {
    const FactionSet targets = event_targets(game_, me_);
    return best(question_.as<PieceSet>(), [&](Piece piece) {
      const int worth = worth_of(kind_of(piece));
      return std::tuple(targets.has(owner_of(piece)), owner_of(piece) == me_ ? -worth : worth,
                        enmity(me_, owner_of(piece)));
    });
  }

  Answer piece_to_place() const {
    return best_if_good(question_.as<PieceSet>(), [&](Piece piece) {
      return owner_of(piece) == me_ ? worth_of(kind_of(piece)) : -enmity(me_, owner_of(piece));
    });
  }

  // 8.8.1
  Answer warband_to_scout() const {
    return best(question_.as<PieceSet>() - pieces_of(me_, all_kinds), [&](Piece piece) {
      const bool is_urgent =
          state_.calendar.is_frost() && owner_of(piece) == germans && me_ == romans;
      return std::tuple(is_urgent, kind_of(piece), enmity(me_, owner_of(piece)));
    });
  }

  // The most, but card 44's new pieces are not Revealed to Scout their own side.
  int count() const {
    const bool scouts = game_.executing && number_of(state_.calendar.current) == 44 &&
                        game_.half == Half::unshaded && !about_.removed && !about_.placed;
    if (!scouts || me_ == romans) return question_.most();
    const int own = state_.at(*about_.region, me_).count({Kind::hidden, Kind::revealed});
    return std::min(question_.most(), (unscouted(state_, *about_.region) - own + 1) / 2);
  }

  Answer target() const {
    const FactionSet targets = event_targets(game_, me_);
    return best_if_good(question_.as<FactionSet>(), [&](Faction f) {
      return targets.has(f) ? enmity(me_, f) : -int{f == me_};
    });
  }

  bool takes_first_option() const {
    switch (number_of(state_.calendar.current)) {
      case 1:
      case 19: return me_ != romans;
      case 42:
        return allies_struck(state_.controlled(romans), 4) >=
               allies_struck(next_to(state_.controlled(romans)), 2);
      default: return true;
    }
  }

  // 8.4.3: with as many of his pieces as he can be.
  bool leader_stays() const {
    int most = -1;
    for (const Region to : about_.preferred) {
      most = std::max(most, state_.at(to, me_).total() + about_.count);
    }
    return state_.at(*about_.region, me_).total() - about_.count - 1 > most;
  }

  Answer best(auto options, const auto& score) const {
    return answer_of(best_of(game_, options, score));
  }

  Answer best_if_good(auto options, const auto& score) const {
    const auto chosen = *best_of(game_, options, score);
    return score(chosen) > 0 || !question_.optional() ? answer_of(chosen) : Answer::none;
  }

 private:
  // Citadels count for more than any number of Allies, and those for more than other pieces.
  int own_placed(Region region) const {
    const KindSet own = kinds_of(about_.placed, me_);
    if (about_.removed) return 0;
    TribeSet tribes = open_tribes(state_, region, me_);
    if (number_of(state_.calendar.current) == 28) tribes &= cities;
    if (own.has(Kind::ally) && state_.available(me_, Kind::ally) > 0 && tribes) {
      return 4 * std::min(about_.count, tribes.size()) + 2 * int{!!(tribes & prized_tribes)};
    }
    const bool has_piece =
        (own.has(Kind::hidden) && state_.available(me_, Kind::hidden) > 0) || own.has(Kind::fort);
    return int{has_piece};
  }

  // The Legions, Citadels, Allies and other pieces that it could remove there, as digits of one
  // number.
  std::int64_t struck(Region region, FactionSet targets) const {
    targets &= state_.factions_in(region);
    if (!about_.removed || !targets) return 0;
    std::int64_t score = 0;
    int left = about_.count;
    int most_hated = 0;
    for (const KindSet kinds :
         {KindSet(Kind::legion), KindSet(Kind::citadel), KindSet(Kind::ally), light_kinds}) {
      int count = 0;
      for (const Faction enemy : targets) {
        const int there =
            std::min(left, state_.at(region, enemy).count(kinds & kinds_of(about_.removed, enemy)));
        if (there > 0 && score == 0) most_hated = std::max(most_hated, enmity(me_, enemy));
        count += there;
        left -= there;
      }
      score = 128 * score + count;
    }
    return 8 * score + most_hated;
  }

  int allies_struck(RegionSet regions, int most) const {
    int count = 0;
    for (const Faction enemy : event_targets(game_, me_)) {
      count += (state_.allied(enemy, Kind::ally) & state_.tribes_in(regions)).size();
    }
    return std::min(count, most);
  }

  Game& game_;
  const State& state_;
  const Question& question_;
  const Context& about_;
  Faction me_;
};

bool retreats(const Battle& battle) {
  return non_player_retreats(battle, ranks_in(battle, Role::attacker),
                             ranks_in(battle, Role::defender));
}

}  // namespace

Answer NonPlayer::answer(Game& game, const Question& question) {
  const State& state = game.state;
  const Faction me = question.faction;
  const Context& about = question.about;
  if (me == germans) return at_random(game, question.options);
  const Chooser chooser(game, question);
  const bool is_rebel = me == arverni || me == belgae;
  switch (question.topic) {
    case Topic::select: return chooser.region();
    case Topic::refuge:  // 8.4.3
      return chooser.best(question.as<RegionSet>(), [&](Region r) {
        return std::pair(state.leader(me).has(r), state.at(r, me).total());
      });
    case Topic::leader:  // 8.3.2
      return chooser.best(question.as<RegionSet>(),
                          [&](Region r) { return state.at(r, about.other.value_or(me)).total(); });
    case Topic::tribe: return chooser.tribe();
    case Topic::disperse:
      if (about.region == Region::provincia) return Answer::none;
      [[fallthrough]];
    case Topic::besiege:
      return chooser.best(question.as<TribeSet>(), [&](Tribe t) {
        return std::pair(state.citadels().has(t), prized_tribes.has(t));
      });
    case Topic::give_up:
      return chooser.best(question.as<TribeSet>(),
                          [](Tribe tribe) { return !prized_tribes.has(tribe); });
    case Topic::place: return chooser.piece_to_place();
    case Topic::remove: return chooser.piece_to_remove();
    case Topic::mark: return chooser.warband_to_scout();
    case Topic::target: return chooser.target();
    case Topic::beneficiary:  // 8.2.3
      if (question.options.has(answer_of(me))) return answer_of(me);
      was_unwilling |= !question.optional();
      return question.plainest();
    case Topic::capability:
      return chooser.best(question.as<EnumSet<std::size_t>>(), [&](std::size_t at) {
        return wish_to_remove(game, me, capability_cards[at]);
      });
    case Topic::option: return answer_of(chooser.takes_first_option() ? 1 : 2);
    case Topic::count: return answer_of(chooser.count());
    case Topic::retreat: return answer_of(retreats(*game.retreat_from));
    case Topic::leader_stays: return answer_of(chooser.leader_stays());
    case Topic::harass: return answer_of(about.other == (is_rebel ? romans : arverni));  // 8.4.2
    case Topic::agree: return answer_of(!is_rebel && about.other == lender_to(me));
    case Topic::proceed:
      return answer_of(game.retreat_from ? retreats(*game.retreat_from)
                                         : me != aedui || trade_is_enough(game, about.count));
    default: return question.plainest();
  }
}

}  // namespace coinsim::falling_sky
