#include "coinsim/analysis/error_model.h"
#include "coinsim/liberty/analysis/analysis.h"

#include <gtest/gtest.h>

namespace coinsim::liberty {
namespace {

using analysis::Change;
using ErrorModel = analysis::ErrorModel<Volume>;

Change moving(std::map<std::string, double> amounts) { return {.amounts = std::move(amounts)}; }

Chances for_the_french(double chance) {
  Chances chances;
  chances[Faction::french] = chance;
  return chances;
}

// The errors are 0.1 + 2a - b.
TEST(ErrorModel, ForecastsAPairFromItsParts) {
  ErrorModel model({moving({{"a", 1}}), moving({{"b", 1}})});
  model.learn({}, for_the_french(0.1), 1e-4);
  model.learn(moving({{"a", 0.1}}), for_the_french(0.3), 1e-4);
  model.learn(moving({{"b", 0.2}}), for_the_french(-0.1), 1e-4);
  const Chances forecast = model.of(moving({{"a", 0.2}, {"b", 0.1}}));
  EXPECT_NEAR(forecast[Faction::french], 0.4, 1e-3);
  EXPECT_EQ(forecast[Faction::british], 0);
}

// With no change the first guess is 0, in doubt by 0.2.
TEST(ErrorModel, GoesHalfWayToAFigureThatIsAsDoubtfulAsItsOwn) {
  ErrorModel model({});
  model.learn({}, for_the_french(0.1), 0.2);
  EXPECT_NEAR(model.of({})[Faction::french], 0.05, 1e-12);
}

}  // namespace
}  // namespace coinsim::liberty
