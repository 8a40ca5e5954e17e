#include "falling_sky/non_player/cases.h"

#include <gtest/gtest.h>

#include "coinsim/falling_sky/notation/records/notation.h"
#include "coinsim/falling_sky/players/non_player/non_player.h"
#include "falling_sky/board.h"

namespace coinsim::falling_sky {
namespace {

// Plays one case, and writes down the boxes and the orders.
class CaseTable : public NonPlayer, public Observer {
 public:
  explicit CaseTable(const ChartCase& one) : game(board("deck.current=47")) {
    game.non_players = all_seats;
    for (const std::string_view setting : text::words_of(one.board, "|")) set(setting);
  }

  Game game;
  const char* script = nullptr;
  std::string rules;
  std::vector<std::string> orders;

  int roll(int sides) override { return sides == 6 ? die_ : 0; }

  void act(Action& action) override {
    if (script == nullptr || !action.is_turn()) return NonPlayer::act(action);
    for (const std::string_view line : text::words_of(script, ";")) {
      record::Words words(line);
      const std::string_view word = words.take("an order");
      const Verb verb = those(all_verbs, [&](Verb v) { return word_for(v) == word; }).front();
      const Order order = read_order(verb, words);
      ASSERT_TRUE(action.allows(order)) << line;
      action.execute(order);
    }
    NonPlayer::act(action);
  }

  void saw(const Step& step, const State& /*state*/) override {
    if (const auto* reasoned = std::get_if<step::Reasoned>(&step)) {
      const std::string rule(reasoned->box, 5);
      if (!rules.ends_with(rule)) rules += (rules.empty() ? "" : " ") + rule;
    }
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered != nullptr && ordered->order.verb != Verb::done) {
      orders.push_back(order_text(*ordered));
    }
  }

 private:
  void set(std::string_view setting) {
    State& state = game.state;
    if (setting.starts_with("die=")) {
      die_ = setting.back() - '0';
    } else if (setting.starts_with("player=")) {
      game.non_players -= faction_named(setting.substr(7)).value();
    } else if (setting == "second") {
      state.sequence.acted = Faction::arverni;
      state.sequence.opening = Opening::command_only;
    } else if (setting == "frost") {
      state = adjust_position(adjust_position(state, "deck.events_played=9"), "deck.next=73");
    } else if (setting == "last-year") {
      state.calendar.winters_played = 3;
      state.calendar.events_played = 45;
    } else if (setting.starts_with("score=")) {
      lower_score(std::stoi(std::string(setting.substr(6))));
    } else {
      state = adjust_position(state, setting);
    }
  }

  void lower_score(int score) {
    using enum Region;
    State& state = game.state;
    for (const Tribe tribe :
         state.tribes_in({britannia, morini, nervii, atrebates, veneti, pictones, carnutes,
                          mandubii, bituriges, sugambri, ubii})) {
      const FactionSet open =
          those(FactionSet{Faction::arverni, Faction::belgae, Faction::germans}, [&](Faction f) {
            return tribes_open_to(f).has(tribe) && state.available(f, Kind::ally) > 0;
          });
      if (roman_score(state) > score) state.ally(tribe, open.front(), Kind::ally);
    }
  }

  int die_ = 6;
};

void expect_orders(std::vector<std::string> given, std::string_view orders) {
  std::vector<std::string> wanted;
  for (const std::string_view group : text::words_of(orders, ";")) {
    const auto start = std::ssize(wanted);
    for (const std::string_view order : text::words_of(group, "&")) {
      wanted.emplace_back(text::trim(order));
    }
    std::sort(wanted.begin() + start, wanted.end());
    if (given.size() >= wanted.size()) {
      std::sort(given.begin() + start, given.begin() + std::ssize(wanted));
    }
  }
  EXPECT_EQ(text::join(given, "; "), text::join(wanted, "; "));
}

void expect_cases(Faction faction, ChartCases cases, void (*play)(CaseTable&, Faction),
                  bool is_scripted = false) {
  for (const ChartCase& one : cases) {
    SCOPED_TRACE(one.board);
    const CaseTable start(one);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      CaseTable table = start;
      Game& game = table.game;
      game.players.fill(&table);
      game.observer = &table;
      game.dice = {RandomStreams{seed}.dice(0), &table};
      game.choices = {RandomStreams{seed}.choices(0), &table};
      if (is_scripted) {
        game.non_players -= faction;
        table.script = one.orders;
      }
      play(table, faction);
      if (one.rules != nullptr) {
        EXPECT_EQ(table.rules, one.rules);
      }
      if (one.orders != nullptr && !is_scripted) expect_orders(table.orders, one.orders);
      for (const std::string_view setting : text::words_of(one.after, "|")) {
        EXPECT_TRUE(adjust_position(game.state, setting) == game.state)
            << setting << " is not so in\n"
            << position_text(game.state);
      }
    }
  }
}

void play_turn(CaseTable& table, Faction faction) { take_turn(table.game, faction); }

// The moves of 6.3, without its rolls and costs.
void play_quarters(CaseTable& table, Faction faction) {
  using enum Faction;
  Game& game = table.game;
  grant(game, faction, {.verbs = Verb::move, .relocation = Terms::Relocation::quarters});
  if (faction != romans) return;
  grant(game, romans,
        {.verbs = Verb::move,
         .where = supply_lines(game.state.controlled({arverni, belgae, germans})),
         .destinations = Region::provincia,
         .relocation = Terms::Relocation::to_provincia});
}

}  // namespace

void expect_turns(Faction faction, ChartCases cases) { expect_cases(faction, cases, play_turn); }

void expect_quarters(Faction faction, ChartCases cases) {
  expect_cases(faction, cases, play_quarters);
}

void expect_replies(Faction faction, ChartCases cases) {
  expect_cases(faction, cases, play_turn, true);
}

}  // namespace coinsim::falling_sky
