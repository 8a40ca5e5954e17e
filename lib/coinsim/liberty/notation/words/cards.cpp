#include "coinsim/liberty/notation/words/cards.h"

namespace coinsim::liberty {
namespace {

struct CardSummary {
  int card;
  std::string_view unshaded;
  std::string_view shaded;
};

constexpr std::string_view casualty_gap_halves =
    "The higher of CBC and CRC falls by half the gap between them, rounded down.";
constexpr std::string_view frontier_leader_pays =
    "Whichever of the Patriots and the Indians is ahead on Forts against Villages loses 2 "
    "Resources.";
constexpr std::string_view frontier_leader_razes =
    "Whichever of the Patriots and the Indians is ahead on Forts against Villages gives up one of "
    "its own.";

// Pieces come from Available and go back there, unless the account says otherwise.
constexpr std::array<CardSummary, index(Card::last_winter)> accounts{{
    {1,
     "A space with British pieces loses 2 Continentals as Casualties, shifts 1 toward Active "
     "Support and gets 2 Propaganda.",
     "The Patriots get a free March into one space and a free Battle there. It gets 2 Propaganda "
     "and shifts 1 toward Neutral."},
    {2,
     "One City gets up to 2 British Regulars, up to 2 Tories, and 2 Propaganda. The British gain 4 "
     "Resources.",
     "Two Cities each shift 1 toward Active Opposition and get 2 Propaganda."},
    {3, "Northwest and Southwest lose every Patriot piece.",
     "Northwest and Southwest each get up to 2 Militia, and then free Partisans."},
    {4, "3 Militia leave the map, and the Patriots lose 2 Resources.",
     "Massachusetts gets a Fort or Village, and 3 pieces from among Militia and War Parties."},
    {5, "The Patriots sit out until the next card is over.",
     "The Patriots get a free March into one space, and may Battle there for free."},
    {6, "One Colony loses a Patriot Fort as a Casualty, and 2 Militia.",
     "One space loses a British Fort and 2 British cubes, all as Casualties."},
    {7,
     "The British gain 3 Resources, and FNI falls by 1. One City or the West Indies gets up to 2 "
     "British Regulars.",
     "The Patriots gain 5 Resources, and FNI rises by 1."},
    {8, "3 Militia on the map turn Active.", "3 British cubes on the map become Casualties."},
    {9, "The British get a free Skirmish in as many as 3 spaces.",
     "The Patriots get a free Skirmish in as many as 3 spaces."},
    {10, "Two Cities each shift 1 toward Active Support.",
     "The French gain 3 Resources, and the Patriots 2."},
    {11, "The Patriots give up 2 Forts of their choice.",
     "In as many as 2 spaces under Rebellion Control, the Patriots may trade one of their units "
     "for a Fort."},
    {12, "Patriots desert now, as they do in Winter.", "The Patriots gain 5 Resources."},
    {13, "Patriots desert now, as they do in Winter.",
     "As many as 4 spaces that hold Militia each get 1 more, Active."},
    {14,
     "The Indians get a free Scout or March into North Carolina or Southwest. A free War Path or "
     "British Battle follows there.",
     "The Patriots get a free March into North Carolina or Southwest, and a free Battle there."},
    {15, "Virginia shifts 2 toward Active Support and gets 2 Tories.",
     "The Patriots get a free March into one Colony, then a free Battle and free Partisans there."},
    {16, "2 Tories go on the map, together or apart.",
     "One City goes straight to Passive Opposition."},
    {17, "One Indian Reserve loses a Patriot Fort.", "A Village leaves the map."},
    {18, "A faction of your choice sits out until the next card is over."},
    {19, "The Patriots lose 4 Resources.",
     "3 Militia go on the map, together or apart, and the Patriots gain 3 Resources."},
    {20, "The Patriots give up 4 Continentals of their choice.", "New Jersey gets 4 Continentals."},
    {21, "South Carolina or Georgia shifts 2 toward Active Support.",
     "The Patriots get a free March into South Carolina or Georgia, and a free Battle there."},
    {22, "One Colony loses 4 Patriot units.", "Tories desert now, as they do in Winter."},
    {23,
     "A Royalist faction drives every Patriot unit out of one of the Carolinas, into one Province "
     "next to it.",
     "One of the Carolinas that holds Militia loses 4 British cubes."},
    {24, "2 Continentals, 2 Militia and a Patriot Fort leave the map.",
     "As many as 3 Militia go on the map, each with a Propaganda, and so does a Patriot Fort."},
    {25, "Two Cities each shift 1 toward Passive Support.",
     "Two Cities each get a Militia and a Propaganda, and shift 1 toward Passive Opposition."},
    {26, "North Carolina gets either a British Fort or 2 Tories.",
     "The Patriots get a free March into North Carolina, and may Battle there for free."},
    {27, "Two Colonies under British Control each get 2 Tories, Available or Unavailable.",
     "Two Cities each shift 1 toward Active Opposition and get a Militia."},
    {28, "In one space, each Militia gives way to 2 Tories.",
     "In one space, each Tory gives way to 2 Militia."},
    {29,
     "You name the Patriots or the Indians. They turn Militia or War Parties Active until half of "
     "those on the map are, rounded down."},
    {30,
     "As many as 3 spaces with British Control and Regulars each get up to 2 more, Available or "
     "Unavailable. The British gain 2 Resources.",
     "The British give up a fifth of their Regulars on the map, rounded down."},
    {31, "South Carolina or Georgia gets a British Fort and 2 Tories.",
     "South Carolina or Georgia gets 2 Militia, and then free Partisans."},
    {32, "One Colony gets up to 2 British Regulars and up to 2 Tories, Available or Unavailable.",
     "A faction of your choice gains 1 Resource for every 2 Cities under British Control."},
    {33, "The Patriots lose 3 Resources, and give up 2 Militia of their choice.",
     "The Patriots get a free Rally in 2 spaces next to Massachusetts, and gain 3 Resources."},
    {34, "The British gain 6 Resources, and FNI falls by 1.",
     "FNI rises by 1, and the British sit out until the next card is over."},
    {35,
     "New York or New York City loses 2 Patriot pieces, and the Militia left there turn Active.",
     "New York, or one space next to it, loses every Tory."},
    {36, "The French give up 3 Regulars from the map or the West Indies, and FNI falls by 1.",
     "The West Indies loses 4 British Regulars."},
    {37, "The Patriots lose 2 Resources and the French 3. FNI falls by 1.",
     "4 British Regulars leave the map, and FNI rises by 1."},
    {38,
     "Quebec or New York gets up to 4 British cubes, Available or Unavailable. The British stay or "
     "become Eligible.",
     "New York gets either 3 Militia or 3 War Parties."},
    {39, "Three Cities each shift 1 toward Neutral."},
    {40, "FNI falls to 0, and the British gain 2 Resources.",
     "FNI rises as far as the Squadrons allow, to 3 at most."},
    {41, "Two Colonies each shift 2 toward Passive Support.",
     "Two Colonies each shift 2 toward Passive Opposition."},
    {42, "The Patriots lose 3 Resources, and Connecticut gets a Tory.",
     "Connecticut gets 3 Militia and a Continental."},
    {43,
     "As many as 3 spaces with British Regulars each get up to 2 Tories, Available or Unavailable.",
     "The British give up a third of their Tories on the map, rounded down."},
    {44, "A faction of your choice sits out until the next card is over."},
    {45, "The British gain 6 Resources.", "The British lose 4 Resources."},
    {46, "Three spaces each get a Tory, Available or Unavailable.",
     "Two Cities each shift 1 toward Passive Opposition."},
    {47, "One Colony under British Control gets 3 Tories.",
     "In one Colony, each Tory gives way to a Militia. It gets 2 Propaganda."},
    {48, "The British get a free March into one space, and may Battle there for free.",
     "A faction of your choice, not the British, moves its units out of 3 spaces with British "
     "Regulars, into spaces next to them."},
    {49, "5 Available French Regulars become Unavailable.",
     "5 Unavailable French Regulars become Available."},
    {50,
     "The French sit out until the next card is over, and 2 of their Regulars leave the map or the "
     "West Indies.",
     "One Colony gets 2 Continentals, and 2 French Regulars from Available or the West Indies."},
    {51,
     "The British get a free March into one space and a free Battle there, with their own Loss "
     "Level 2 lower.",
     "The Patriots get a free March into one space and a free Battle there, with the defender's "
     "Loss Level 2 higher."},
    {52,
     "As many as 4 French Regulars leave the map. A faction of your choice then gets one free "
     "Battle, with 2 more Force."},
    {53, "The British gain 3 Resources, and FNI falls by 2.",
     "The British lose 2 Resources and the Patriots gain 2. FNI rises by 1."},
    {54, "A Squadron in the West Indies becomes Unavailable.",
     "2 Unavailable Squadrons go to the West Indies."},
    {55,
     "After the Treaty, 3 French Regulars go from the map to the West Indies, where the French may "
     "Battle for free. "
     "FNI falls by 1.",
     "After the Treaty, 4 British Regulars go from the map to the West Indies, where the British "
     "must Battle, for free."},
    {56, "The Patriots lose 3 Resources.", "The Patriots gain 3 Resources."},
    {57,
     "After the Treaty, the West Indies gets 2 French Regulars. The French sit out until the next "
     "card is over, and FNI falls by 1.",
     "After the Treaty, 2 British Regulars go from the map to the West Indies. The British sit out "
     "until the next card is over."},
    {58, "The Patriots lose 4 Resources.",
     "In New York, Quebec and Northwest, each Tory gives way to a Militia."},
    {59, "One space loses 2 Continentals and 2 French Regulars.", "The Patriots gain 3 Resources."},
    {60, "FNI falls by 2, and the French lose 4 Resources.",
     "FNI rises by 1, and the British lose 3 Resources."},
    {61, "The Patriots sit out until the next card is over.",
     "The Patriots gain 3 Resources, and the French 2."},
    {62, "One of New York, Quebec and Northwest gets either 3 War Parties or 3 Tories.",
     "Either Quebec gets 3 French Regulars, or Northwest gets 3 Militia."},
    {63,
     "The British gain 1 Resource, FNI falls by 1, and the West Indies loses 2 British Regulars.",
     "The British lose 5 Resources."},
    {64, "The British gain 3 Resources, and FNI falls by 1.", "The Patriots gain 5 Resources."},
    {65, "The French lose 4 Resources.", "The French gain 3 Resources."},
    {66, "Florida or Southwest gets 6 British cubes.",
     "The Patriots, or after the Treaty the French, get a free March into Florida and a free "
     "Battle there, with 2 more Force."},
    {67, "FNI falls by 1, and the West Indies loses 3 French Regulars.",
     "Either the Patriots Rally or the French Muster, for free in one space. That faction stays or "
     "becomes Eligible."},
    {68,
     "As many as 6 of your cubes go to Quebec from the rest of the map, and it gets a Fort of your "
     "side."},
    {69, "FNI falls by 2, and the British gain 2 Resources.",
     "FNI rises by 1, and the French gain 3 Resources."},
    {70, "3 Regulars, British or French, leave the map or the West Indies."},
    {71,
     "The Patriots gain Resources equal to the population of the Cities under Rebellion Control.",
     "The French gain 5 Resources."},
    {72, "One Indian Reserve gets a Fort or Village and 3 units, all of your side."},
    {73, "One of New York, Northwest and Quebec loses a Fort or Village."},
    {74, "The British or the Indians gain 1 Resource for every 2 Villages on the map.",
     "Two spaces with both War Parties and Militia each lose one of each, and a third of either "
     "kind."},
    {75, "The Indians get a free Gather in 3 Indian Reserves, and a free War Path in one of them.",
     "Northwest loses 3 Indian pieces, War Parties before Villages."},
    {76, "In one Province that the British choose, 3 Militia give way to Tories.",
     "2 Villages leave the map; the British choose which."},
    {77,
     "A space with both British and Indian pieces gets a Village. Every War Party goes "
     "Underground.",
     "Three Provinces with both British and Indian pieces each lose a British piece, a cube before "
     "a Fort, and get a Raid marker."},
    {78, "The Patriots give up a quarter of their units on the map, rounded down.",
     "Four spaces with Tories or Indian pieces each get a Militia."},
    {79, "One Colony gets a Village and 2 War Parties.",
     "One Colony loses a Village and 2 War Parties."},
    {80, "You name a faction and 2 spaces. It gives up 2 of its pieces in each."},
    {81, "South Carolina or Georgia gets 2 War Parties, a Village and a Raid marker.",
     "South Carolina and Georgia lose 2 War Parties between them."},
    {82, "Virginia, both Carolinas and Georgia each get a War Party and a Raid marker.",
     "Virginia, both Carolinas and Georgia lose 3 Indian pieces between them, War Parties before "
     "Villages."},
    {83, "Quebec City goes straight to Active Support, and Quebec gets 2 War Parties.",
     "Quebec or Quebec City gets up to 3 pieces of any factions, of which one may be a Fort or "
     "Village."},
    {84, "The Indians get a free Gather in 2 Colonies.",
     "A Village leaves the map; the Patriots choose which."},
    {85, "Southwest gets 3 British cubes.",
     "Southwest gets 2 Patriot units and 2 French Regulars."},
    {86, "All the Militia turn Active in one space: Massachusetts, or one with Indian pieces.",
     "3 Militia go to one space: Massachusetts, or one with Indian pieces."},
    {87, "Pennsylvania loses one piece of your choice, and you stay Eligible."},
    {88,
     "You name another faction, and move your units out of the spaces that it shares with you, "
     "into spaces next to them."},
    {89, "4 Patriot units on the map give way to Tories.",
     "3 Tories on the map give way to Militia."},
    {90, "A Fort or Village of your side goes on the map.",
     "2 British Regulars on the map become Casualties."},
    {91, "One Indian Reserve gets a Village and 2 War Parties.",
     "One Indian Reserve loses a Village."},
    {92, "A space with a Fort or Village of yours gets a second."},
    {93,
     "As many as 3 Colonies next to an Indian Reserve each shift 1 toward Neutral and get a Raid "
     "marker."},
    {94,
     "In New York, the Indians Gather and the British Muster Tories, both for free. It then loses "
     "every Militia.",
     "Pennsylvania and the spaces next to it lose 4 War Parties between them."},
    {95, "Northwest loses an enemy Fort or Village, and gets 3 units of your side."},
    {96, "The Indians get a free Gather and a free War Path in 2 Indian Reserves.",
     "A Village leaves the map."},
    {97, "If CRC is above CBC, the French gain 5 Resources. If not, the British do."},
    {98, "If CRC is above CBC, the British lose 3 Resources. If not, the French do."},
    {99, casualty_gap_halves},
    {100, casualty_gap_halves},
    {101, frontier_leader_pays},
    {102, frontier_leader_razes},
    {103, frontier_leader_razes},
    {104, frontier_leader_pays},
}};

static_assert([] {
  int expected = 0;
  for (const CardSummary& account : accounts) {
    if (account.card != ++expected) return false;
  }
  return true;
}());

}  // namespace

std::string_view summary_of(Card card, Half half) {
  if (card == Card::none || card > Card::last_winter) return {};
  const CardSummary& account = accounts[number_of(card) - 1];
  return half == Half::shaded ? account.shaded : account.unshaded;
}

// 2.3.8
std::string summary_of_stroke(Faction faction) {
  constexpr PerFaction<const char*> trumps{"It Trumps the Patriots' Stroke.",
                                           "It Trumps no other Stroke.",
                                           "It Trumps the Strokes of the Patriots and the British.",
                                           "It Trumps any other Stroke, but not the Treaty."};
  return std::string(
             "In place of the current card, you get 2 Limited Commands and a Special Activity, all "
             "free. Your Leader must take part in one of the Commands. Then everyone is "
             "Eligible. ") +
         trumps[faction];
}

// 2.3.9
std::string_view summary_of_treaty() {
  return "In place of the current card, France enters the war; it needs Preparations above 15, and "
         "Trumps any Stroke. The French get a free Muster, which their Leader joins, and FNI rises "
         "by 1. The West Indies gets 3 British and 3 French Regulars, Unavailable ones first. Then "
         "everyone is Eligible.";
}

}  // namespace coinsim::liberty
