// Cards 97 to 104. Each is played with its whole Round, so the boards earn little.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Card97, RoyalsCommit) {
  const Board board("quebec: 1 village; french: 0; british: 0; crc: 2");
  EXPECT_TRUE(board.winter("", {97}).leaves("french: 5"));
  EXPECT_TRUE(board.with("cbc: 2").winter("", {97}).leaves("british: 5"));
}

TEST(Card98, OverconfidentAtHome) {
  const Board board("quebec: 1 village; crc: 2");
  EXPECT_TRUE(board.winter("", {98}).leaves("british: 7"));
  EXPECT_TRUE(board.with("cbc: 2").winter("", {98}).leaves("french: 7"));
}

TEST(Cards99And100, ConflictGoesTheOtherWay) {
  const Board board("quebec: 1 village; cbc: 4");
  for (const int card : {99, 100}) {
    EXPECT_TRUE(board.with("crc: 9").winter("", {card}).leaves("crc: 7"));
    EXPECT_TRUE(board.with("crc: 0").winter("", {card}).leaves("cbc: 2"));
  }
}

TEST(Cards101And104, FloodsAndHurricane) {
  const Board board("quebec: 2 villages");
  for (const int card : {101, 104}) {
    EXPECT_TRUE(board.winter("", {card}).leaves("patriots: 8; indians: 11"));
    EXPECT_TRUE(board.with("florida: 1 village").winter("", {card}).leaves("indians: 11"));
    EXPECT_TRUE(board.with("florida: 2 villages").winter("", {card}).leaves("indians: 10"));
  }
}

TEST(Cards102And103, FrontierWarAndSevereWinter) {
  const Board board("quebec: 2 villages; florida: 2 villages");
  for (const int card : {102, 103}) {
    EXPECT_TRUE(
        board.winter("indians: select florida", {card}).leaves("florida: 1 village; indians: 12"));
    EXPECT_TRUE(board.with("northwest: 1 patriot-fort")
                    .winter("", {card})
                    .leaves("patriots: 11; indians: 12"));
    EXPECT_TRUE(board.with("northwest: 2 patriot-forts")
                    .winter("", {card})
                    .leaves("northwest: 1 patriot-fort; patriots: 12; indians: 12"));
  }
}

}  // namespace
}  // namespace coinsim::test
