#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <regex>
#include <set>
#include <unordered_set>

#include "coinsim/liberty/players/seats/rollout.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

// A box is a string literal that starts with a rule number of chapter 8.
std::set<std::string> boxes_in_the_sources() {
  const std::regex literal(R"re("(8\.[0-9.]+: [^"]*)")re");
  std::set<std::string> found;
  for (const auto& file : std::filesystem::directory_iterator(
           test::source_path("lib/coinsim/liberty/players/non_player"))) {
    std::ifstream source(file.path());
    for (std::string line; std::getline(source, line);) {
      if (line.find("\"8.") == std::string::npos) continue;
      found.insert(std::sregex_token_iterator(line.begin(), line.end(), literal, 1), {});
    }
  }
  return found;
}

struct BoxWatcher : Observer {
  std::unordered_set<const char*> reached;

  void saw(const Step& step, const State& /*state*/) override {
    if (const auto* reasoned = std::get_if<step::Reasoned>(&step)) reached.insert(reasoned->box);
  }
};

TEST(Flowcharts, EveryBoxIsReached) {
  BoxWatcher watcher;
  for (const char* scenario : {"1775", "1776", "1778"}) {
    Simulation simulation{load_position(scenario)};
    for (std::uint64_t number = 0; number < 300; ++number) {
      // Four games in five seat a player, without whom there is no Brilliant Stroke.
      for (const Faction faction : all_factions) {
        simulation.play[faction] = index(faction) == number % 5 ? Play::random : Play::non_player;
      }
      Rollout rollout(simulation, {1, number});
      rollout.game.observer = &watcher;
      rollout.play();
    }
  }
  const std::set<std::string> written = boxes_in_the_sources();
  std::set<std::string> unreached = written;
  for (const char* box : watcher.reached) {
    EXPECT_TRUE(written.contains(box)) << "the scan missed " << box;
    unreached.erase(box);
  }
  EXPECT_THAT(unreached, testing::IsEmpty());
}

}  // namespace
}  // namespace coinsim::liberty
