#include "coinsim/search/variety.h"

#include <gmock/gmock.h>

namespace coinsim::search {
namespace {

TEST(Varied, TakesTheBestOfEachKindBeforeTheSecondOfAny) {
  struct Turn {
    char kind;
    float value;
  };
  const std::vector<Turn> turns{{'a', 9}, {'a', 9}, {'a', 8}, {'a', 7},
                                {'b', 3}, {'b', 2}, {'c', 1}};
  const auto kind_of = [](const Turn& turn) { return turn.kind; };
  EXPECT_THAT(varied(turns, 9, kind_of), testing::ElementsAre(0, 4, 6, 2, 5, 3));
  EXPECT_THAT(varied(turns, 2, kind_of), testing::ElementsAre(0, 4));
}

}  // namespace
}  // namespace coinsim::search
