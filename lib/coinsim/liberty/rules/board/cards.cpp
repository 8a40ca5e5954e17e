#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {
namespace {

struct CardHead {
  std::string_view title;
  std::string_view order;
  int year = 0;
};

constexpr CardHead headings[]{
    {"Waxhaws Massacre", "PBFI", 79},                              // 1
    {"Common Sense", "PBFI", 75},                                  // 2
    {"George Rogers Clark's Illinois Campaign", "PBFI", 77},       // 3
    {"The Penobscot Expedition", "PBFI", 75},                      // 4
    {"William Alexander, Lord Stirling", "PBIF", 77},              // 5
    {"Benedict Arnold", "PBIF", 75},                               // 6
    {"John Paul Jones", "PBIF", 79},                               // 7
    {"Culper Spy Ring", "PBIF", 77},                               // 8
    {"Friedrich Wilhelm von Steuben", "PFBI", 77},                 // 9
    {"Benjamin Franklin Travels to France", "PFBI", 75},           // 10
    {"Thaddeus Kosciuszko, Expert Engineer", "PFBI", 77},          // 11
    {"Martha Washington to Valley Forge", "PFBI", 77},             // 12
    {"...the origin of all our misfortunes", "PFIB", 75},          // 13
    {"Overmountain Men Fight for North Carolina", "PFIB", 77},     // 14
    {"Morgan's Rifles", "PFIB", 75},                               // 15
    {"Mercy Warren's The Motley Assembly", "PFIB", 79},            // 16
    {"Jane McCrea Murdered by Indians", "PIBF", 77},               // 17
    {"If it hadn't been so stormy...", "PIBF", 79},                // 18
    {"Legend of Nathan Hale", "PIBF", 79},                         // 19
    {"Continental Marines", "PIBF", 75},                           // 20
    {"The Gamecock Thomas Sumter", "PIFB", 79},                    // 21
    {"The Newburgh Conspiracy", "PIFB", 79},                       // 22
    {"Lieutenant Colonel Francis Marion", "PIFB", 79},             // 23
    {"Declaration of Independence", "PIFB", 75},                   // 24
    {"British Prison Ships", "BPFI", 79},                          // 25
    {"Josiah Martin, NC Royal Governor, Plots", "BPFI", 77},       // 26
    {"The Queen's Rangers Show for Battle", "BPFI", 77},           // 27
    {"Battle of Moore's Creek Bridge", "BPFI", 75},                // 28
    {"Edward Bancroft, British Spy", "BPIF", 75},                  // 29
    {"Hessians", "BPIF", 75},                                      // 30
    {"Thomas Brown and the King's Rangers", "BPIF", 79},           // 31
    {"Rule Britannia!", "BPIF", 75},                               // 32
    {"The Burning of Falmouth", "BFIP", 75},                       // 33
    {"Lord Sandwich, First Lord of the Admiralty", "BFIP", 77},    // 34
    {"Tryon Plot", "BFIP", 75},                                    // 35
    {"Naval Battle in West Indies", "BFIP", 79},                   // 36
    {"The Armada of 1779", "BFPI", 79},                            // 37
    {"Johnson's Royal Greens", "BFPI", 77},                        // 38
    {"His Majesty, King Mob Protests", "BFPI", 79},                // 39
    {"Battle of the Chesapeake", "BFPI", 79},                      // 40
    {"William Pitt: America Can't Be Conquered", "BIPF", 75},      // 41
    {"British Attack Danbury", "BIPF", 77},                        // 42
    {"HMS Russian Merchant with 4,000 Muskets", "BIPF", 75},       // 43
    {"Earl of Mansfield Recalled From Paris", "BIPF", 77},         // 44
    {"Adam Smith: Wealth of Nations", "BIFP", 79},                 // 45
    {"Edmund Burke on Conciliation", "BIFP", 75},                  // 46
    {"Tories Tested", "BIFP", 77},                                 // 47
    {"God Save the King", "BIFP", 79},                             // 48
    {"Claude Louis, Comte de Saint-Germain", "FPBI", 75},          // 49
    {"Admiral d'Estaing, French Fleet Arrives", "FPBI", 77},       // 50
    {"Bermuda Gunpowder Plot", "FPBI", 75},                        // 51
    {"French Fleet Arrives in the Wrong Spot", "FPBI", 79},        // 52
    {"French Ports Accept Patriot's Ships", "FPIB", 75},           // 53
    {"Antoine de Sartine, Secretary of the Navy", "FPIB", 75},     // 54
    {"French Navy Dominates Caribbean", "FPIB", 77},               // 55
    {"Jacques Turgot's Economic Liberalism", "FPIB", 75},          // 56
    {"French Fleet Sails for the Caribbean", "FBIP", 79},          // 57
    {"Marquis de Lafayette Arrives in Colonies", "FBIP", 77},      // 58
    {"Tronson de Coudray Arrives in America", "FBIP", 77},         // 59
    {"Comte d'Orvilliers Builds a Fleet at Brest", "FBIP", 77},    // 60
    {"Minister Comte de Vergennes", "FBPI", 77},                   // 61
    {"Charles Michel de Langlade", "FBPI", 79},                    // 62
    {"French and Spanish Besiege Gibraltar", "FBPI", 77},          // 63
    {"The Affair of Fielding and Bylandt", "FBPI", 79},            // 64
    {"Jacques Necker, Finance Minister", "FIBP", 79},              // 65
    {"Don Bernardo Takes Pensacola", "FIBP", 79},                  // 66
    {"De Grasse Arrives with the French Fleet", "FIBP", 79},       // 67
    {"French in America Want Canada", "FIBP", 75},                 // 68
    {"Admiral Pierre André de Suffren", "FIPB", 77},               // 69
    {"British Gain From French in India", "FIPB", 79},             // 70
    {"Treaty of Amity and Commerce", "FIPB", 77},                  // 71
    {"French Settlers Help", "FIPB", 75},                          // 72
    {"Sullivan Expedition vs. Iroquois and Tories", "IPBF", 79},   // 73
    {"Chickasaw Ally with the British", "IPBF", 77},               // 74
    {"Congress' Speech to the Six Nations", "IPBF", 75},           // 75
    {"Edward Hand Raids into Indian Country", "IPBF", 77},         // 76
    {"General Burgoyne Cracks Down", "IPFB", 77},                  // 77
    {"Cherry Valley Destroyed by Tories", "IPFB", 77},             // 78
    {"Tuscarora and Oneida Come to Washington", "IPFB", 79},       // 79
    {"Confusion Allows Slaves to Escape", "IPFB", 77},             // 80
    {"Creek and Seminole Active in South", "IBPF", 79},            // 81
    {"Frustrated Shawnee Warriors Attack", "IBPF", 75},            // 82
    {"Guy Carleton and Indians Negotiate", "IBPF", 75},            // 83
    {"Merciless Indian Savages", "IBPF", 75},                      // 84
    {"Indians Help British Raids on Mississippi", "IBFP", 79},     // 85
    {"Stockbridge Indians", "IBFP", 75},                           // 86
    {"Patriots Massacre Lenape Indians", "IBFP", 79},              // 87
    {"If it hadn't been so foggy...", "IBFP", 77},                 // 88
    {"War Damages Colonies' Economy", "IFBP", 77},                 // 89
    {"The World Turned Upside Down", "IFBP", 75},                  // 90
    {"Indians Help British Outside Colonies", "IFBP", 75},         // 91
    {"Cherokees Supplied by the British", "IFBP", 75},             // 92
    {"Wyoming Massacre", "IFPB", 77},                              // 93
    {"Herkimer's Relief Column", "IFPB", 79},                      // 94
    {"Ohio Country Frontier Erupts", "IFPB", 79},                  // 95
    {"Iroquois Confederacy", "IFPB", 79},                          // 96
    {"Winter Quarters: Royals Commit"},                            // 97
    {"Winter Quarters: Overconfident at Home"},                    // 98
    {"Winter Quarters: West Indies Conflict Goes the Other Way"},  // 99
    {"Winter Quarters: India Conflict Goes the Other Way"},        // 100
    {"Winter Quarters: Floods Shift the Balance"},                 // 101
    {"Winter Quarters: War on the Frontier"},                      // 102
    {"Winter Quarters: Severe Winter"},                            // 103
    {"Winter Quarters: Hurricane Hits the South"},                 // 104
};

const CardHead& heading(Card card) { return headings[index(card) - 1]; }

}  // namespace

std::string_view title(Card card) { return heading(card).title; }

std::array<Faction, 4> faction_order(Card card) {
  static constexpr auto orders = [] {
    std::array<std::array<Faction, 4>, index(Card::last_event)> table{};
    for (std::size_t row = 0; row < table.size(); ++row) {
      for (std::size_t place = 0; place < 4; ++place) {
        table[row][place] =
            static_cast<Faction>(std::string_view("BPFI").find(headings[row].order[place]));
      }
    }
    return table;
  }();
  return orders[index(card) - 1];
}

Period period_of(Card card) { return period_of_year(heading(card).year); }

}  // namespace coinsim::liberty
