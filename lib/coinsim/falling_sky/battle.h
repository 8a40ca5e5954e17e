// Public. A Battle of Falling Sky, exactly. Numbers in comments are sections of the 2018 rulebook.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coinsim/falling_sky/types.h"
#include "coinsim/series/cards.h"

namespace coinsim::falling_sky {

// One faction's pieces in the Region.
struct Army {
  Faction faction = Faction::romans;
  Leader leader = Leader::none;
  int legions = 0;
  int auxilia = 0;
  int warbands = 0;
  int allies = 0;
  int citadels = 0;
  int forts = 0;
  int hidden = 0;  // of the Auxilia or Warbands

  int mobile() const { return int{leader != Leader::none} + legions + auxilia + warbands; }
  int pieces() const { return mobile() + allies + citadels + forts; }
};

// Pieces that an Army loses.
struct Lost {
  int leader = 0;
  int legions = 0;
  int auxilia = 0;
  int warbands = 0;
  int allies = 0;
  int citadels = 0;
  int forts = 0;

  int pieces() const { return leader + legions + auxilia + warbands + allies + citadels + forts; }
  auto operator<=>(const Lost&) const = default;
};

// What each piece is worth to a side that chooses its best. These are assumed, and not from the
// rules.
struct Values {
  double leader = 6;
  double legion = 4;
  double auxilia = 1;
  double warband = 1;
  double ally = 3;
  double citadel = 5;
  double fort = 4;

  double of(const Lost& lost) const;
};

enum class Besiege : std::uint8_t { none, citadel, ally };
enum class Retreat : std::uint8_t { no, yes, non_player, best };
// By 8.4.1, or so as to lose least value less the value that the Counterattack takes.
enum class Losses : std::uint8_t { non_player, best };

struct Battle {
  Army attacker;
  Army defender;
  bool ambush = false;
  bool provincia = false;
  Besiege besiege = Besiege::none;
  Retreat retreat = Retreat::no;
  bool has_refuge = true;  // an adjacent Region that the Defender may Retreat to
  Losses losses = Losses::non_player;
  Values values;
  series::Capabilities capabilities;
  // Who holds shaded cards 10 and 59. By default, the first side that is Gallic.
  std::optional<Faction> holder;
  int slingers = 0;  // with card 13, Auxilia in the Region when the Romans are not the Defender

  // What an Event does to the sum of the Attack.
  struct Event {
    bool auxilia_doubled = false;     // cards 6 and 11
    bool ignores_stronghold = false;  // cards 21, 36 and 58
    bool as_if_fort = false;          // card 4
    int extra_losses = 0;             // card 25
  };
  Event event;
};

struct Outcome {
  double chance = 0;
  Lost attacker;
  Lost defender;
  bool retreated = false;
};

std::span<const series::LastingCard> battle_cards();

// The field at fault and the rule that it breaks, or nothing.
std::string why_impossible(const Battle& battle);
// Every distinct result, the likeliest first. Throws InputError for an impossible Battle.
std::vector<Outcome> outcomes(const Battle& battle);

// 3.2.2, 3.2.3: what a group loses to so many Losses of Harassment. `attacker` is empty in these.
// In a Seize the Allies and Fort may take them too.
std::vector<Outcome> harassment(const Army& group, int losses, Losses choice = Losses::non_player,
                                const Values& values = {});

// 6.3
struct Quarters {
  Army army;
  bool devastated = false;
  bool winter_campaign = false;  // card 63
  int resources = 0;             // that the Romans will spend
  bool provincia = false;

  int price() const;    // of one Roman piece
  int at_risk() const;  // pieces that must be paid for or roll
  int paid_for() const;
};
// Exemptions and Resources go to Legions first.
std::vector<Outcome> outcomes(const Quarters& quarters);

}  // namespace coinsim::falling_sky
