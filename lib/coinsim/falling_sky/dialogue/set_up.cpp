// Table's first question: where the game starts.
#include "coinsim/dialogue/asking.h"
#include "coinsim/falling_sky/dialogue/table.h"
#include "coinsim/falling_sky/notation/positions/keys.h"

namespace coinsim::falling_sky {
namespace {

using dialogue::ask_choice;
using dialogue::Offered;

// One key of a position file, as a person is asked for it.
struct Prompt {
  std::string key;
  std::string words;
};

std::vector<Prompt> prompts_for(const State& set_up) {
  std::vector<Prompt> prompts;
  for (const Region region : all_regions - Region::cisalpina) {
    prompts.push_back({std::string(name(region)), title(region)});
  }
  for (const Faction faction : all_seats) {
    prompts.push_back(
        {fmt::format("resources.{}", name(faction)), "Resources of the " + title(faction)});
  }
  if (set_up.legions.waiting > 0) {
    prompts.push_back({"legions.waiting", "Legions still on the Winter track"});
    prompts.push_back({"vercingetorix_waits", "Vercingetorix has yet to come"});
  }
  prompts.insert(prompts.end(),
                 {{"senate", "The Senate"},
                  {"firm", "It is Firm"},
                  {"legions.fallen", "Fallen Legions"},
                  {"capabilities", "Capabilities, as in 15-unshaded, 8-shaded-belgae"},
                  {"deck.winters_played", "Winters played"},
                  {"deck.played", "The numbers of the Events played"},
                  {"sequence.eligible", "Eligible for the next card"}});
  return prompts;
}

void ask_for(io::Console& console, const Prompt& prompt, State& state) {
  const Key& key = key_named(prompt.key);
  std::string usual = key.write ? key.write(state) : "";
  std::erase_if(usual, [](char c) { return c == '"' || c == '[' || c == ']'; });
  if (key.value == Key::Value::yes_no && !usual.empty()) usual = usual == "true" ? "yes" : "no";
  if (key.value == Key::Value::list && usual.empty()) usual = "none";
  state = dialogue::ask(console, prompt.words, usual, [&](const std::string& answer) {
    return draft_position(state, key, answer);
  });
}

// The margins follow from the Regions, so they catch most slips in copying.
bool agrees_with_markers(io::Console& console, const State& state) {
  if (const std::string why = why_impossible(state); !why.empty()) {
    console.write(fmt::format("\nThe rules do not allow that position:\n{}\n", why));
    return false;
  }
  console.write('\n' + board_text(state));
  return ask_choice(console, "Is that your board?",
                    {{"yes", "start the game"}, {"no", "correct something"}}) == 0;
}

State copy_board(io::Console& console, State state) {
  console.write(
      "\nCopy the board as it stands between two cards. For each Region, type all that is there, "
      "as in:\n"
      "  caesar, 4 legions, fort, 3 revealed belgic warbands, ally at nervii, eburones dispersed\n"
      "A piece is of the faction before it. Type empty for nothing. Enter keeps what is in "
      "brackets.\n");
  try {
    for (const Prompt& prompt : prompts_for(state)) ask_for(console, prompt, state);
    while (!agrees_with_markers(console, state)) {
      console.write("Name the Region to correct, or any other key of a position file.\n");
      const std::string key = dialogue::ask(
          console, "correct", "", [](const std::string& typed) { return key_named(typed).name; });
      ask_for(console, {key, key}, state);
    }
    return state;
  } catch (const dialogue::Quit&) {
    console.write("\nTo keep what you typed, save this as a position file:\n\n" +
                  short_position_text(state));
    throw;
  }
}

}  // namespace

State Table::ask_position(io::Console& console) {
  const auto [scenario, is_in_progress] =
      dialogue::ask_start(console, {{"reconquest", "Reconquest of Gaul: four years"},
                                    {"great-revolt", "The Great Revolt: three years"},
                                    {"pax-gallica", "Pax Gallica?: five years"}});
  State state = load_position(scenario);
  const int fewest = fewest_winters(state.calendar.scenario);
  const std::vector<Offered> decks{{"full", "as the scenario lists it"},
                                   {"short", "one year less"}};
  if (fewest < state.calendar.winters && ask_choice(console, "Which deck?", decks) == 1) {
    state.calendar.winters = fewest;
  }
  return is_in_progress ? copy_board(console, state) : state;
}

}  // namespace coinsim::falling_sky
