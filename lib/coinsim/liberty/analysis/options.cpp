#include "coinsim/liberty/analysis/options.h"

#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/seats.h"
#include "coinsim/liberty/commands/rules.h"
#include "coinsim/liberty/events/event.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/records/recorder.h"
#include "coinsim/liberty/records/script.h"

namespace coinsim::liberty {
namespace {

using Kind = Option::Kind;

// The non-player, but for one turn.
class Deviation : public NonPlayer {
 public:
  explicit Deviation(const Option& option) : option_(&option) {}

  void act(Action& action) override {
    if (option_ == nullptr) return NonPlayer::act(action);
    carry_out(*std::exchange(option_, nullptr), action, *this);
  }

 private:
  const Option* option_;
};

// Plays the decision's turn. The game must have its card turned, and `others` in every seat.
void take(const Decision& decision, const Option& option, Game& game, NonPlayer& others) {
  const Faction faction = decision.faction;
  const Dice choices = game.choices;
  if (option.kind != Kind::flowchart) game.choices.stream = fixed_ties;
  if (option.kind == Kind::stroke || option.kind == Kind::treaty) {
    option.kind == Kind::treaty ? play_treaty(game) : play_stroke(game, faction);
    end_card(game.state);
  } else if (option.kind == Kind::flowchart && faction == Faction::french && offer_strokes(game)) {
    end_card(game.state);  // 8.1: the non-player's own choice was the Treaty
  } else if (option.kind == Kind::written) {
    Seats seats({});
    Script script(option.entries, "turn", {.sequel = &seats});
    game.players[faction] = &script;
    take_turn(game, faction, decision.terms());
  } else {
    Deviation deviation(option);
    game.players[faction] = &deviation;
    take_turn(game, faction, decision.terms());
  }
  game.players[faction] = &others;
  if (option.kind != Kind::flowchart) game.choices = choices;
}

Game game_of_non_players(const State& state, NonPlayer& non_player) {
  Game game(state);
  game.players = {&non_player, &non_player, &non_player, &non_player};
  game.non_players = all_factions;
  return game;
}

// Notes which Commands and Special Activities a faction really used.
class Example : public Recorder {
 public:
  explicit Example(Faction faction) : faction_(faction) {}

  void saw(const Step& step, const State& state) override {
    Recorder::saw(step, state);
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr || ordered->faction != faction_) return;
    used |= activity_of(ordered->order.verb, faction_);
    if (uses_common_cause(faction_, ordered->order)) used |= Verb::common_cause;
  }

  VerbSet used;

 private:
  Faction faction_;
};

std::vector<Option> candidates(const Decision& decision) {
  const State& state = decision.state;
  const Terms terms = decision.terms();
  std::vector<Option> options{{Kind::flowchart, "non-player's choice"}};
  const auto add_order = [&](std::string name, const Order& order) {
    options.push_back({.kind = Kind::orders, .name = std::move(name), .orders = {order}});
  };
  add_order("pass", {Verb::pass});
  for (const Verb half : (terms.verbs & VerbSet{Verb::unshaded, Verb::shaded})) {
    add_order(
        has_shaded_half(state.calendar.current) ? fmt::format("event {}", word_for(half)) : "event",
        {half});
  }
  NonPlayer nobody;
  Game game = game_of_non_players(state, nobody);
  Action action(game, decision.faction, terms);
  for (const Space space : battle_spaces(state, decision.faction)) {
    if (action.allows({Verb::battle, space})) {
      add_order(fmt::format("battle {}", name(space)), {Verb::battle, space});
    }
  }
  for (const Verb command : (terms.verbs & all_commands)) {
    options.push_back({Kind::command, std::string(word_for(command)), command});
    for (const Verb special : (terms.verbs & all_specials)) {
      options.push_back({Kind::command,
                         fmt::format("{} + {}", word_for(command), word_for(special)),
                         {command, special}});
    }
  }
  if (decision.faction == Faction::french && may_play_treaty(state)) {
    options.push_back({Kind::treaty, "treaty of alliance"});
  }
  game.choices.stream = fixed_ties;
  if (may_play_stroke(state, decision.faction) && NonPlayer::finds_stroke(game, decision.faction)) {
    options.push_back({Kind::stroke, "brilliant stroke"});
  }
  return options;
}

Option written_option(const Decision& decision, const std::string& turn) {
  Option option{Kind::written, turn};
  std::optional<Faction> speaker = decision.faction;
  try {
    read_steps(turn, 1, speaker, option.entries);
  } catch (const InputError& error) {
    throw InputError(fmt::format("turn: {}", error.what()));
  }
  for (const Entry& entry : option.entries) {
    if (!std::holds_alternative<step::Ordered>(entry.step) &&
        !std::holds_alternative<Reply>(entry.step)) {
      throw InputError("turn: give only orders and choices; cards and dice are left to chance");
    }
  }
  return option;
}

}  // namespace

std::vector<Option> options_for(const Decision& decision, const std::vector<std::string>& turns) {
  std::vector<Option> all = candidates(decision);
  for (const std::string& turn : turns) all.push_back(written_option(decision, turn));

  std::vector<Option> options;
  for (Option& option : all) {
    NonPlayer others;
    Example example(decision.faction);
    Game game = game_of_non_players(decision.state, others);
    game.observer = &example;
    game.dice.stream = Luck{}.dice(0);
    take(decision, option, game, others);
    option.steps = steps_text(example.steps());
    if (option.kind == Kind::treaty || option.kind == Kind::stroke) {
      option.steps =
          fmt::format("{}: {}\n", name(decision.faction),
                      word_for(option.kind == Kind::treaty ? Topic::treaty : Topic::stroke)) +
          option.steps;
    }
    const bool repeats = std::ranges::any_of(options, [&](const Option& other) {
      return other.kind != Kind::flowchart && other.steps == option.steps;
    });
    if (option.kind != Kind::command || !(repeats || (option.verbs - example.used))) {
      options.push_back(std::move(option));
    }
  }
  return options;
}

void carry_out(const Option& option, Action& action, NonPlayer& non_player) {
  if (option.kind == Kind::flowchart) return non_player.NonPlayer::act(action);
  if (option.kind == Kind::command) return non_player.execute(action, option.verbs);
  for (const Order& order : option.orders) action.execute(order);
}

Faction winner_after(const Decision& decision, const Option& option, Luck luck) {
  NonPlayer others;
  Game game = game_of_non_players(decision.state, others);
  Deck deck(game.state.calendar, luck.deck());
  begin_card(game, deck, luck);
  take(decision, option, game, others);
  return play_to_end(game, deck, luck).winner;
}

}  // namespace coinsim::liberty
