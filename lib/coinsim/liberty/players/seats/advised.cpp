#include "coinsim/liberty/players/seats/advised.h"

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

constexpr int games_per_option = 128;

// An option breaks its ties the same way every time, so that what is played is what was weighed.
constexpr chance::Stream fixed_ties{0, 0};

// A table of non-players, one of which is about to take an option.
class TrialTable {
 public:
  explicit TrialTable(const State& state) : game(state) {
    game.players = {&others_, &others_, &others_, &others_};
    game.non_players = all_factions;
  }

  void take(const FlowchartOption& option, Faction faction) {
    if (option.is_own_choice() && faction == Faction::french && offer_strokes(game)) {
      return end_card(game.state);  // 8.1: its own choice was the Treaty
    }
    const Dice choices = game.choices;
    if (!option.is_own_choice()) game.choices.stream = fixed_ties;
    search::FlowchartOptionPlayer<Volume> deviation(option);
    game.players[faction] = &deviation;
    take_turn(game, faction, turn_terms(game.state, faction, true));
    game.players[faction] = &others_;
    if (!option.is_own_choice()) game.choices = choices;
  }

  Game game;

 private:
  NonPlayer others_;
};

// Less the Commands that do not do all that they name, or only what another option does.
std::vector<FlowchartOption> distinct_options(const Action& action) {
  std::vector<FlowchartOption> options;
  std::vector<std::string> seen;
  for (const FlowchartOption& option : search::flowchart_options<Volume>(action)) {
    TrialTable table(action.state);
    Recorder recorder;
    table.game.observer = &recorder;
    table.game.dice.stream = RandomStreams{}.dice(0);
    table.take(option, action.faction);
    const std::string steps = steps_text(recorder.steps());
    const bool falls_short{option.verbs -
                           search::activities_in<Volume>(recorder.steps(), action.faction)};
    if (option.verbs && (falls_short || std::ranges::count(seen, steps) > 0)) continue;
    options.push_back(option);
    if (!option.is_own_choice()) seen.push_back(steps);
  }
  return options;
}

}  // namespace

void Adviser::act(Action& action) {
  if (action.terms.kind != Terms::Kind::turn) return NonPlayer::act(action);
  const std::vector<FlowchartOption> options = distinct_options(action);
  // The search deals decks of its own, and never sees this game's.
  chance::Stream& stream = action.game.choices.stream;
  const std::uint64_t high = stream.next();
  const std::uint64_t seed = high << 32 | stream.next();
  const auto wins = [&](std::size_t option, std::uint64_t trial) {
    const RandomStreams streams{seed, trial};
    TrialTable table(action.state);
    Deck deck(action.state.calendar, streams.deck());
    begin_card(table.game, deck, streams);
    table.take(options[option], action.faction);
    return play_to_end(table.game, deck, streams).winner == action.faction ? 1.0 : 0.0;
  };
  const FlowchartOption& best = options[sim::winner_of(
      {.options = options.size(), .score = wins, .finalists = options.size()},
      {.trials = games_per_option, .threads = 1})];
  if (!best.is_own_choice()) stream = fixed_ties;
  best.carry_out(action, *this);
}

}  // namespace coinsim::liberty

template class coinsim::search::BuiltInSeats<coinsim::liberty::Volume>;
