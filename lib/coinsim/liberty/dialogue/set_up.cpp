// Table's first question: where the game starts.
#include <fmt/format.h>

#include "coinsim/dialogue/asking.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/board/deck.h"
#include "coinsim/liberty/victory.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using dialogue::ask;
using dialogue::ask_choice;
using dialogue::ask_number;
using dialogue::Quit;
using dialogue::read_answer;

// The answers make a position file, so they are held to the same rules as one. If the person quits,
// that file so far is shown, and Quit is thrown.
class BoardCopier {
 public:
  BoardCopier(io::Console& console, const std::string& scenario)
      : console_(console), scenario_(scenario), set_up_(load_position(scenario)) {}

  State run() try {
    console_.write(
        "\nCopy the board as it stands between two cards. For each space, type all that is there, "
        "as in:\n"
        "  3 regulars, 2 tories, british fort, 1 active militia, passive support, howe, 1 "
        "propaganda\n"
        "Type empty for a Neutral space with nothing in it. Enter keeps what is in brackets.\n");
    for (const Space space : all_spaces | Space::unavailable | Space::casualties) ask_space(space);
    ask_tracks();
    ask_cards();
    for (;; correct()) {
      if (const auto state = checked_position(); state && agrees_with_markers(*state)) {
        return *state;
      }
    }
  } catch (const Quit&) {
    console_.write("\nTo keep what you typed, save this as a position file:\n\n" + file_text());
    throw;
  }

 private:
  std::string file_text() const {
    std::string lines = fmt::format("base = \"{}\"\n", scenario_);
    for (const auto& [key, value] : values_) lines += fmt::format("{} = {}\n", key, value);
    for (const auto& [space, contents] : spaces_) {
      lines +=
          fmt::format("{}{} = \"{}\"\n", boxes.has(space) ? "" : "spaces.", name(space), contents);
    }
    return lines;
  }

  void ask_space(Space space) {
    const std::string known =
        spaces_.contains(space) ? spaces_[space] : contents_text(set_up_, space);
    const std::string usual = known.empty() ? "empty" : known;
    ask(console_, title(space), usual, [&](const std::string& answer) {
      // A space that is left as it was set up gives way to a Leader who is named elsewhere.
      if (answer == usual) return;
      const std::vector<std::string> phrases = phrases_in(answer);
      for (const std::string& phrase : phrases) read_content(phrase);
      spaces_[space] = text::join(phrases);
      std::erase_if(spaces_[space], [](char letter) { return letter == '"' || letter == '\\'; });
    });
  }

  void ask_value(const std::string& key, const std::string& prompt, int usual, int most) {
    const auto given = values_.find(key);
    values_[key] = std::to_string(ask_number(
        console_, prompt, given == values_.end() ? usual : std::stoi(given->second), 0, most));
  }

  void ask_list(const std::string& key, const std::string& prompt) {
    const FactionSet factions =
        dialogue::ask_factions(console_, prompt, all_factions, all_factions);
    values_[key] =
        factions ? fmt::format("[\"{}\"]", text::join(names_of(factions), "\", \"")) : "[]";
  }

  void ask_tracks() {
    console_.write("\nNow the tracks.\n");
    for (const Faction faction : all_factions) {
      ask_value(fmt::format("resources.{}", name(faction)), "Resources of the " + title(faction),
                set_up_.resources[faction], max_resources);
    }
    ask_value("cbc", "Cumulative British Casualties", set_up_.cbc, 999);
    ask_value("crc", "Cumulative Rebellion Casualties", set_up_.crc, 999);
    ask_list("sequence.eligible", "Eligible for the next card");
    ask_list("brilliant_strokes", "Still holding their Brilliant Stroke");
    if (set_up_.treaty) return;
    const bool played =
        ask_choice(console_, "Has the Treaty of Alliance been played?", {{"no"}, {"yes"}}) == 1;
    values_["treaty"] = played ? "true" : "false";
  }

  void ask_cards() {
    for (const char* key : {"deck.played", "deck.year", "deck.events_played"}) values_.erase(key);
    console_.write(
        "\nType the numbers of all the cards that have been played, Winter Quarters too, so that "
        "none is\n"
        "expected again. Or press Enter to give only a count.\n");
    const auto played = ask(console_, "cards", "", [](const std::string& answer) {
      std::vector<std::string> numbers;
      for (const std::string_view word : text::words_of(answer, " ,")) {
        numbers.push_back(std::to_string(number_of(card_named(text::slug(word, '-')))));
      }
      return numbers;
    });
    if (!played.empty()) {
      values_["deck.played"] = '[' + text::join(played) + ']';
      return;
    }
    const Calendar& calendar = set_up_.calendar;
    const int years = calendar.last_year - calendar.first_year;
    values_["deck.year"] =
        std::to_string(century + calendar.first_year +
                       ask_number(console_, "Winter Quarters Rounds played", 0, 0, years));
    ask_value("deck.events_played", "Event cards played", 0, (pile_size - 1) * (years + 1));
  }

  std::optional<State> checked_position() const try {
    return parse_position(file_text(), "your answers");
  } catch (const InputError& error) {
    console_.write(fmt::format("\nThe rules do not allow that position:\n{}\n", error.what()));
    return std::nullopt;
  }

  // The markers follow from the spaces, so they catch most slips in copying.
  bool agrees_with_markers(const State& state) {
    const Score score = score_of(state);
    console_.write(
        fmt::format("\n{}\nBy those spaces, your markers should show Support {}, Opposition {} and "
                    "FNI {}, with {} and {}.\n",
                    board_text(state), score.support, score.opposition, state.fni(),
                    text::counted(score.patriot_forts, "Patriot Fort"),
                    text::counted(score.villages, "Village")));
    return ask_choice(console_, "Do they?",
                      {{"yes", "start the game"}, {"no", "correct something"}}) == 0;
  }

  void correct() {
    console_.write(
        "Name the space to correct, or type unavailable, casualties, tracks or cards.\n");
    ask(console_, "correct", "", [&](const std::string& answer) -> std::function<void()> {
      const std::string part = text::slug(answer, '-');
      if (part == "tracks") return [this] { ask_tracks(); };
      if (part == "cards") return [this] { ask_cards(); };
      const auto box = named<Space>(part);
      const Space space =
          box == Space::unavailable || box == Space::casualties ? *box : space_named(part);
      return [this, space] { ask_space(space); };
    })();
  }

  io::Console& console_;
  std::string scenario_;
  State set_up_;
  std::map<Space, std::string> spaces_;
  std::map<std::string, std::string> values_;  // as TOML, by key
};

}  // namespace

State Table::ask_position(io::Console& console) {
  const auto [scenario, is_in_progress] =
      dialogue::ask_start(console, {{"1776", "British Return to New York: four years"},
                                    {"1775", "A People Numerous and Armed: six years"},
                                    {"1778", "The Southern Campaign: three years"}});
  return is_in_progress ? BoardCopier(console, scenario).run() : load_position(scenario);
}

}  // namespace coinsim::liberty
