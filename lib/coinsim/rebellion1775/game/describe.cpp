#include "coinsim/rebellion1775/game/describe.h"

#include <fmt/format.h>

#include <utility>
#include <variant>
#include <vector>

#include "coinsim/rebellion1775/wording.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

std::string listed(auto members, auto name_of) {
  std::vector<std::string> names;
  for (const auto member : members) names.emplace_back(name_of(member));
  return text::join(names);
}

struct EffectWords {
  const Board& board;
  Faction faction;
  Side side = side_of(faction);
  Side enemy = enemy_of(side);

  std::string operator()(const Movement& movement) const {
    const std::string armies = text::counted(movement.armies, "Army", "Armies");
    if (movement.way == Way::warship) return "moves " + armies + " by Warship";
    if (movement.way == Way::boat) {
      return fmt::format("moves {} of up to {} by Boat", armies, movement.units);
    }
    return fmt::format("moves {} up to {}", armies, text::counted(movement.distance, "Area"));
  }
  std::string operator()(const Place& place) const {
    return fmt::format("places {} in {}", describe(side, place.units), describe(board, place.site));
  }
  std::string operator()(const ReturnFled& back) const {
    return fmt::format("places all fled {} in {}", title(side, back.kind),
                       describe(board, back.site));
  }
  std::string operator()(const Replace& swap) const {
    return fmt::format("replaces {} with {} in {}",
                       describe(enemy, army_of(swap.enemy, swap.count)),
                       describe(side, army_of(swap.with, swap.count)), describe(board, swap.site));
  }
  std::string operator()(const Rearrange& /*rearrange*/) const {
    return fmt::format("rearranges the units of a controlled Colony that has {}", title(faction));
  }
  std::string operator()(const MakeFlee& flee) const {
    constexpr EnumMap<MakeFlee::Share, const char*, 3> shares{
        {"half, rounded up,", "all but one", "all"}};
    return fmt::format("wherever there are {} in {}, {} flee", title(enemy, flee.enemy),
                       describe(board, flee.site), shares[flee.share]);
  }
  std::string operator()(const ExtraMovement& extra) const {
    std::vector<std::string> parts;
    if (extra.armies > 0) parts.push_back(text::counted(extra.armies, "more Army", "more Armies"));
    if (extra.distance > 0) parts.push_back(text::counted(extra.distance, "Area") + " further");
    if (extra.through_enemies) parts.emplace_back("through enemies and Natives");
    for (const Way way : extra.not_with) {
      parts.emplace_back(way == Way::boat ? "not by Boat" : "not by Warship");
    }
    return "moves " + text::join(parts);
  }
  std::string operator()(const ChangedDice& changed) const {
    return fmt::format("{} roll up to {} of {}", title(changed.unit.side, changed.unit.kind),
                       text::counted(changed.die.most, "die", "dice"), describe(changed.die));
  }
  std::string operator()(const FreeRoll& /*roll*/) const {
    return "opens each battle with a roll in which only Hits count";
  }
  std::string operator()(const ReplaceFleeing& swap) const {
    return fmt::format("replaces {} that flee with {}", title(enemy, swap.enemy),
                       title(side, swap.with));
  }
  std::string operator()(const Advance& advance) const {
    return "a winning Army may move on up to " + text::counted(advance.distance, "Area");
  }
};

struct StepWords {
  const Box& box;
  Faction faction;

  std::string operator()(const Reinforce& step) const {
    return fmt::format("reinforce {} with {}", box.board.name(step.area),
                       describe(side_of(faction), step.units));
  }
  std::string operator()(const PlayCard& step) const {
    const std::string play = "play " + box.decks[faction][step.card].name;
    return step.area ? play + " in " + box.board.name(*step.area) : play;
  }
  std::string operator()(const MoveArmy& step) const { return "move " + route(step); }
  std::string operator()(const Relocate& step) const { return "relocate " + route(step); }

  std::string route(const MoveArmy& step) const {
    return fmt::format("{} from {} to {}", describe(side_of(faction), step.units),
                       box.board.name(step.from), box.board.name(step.to));
  }
};

}  // namespace

std::string describe(const Board& board, AreaSet areas) {
  return listed(areas, [&](AreaId area) { return board.name(area); });
}

std::string describe(const Deck& deck, CardSet cards) {
  return cards ? listed(cards, [&](CardId card) { return deck[card].name; }) : "no card";
}

std::string describe(const Board& board, const Site& site) {
  constexpr EnumMap<Site::Type, const char*, 5> types{
      {"any Area", "a friendly Area", "a controlled City", "an Area on a water", "any City"}};
  std::string words = types[site.type];
  if (site.areas) {
    const AreaSet areas = *site.areas & board.areas;
    if (!areas) return "no Area of this board";
    const bool only_these = site.type == Site::Type::anywhere;
    words = (only_these ? "" : words + " among ") + describe(board, areas);
  }
  if (site.colonies != all_colonies) {
    words += " of " + listed(site.colonies, [](ColonyId colony) { return name(colony); });
  }
  return site.among_enemies ? words : words + " with no enemy";
}

std::string describe(const Board& board, Faction faction, const Effect& effect) {
  return std::visit(EffectWords{board, faction}, effect);
}

std::string describe(const Box& box, Faction faction, const Step& step) {
  return std::visit(StepWords{box, faction}, step);
}

std::string describe(Side side, const Roll& roll) {
  std::vector<std::string> by_kind;
  for (const Kind kind : kinds) {
    std::string faces;
    for (const auto& [count, face] : {std::pair(roll.flees[kind], " Flee"),
                                      {roll.hits[kind], " Hit"},
                                      {roll.commands[kind], " Command"}}) {
      for (int die = 0; die < count; ++die) faces += face;
    }
    if (!faces.empty()) by_kind.push_back(std::string(title(side, kind)) + faces);
  }
  return fmt::format("{} roll: {}", title(side), by_kind.empty() ? "no Hit" : text::join(by_kind));
}

std::string describe(const BySide<int>& score) {
  return fmt::format("British {}, Americans {}", score[Side::british], score[Side::americans]);
}

std::string describe_units(const Forces& forces, AreaId area) {
  if (const int natives = forces.independent_natives(area); natives > 0) {
    return text::counted(natives, "independent Native");
  }
  std::vector<std::string> armies;
  for (const Side side : sides) {
    if (forces.occupied(side).has(area)) armies.push_back(describe(side, forces.army(side, area)));
  }
  return armies.empty() ? "no units" : text::join(armies, " against ");
}

std::string describe_battle(const Board& board, const Forces& forces, AreaId area, Side attacker) {
  const Side defender = enemy_of(attacker);
  return fmt::format("Battle in {}: {} against {}", board.name(area),
                     describe(attacker, forces.army(attacker, area)),
                     describe(defender, forces.army(defender, area)));
}

}  // namespace coinsim::rebellion1775
