// `coinsim play` while it runs: keys, signals and a second program.
#include <gmock/gmock.h>

#include <csignal>

#include "support/conversation.h"

namespace coinsim::liberty {
namespace {

using test::Conversation;
using testing::HasSubstr;
using Through = Conversation::Through;

constexpr const char* british_game = "play my.game --position 1776 --british human --seed 1";

class PlayLive : public testing::TestWithParam<Through> {
 protected:
  const test::Folder folder;
};
INSTANTIATE_TEST_SUITE_P(Each, PlayLive, testing::Values(Through::terminal, Through::pipe),
                         [](const auto& kind) { return kind.index == 0 ? "terminal" : "pipe"; });

TEST_P(PlayLive, AKilledGameResumesAndEndsAsAnUnbrokenOneDoes) {
  for (const std::string seats : {"--british human", "--all human"}) {
    const test::Folder here;
    const std::string flags = " --position 1778 --cards dealt --seed 5 " + seats;

    here.shell("(echo adjust resources.british=9; yes 1) | coinsim play whole.game" + flags);
    for (bool over = false; !over;) {
      const bool is_new = here.files().size() == 1;
      Conversation game(here, "play my.game" + flags, GetParam());
      game.await("> ");
      if (is_new) game.say("adjust resources.british=9");
      for (int line = 0; line < 25 && !over; ++line) {
        over = game.say("1").find("The game is over") != std::string::npos;
        if (over || line % 5 > 0) continue;
        game.say("undo");
        game.say("1");
      }
      if (!over) game.signal(SIGKILL);
      EXPECT_EQ(game.exit_code(), over ? 0 : 128 + SIGKILL);
    }
    EXPECT_EQ(here.read("my.game"), here.read("whole.game"));
    EXPECT_THAT(here.files(), testing::ElementsAre("my.game", "whole.game"));
  }
}

TEST_P(PlayLive, ASecondPlayIsRefusedWhileOtherCommandsRead) {
  Conversation game(folder, british_game, GetParam());
  game.await("> ");
  game.say("card 25");
  EXPECT_THAT(folder.refusal("play ./my.game"), HasSubstr("already in use"));
  EXPECT_THAT(folder.shell("ln -s my.game link.game; coinsim play link.game").err,
              HasSubstr("already in use"));
  EXPECT_THAT(folder.text("show my.game"), HasSubstr("Current: 25"));
  folder.text("play other.game --position 1776");
  game.type("quit\n");
  EXPECT_EQ(game.exit_code(), 0);
  folder.text("play my.game");
}

TEST_P(PlayLive, CtrlCStopsAHintAndNotTheGame) {
  Conversation game(folder, british_game, GetParam());
  game.await("> ");
  game.say("card 25");
  game.type("hint\n");
  game.await("Thinking");
  game.signal(SIGINT);
  EXPECT_THAT(game.await("Type a letter"), HasSubstr("cut short"));
  game.await("> ");
  game.type("pass\nquit\n");
  EXPECT_EQ(game.exit_code(), 0);
  EXPECT_THAT(folder.read("my.game"), HasSubstr("british: pass"));
}

TEST_P(PlayLive, CtrlCStopsBuiltInPlayersAndTheGameGoesOnUnchanged) {
  const std::string flags = " --position 1778 --all quick --cards dealt --dice rolled --seed 1";
  {
    Conversation game(folder, "play my.game --french strong" + flags, GetParam());
    game.await("Type help");
    game.await("Card ");
    game.signal(SIGINT);
    EXPECT_THAT(game.await("is saved"), HasSubstr("Stopped"));
    EXPECT_EQ(game.exit_code(), 130);
  }
  const std::string so_far = folder.read("my.game");
  folder.text("play my.game");
  folder.text("play whole.game --french strong" + flags);
  EXPECT_LT(so_far.size(), folder.read("my.game").size());
  EXPECT_EQ(folder.read("my.game"), folder.read("whole.game"));
}

TEST(PlayTerminal, TabCompletesAndTheUpArrowRecallsAndCtrlDEnds) {
  const test::Folder folder;
  Conversation game(folder, british_game, Through::terminal);
  game.await("> ");
  game.say("card 25");
  game.type("mu\tnew-\t");
  game.await("new-hampshire  new-jersey  new-york  new-york-city");
  game.type("j\t2 t\t\n");
  game.await("New Jersey: place 2 Tories");
  game.await("> ");
  game.say("undo");
  game.type("\x1b[A\x1b[A\n");
  game.await("New Jersey: place 2 Tories");
  game.await("> ");
  game.type("\x04");
  EXPECT_EQ(game.exit_code(), 0);
  EXPECT_THAT(folder.read("my.game"), HasSubstr("british: muster new-jersey 2 tories"));
}

TEST(PlayTerminal, TakesAccentsAndDashesInAnyLocale) {
  const test::Folder folder;
  Conversation game(folder, british_game, Through::terminal);
  game.await("> ");
  game.say("card 25");
  game.type("muster québec–c\t2 t\t\n");
  game.await("place 2 Tories");
  game.type("quit\n");
  EXPECT_EQ(game.exit_code(), 0);
  EXPECT_THAT(folder.read("my.game"), HasSubstr("british: muster quebec-city 2 tories"));
}

}  // namespace
}  // namespace coinsim::liberty
