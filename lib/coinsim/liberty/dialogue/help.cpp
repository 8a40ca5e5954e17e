// Table's help at the prompt.
#include <fmt/format.h>

#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view general_help =
    R"(Type the number of a listed choice, or steps as in a record, parted by semicolons:
  muster new-york 6 regulars, 2 tories; reward new-york 2; done
Words may be cut short (mus ny 6 reg), and Tab finishes them.
  56 84             the card to play and the one on deck; later only the new one on deck
  1 3 2             the dice that you rolled
  ?                 what is legal, narrowed by any words before it, as in: march boston ?
  back              the menu before this one
  auto              let quick make this one choice, or roll or deal it
  hint, hint more   the best turns, after a short search or a long one; Ctrl-C cuts it short
  status, odds      who leads, each faction's chance and the best turn; the chances alone
  victory           the margins, and what each faction lacks
  card?, card? 83   what the card in play and the one on deck would do; any other card
  battle?           the odds of the Battles on offer
  stroke, treaty    pre-empt the card, until a person has given an order on it
  show, show boston the board; one space
  history           the game so far
  why               the last moves again, with the non-players' flowchart boxes
  undo              take back the last thing typed, and all that followed from it
  adjust KEY=VALUE  make the position match the table, as in: adjust boston = "2 tories, neutral"
  help rally        what a Command or a Special Activity does
  quit              the game is saved after every step
)";

constexpr dialogue::Explanation explanations[]{
    {"pass", "Pass", "2.3.3",
     "Do nothing, and stay Eligible for the next card. The British and the French gain 2 "
     "Resources, and the Patriots and the Indians 1.",
     "pass"},
    {"muster", "British Muster", "3.2.1",
     "Costs 1 a space. One space may get up to 6 Regulars: a City with no Blockade, a Colony next "
     "to one, or the West Indies. Any City or Colony that has or borders your Regulars or Fort may "
     "get 2 Tories, or 1 at Passive Opposition, or none at Active Opposition. Last, in one of "
     "those spaces, you may trade 3 cubes for a Fort (build) or Reward Loyalty (reward).",
     "muster new-york 6 regulars, 2 tories"},
    {"muster", "French Muster", "3.5.3",
     "After the Treaty. Costs 2. Up to 4 French Regulars arrive in one City or Colony that the "
     "Rebellion Controls, or in the West Indies. In a City or Colony you may then trade 2 for a "
     "Patriot Fort (build), which costs the Patriots 1.",
     "muster connecticut 4 french-regulars"},
    {"reward", "Reward Loyalty", "3.2.1, 6.4.1",
     "Ends a British Muster, in one of its spaces that has British Control, a Regular and a Tory. "
     "Pay 1 for each Propaganda or Raid marker there, and 1 for each level toward Active Support.",
     "reward new-york 2"},
    {"build", "Building", "3.2.1, 3.3.1, 3.4.1, 3.5.3",
     "Part of a Muster, Rally or Gather. A British Fort takes 3 cubes, a Patriot Fort 2 Patriot "
     "units or 2 French Regulars, and a Village 2 War Parties. A space has room for two Forts or "
     "Villages.",
     "build virginia 2 militia"},
    {"garrison displace", "Garrison", "3.2.2",
     "British. Costs 2 in all. Bring Regulars to Cities from anywhere. In every City, each 3 "
     "British cubes then Activate 1 Militia. Last, one City with British Control and no Patriot "
     "Fort may push all its Rebellion units next door (displace). Blockaded Cities take no part, "
     "and at FNI 3 there is no Garrison.",
     "garrison boston from new-york 3 regulars"},
    {"march", "British March", "3.2.3",
     "Costs 1 a destination. Regulars go next door, or by sea from in or beside one City to in or "
     "beside another, if neither is Blockaded. Each Regular may bring a Tory. In each destination, "
     "every 3 British cubes Activate 1 Militia.",
     "march boston from new-york-city 3 regulars, 1 tory"},
    {"march", "Patriot March", "3.3.2",
     "Costs 1 a destination. Units go next door. Each Continental may bring a French Regular, "
     "which costs the French 1 a destination. Every 2 Continentals there Activate 1 War Party. "
     "Militia that enter a City with British Control turn Active if their group and the British "
     "cubes there come to 4 or more.",
     "march boston from massachusetts 2 militia"},
    {"march", "Indian March", "3.4.2",
     "Costs 1 a destination, but one is free if all who go there start in Reserves. War Parties go "
     "to a Province next door. In a Colony that the Rebellion Controls, they turn Active if their "
     "group and the Militia there come to 4 or more.",
     "march new-york from quebec 2 war-parties"},
    {"march", "French March", "3.5.4",
     "After the Treaty. Costs 1 a destination. Regulars go next door, or by sea from in or beside "
     "one City to in or beside another, if the Rebellion Controls both. They must join Patriot "
     "pieces or bring some: each may bring a Continental, which costs the Patriots 1 a "
     "destination.",
     "march boston from connecticut 2 french-regulars"},
    {"battle", "Battle", "3.6",
     "Any faction but the Indians, and the French only after the Treaty. Costs 1 a space, and a "
     "Rebellion ally that joins pays 1 too. A side's Force is its cubes, half its Active Militia "
     "or War Parties, and its Forts if it defends. Each 3 Force roll a D3, up to three dice, and "
     "the enemy takes that many losses, after modifiers. The side that loses fewer pieces wins, "
     "and a big enough win shifts the space toward it. Type battle? for the odds.",
     "battle new-york"},
    {"rally promote regroup", "Rally", "3.3.1",
     "Patriots. Costs 1 a space, anywhere but Active Support. Place 1 Militia, or trade 2 units "
     "for a Fort (build). Where you have a Fort you may instead place as many Militia as its "
     "Population and Forts together, or call Militia in from next door and turn all there "
     "Underground (regroup). In one Rally space with a Fort, Militia may also become Continentals "
     "(promote). No Militia is placed in a Reserve or the West Indies.",
     "rally virginia 1 militia"},
    {"rabble-rouse", "Rabble-Rousing", "3.3.4",
     "Patriots. Costs 1 a space. It shifts one level toward Active Opposition and gets a "
     "Propaganda marker. You need Rebellion Control and a Patriot piece there, or else an "
     "Underground Militia, which turns Active.",
     "rabble-rouse virginia"},
    {"gather", "Gather", "3.4.1",
     "Indians. Costs 1 a Province, but the first Reserve is free. Not at Active Support or Active "
     "Opposition. Place 1 War Party, or trade 2 for a Village (build). Where you have Villages you "
     "may instead place one more War Party than there are Villages, or call War Parties in from "
     "next door and turn all there Underground (regroup).",
     "gather northwest 1 war-party"},
    {"scout", "Scout", "3.4.3",
     "Indians. Costs you 1 and the British 1. One group goes to a Province next door, with at "
     "least 1 War Party and 1 British Regular, and no more Tories than Regulars. Its War Parties "
     "and all Militia there turn Active. The Regulars may then Skirmish there.",
     "scout new-york from quebec 1 war-party, 1 regular"},
    {"raid", "Raid", "3.4.4",
     "Indians. Costs 1 a Province, in up to three that are at Opposition. Each needs an "
     "Underground War Party, which may come from next door, and turns Active. The Province shifts "
     "one level toward Neutral and gets a Raid marker.",
     "raid virginia from southwest 1 war-party"},
    {"mobilize", "French Agent Mobilization", "3.5.1",
     "French, before the Treaty. Costs 1. Place 2 Militia or 1 Continental in Quebec, New York, "
     "New Hampshire or Massachusetts, unless it is at Active Support.",
     "mobilize massachusetts 2 militia"},
    {"hortalez", "Roderigue Hortalez et Cie", "3.5.2",
     "French. Pay as many Resources as you like, and the Patriots get that many and 1 more.",
     "hortalez 3"},
    {"common-cause", "Common Cause", "4.2.1",
     "A British Special Activity, with a March or a Battle. War Parties count as Tories, and turn "
     "Active. They never March into a City. Just name them in the order.",
     "battle new-york 2 war-parties"},
    {"skirmish", "Skirmish", "4.2.2, 4.3.3, 4.5.2",
     "A Special Activity of British Regulars, Continentals or, after the Treaty, French Regulars, "
     "in one space that has no Battle. Remove 1 enemy cube for nothing, or 2 at the cost of 1 of "
     "yours. The British may strike Active Militia too. With none of those to strike, 1 of yours "
     "buys a Fort. The British and French cannot Skirmish where they Muster, nor the British where "
     "they Garrison.",
     "skirmish new-york 1 continental"},
    {"naval-pressure", "Naval Pressure", "4.2.3, 4.5.3",
     "A Special Activity. For the British it lowers FNI by 1 and lifts a Blockade, or at FNI 0 "
     "brings a D3 of Resources. For the French, after the Treaty, it raises FNI by 1 and Blockades "
     "a City with a Squadron from the West Indies. With none there, they may move their Blockades.",
     "naval-pressure"},
    {"persuade", "Persuasion", "4.3.1",
     "A Patriot Special Activity, in up to three Cities or Colonies that the Rebellion Controls. "
     "In each, 1 Underground Militia turns Active, you gain 1 Resource, and a Propaganda marker is "
     "placed.",
     "persuade massachusetts"},
    {"partisans", "Partisans", "4.3.2",
     "A Patriot Special Activity, in one space that has no Battle. Turn 1 Underground Militia "
     "Active to remove 1 Royalist unit. Or turn 2 Active and lose one of them, to remove 2 units, "
     "or a Village that has no War Party.",
     "partisans new-york 1 tory"},
    {"trade", "Trade", "4.4.1",
     "An Indian Special Activity, in one Province with a Village. 1 Underground War Party there "
     "turns Active. You get the Resources that the British offer, or 1 if they offer none.",
     "trade quebec"},
    {"war-path", "War Path", "4.4.2",
     "An Indian Special Activity, in one space. Turn 1 Underground War Party Active to remove 1 "
     "Rebellion unit. Or turn 2 Active and lose one of them, to remove 2 units, or a Patriot Fort "
     "that has no units with it.",
     "war-path new-york 1 militia"},
    {"plunder", "Plunder", "4.4.3",
     "An Indian Special Activity, in one Province that you Raid, where War Parties outnumber "
     "Rebellion pieces. Take as many Resources from the Patriots as its Population, and lose 1 War "
     "Party there.",
     "plunder virginia"},
    {"prepare", "Préparer la Guerre", "4.5.1",
     "A French Special Activity. Make 3 Regulars Available, or send a Squadron to the West Indies, "
     "or gain 2 Resources.",
     "prepare 3 french-regulars"},
};

}  // namespace

std::string Table::help_text(const std::string& topic) {
  return topic.empty() ? std::string(general_help) : dialogue::explained(topic, explanations);
}

}  // namespace coinsim::liberty
