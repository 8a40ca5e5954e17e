// What each card does, in brief. The cards themselves have the last word.
#include "coinsim/falling_sky/notation/words/board.h"

namespace coinsim::falling_sky {
namespace {

constexpr std::string_view summaries[][2]{
    {},
    {"The Senate moves one box, up or down."},  // 1
    {"For a Senate shift toward Uproar, the Romans may bring 2 Legions to "
     "Provincia, even Fallen ones.",
     "Attack the Romans in one Region for free. A Legion takes the first "
     "Loss, with no roll."},
    {"The Senate moves toward Adulation. If it is there already, "
     "Provincia gets a Legion.",
     "With 4 Legions or fewer on the track, the Romans send 2 more back "
     "to it."},
    {"The Romans may March for free to a neighbouring Citadel, and pin "
     "its faction's pieces there."},
    {"Cisalpina becomes a Region for Romans only, with 3 Auxilia. "
     "Marching out is free, and Recruit there adds 2.",
     "Outside Adulation, the Romans give up a Legion to the track, and 2 "
     "Auxilia."},  // 5
    {"The Romans get a free Scout, and then one free Battle in which "
     "Auxilia count double.",
     "Up to 4 Auxilia go to Provincia. The Romans miss the next card, and "
     "you stay Eligible."},
    {"A Region that the Romans Control gets a Legion and an Auxilia.",
     "With 7 Legions or fewer on the track, a Legion goes back to it and "
     "an Auxilia is removed."},
    {"Capability: you March for nothing.",
     "Capability: up to 3 of your Warbands Raid in a Region, and no "
     "Citadel or Fort stops them."},
    {"March for free between two neighbouring Regions in or beside "
     "Provincia. Then take a free Command and Special Ability where you "
     "arrive."},
    {"Capability: a Citadel under Besiege halves no Losses, and Forts "
     "fall only on 1 or 2.",
     "Capability, for one Gallic faction: its Ambush may end by removing "
     "the Fort or Citadel."},  // 10
    {"The Romans add 3 Auxilia with or beside their Leader. The Auxilia "
     "there Battle alone, and count double.",
     "4 Auxilia are removed, from anywhere."},
    {"Capability: Roman Special Abilities need no Leader nearby.",
     "Capability: the Romans Build, or Reveal by Scout, in just one "
     "Region."},
    {"Capability: once in each enemy Battle Command, the Auxilia in a "
     "Region strike the Attacker first.",
     "Capability: Recruit needs a Supply Line, and costs 2 even so."},
    {"The Senate moves toward Adulation.",
     "The Roman Leader goes to Provincia. The Romans miss the next card, "
     "and you stay Eligible."},
    {"Capability: with their Leader and a Legion, the Romans take 1 Loss "
     "fewer and cause 2 more.",
     "Capability: Caesar doubles just one Legion."},  // 15
    {"A Region with Romans gets 4 Auxilia, or Caesar's gets 6.",
     "Roll a die. That many Auxilia are removed, or else 3."},
    {"The Romans March up to 3 Germanic groups, and then Ambush with the "
     "Germans once.",
     "A whole Germans Phase is played now."},
    {"The Romans may clear the Germans out of one Region of Germania that "
     "they Control or border with Control.",
     "With a Legion in or beside Germania, the Romans lose 6 Resources "
     "and miss the next card."},
    {"Remove up to 6 Arverni Warbands in and around Provincia, or add up "
     "to 5 Auxilia there.",
     "The Arverni Successor becomes Vercingetorix again, in any Region."},
    {"From the second Victory Phase on, a Roman score over 12 recalls "
     "every Legion and ends the game."},  // 20
    {"If the Romans are alone in Provincia, it gets 5 Auxilia or they get "
     "10 Resources.",
     "If the Arverni Control Provincia, the Senate moves 2 toward Uproar. "
     "Otherwise they add 4 Warbands there, and Raid or Battle with its "
     "Fort ignored."},
    {"Where you have Control, up to 4 Warbands or Auxilia are removed, or "
     "become yours.",
     "1 or 2 Subdued Tribes in Regions with Romans each get a Gallic Ally "
     "and a Warband."},
    {"The Romans may Raze a City that they Control, for 8 Resources. It "
     "is Dispersed for good.",
     "A Legion at your Citadel falls, and the Romans then miss the next "
     "card."},
    {"One Gallic faction that has a Citadel loses 10 Resources.",
     "2 Legions or Auxilia are removed at one Arverni Citadel."},
    {"A free Battle in Pictones or Arverni causes 3 more Losses, and an "
     "Ally takes the first.",
     "Capability: your Rally adds 2 more Warbands in Pictones, and in "
     "Arverni."},  // 25
    {"Gergovia is cleared, and gets a Roman Ally, or an Aedui Ally or "
     "Citadel.",
     "The Arverni rearrange the Allies in their home Region, and Rally "
     "for free around Vercingetorix."},
    {"Capability: each Arverni Attack causes 1 Loss fewer, before "
     "halving.",
     "Capability: whoever meets 6 Arverni Warbands in Battle takes a Loss "
     "before it starts."},
    {"Subdued Cities outside Roman Control may get Gallic Allies. Then "
     "any Gallic Ally at a City may become a Citadel."},
    {"Both Suebi become Germanic Allies. A Germans Phase follows, with no "
     "Rally."},
    {"Capability: Arverni Rally adds only as many Warbands as they have "
     "Allies and Citadels there.",
     "Capability: with the Arverni Leader, 4 Warbands fight like "
     "Legions."},  // 30
    {"Provincia gets a Legion.", "A Roman Ally, an Aedui Ally and one more of either are removed."},
    {"Move any of your mobile pieces anywhere on the mainland. Those that "
     "move go Hidden."},
    {"A Fallen Legion returns, to a Region with a Legion and a Warband "
     "that is not Aedui.",
     "A Fallen Legion leaves the game, and this Winter the Senate cannot "
     "move toward Adulation."},
    {"One faction Rallies or Recruits for free in any 3 Regions, as "
     "though it Controlled them.",
     "Every Ally and Citadel in Carnutes and Mandubii turns Arverni."},
    {"The Romans see two more cards. They then take a free Limited "
     "Command, or become Eligible.",
     "One Gallic faction takes a free Command and a free Limited one, "
     "with no Battle."},  // 35
    {"Attack Gauls in one Region for free, with no Retreat, Counterattack "
     "or halving. Your pieces end Hidden.",
     "One Gallic faction Ambushes for free wherever it likes, and then "
     "Marches for free."},
    {"The Aedui or the Romans add 2 Allies and 2 Warbands or Auxilia, in "
     "or beside Aedui Control.",
     "1 or 2 Aedui Allies in or beside Arverni Control turn Arverni."},
    {"Capability: by agreement, the Aedui and the Romans use each other's "
     "Warbands and Auxilia.",
     "Capability: no Resources pass between the Romans and the Aedui."},
    {"Capability: Trade needs no Supply Line.", "Capability: Trade is in just one Region."},
    {"Ubii, Sequani and Provincia may each get 3 Warbands, 2 Auxilia or "
     "an Ally. You gain 4 Resources.",
     "The Romans lose 5 Resources for each of Ubii, Sequani and Provincia "
     "that they do not Control. You stay Eligible."},  // 40
    {"If you hold Avaricum, add up to 2 Allies, a Citadel and a Fort "
     "around it, and gain 1 Resource for each such piece there."},
    {"Remove up to 4 Allies under Roman Control, or up to 2 beside it.",
     "1 to 3 Roman or Aedui Allies along their Supply Lines are removed."},
    {"Capability: Suborn may be in two Regions.", "Capability: Aedui Commands cost double."},
    {"4 Warbands become Auxilia or Aedui Warbands, which then Scout for "
     "free.",
     "3 Auxilia or Aedui Warbands become any Warbands. Take a free "
     "Command where they are."},
    {"In two Regions, up to 2 Arverni Warbands each turn Aedui. The Aedui "
     "take 4 Arverni Resources.",
     "Attack the Romans in one Region for free, with the Aedui there on "
     "your side. It is an Ambush if it can be."},  // 45
    {"The Gallic factions that you name each lose 3 Resources and miss "
     "the next card.",
     "One Gallic faction takes a free Command. You stay Eligible."},
    {"Two or more players with pieces in one Region see two more cards. "
     "Each takes a free Limited Command, or becomes Eligible."},
    {"The Gallic factions that you name each take a free Limited Command "
     "and Special Ability. You stay Eligible."},
    {"All Resources are halved, and one more Region is Devastated. "
     "Everyone loses a piece in each Devastated Region."},
    {"One Capability leaves the game."},  // 50
    {"4 Warbands in a Region at or beside Treveri turn Aedui. The Aedui "
     "then take a free Command.",
     "Up to 4 Aedui Warbands in a Region at or beside Treveri turn "
     "Germanic. You March, Raid or Battle with the Germans there."},
    {"Unless Gauls or Germans hold Cenabum, the Gallic factions that you "
     "name each lose 8 Resources.",
     "Whoever Controls Carnutes takes a free Command with up to two "
     "Special Abilities."},
    {"The Germans go Hidden. A Germans Phase follows, with no March, and "
     "they can Ambush anyone."},
    {"March up to 8 pieces for free to a Region with two other factions. "
     "You, and then a second player, may attack a third there. Your "
     "Battle allows no Retreat."},
    {"Capability: for Recruit, Belgica counts as under Roman Control, "
     "with one more Ally in each Region.",
     "Capability: Belgic Rally is free, and any Belgic piece is as good "
     "as Control for it."},  // 55
    {"Ambiorix is removed if he is under Roman Control, or if the Belgic "
     "score is under 10.",
     "If Ambiorix is gone, he returns in or beside Germania."},
    {"One faction may March into Britannia and use a Special Ability "
     "there, for free. If it is there, it gains 4 Resources.",
     "Britannia's Tribe is cleared, and gets a Gallic Ally and up to 4 "
     "Warbands."},
    {"9 Belgic or Germanic Warbands are removed from one Region with a "
     "Fort.",
     "Germans March to a Region with a Fort, and Ambush the Romans. The "
     "Fort halves nothing."},
    {"Capability: in one Region of each Battle Command, each Auxilia "
     "causes a whole Loss.",
     "Capability, for a Gallic faction: in one Region of each Battle "
     "Command it causes double Losses, unless the Defender has a Fort or "
     "Citadel."},
    {"6 Belgic Warbands or Allies are removed from one Region at or "
     "beside Treveri.",
     "The Treveri and the Ubii become Belgic Allies, each with 2 Belgic "
     "Warbands and a Germanic one."},  // 60
    {"In the Nervii Region, one faction loses 1 or more Allies, and 5 "
     "Warbands are removed.",
     "The Nervii and the Eburones become Belgic Allies, and the Belgae "
     "gain 6 Resources."},
    {"Move your mobile pieces among the ocean Regions. Then take a free "
     "Command in one of them."},
    {"Capability: Roman Quarters cost nothing outside Devastation.",
     "Capability, for one Gallic faction: after each Harvest it may pay "
     "for two Commands or Special Abilities."},
    {"Up to 8 Belgic Allies and Warbands in the Atrebates Region become "
     "yours.",
     "2 Allies leave the Atrebates Region. The Belgae add up to 2 there, "
     "and Rally for free in one Region of Belgica."},
    {"March Germans from up to 2 Regions. They then Ambush wherever they "
     "can.",
     "Where you have Control, 5 Germanic Warbands and a Germanic Ally are "
     "removed, or become yours."},  // 65
    {"Rally the Germans in up to 2 Regions, and then March them from up "
     "to 2.",
     "One Gallic faction moves any of its mobile pieces to a Region with "
     "No Control, and adds an Ally there."},
    {"One faction may March for free into Nervii or Treveri, and take "
     "another free Command there. Its pieces there go Hidden."},
    {"If the Remi are Subdued or Roman, 1 or 2 Allies at or beside their "
     "Region turn Roman.",
     "The Gauls who hold the Remi may take Alesia or Cenabum, with a "
     "Citadel and 4 Warbands."},
    {"Nervii and Treveri each get 4 Germanic Warbands. A Germans Phase "
     "follows, with no Rally."},
    {"Up to 4 Legions, any Auxilia and the Leader may March to Atrebates, Carnutes or "
     "Mandubii and Battle there, for free.",
     "Add up to 6 Warbands among Atrebates, Carnutes and Mandubii. Take a "
     "free Command and Special Ability in one of them."},  // 70
    {"A new Tribe, with your Ally, is founded where you or nobody has "
     "Control."},
    {"March into one Region for free. The Arverni or the Belgae there "
     "must then attack you.",
     "One group of your Hidden Warbands Marches for free, and may then "
     "Battle by itself."},
    {"Victory is checked. Then come the Germans, Quarters, Harvest, the "
     "Senate and Spring."}};
static_assert(std::size(summaries) == index(Card::winter) + 1);

}  // namespace

std::string_view summary_of(Card card, Half half) { return summaries[index(card)][index(half)]; }

}  // namespace coinsim::falling_sky
