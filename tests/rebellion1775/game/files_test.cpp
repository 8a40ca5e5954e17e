#include <fmt/format.h>

#include <set>

#include "rebellion1775/game/fixture.h"

namespace coinsim::rebellion1775 {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using RebellionFiles = SmallGame;

std::string edited(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

std::string board_fault(const std::string& old, const std::string& with) {
  return refusal_of([&] { board_from(edited(small_board, old, with)); });
}

std::string decks_fault(const std::string& old, const std::string& with) {
  return refusal_of([&] { decks_from(edited(small_decks, old, with)); });
}

TEST_F(RebellionFiles, ABoardsMistakesAreNamedWithTheirLines) {
  EXPECT_THAT(board_fault(R"("port", "hill")", R"("hill")"),
              AllOf(HasSubstr("b.toml:2"), HasSubstr("one-way border: farm (b.toml:3)")));
  EXPECT_THAT(board_fault(R"(crossings = ["town"],)", ""),
              AllOf(HasSubstr("b.toml:5"), HasSubstr("one-way River Crossing")));
  EXPECT_THAT(board_fault(R"(true, waters = ["sea"])", "true"),
              AllOf(HasSubstr("b.toml:7"), HasSubstr("isle: cannot be reached")));
  EXPECT_THAT(board_fault(R"(["farm"])", R"(["fram"])"),
              AllOf(HasSubstr(":2"), HasSubstr("'farm'")));
  EXPECT_THAT(board_fault(R"(["farm"])", R"(["farm", "port"])"), HasSubstr("itself"));
  EXPECT_THAT(board_fault(R"(["sea"])", R"(["see"])"), HasSubstr("no other Area is on 'see'"));
  EXPECT_THAT(board_fault("delaware.isle", "delaware.farm"), HasSubstr("another Area"));
  EXPECT_THAT(board_fault("patriots = 1", "patriots = 1, loyalists = 1"), HasSubstr("both sides"));
  EXPECT_THAT(board_fault("patriots = 1", "loyalists = 1"), HasSubstr("americans start with no"));
}

TEST_F(RebellionFiles, AScenariosMistakesAreNamed) {
  const auto fault = [](const std::string& lines) {
    return refusal_of([&] { board_from(small_board + "[scenarios.mine]\n" + lines); });
  };
  EXPECT_EQ(fault("last_round = 2"), "accepted");
  EXPECT_THAT(fault("first_round = 3\nlast_round = 2"), HasSubstr("last_round"));
  EXPECT_THAT(fault("points.port = 2"), HasSubstr("needs score"));
  EXPECT_THAT(fault("score = 'cities'\npoints.farm = 2"), HasSubstr("no City"));
  EXPECT_THAT(fault("colonies = ['maine']"), HasSubstr("americans start with no"));
  EXPECT_THAT(fault("loyalists.extra_units = ['town']"), HasSubstr("the enemy starts there"));
  EXPECT_THAT(fault("units.farm.british_regulars = 35"), HasSubstr("than the box has"));

  const Board board = read_board(io::Toml::parse(small_board + "[scenarios.mine]", "b"), "mine");
  const auto deck_fault = [&](const std::string& lines) {
    return refusal_of([&] { read_decks(io::Toml::parse(small_decks + lines, "d.toml"), board); });
  };
  EXPECT_THAT(deck_fault(""), HasSubstr("[scenarios.mine]"));
  EXPECT_EQ(deck_fault("[scenarios.mine]"), "accepted");
  EXPECT_THAT(deck_fault("[scenarios.mine]\npatriots = ['boat', 'boat']"), HasSubstr("no more"));
  EXPECT_THAT(deck_fault("[scenarios.mine]\npatriots = ['boat']"), HasSubstr("no Truce"));
}

TEST_F(RebellionFiles, ABoardHasUpTo128Areas) {
  const auto islands = [](int count) {
    std::string text = small_board;
    for (int i = 0; i < count; ++i) {
      text += fmt::format("{}.i{} = {{ waters = ['sea'] }}\n", colony_names[i % 16], i);
    }
    return text;
  };
  EXPECT_EQ(board_from(islands(122)).areas.size(), 128);
  EXPECT_THAT(refusal_of([&] { board_from(islands(123)); }), HasSubstr("at most 128"));
}

TEST_F(RebellionFiles, ADecksMistakesAreNamedWithTheirLines) {
  EXPECT_THAT(decks_fault(R"("truce")", R"("movement")"), HasSubstr("has no Truce"));
  EXPECT_THAT(decks_fault(R"("movement")", R"("truce")"),
              AllOf(HasSubstr("d.toml:3"), HasSubstr("one Truce")));
  EXPECT_THAT(decks_fault(R"("warship" })", R"("warship", distance = 2 })"),
              HasSubstr("unknown key"));
  EXPECT_THAT(decks_fault(R"("hessians")", R"("patriots")"), HasSubstr("hire.unit"));
  EXPECT_THAT(decks_fault("hit = 6", "hit = 5"), HasSubstr("6 faces"));
  EXPECT_THAT(decks_fault("copies = 2", "copies = 12"), HasSubstr("at most 16"));
  EXPECT_THAT(decks_fault(R"(where = "city")", R"(areas = ["prot"])"), HasSubstr("'port'"));
  EXPECT_THAT(decks_fault("count = 2", "units = { hessians = 1 }"), HasSubstr("hire.unit"));
  EXPECT_THAT(decks_fault(R"(unit = "hessians", count = 2)", "units = { patriots = 1 }"),
              HasSubstr("units.patriots"));
}

TEST_F(RebellionFiles, APositionMustFitTheBoardAndTheDecks) {
  const auto fault = [&](const std::string& lines) {
    const std::string text = lines + "\ncolonies.maine.port.loyalists = 1";
    return refusal_of([&] { read_start(io::Toml::parse(text, "p.toml"), box); });
  };
  EXPECT_EQ(
      fault(
          "round = 2\ncards.patriots = { played = ['march'], hand = ['march', 'boat', 'Truce'] }"),
      "accepted");
  EXPECT_THAT(fault("colonies.maine.town.patriots = 1"), HasSubstr("is in georgia"));
  EXPECT_THAT(fault("colonies.maine.mill.patriots = 1"), HasSubstr("no Area of the board"));
  EXPECT_THAT(fault("cards.patriots.hand = ['boat', 'boat', 'truce']"),
              HasSubstr("no more copies"));
  EXPECT_THAT(fault("cards.patriots.hand = ['boat']"), HasSubstr("a hand has 3"));
  EXPECT_THAT(fault("cards.patriots.played = ['boat']"), HasSubstr("have had 0 turns"));
  EXPECT_THAT(fault("cards.british_regulars.hand = ['aim', 'hire', 'haste']"),
              HasSubstr("drawn again"));
  EXPECT_THAT(fault("round = 6"), HasSubstr("must have played their Truce"));
  EXPECT_THAT(fault("turn = 'patriots'\nmoved = ['patriots']"), HasSubstr("already moved"));
}

TEST(RebellionPractice, TheBoardAndDecksKeepEveryKnownFact) {
  const Box box;
  const Board& board = box.board;
  const auto flags = [&](Side side) {
    std::vector<std::string_view> names;
    for (const ColonyId colony : board.controlled(board.start, side)) names.push_back(name(colony));
    return names;
  };
  EXPECT_THAT(flags(Side::british), testing::ElementsAre("nova-scotia", "quebec", "delaware"));
  EXPECT_THAT(flags(Side::americans), testing::ElementsAre("rhode-island", "connecticut"));
  const auto area = [&](const char* word) { return board.area_named(word, {}); };
  EXPECT_EQ(board.areas_of[board.colony_of[area("richmond")]].size(), 7);
  const AreaSet from_savannah = board.beside(board.waters[area("savannah")]);
  EXPECT_TRUE(from_savannah.has(area("quebec-city")));
  EXPECT_FALSE(from_savannah.has(area("montreal")));
  for (const AreaSet& areas : board.areas_of.values) EXPECT_TRUE(areas & board.cities);
  for (const Deck& deck : box.decks) {
    EXPECT_EQ(deck.all.size(), 12);
    EXPECT_EQ(deck.movement.size(), 8);
    std::set<std::string> events;
    for (const CardId event : deck.all - deck.movement) events.insert(deck[event].name);
    EXPECT_EQ(events.size(), 4);
  }
  for (const Faction faction : factions) {
    const Deck& deck = box.decks[faction];
    const Way lacking = kind_of(faction) == Kind::militia ? Way::warship : Way::boat;
    for (const CardId id : deck.movement) {
      EXPECT_NE(std::get<Movement>(deck[id].effect).way, lacking);
    }
  }
  EXPECT_TRUE(from_savannah.has(area("hartford")));
  EXPECT_EQ(natives_in(board.start.units()), 18 - 4);
}

}  // namespace
}  // namespace coinsim::rebellion1775
