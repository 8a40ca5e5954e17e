#include "liberty/board.h"

#include <fmt/format.h>

#include <map>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/words.h"

namespace coinsim::test {
namespace {

using namespace liberty;

std::vector<Entry> entries_of(const std::string& steps) {
  StepReader reader;
  reader.read(steps);
  return reader.entries;
}

// The line of a position file for one thing in a space or box.
std::string thing_line(std::string_view place, std::string_view thing) {
  const Space space = named<Space>(place).value();
  const std::string table = fmt::format("{}{}", boxes.has(space) ? "" : "spaces.", place);
  if (const auto leader = named<Leader>(thing)) {
    return fmt::format("leaders.{} = '{}'\n", name(*leader), place);
  }
  for (int level = -2; level <= 2; ++level) {
    if (same_word(thing, title(static_cast<Level>(level)))) {
      return fmt::format("{}.support = {}\n", table, level);
    }
  }
  const auto words = text::split(thing, " ");
  for (const std::string_view marker : {"propaganda", "raids", "blockades", "squadrons"}) {
    if (marker.starts_with(words.back())) {
      return fmt::format("{}.{} = {}\n", table, marker, words.front());
    }
  }
  const Entry order = entries_of(fmt::format("british: build {}", thing)).front();
  const Piece piece = std::get<step::Ordered>(order.step).order.pieces.kinds().front();
  return fmt::format("{}.{} = {}\n", table, name(piece), words.front());
}

std::string clause_lines(std::string_view subject, std::string_view value) {
  if (subject == "treaty") return "treaty = true\n";
  if (subject == "cbc" || subject == "crc") return fmt::format("{} = {}\n", subject, value);
  if (named<Faction>(subject)) return fmt::format("resources.{} = {}\n", subject, value);
  const auto items = value == "empty" ? std::vector<std::string_view>{} : text::split(value, ",");
  std::string lines;
  if (named<Space>(subject)) {
    for (const std::string_view thing : items) lines += thing_line(subject, thing);
    return lines;
  }
  for (const std::string_view faction : items) lines += fmt::format("'{}',", faction);
  return fmt::format("{}{} = [{}]\n", subject == "brilliant_strokes" ? "" : "sequence.", subject,
                     lines);
}

void take_one_turn(Game& game, Faction faction, int card, Opening opening) {
  State& state = game.state;
  state.calendar.current = card_numbered(card);
  state.sequence.opening = opening;
  take_turn(game, faction, turn_terms(state, faction, false));
  state.sequence.acted = {};
  state.sequence.opening = Opening::none;
}

}  // namespace

testing::AssertionResult Played::leaves(const std::string& changes) const {
  if (!error.empty()) return testing::AssertionFailure() << error;
  State expected = Board(board).with(changes).state();
  expected.calendar = after.calendar;
  if (expected == after) return testing::AssertionSuccess();
  return testing::internal::CmpHelperEQ("expected", "found", position_text(expected),
                                        position_text(after));
}

testing::AssertionResult Played::breaks(const std::string& words) const {
  if (error.find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << (error.empty() ? "every step was allowed" : error);
}

State Board::state() const {
  std::map<std::string_view, std::string_view> clauses;
  for (const Faction faction : all_factions) clauses[name(faction)] = "10";
  for (const std::string_view clause : text::split(clauses_, ";")) {
    const auto parts = text::split(clause, ":");
    if (!clause.empty()) clauses[parts.front()] = parts.back();
  }
  std::string toml;
  for (const auto& [subject, value] : clauses) toml += clause_lines(subject, value);
  if (toml.find("spaces.") == std::string::npos) toml += "[spaces]\n";
  return parse_position(toml, "board");
}

Played Board::play(const std::string& steps,
                   const std::function<void(Game&, Faction)>& rule) const {
  const auto entries = entries_of(steps);
  const auto first = std::ranges::find_if(entries, [](const Entry& entry) {
    return std::holds_alternative<step::Ordered>(entry.step);
  });
  Game game(state());
  Script script(entries, "steps", {});
  game.seat(script);
  game.observer = &script;
  try {
    rule(game, first == entries.end() ? Faction{} : std::get<step::Ordered>(first->step).faction);
    script.check_all_used();
  } catch (const InputError& error) {
    return {clauses_, game.state, error.what()};
  }
  return {clauses_, game.state};
}

Played Board::turn(const std::string& steps) const { return event(1, steps); }

Played Board::limited(const std::string& steps) const {
  return play(steps, [](Game& game, Faction faction) {
    take_one_turn(game, faction, 1, Opening::command_only);
  });
}

Played Board::stroke(const std::string& steps) const { return play(steps, play_stroke); }

Played Board::event(int card, const std::string& steps) const {
  return play(steps, [=](Game& game, Faction faction) {
    take_one_turn(game, faction, card, Opening::none);
  });
}

Played Board::cards(const std::string& steps) const {
  const Record record{{.start = state()}, "steps", entries_of(steps)};
  try {
    return {clauses_, replay(record).end};
  } catch (const InputError& error) {
    return {clauses_, record.start, error.what()};
  }
}

Played Board::winter(const std::string& steps, Winter when) const {
  return play(steps, [=](Game& game, Faction) {
    Calendar& calendar = game.state.calendar;
    calendar.current = card_numbered(when.card);
    calendar.next = card_numbered(when.next);
    calendar.year = when.year - century;
    play_card(game);
  });
}

}  // namespace coinsim::test
