// What Table says when it is asked, and the picture that it keeps.
#include "coinsim/dialogue/asking.h"
#include "coinsim/falling_sky/dialogue/table.h"
#include "coinsim/falling_sky/pictures/map.h"
#include "coinsim/io/output.h"
#include "coinsim/io/picture.h"
#include "coinsim/query/output/html.h"

namespace coinsim::falling_sky {
namespace {

std::string one_card_text(Card card) {
  std::vector<std::string> order;
  for (const Faction faction : faction_order(card)) order.push_back(title(faction));
  std::string lines = fmt::format("{}{}\n", record::card_name(card),
                                  card == Card::winter ? "" : ": " + text::join(order));
  const bool has_two = card != Card::winter && has_shaded_half(card);
  lines +=
      "  " +
      text::wrap((has_two ? "Unshaded: " : "") + std::string(summary_of(card, Half::unshaded)), 4);
  return has_two ? lines + "  " +
                       text::wrap("Shaded: " + std::string(summary_of(card, Half::shaded)), 4)
                 : lines;
}

std::string odds_text(const GameHistory& history) {
  if (history.ending()) return announcement(*history.ending()) + '\n';
  Simulation games = seats::simulation_of(history);
  const Forecast forecast = simulate(games, {.trials = 2000});
  std::string lines = "Chances to win\n";
  for (const Faction faction : all_seats) {
    lines += fmt::format("{:<9} {:<18} {}\n", title(faction),
                         text::rough_percent(forecast.wins[faction]),
                         text::bar(forecast.wins[faction].value));
  }
  return lines + text::wrap(whose_play(lineup_of(games)), 0);
}

}  // namespace

State Table::ask_position(io::Console& console) {
  const std::vector<dialogue::Offered> scenarios{{"reconquest", "Reconquest of Gaul: four years"},
                                                 {"great-revolt", "The Great Revolt: three years"},
                                                 {"pax-gallica", "Pax Gallica?: five years"}};
  State state =
      load_position(scenarios[dialogue::ask_choice(console, "Which scenario?", scenarios)].word);
  const int fewest = fewest_winters(state.calendar.scenario);
  const std::vector<dialogue::Offered> decks{{"full", "as the scenario lists it"},
                                             {"short", "one year less"}};
  if (fewest < state.calendar.winters && dialogue::ask_choice(console, "Which deck?", decks) == 1)
    state.calendar.winters = fewest;
  return state;
}

std::string Table::space_text(const State& state, const std::string& words) {
  return region_text(state,
                     static_cast<Region>(dialogue::place_among(words, names_of(all_regions))));
}

std::string Table::card_text(const State& state, const std::string& words) {
  if (!words.empty()) return one_card_text(record::card_named<Volume>(words));
  std::string lines;
  for (const Card card : {state.calendar.current, state.calendar.next}) {
    if (card != Card::none)
      lines += (card == state.calendar.next ? "On deck: " : "") + one_card_text(card);
  }
  return lines.empty() ? "No card is showing.\n" : lines;
}

std::vector<std::string> Table::other_words() {
  std::vector<std::string> words = names_of(printed_tribes | Tribe::colony);
  words.insert(words.end(), {"from", "to", "against", "for", "at", "with"});
  return words;
}

std::span<const dialogue::Report<Volume>> Table::reports() {
  using H = const GameHistory&;
  static constexpr dialogue::Report<Volume> all[]{
      {"battle?", battles_on_offer},
      {"odds", odds_text},
      {"show", [](H history) { return board_text(history.state()); }},
      {"status", [](H history) { return victory_text(history.state()) + odds_text(history); }},
      {"victory", [](H history) { return victory_text(history.state()); }}};
  return all;
}

// The steps that the faction's flowchart would take, up to another's choice or a die.
dialogue::Hint<Volume> Table::hint_for(const GameHistory& history,
                                       dialogue::HintLength /*length*/) {
  GameHistory tried = history;
  auto players = players_of(history.heading());
  const Faction faction = *history.pending().faction();
  players.fill(std::nullopt);
  players[faction] = Play::non_player;
  auto heading = history.heading();
  heading.rolls_dice = false;
  tried.set_heading(heading);
  play_seats(tried, players);
  std::vector<Step> steps = tried.steps_since(history.step_count());
  const auto is_last = [&](const Step& step) {
    const auto* ordered = std::get_if<step::Ordered>(&step);
    return history.pending().question ? record::is_a_choice(step)
                                      : ordered != nullptr && (ordered->order.verb == Verb::done ||
                                                               ordered->order.verb <= Verb::shaded);
  };
  if (const auto last = std::ranges::find_if(steps, is_last); last != steps.end())
    steps.erase(last + 1, steps.end());
  const std::string line = steps_line(steps, {.spells_out_end = true, .repeats_faction = false});
  return {fmt::format("   a  {}That is what the non-player would do. Type a to play it.\n",
                      text::wrap(line, 6)),
          {{.key = "a", .line = line}}};
}

void Table::save_map(const std::string& path, const GameHistory& since, const GameHistory& history,
                     const std::string& game_path) {
  const State& state = history.state();
  const std::string map =
      map_svg(state, those(all_regions, [&](Region region) {
                return contents_of(since.state(), region) != contents_of(state, region);
              }));
  io::save_now(
      path, io::is_page(path)
                ? query::board_page({std::filesystem::path(game_path).filename().string(),
                                     dialogue::situation(history),
                                     dialogue::moves_since(since, history), card_text(state, "")},
                                    map)
                : io::picture_bytes(map, path));
}

}  // namespace coinsim::falling_sky
