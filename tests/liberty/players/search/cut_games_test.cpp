// Games are cut at random decisions. What is said and drawn there must be what the steps then do.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/liberty/position.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using enum Play;

GameHistory history_in(const std::string& text) {
  return history_of(parse_record(text, "cut.game"));
}

// The board once the last choice has had its effect, and before any later phase of Winter Quarters.
struct BoardAfterChoices : Observer {
  void saw(const Step& step, const State& /*state*/) override {
    if (is_a_choice(step)) board.reset();
  }
  void entered(Phase /*phase*/, std::optional<Faction> /*faction*/, const State& state) override {
    if (!board) board = state;
  }

  std::optional<State> board;
};

// Every figure that a reason can give, worked out from the two boards.
std::map<std::string, int> figures_between(const State& before, const State& after, Faction own) {
  const Score was = score_of(before);
  const Score now = score_of(after);
  const auto total = [&](Faction faction) { return margins(now, faction).total(); };
  const auto pieces_gained = [&](Side side) {
    return after.on_map(pieces_of(side)) - before.on_map(pieces_of(side));
  };
  std::map<std::string, int> figures{
      {"adds # piece", pieces_gained(side_of(own))},
      {"takes # enemy", -pieces_gained(enemy_of(side_of(own)))},
      {"gains # Resource", after.resources[own] - before.resources[own]},
      {"ally # Resource", after.resources[ally_of(own)] - before.resources[ally_of(own)]},
      {"Treaty # French", after.french_preparations() - before.french_preparations()}};
  for (const auto& [track, change] : {std::pair("Support", now.support - was.support),
                                      {"Opposition", now.opposition - was.opposition},
                                      {"CBC", now.cbc - was.cbc},
                                      {"CRC", now.crc - was.crc},
                                      {"Patriot Forts", now.patriot_forts - was.patriot_forts},
                                      {"Villages", now.villages - was.villages},
                                      {"the French Navy (FNI)", after.fni() - before.fni()},
                                      {"your score", total(own) - margins(was, own).total()}}) {
    figures[fmt::format("raises {} by #", track)] = change;
    figures[fmt::format("lowers {} by #", track)] = -change;
  }
  for (const Faction other : all_factions - own) {
    figures["# ahead of the " + title(other)] = total(own) - total(other);
    figures["# behind the " + title(other)] = total(other) - total(own);
  }
  return figures;
}

// Returns how many figures the reason has.
int expect_true_of(std::string why, const std::map<std::string, int>& figures) {
  const std::string whole = why;
  int found = 0;
  for (const auto& [form, figure] : figures) {
    std::string phrase = form;
    phrase.replace(phrase.find('#'), 1, std::to_string(figure));
    if (const std::size_t at = why.find(phrase); at != std::string::npos) {
      why.replace(at, phrase.size(), "");
      ++found;
    }
  }
  static const std::regex other_numbers(R"(\d+ spaces|2nd|moves no victory track.*)");
  why = std::regex_replace(why, other_numbers, "");
  EXPECT_EQ(why.find_first_of("0123456789"), std::string::npos)
      << whole << "\nis wrong in: " << why;
  return found;
}

class CutGames : public testing::TestWithParam<PerFaction<Play>> {
 protected:
  // Each stops where a faction has a choice.
  static std::vector<GameHistory> cuts(int games, int each) {
    std::vector<GameHistory> all;
    chance::Stream stream(1776, 0);
    for (int number = 1; number <= games; ++number) {
      const GameHistory whole = history_in(
          record_game({load_position(number % 2 == 0 ? "1776" : "1778"), GetParam()}, 30, number));
      while (std::ssize(all) < number * each) {
        GameHistory cut = whole;
        cut.rewind(1 + stream.below(whole.step_count() - 1));
        if (cut.pending().faction()) all.push_back(cut);
      }
    }
    return all;
  }
};
INSTANTIATE_TEST_SUITE_P(Tables, CutGames,
                         testing::Values(in_every_seat(random), in_every_seat(non_player),
                                         PerFaction<Play>{non_player, random, non_player,
                                                          non_player},
                                         PerFaction<Play>{quick, non_player, random, non_player}));

TEST_P(CutGames, HaveOptionsThatReplayAndReasonsThatAreTrue) {
  int figures = 0;
  for (const GameHistory& cut : cuts(4, 15)) {
    const Decision decision = analysis::decision_at(cut);
    std::vector<Option> options = options_for(decision);
    options.resize(std::min<std::size_t>(options.size(), 8));
    for (const Option& option : options) {
      const std::string steps = steps_text(option.steps, {.spells_out_end = true});
      SCOPED_TRACE(record_text(cut) + "# and then\n" + steps);
      GameHistory played = cut;
      ASSERT_NO_THROW(played.read(parse_record("position 1776\n" + steps, "advice").entries));
      BoardAfterChoices watcher;
      played.watch(watcher, cut.step_count());
      figures += expect_true_of(
          reason_for(decision, option).why,
          figures_between(cut.state(), watcher.board.value_or(played.state()), decision.faction));
    }
  }
  EXPECT_GT(figures, 200);
}

TEST_P(CutGames, TakeTheAdvisedStepsAtTheEndOfTheirFile) {
  const test::Folder folder;
  for (const GameHistory& cut : cuts(2, 3)) {
    const std::string record = record_text(cut);
    folder.write("cut.game", record);
    const auto [code, out, err] = folder.run("advise cut.game --games 1 --format csv");
    ASSERT_EQ(code, 0) << record << err;
    for (const std::string& steps : test::Csv(out).column("steps")) {
      EXPECT_NO_THROW(history_in(record + steps)) << record << steps;
    }
  }
}

TEST_P(CutGames, DrawAnArrowOnlyForPiecesThatWentThatWay) {
  int arrows = 0;
  for (int number = 1; number <= 2; ++number) {
    const GameHistory whole =
        history_in(record_game({load_position("1776"), GetParam()}, 30, number));
    for (int at = 0; const Step& step : whole.steps_since(0)) {
      ++at;
      if (!std::holds_alternative<step::Ordered>(step)) continue;
      GameHistory before = whole;
      GameHistory after = whole;
      before.rewind(at - 1);
      after.rewind(at);
      for (const auto& [from, to, pieces] :
           marks_of(before.state(), after.state(), {&step, 1}).arrows) {
        const auto gained = [&](Space space) {
          return after.state().in(space).count(all_pieces) -
                 before.state().in(space).count(all_pieces);
        };
        EXPECT_EQ(gained(from), -pieces.count(all_pieces)) << step_text(step);
        EXPECT_EQ(gained(to), pieces.count(all_pieces)) << step_text(step);
        ++arrows;
      }
    }
  }
  EXPECT_GT(arrows, 10);
}

TEST(Arrows, AreNotGuessedFromPiecesRemovedHereAndPlacedThere) {
  const GameHistory game =
      history_of(load_record(test::source_path("tests/fixtures/no-journey.game")));
  EXPECT_THAT(marks_of(game.last_card().start, game.state(), game.last_card().steps).arrows,
              testing::IsEmpty());
}

}  // namespace
}  // namespace coinsim::liberty
