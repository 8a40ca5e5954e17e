// Table's help at the prompt.
#include "coinsim/falling_sky/dialogue/table.h"

namespace coinsim::falling_sky {
namespace {

constexpr std::string_view general_help =
    R"(Type the number of a listed choice, or steps as in a record, parted by semicolons:
  march aedui from provincia leader, 4 legions, 3 auxilia; build aedui fort; done
Words may be cut short (mar aed from prov 4 leg), and Tab finishes them.

  56 34             the card to play and the one on deck; later only the new one on deck
  winter            a Winter card, in place of a number
  4                 the die that you rolled
  ?                 what is legal, narrowed by any words before it, as in: march aedui ?
  back              the menu before this one
  auto              make this one choice for you, or roll or deal it
  hint, hint more   the best turns, after a short search or a long one; Ctrl-C cuts it short
  status, odds      the margins and each faction's chance; the chances alone
  victory           the margins, and what each faction lacks
  card?, card? 23   what the card in play and the one on deck do; any other card
  battle?           the odds of the Battles on offer
  show, show nervii the board; one Region
  history           the game so far
  why               the last moves again, with the non-players' flowchart boxes
  undo              take back the last thing typed, and all that followed from it
  adjust KEY=VALUE  make the position match the table, as in: adjust nervii.legions = 2
  help rally        what a Command or a Special Ability does
  quit              the game is saved after every step
)";

constexpr dialogue::Explanation explanations[]{
    {"pass", "Pass", "2.3.3",
     "Do nothing, and stay Eligible for the next card. The Romans gain 2 Resources, and Gauls 1.",
     "pass"},
    {"recruit", "Recruit", "3.2.1",
     "Romans. Costs 2 a Region, or nothing in a Supply Line. With Control or Caesar, a Subdued "
     "Tribe may become your Ally. Or "
     "add an Auxilia for each of your Allies, Leader and Fort there, and one more in Provincia.",
     "recruit provincia 3 auxilia"},
    {"rally", "Rally", "3.3.1",
     "Gauls. Costs 1 a Region, or 2 for the Belgae outside Belgica. With Control, a Subdued Tribe "
     "may become your Ally. Or your "
     "Ally at a City becomes a Citadel. Or add a Warband for each of your Allies and Citadels "
     "there; the Arverni count their "
     "Leader and one more. Vercingetorix needs no Control, and may do two of these.",
     "rally mandubii ally at senones"},
    {"march hide onward", "March", "3.2.2, 3.3.2",
     "Costs Gauls 1 and Romans 2 for each origin, and double in Devastation. All your pieces there "
     "go Hidden, and groups may "
     "move next door. To stay and only go Hidden, type hide. Romans and Vercingetorix may go "
     "onward to a second Region, and "
     "Caesar to a third, but each 3 Hidden Warbands on the way may cause a Loss. There is no March "
     "in Frost.",
     "march aedui from provincia leader, 4 legions; onward mandubii leader, 4 legions"},
    {"seize", "Seize", "3.2.3",
     "Romans. It is free. Gain 2 Resources for each Subdued or Roman Tribe. With Control you may "
     "Disperse Subdued Tribes for 6 "
     "each, but the Arverni and the Belgae may then Rally next door. Each 3 Hidden Warbands there "
     "may cause you a Loss.",
     "seize mandubii"},
    {"raid", "Raid", "3.3.3",
     "Gauls. It is free. Reveal 1 or 2 Hidden Warbands in a Region. Each gains a Resource outside "
     "Devastation, or takes one "
     "from an enemy there that has no Citadel or Fort.",
     "raid nervii against romans 2 warbands"},
    {"battle declare", "Battle", "3.2.4, 3.3.4",
     "Costs Gauls 1 and Romans 2 a Region, and double in Devastation. A Legion or Leader causes 1 "
     "Loss, and a Warband or Auxilia "
     "half. Caesar doubles Legions, and Ambiorix Warbands. A Retreat, Citadel or Fort halves the "
     "total. Survivors who did not "
     "Retreat strike back. A Legion, Leader, Citadel or Fort is removed only on a roll of 1 to 3. "
     "Type battle? for the odds.",
     "battle nervii against belgae"},
    {"build subdue", "Build", "4.2.1",
     "A Roman Special Ability, with any Command but Battle, near the Leader. It needs your Ally "
     "there, or a Supply Line. Pay 2 "
     "for a Fort. With Control, also pay 2 to place an Ally or to Subdue an enemy's, unless you "
     "Seize there.",
     "build mandubii fort; subdue mandubii at senones"},
    {"scout reveal", "Scout", "4.2.2",
     "A Roman Special Ability. Auxilia anywhere may move next door. Then, near the Leader, each "
     "Hidden Auxilia may Reveal itself "
     "and 2 Warbands, which are slower to go Hidden again.",
     "scout aedui from provincia 2 auxilia; reveal aedui 1 auxilia"},
    {"besiege", "Besiege", "4.2.3",
     "A Roman Special Ability. It is a Battle, with a Legion, that first removes one enemy Ally or "
     "Citadel.",
     "besiege arverni against arverni"},
    {"entreat", "Entreat", "4.3.1",
     "An Arverni Special Ability, near the Leader, where you have a Hidden Warband. Pay 1 to turn "
     "one enemy Warband or Auxilia "
     "into yours. With Control it may be an Ally instead, but not a Roman one.",
     "entreat mandubii against aedui ally at lingones"},
    {"devastate", "Devastate", "4.3.2",
     "An Arverni Special Ability, near the Leader, where you have Control. You lose a quarter of "
     "your Warbands, and the others a "
     "third of their Warbands, Auxilia and Legions. The Region is Devastated until Spring.",
     "devastate mandubii"},
    {"ambush", "Ambush", "4.3.3, 4.4.3, 4.5.3",
     "A Gallic Special Ability. It is a Battle where you have more Hidden pieces than the "
     "Defender, who cannot Retreat, roll or "
     "strike back, unless Caesar makes his roll. The Aedui Ambush in one Region, and the others "
     "near their Leader.",
     "ambush nervii against romans"},
    {"trade", "Trade", "4.4.1",
     "An Aedui Special Ability. Along Supply Lines, gain 1 Resource for each of your Allies and "
     "Citadels, and for each Subdued "
     "Tribe that you Control. If the Romans agree it is 2 each, and their Allies under your "
     "Control count too.",
     "trade"},
    {"suborn", "Suborn", "4.4.2",
     "An Aedui Special Ability, with any Command but Battle, in one Region where you have a Hidden "
     "Warband. Place or remove up to "
     "three pieces of anyone's, for 1 each. One may be an Ally, for 2.",
     "suborn sequani ally at helvetii; suborn sequani against arverni 2 warbands"},
    {"enlist", "Enlist", "4.5.1",
     "A Belgic Special Ability, near the Leader, and beside Germania or where Germans are. Name "
     "Regions before your Command "
     "selects them, and the Germanic Warbands there count as yours. Or name none, and give the "
     "Germans a free Limited Command.",
     "enlist nervii; battle nervii against romans"},
    {"rampage", "Rampage", "4.5.2",
     "A Belgic Special Ability, with any Command but March, near the Leader. For each Hidden "
     "Warband that you Reveal, an enemy "
     "with no Leader, Citadel or Fort there must Retreat or lose a piece.",
     "rampage morini against romans 2 warbands"},
    {"give request", "Transfers", "1.5.2",
     "In your turn you may give Resources, or ask another player for some.", "give aedui"},
    {"disband", "Voluntary removal", "1.4.1",
     "In your turn you may take your own pieces off the map, so as to place them elsewhere. For an "
     "Event, do it just before.",
     "disband veneti 1 warband"},
};

}  // namespace

std::string Table::help_text(const std::string& topic) {
  return topic.empty() ? std::string(general_help) : dialogue::explained(topic, explanations);
}

}  // namespace coinsim::falling_sky
