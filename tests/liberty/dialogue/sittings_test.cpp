// A game in progress has one meaning, however its sittings went.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "coinsim/dialogue/dialogue.h"
#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/session.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Types legal moves, adjustments and undos at random. At every prompt it opens the saved file, as
// another command would, and compares that with what the dialogue last asked.
class RandomTypist : public io::Console {
 public:
  RandomTypist(const test::Folder& folder, chance::Stream& stream, int lines)
      : folder_(folder), stream_(stream), lines_left_(lines) {}

  void write(std::string_view text) override { said_ += text; }

  std::optional<std::string> read(const std::string& prompt, const Completer&) override {
    const std::string file = folder_.read("my.game");
    SCOPED_TRACE(file.substr(file.find("\nseed")) + "\n-- after typing: " + typed_ + '\n' + said_);
    const GameHistory saved = history_of(parse_record(file, "my.game"));
    EXPECT_EQ(record_text(saved), file);
    EXPECT_EQ(close(saved).step_count(), saved.step_count());
    EXPECT_EQ(prompt, dialogue::prompt_for(saved.pending()));
    EXPECT_THAT(said_, AllOf(Not(HasSubstr("by hand")), Not(HasSubstr("my.game:"))));

    if (said_.find("Not done") == std::string::npos && saved.pending().kind != Due::on_deck) {
      // A record does not say that a card was seen on deck, once it has been played.
      const bool is_card = saved.pending().kind == Due::card;
      EXPECT_THAT(said_, HasSubstr(is_card ? "on deck?" : dialogue::situation(saved)));
    }
    if (typed_.starts_with("adjust") && !was_at_rest_) {
      EXPECT_EQ(file, file_before_);
    }
    if (lines_left_-- == 0 || testing::Test::HasFailure()) return std::nullopt;
    said_.clear();
    file_before_ = file;
    was_at_rest_ = saved.at_rest();
    return typed_ = line_for(saved);
  }

 private:
  std::string line_for(const GameHistory& game) {
    const int card = 1 + stream_.below(96);
    switch (stream_.below(24)) {
      case 0: return fmt::format("adjust resources.british={}", stream_.below(9));
      case 1: return fmt::format("adjust spaces.virginia.tories={}", stream_.below(3));
      case 2:
        return fmt::format("adjust deck.{}", std::array{"played=[51]", "next=51", "current=15",
                                                        "next=98"}[stream_.below(4)]);
      case 3: return fmt::format("next {}", card);
      case 4:
      case 5: return "undo";
      default: break;
    }
    std::vector<Move> moves = legal_moves(game, {{Verb::pass, Verb::done, Verb::unshaded}});
    if (moves.empty() || stream_.below(2) == 0) moves = legal_moves(game);
    return moves.empty() ? "undo" : moves[stream_.below(static_cast<int>(moves.size()))].text();
  }

  const test::Folder& folder_;
  chance::Stream& stream_;
  int lines_left_;
  std::string said_;
  std::string typed_;
  std::string file_before_;
  bool was_at_rest_ = true;
};

// Half start close to the last Winter Quarters.
GameHistory random_table(chance::Stream& stream) {
  SessionSetup setup{.position = load_position(stream.below(2) == 0 ? "1776" : "1778"),
                     .seed = stream.next(),
                     .deals_cards = stream.below(3) == 0,
                     .rolls_dice = stream.below(2) == 0};
  Calendar& calendar = setup.position.calendar;
  calendar.events_played = stream.below(6);
  if (stream.below(2) == 0) calendar.last_year = calendar.year;
  for (const Faction faction : all_factions - static_cast<Faction>(stream.below(4))) {
    if (stream.below(2) == 0) setup.players[faction] = Play::non_player;
  }
  return GameHistory(heading_of(setup));
}

// What each command makes of the file, against the decision that `play` has stopped at.
void expect_one_meaning(const test::Folder& folder, const GameHistory& game) {
  SCOPED_TRACE(folder.read("my.game"));
  const std::string due =
      game.ending() ? announcement(*game.ending()) : what_is_due(game.pending());
  const auto faction = game.pending().faction();
  if (game.pending().kind != Due::card) {
    EXPECT_THAT(folder.text("replay my.game"), HasSubstr(due));
  }
  if (game.pending().kind != Due::on_deck) {
    EXPECT_EQ(folder.run("simulate my.game --games 2").exit_code == 0, !game.ending());
  }
  if (!faction) return;
  EXPECT_THAT(folder.csv("moves my.game").column("faction"), testing::Each(name(*faction)));
  EXPECT_THAT(folder.text("advise my.game --all non-player --games 1"),
              HasSubstr("\nThe " + title(*faction) + " on card"));
  EXPECT_THAT(folder.text("review my.game --all non-player --games 1 --faction " +
                          std::string(name(*faction))),
              HasSubstr(due));
}

TEST(Sittings, LeaveOneMeaningWhateverIsTyped) {
  const char* asked = std::getenv("COINSIM_SITTINGS");
  for (int table = 0; table < (asked != nullptr ? std::stoi(asked) : 100) && !HasFailure();
       ++table) {
    SCOPED_TRACE(table);
    chance::Stream stream(1776, table);
    const test::Folder folder;
    for (int sitting = 0; sitting < 6 && !HasFailure(); ++sitting) {
      dialogue::GameFile<Volume> file(folder.path("my.game"));
      RandomTypist typist(folder, stream, stream.below(14));
      const auto saved = file.load();
      dialogue::Dialogue<Volume>(saved ? *saved : random_table(stream), file, typist, false, "")
          .run();
    }
    if (table < 8) expect_one_meaning(folder, history_of(load_record(folder.path("my.game"))));
  }
}

class SavedGame : public testing::Test {
 protected:
  std::string play(const std::string& lines, const std::string& flags = {}) const {
    folder.write("../typed", lines);
    return folder.text("play my.game " + flags + " < ../typed");
  }

  const test::Folder folder;
};

// The British trail the Indians by one, and can buy two levels in Virginia, of Population 2.
TEST_F(SavedGame, AtTheLastRewardLoyaltyIsNotOver) {
  folder.write("my.game", io::read_text(test::source_path("tests/fixtures/v2/last-winter.game")));
  for (const char* typed : {"", "loyalty none\nundo\n"}) {
    EXPECT_THAT(folder.text("replay my.game"), HasSubstr("the game goes on"));
    EXPECT_THAT(folder.csv("advise my.game --games 20").text("steps"),
                HasSubstr("loyalty virginia"));
    EXPECT_EQ(folder.csv("simulate my.game --british quick --games 4").number("p_british_wins"), 1);
    EXPECT_EQ(folder.csv("review my.game").size(), 0);
    play(typed);
  }
}

TEST_F(SavedGame, KeepsACardNamedAfterAnAdjustmentAfterIt) {
  play("card 15\npass\npass\npass\npass\ncard 2\nadjust deck.played=[51]\nnext 15\npass\n",
       "--position 1776 --all human");
  EXPECT_THAT(play("pass\n"), Not(HasSubstr("by hand")));
  EXPECT_THAT(folder.read("my.game"), testing::ContainsRegex("adjust.*next 15"));
  EXPECT_THAT(play(""), HasSubstr("On deck: 15"));
}

TEST_F(SavedGame, IsNotAdjustedInTheMiddleOfAMuster) {
  play("25 49\nmuster new-york 6 regulars\n", "--position 1776 --british human");
  const std::string before = folder.read("my.game");
  EXPECT_THAT(play("adjust cbc=2\n"), HasSubstr("Not done: adjust: a turn"));
  EXPECT_EQ(folder.read("my.game"), before);
  EXPECT_THROW(Session::parse(before).apply("adjust cbc=2"), InputError);
}

TEST_F(SavedGame, TakesTheLinesOfBot) {
  folder.write("my.game", "position 1778\nnon-players british patriots french\n");
  for (int turn = 0; turn < 2; ++turn) {
    const std::string lines = folder.text("bot my.game --card 28 --players indians");
    folder.write("my.game", folder.read("my.game") + lines);
    EXPECT_THAT(folder.text("replay my.game"), HasSubstr("Every step is legal"));
  }
}

TEST_F(SavedGame, WithNoPersonIsSavedCardByCard) {
  // Each card is told only once it is on disk, so the file has one when the first is seen.
  folder.shell(
      "coinsim play my.game --position 1776 --all strong --cards dealt --dice rolled </dev/null | "
      "grep -q '^== Card'");
  EXPECT_THAT(folder.text("replay my.game"),
              AllOf(HasSubstr("the game goes on"), Not(HasSubstr("after 0 cards"))));
}

}  // namespace
}  // namespace coinsim::liberty
