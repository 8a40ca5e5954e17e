#include <string>
#include <vector>

#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/battle_rules.h"
#include "coinsim/rebellion1775/files.h"
#include "coinsim/rebellion1775/tables.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr int dice_format = 1;

constexpr std::string_view standard_dice_text =
#include "scenarios/1775-rebellion/dice.toml.inc"
    ;

// Natives roll the same die for either side.
std::string_view die_name(Side side, Kind kind) {
  return kind == Kind::natives ? "natives" : name(side, kind);
}

Dice read_dice(const io::Toml& file, Dice dice) {
  file.check_format(dice_format);
  std::vector<std::string> keys{"format"};
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      const std::string_view key = die_name(side, kind);
      if (std::ranges::find(keys, key) == keys.end()) keys.emplace_back(key);
      if (const io::Toml* table = file.find(key)) dice[side][kind] = read_die(*table);
    }
  }
  file.allow_only(keys);
  return dice;
}

}  // namespace

Die read_die(const io::Toml& table) {
  table.allow_only({"most", "hit", "flee", "command", "assumed", "reported"});
  const bool reported = yes_no_or(table, "reported", false);
  const Die die{.most = table.at("most").integer(1, Die::most_allowed),
                .hit = table.at("hit").integer(0, Die::faces),
                .flee = table.at("flee").integer(0, Die::faces),
                .command = table.at("command").integer(0, Die::faces),
                .assumed = yes_no_or(table, "assumed", reported),
                .reported = reported};
  if (const std::string fault = fault_in(die); !fault.empty()) table.fail(fault);
  return die;
}

const Dice& standard_dice() {
  static const Dice dice = read_dice(io::Toml::parse(standard_dice_text, "dice.toml"), {});
  return dice;
}

Dice load_dice(const std::string& path) {
  const io::Toml file = io::Toml::load(path);
  if (file.entries().empty()) file.fail("has no dice");
  return read_dice(file, standard_dice());
}

}  // namespace coinsim::rebellion1775
