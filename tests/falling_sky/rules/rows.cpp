#include "falling_sky/rules/rows.h"

#include <gtest/gtest.h>

#include "coinsim/falling_sky/notation/records/history.h"
#include "falling_sky/board.h"

namespace coinsim::falling_sky {
namespace {

using RowScript = record::Script<Volume>;

void apply_settings(Game& game, std::string_view settings) {
  for (const std::string_view setting : text::words_of(settings, "|")) {
    const std::string value(setting.substr(setting.find('=') + 1));
    if (setting.starts_with("non-players=")) {
      game.non_players = record::read_factions<Volume>(value);
    } else if (setting.starts_with("ring=")) {
      const bool holds_aedui = game.state.with(Faction::aedui).has(Region::arverni);
      const Circumvallation ring{Region::arverni, holds_aedui ? Faction::aedui : Faction::arverni,
                                 static_cast<std::int8_t>(std::stoi(value))};
      game.state.circumvallation = ring ? ring : Circumvallation{};
    } else {
      game.state = adjust_position(game.state, setting.starts_with('$')
                                                   ? fmt::format("resources.{}", setting.substr(1))
                                                   : std::string(setting));
    }
  }
}

// `play` returns the State that the steps lead to. It is told whose order comes first.
void expect_row(const RuleRow& row, bool is_one_turn, const auto& play) {
  SCOPED_TRACE(fmt::format("{}\n{}", row.before, row.steps));
  const bool is_refused = row.after[0] == '!';
  try {
    Game game = game_with(row.before);
    Game expected = game;
    record::StepReader<Volume> reader;
    reader.read(row.steps);
    std::span<const record::Entry<Volume>> entries = reader.entries;
    const auto* turned = entries.empty() ? nullptr : std::get_if<step::Turned>(&entries[0].step);
    game.state.calendar.current = turned != nullptr ? turned->card : Card{1};
    if (turned != nullptr) entries = entries.subspan(1);
    const Faction first =
        is_one_turn ? std::get<step::Ordered>(entries[0].step).faction : Faction{};

    RowScript script(entries, "", {});
    game.seat(script);
    game.observer = &script;
    State result = play(game, script, first);
    script.check_all_used();
    ASSERT_FALSE(is_refused) << "it was allowed";

    result.calendar = expected.state.calendar;
    if (is_one_turn) expected.state.sequence = {all_seats - first};
    apply_settings(expected, row.after);
    EXPECT_EQ(position_text(result), position_text(expected.state));
    EXPECT_TRUE(result == expected.state);
  } catch (const InputError& error) {
    EXPECT_TRUE(is_refused && std::string_view(error.what()).starts_with(row.after + 1))
        << error.what();
  }
}

// Winter is played from a set-up that nobody wins. When the phase comes, the row's board and steps
// take its place.
class OnePhase : public AllSeats, public Observer {
 public:
  OnePhase(Game& game, RowScript& script, Phase phase)
      : game_(game), script_(script), phase_(phase), board_(game.state) {}

  State play() {
    static const State set_up = load_position("reconquest");
    game_.state = set_up;
    game_.seat(*this);
    game_.observer = this;
    winter_round(game_);
    return game_.halted() ? board_ : game_.state;
  }

  void act(Action& action) override { wind_up(action); }
  Answer answer(Game& /*game*/, const Question& question) override { return question.plainest(); }
  int roll(int sides) override { return sides; }
  void saw(const Step& /*step*/, const State& /*state*/) override {}

  void entered(Phase phase, std::optional<Faction> /*faction*/, const State& state) override {
    if (phase == phase_) {
      game_.state = board_;
      game_.seat(script_);
    } else if (phase > phase_) {
      board_ = state;
      game_.halt();
    }
  }

 private:
  Game& game_;
  RowScript& script_;
  Phase phase_;
  State board_;
};

}  // namespace

Game game_with(std::string_view settings) {
  static const State bare = board("");
  Game game(bare);
  apply_settings(game, settings);
  return game;
}

void expect_turn(const RuleRow& row) {
  expect_row(row, true, [](Game& game, RowScript& /*script*/, Faction faction) {
    take_turn(game, faction);
    game.state.sequence = game.state.sequence.for_next_card();
    return game.state;
  });
}

void expect_turns(std::initializer_list<RuleRow> rows) {
  for (const RuleRow& row : rows) expect_turn(row);
}

void expect_cards(std::initializer_list<RuleRow> rows) {
  for (const RuleRow& row : rows) {
    expect_row(row, false, [](Game& game, RowScript& /*script*/, Faction /*first*/) {
      play_card(game);
      return game.state;
    });
  }
}

void expect_phase(Phase phase, std::initializer_list<RuleRow> rows) {
  for (const RuleRow& row : rows) {
    expect_row(row, false, [phase](Game& game, RowScript& script, Faction /*first*/) {
      return OnePhase(game, script, phase).play();
    });
  }
}

}  // namespace coinsim::falling_sky
