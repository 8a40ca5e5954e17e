// Orders that the first release wrongly allowed or refused, and the records that it saved.
#include <gmock/gmock.h>

#include "coinsim/error.h"
#include "coinsim/liberty/notation/records/history.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using enum Piece;
using enum Space;
using testing::HasSubstr;
using testing::ThrowsMessage;

State after(const std::string& keys, const std::string& steps, const std::string& format = "") {
  return replay(
             parse_record(format + "\nposition {\nbase = '1776'\n" + keys + "\n}\n" + steps, "r"))
      .end;
}

auto is_refused_by(const char* rule) { return ThrowsMessage<InputError>(HasSubstr(rule)); }

TEST(Corrected, CubesActivateOnceAfterAllMovement) {
  const std::string keys = "spaces.new-york-city.militia_underground = 2";
  const std::string steps =
      "card 25; british: garrison boston; naval-pressure; dice 1; garrison philadelphia from "
      "new-york-city 6 regulars";
  EXPECT_EQ(after(keys, steps).count(underground_militia, new_york_city), 2);
  EXPECT_EQ(after(keys, steps, "format 1").count(underground_militia, new_york_city), 0);
}

TEST(Corrected, Card94NeedsASpaceWhereToriesCouldMuster) {
  const std::string keys = "spaces.new-york.support = -2";
  const std::string steps = "card 94; indians: unshaded; british: reward new-york 4";
  EXPECT_THAT([&] { after(keys, steps); }, is_refused_by("3.2.1"));
  EXPECT_THAT([&] { after(keys, steps); }, is_refused_by("begin it with \"format 1\""));
  EXPECT_EQ(after(keys, steps, "format 1").level(new_york), Level::active_support);
}

TEST(Corrected, AWarPartyCannotRaidAndThenLeave) {
  const std::string keys =
      "resources.indians = 2\nspaces.north-carolina.support = -1\n"
      "spaces.virginia = {support = -1, war_parties_underground = 1}\n"
      "spaces.north-carolina.war_parties_underground = 1";
  const std::string steps =
      "card 73; indians: raid north-carolina; raid virginia from north-carolina 1 active-war-party";
  EXPECT_THAT([&] { after(keys, steps, "format 2"); }, is_refused_by("3.4.4"));
  EXPECT_EQ(after(keys, steps, "format 1").count(war_parties, virginia), 2);
}

TEST(Corrected, AWarPartyInTheDestinationMayJoinCommonCause) {
  EXPECT_EQ(after("", "card 25; british: march quebec 1 war-party").count(active_war_party, quebec),
            1);
}

TEST(Corrected, AStrokeMayPlunderTheRaidOfItsFirstCommand) {
  const State state = after(
      "spaces.pennsylvania = {support = -2, militia_underground = 1}",
      "card 25; indians: stroke; indians: raid pennsylvania from new-york 1 war-party; then; "
      "march pennsylvania from northwest 1 war-party; plunder pennsylvania; remove war-party");
  EXPECT_EQ(state.count(war_parties, pennsylvania), 1);
}

TEST(Corrected, TheRegularLostInASkirmishMayBeANewcomer) {
  const State state =
      after("",
            "card 25; british: march new-york from new-york-city 2 regulars; "
            "skirmish new-york 2 continentals; march pennsylvania from new-york 3 regulars");
  EXPECT_EQ(state.count(british_regular, pennsylvania), 3);
}

TEST(Corrected, Card8MayActivateMilitiaThatAreActive) {
  const State state = after("spaces.boston.militia_active = 3",
                            "card 8; patriots: unshaded; select boston boston boston");
  EXPECT_EQ(state.on_map(active_militia), 3);
}

// The ends were saved by the release that played these games.
TEST(Corrected, ARecordOfFormat1WarnsAndReachesTheEndThatItHad) {
  for (const std::string game : {"early-activation", "regroup-origin"}) {
    const test::Folder folder;
    const std::string path = test::source_path("tests/fixtures/v1/" + game);
    const auto run = folder.run("replay " + path + ".game --save-position end.toml");
    EXPECT_THAT(run.err, HasSubstr("by the rule of format 1"));
    EXPECT_EQ(load_position(folder.path("end.toml")), load_position(path + "-end.toml"));
  }
}

}  // namespace
}  // namespace coinsim::liberty
