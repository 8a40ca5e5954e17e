#include "coinsim/insurgency/fight.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "coinsim/error.h"

namespace coinsim::insurgency {
namespace {

constexpr std::size_t most_spaces = 8;
constexpr int most_bases = 2;  // 1.4.2

void add(Outcomes& outcomes, const Outcome& outcome) {
  const auto same = std::ranges::find(outcomes, outcome.effect, &Outcome::effect);
  same == outcomes.end() ? outcomes.push_back(outcome) : void(same->chance += outcome.chance);
}

// One way for the acting faction to play a space.
struct Play {
  Outcomes outcomes;
  double value = -1;
};

// The most pieces. Ties go to more Bases, more Tunnels, less shift and more hits, in that order.
double value_of(const Outcomes& outcomes, FactionSet enemies) {
  double value = 0;
  for (const auto& [chance, effect] : outcomes) {
    value += chance * (effect.lost.count(enemies) + 1e-2 * effect.lost.count(enemies, all_bases) +
                       1e-4 * effect.tunnels - 1e-5 * effect.shift + 1e-7 * effect.hits);
  }
  return value;
}

// Where no piece is named to go first, it tries for each Base in turn.
Play best_play(const Volume& volume, const Operation& operation, std::size_t number,
               const series::Capabilities& cards, void (*rules)(Fight&)) {
  const FactionSet enemies = enemies_of(volume, operation.faction);
  const Space& space = operation.spaces[number];
  Play best;
  const auto consider = [&](std::optional<Kind> first) {
    Play play{EveryRoll::of([&](EveryRoll& dice) {
      Fight fight(volume, operation, number, dice);
      fight.cards = cards;
      fight.space.first = first;
      rules(fight);
      return fight.finished();
    })};
    play.value = value_of(play.outcomes, enemies);
    if (play.value > best.value + 1e-9) best = std::move(play);
  };
  consider(space.first);
  for (const Faction enemy : space.first ? FactionSet{} : enemies) {
    if (space.pieces[{enemy, Type::bases}] > 0 && space.pieces.count(enemies - enemy) > 0) {
      consider(Kind{enemy, Type::bases});
    }
  }
  return best;
}

// Cards that are good in only a few spaces go where they do most. Space by space, this keeps the
// best plays so far for each count of the uses that are left.
Outcomes in_every_space(const Volume& volume, const Operation& operation, void (*rules)(Fight&)) {
  check_pieces(volume, operation);
  std::vector<Volume::LimitedCard> limited;
  std::vector<int> uses;
  for (const Volume::LimitedCard& card : volume.limited_cards) {
    if (!operation.capabilities.has(card.number, card.half)) continue;
    limited.push_back(card);
    uses.push_back(card.spaces);
  }
  struct Plays {
    std::vector<Outcomes> spaces;
    double value = 0;
  };
  std::map<std::vector<int>, Plays> best{{uses, {}}};
  for (std::size_t number = 0; number < operation.spaces.size(); ++number) {
    std::map<std::vector<int>, Plays> next;
    for (unsigned used = 0; used < 1U << limited.size(); ++used) {
      series::Capabilities cards = operation.capabilities;
      for (std::size_t at = 0; at < limited.size(); ++at) {
        if ((used >> at & 1) == 0) cards.remove(limited[at].number, limited[at].half);
      }
      const Play play = best_play(volume, operation, number, cards, rules);
      for (const auto& [had, plays] : best) {
        std::vector<int> left = had;
        for (std::size_t at = 0; at < limited.size(); ++at) left[at] -= int((used >> at) & 1);
        if (std::ranges::count(left, -1) > 0) continue;
        Plays& kept = next[left];
        if (!kept.spaces.empty() && kept.value >= plays.value + play.value) continue;
        kept = {plays.spaces, plays.value + play.value};
        kept.spaces.push_back(play.outcomes);
      }
    }
    best = std::move(next);
  }
  Outcomes all(1);
  const auto chosen =
      std::ranges::max_element(best, {}, [](const auto& one) { return one.second.value; });
  for (const Outcomes& space : chosen->second.spaces) all = combined(all, space);
  std::ranges::stable_sort(all, std::greater{}, &Outcome::chance);
  return all;
}

}  // namespace

std::string_view name(Faction faction) {
  constexpr PerFaction<std::string_view> names{
      "us",         "arvn",      "nva",    "vc",       "government", "july26",
      "directorio", "syndicate", "farc",   "auc",      "cartels",    "coalition",
      "taliban",    "warlords",  "french", "algerian", "fln"};
  return names[faction];
}

FactionSet enemies_of(const Volume& volume, Faction faction) {
  if (volume.assaulters.has(faction)) {
    return all_factions - volume.assaulters - Faction::french - Faction::algerian;
  }
  return all_factions - faction -
         (faction == Faction::nva || faction == Faction::vc ? volume.attackers : FactionSet{});
}

Effect& Effect::operator+=(const Effect& other) {
  for (const Faction faction : all_factions) {
    for (const Type type : all_types) lost[{faction, type}] += other.lost[{faction, type}];
    margins[faction] += other.margins[faction];
  }
  for (const auto figure :
       {&Effect::successes, &Effect::hits, &Effect::activated, &Effect::captured, &Effect::tunnels,
        &Effect::casualties, &Effect::aid, &Effect::commitment, &Effect::shift, &Effect::trail}) {
    this->*figure += other.*figure;
  }
  return *this;
}

int EveryRoll::roll() {
  if (used_ == pips_.size()) pips_.push_back(1);
  return pips_[used_++];
}

Outcomes EveryRoll::of(const std::function<Effect(EveryRoll&)>& play) {
  Outcomes outcomes;
  for (EveryRoll dice;; ++dice.pips_.back(), dice.used_ = 0) {
    Outcome outcome{1, play(dice)};
    for (std::size_t die = 0; die < dice.pips_.size(); ++die) outcome.chance /= 6;
    add(outcomes, outcome);
    while (!dice.pips_.empty() && dice.pips_.back() == 6) dice.pips_.pop_back();
    if (dice.pips_.empty()) break;
  }
  if (outcomes.size() == 1) outcomes.front().chance = 1;  // whichever way the sixths were rounded
  return outcomes;
}

Outcomes combined(const Outcomes& one, const Outcomes& other) {
  Outcomes both;
  for (const Outcome& first : one) {
    for (const Outcome& second : other) {
      add(both, {first.chance * second.chance, Effect(first.effect) += second.effect});
    }
  }
  return both;
}

void check_pieces(const Volume& volume, const Operation& operation) {
  if (operation.spaces.empty() || operation.spaces.size() > most_spaces) {
    throw InputError(fmt::format("spaces: give 1 to {}", most_spaces));
  }
  for (const Space& space : operation.spaces) {
    if (space.adjacent) {
      if (!space.ambush || space.terrain != Terrain::loc) {
        throw InputError("adjacent: only an Ambush from a LoC can hit another space (4.4.3)");
      }
      check_pieces(volume, {operation.faction, {Space{*space.adjacent}}});
    }
    int known = 0;
    for (const auto& [kind, word, most] : volume.kinds) {
      const int there =
          space.pieces.count(kind.faction, guerrillas.has(kind.type) ? guerrillas : kind.type);
      if (space.pieces[kind] < 0 || there > most) {
        throw InputError(
            fmt::format("{}: a space can hold {} at most, and not {} (1.4)", word, most, there));
      }
      known += space.pieces[kind];
    }
    if (known != space.pieces.count()) {
      throw InputError("pieces: some are not of this volume (1.4)");
    }
    const int bases = space.pieces.count(all_factions - Faction::syndicate, all_bases);
    if (bases > most_bases) throw InputError("bases: a space holds at most 2 (1.4.2)");
    if (space.terrain == Terrain::loc && space.pieces.count(all_factions, all_bases) > 0) {
      throw InputError("bases: none may be on a LoC or Economic Center (1.4.2)");
    }
    if (space.terrain == Terrain::loc && space.population > 0 && !space.adjacent) {
      throw InputError("population: a LoC or Economic Center has none (1.3)");
    }
  }
}

Fight::Fight(const Volume& rules, const Operation& operation, std::size_t place,
             EveryRoll& every_roll)
    : volume(rules),
      faction(operation.faction),
      cards(operation.capabilities),
      all_spaces(operation.spaces),
      number(place),
      dice(every_roll),
      before(operation.spaces[place]),
      space(before) {}

void Fight::require_assault(FactionSet with) const {
  require(count(with, cubes) > 0,
          "troops: an Assault needs a cube of its own in the space (3.2.4)");
  require(can_assault(with), "against: an Assault needs an enemy piece in the space (3.2.4)");
}

int Fight::earlier(const std::function<bool(const Space&)>& such) const {
  return static_cast<int>(std::count_if(all_spaces.begin(), all_spaces.begin() + number, such));
}

void Fight::require(bool holds, const char* otherwise) const {
  if (!holds) {
    throw InputError(
        all_spaces.size() == 1 ? otherwise : fmt::format("{}, in space {}", otherwise, number + 1));
  }
}

void Fight::lose(Kind kind, int pieces) {
  pieces = std::min<int>(pieces, space.pieces[kind]);
  space.pieces[kind] -= pieces;
  effect.lost[kind] += pieces;
}

int Fight::remove(int most, FactionSet targets, const Exposed& exposed) {
  for (int removed = 0; removed < most; ++removed) {
    std::optional<std::pair<int, Kind>> best;
    for (const auto& [kind, word, limit] : volume.kinds) {
      if (!targets.has(kind.faction) || space.pieces[kind] == 0 || !exposed(kind)) continue;
      const bool in_the_way = space.first && space.first->faction == kind.faction &&
                              (all_bases | guerrillas).has(space.first->type);
      const int rank = kind == space.first ? 3 : in_the_way ? 2 : int{all_bases.has(kind.type)};
      if (!best || rank > best->first) best = {rank, kind};
    }
    if (!best) return removed;
    lose(best->second);
  }
  return std::max(0, most);
}

void Fight::activate(FactionSet targets, int most) {
  require(space.terrain != Terrain::loc,
          "sweep: there is no Sweep on a LoC or Economic Center (3.2.3)");
  const auto flip = [&](Faction whose) {
    const int flipped = std::min<int>(most, space.pieces[{whose, Type::underground}]);
    space.pieces[{whose, Type::underground}] -= flipped;
    space.pieces[{whose, Type::active}] += flipped;
    effect.activated += flipped;
    most -= flipped;
  };
  if (space.first && targets.has(space.first->faction)) flip(space.first->faction);
  for (const Faction whose : targets) flip(whose);
}

void Fight::shift_toward_opposition(int levels) {
  if (space.population == 0) return;
  levels = std::min(levels, space.support + 2);
  space.support -= levels;
  effect.shift += levels;
}

int Fight::attack_roll(bool rerolls) {
  require(own(guerrillas) > 0, "guerrillas: an Attack needs at least one (3.3.3)");
  if (space.ambush) {
    require(volume.ambushers.has(faction), "ambush: this faction has no Ambush (4.1)");
    require(own(Type::underground) > 0, "ambush: it needs an Underground Guerrilla (4.1)");
    require(earlier([](const Space& other) { return other.ambush; }) < volume.ambush_spaces,
            "ambush: that is more spaces than one Ambush may have (4.1)");
    return effect.successes = 1;
  }
  int roll = dice.roll();
  if (roll > own(guerrillas) && rerolls) roll = dice.roll();
  effect.successes = int{roll <= own(guerrillas)};
  return roll * effect.successes;
}

void Fight::capture_goods() {
  const Kind kind{faction, Type::underground};
  if (own(guerrillas) == std::ranges::find(volume.kinds, kind, &Volume::KnownKind::kind)->most) {
    return;
  }
  ++space.pieces[kind];
  ++effect.captured;
}

void Fight::attack_for_two(FactionSet targets, const Exposed& exposed, bool rerolls) {
  require(count(targets) > 0, "against: an Attack needs an enemy piece to hit (3.3.3)");
  const int roll = attack_roll(rerolls);
  if (roll > 0) remove(effect.hits = 2, targets, exposed);
  if (roll == 1) capture_goods();
}

Effect Fight::finished() {
  for (const Faction scorer : volume.scorers) {
    effect.margins[scorer] += volume.worth(space, scorer) - volume.worth(before, scorer);
  }
  return effect;
}

Outcomes attack(const Volume& volume, const Operation& operation) {
  if (!volume.attackers.has(operation.faction)) {
    throw InputError("faction: it has no Attack (3.3.3)");
  }
  return in_every_space(volume, operation, volume.attack);
}

Outcomes assault(const Volume& volume, const Operation& operation) {
  if (!volume.assaulters.has(operation.faction)) {
    throw InputError("faction: it has no Assault (3.2.4)");
  }
  return in_every_space(volume, operation, volume.assault);
}

std::vector<double> takings(const Kidnap& kidnap) {
  const auto [spaces, resources, rerolled] = kidnap;
  if (spaces < 1 || spaces > 3 || resources < 0 || rerolled < 0 || rerolled > 6) {
    throw InputError("spaces: Kidnap has 1 to 3 (4.3.3)");
  }
  std::vector<double> chances{1};
  for (int space = 0; space < spaces; ++space) {
    std::vector<double> more(std::min<std::size_t>(chances.size() + 6, resources + 1));
    for (std::size_t sum = 0; sum < chances.size(); ++sum) {
      for (int pips = 1; pips <= 6; ++pips) {
        more[std::min(sum + pips, more.size() - 1)] +=
            chances[sum] * (int{pips > rerolled} + rerolled / 6.0) / 6;
      }
    }
    chances = more;
  }
  return chances;
}

int best_reroll(int victim_resources) {
  int sum = 0;
  for (int pips = 1; pips <= 6; ++pips) sum += std::min(pips, victim_resources);
  int rerolled = 0;
  while (6 * std::min(rerolled + 1, victim_resources) < sum) ++rerolled;
  return rerolled;
}

}  // namespace coinsim::insurgency
