// Internal. The words of a game record, one step at a time. docs/reference/records.md is the
// reference.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/liberty/rules/game/player.h"

namespace coinsim::liberty {

std::string_view word_for(Verb verb);
std::string_view word_for(Topic topic);  // topics that never meet may share one

// Words with the number of the rule that they come from.
struct Cited {
  std::string_view rule;
  std::string words;

  std::string text() const { return std::string(rule) + ": " + words; }
};

// What the question asks.
Cited meaning_of(Topic topic);

std::string order_text(const Order& order);
std::string answer_text(Topic topic, Answer answer);

// An answer as a record gives it, before it is matched to a question.
struct Reply {
  std::optional<Faction> faction;
  std::string_view word;
  Answer answer;
};
struct Adjustment {
  std::string setting;  // KEY=VALUE
};

struct Entry {
  int line;
  std::variant<step::Ordered, Reply, step::Rolled, step::Turned, step::OnDeck, Adjustment> step;
};

// A step as a line of a record, such as "british: pass" or "dice 2".
std::string step_text(const Step& step);
// The same without its faction.
std::string bare_step_text(const Step& step);
// A flowchart's box, with the die that was rolled there.
Cited reason_of(const step::Reasoned& reasoned);

// The words that may begin a step, and those for pieces.
std::vector<std::string> step_words();
std::vector<std::string> all_piece_words();

// A word that begins no step, and is like none that does.
struct UnknownWord : InputError {
  using InputError::InputError;
};

// Throws InputError.
Verb read_verb(std::string_view word);
// Such as "british, indians". Throws InputError.
FactionSet read_factions(std::string_view list);

// Adds a line's steps. `speaker` is the faction of the last order, which later ones may leave out.
// Throws InputError without the line's number.
void read_steps(std::string_view line, int number, std::optional<Faction>& speaker,
                std::vector<Entry>& entries);

// As the player aids have it: "Rabble-Rousing" for `rabble-rouse`.
std::string activity_name(Verb verb);

}  // namespace coinsim::liberty
