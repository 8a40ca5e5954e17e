#include "coinsim/liberty/notation/words/cards.h"

#include <gmock/gmock.h>

#include <regex>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/events/event.h"

namespace coinsim::liberty {
namespace {

TEST(Accounts, ThereIsOneForEachHalfThatTheEnginePlays) {
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    const Card card = card_numbered(number);
    EXPECT_THAT(std::string(summary_of(card)), testing::EndsWith(".")) << number;
    EXPECT_EQ(!summary_of(card, Half::shaded).empty(),
              !is_winter_quarters(card) && has_shaded_half(card))
        << number;
  }
  EXPECT_EQ(summary_of(Card::none), "");
}

// The state after a random player has carried out the Event.
State after_event(const State& before, Card card, Half half) {
  Simulation simulation{load_position("1778"), in_every_seat(Play::non_player)};
  for (const Faction faction : all_factions) simulation.play[faction] = Play::random;
  const RandomStreams streams{1, static_cast<std::uint64_t>(number_of(card))};
  Rollout rollout(simulation, streams);
  begin_card(rollout.game, rollout.deck, streams);
  rollout.game.state = before;
  execute_event(rollout.game, Faction::patriots, card, half);
  return rollout.game.state;
}

TEST(Accounts, TheirFiguresForResourcesAndFniAreWhatTheEngineDoes) {
  State before = load_position("1778");
  for (const Faction faction : all_factions) before.resources[faction] = 20;
  before.squadrons = {};
  before.squadrons[Space::boston] = 2;
  before.squadrons[Space::west_indies] = 1;
  const std::regex payment(R"((British|Patriots|French) (gain|lose) (\d))");
  const std::regex navy(R"(FNI (rises|falls) by (\d))");
  int checked = 0;
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    for (const Half half : {Half::unshaded, Half::shaded}) {
      const std::string account(summary_of(card_numbered(number), half));
      if (account.empty()) continue;
      SCOPED_TRACE(account);
      const State after = after_event(before, card_numbered(number), half);
      for (std::sregex_iterator match(account.begin(), account.end(), payment), end; match != end;
           ++match) {
        EXPECT_EQ(after.resources[*named<Faction>(match->str(1))] - 20,
                  std::stoi(match->str(3)) * (match->str(2) == "gain" ? 1 : -1));
        ++checked;
      }
      if (std::smatch match; std::regex_search(account, match, navy)) {
        EXPECT_EQ(after.fni() - 2, std::stoi(match.str(2)) * (match.str(1) == "rises" ? 1 : -1));
      }
      EXPECT_EQ(after.fni() != 2, account.find("FNI") != std::string::npos);
      EXPECT_EQ(after.resources != before.resources, account.find("Resource") != std::string::npos);
    }
  }
  EXPECT_GT(checked, 30);
}

}  // namespace
}  // namespace coinsim::liberty
