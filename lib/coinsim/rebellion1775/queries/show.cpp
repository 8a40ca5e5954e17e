#include <fmt/format.h>

#include <string>
#include <vector>

#include "coinsim/rebellion1775/game/describe.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/rebellion1775/queries/game_input.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

// The files as coinsim understands them.
struct Shown {
  Box box;
  Start start;

  explicit Shown(const GameInput& in)
      : box(in.box()),
        start(in.start(box).value_or(Start{state_with(box.board, box.board.start)})) {}

  const Forces& forces() const { return start.state.forces; }

  std::string borders(AreaId area) const {
    return describe(box.board, box.board.adjacent[area] - box.board.crossings[area]);
  }
  std::string crossings(AreaId area) const {
    return describe(box.board, box.board.adjacent[area] & box.board.crossings[area]);
  }
  std::string waters(AreaId area) const {
    std::vector<std::string> names;
    for (const WaterId water : box.board.waters[area]) {
      names.push_back(box.board.water_names[index(water)]);
    }
    return text::join(names);
  }
  // Who scores the Area's Colony or City.
  std::optional<Side> holder(AreaId area) const {
    for (const Side side : sides) {
      const Board& board = box.board;
      if (board.scenario.scoring == Scoring::cities
              ? forces().flags(side).has(area)
              : board.controlled(forces(), side).has(board.colony_of[area])) {
        return side;
      }
    }
    return std::nullopt;
  }
};

struct CardLine {
  std::string name;
  std::int64_t copies;
  std::string kind;
  std::string effect;
};

std::vector<CardLine> card_lines(const Box& box, Faction faction) {
  constexpr EnumMap<Phase, const char*, 3> events{
      {"Reinforcement Event", "Movement Event", "Battle Event"}};
  const Deck& deck = box.decks[faction];
  std::vector<CardLine> lines;
  for (const CardId id : deck.all) {
    const Card& card = deck[id];
    if (lines.empty() || lines.back().name != card.name) {
      const char* movement = deck.truce.has(id) ? "Truce" : "Movement";
      lines.push_back({card.name, 0, deck.movement.has(id) ? movement : events[card.phase],
                       describe(box.board, faction, card.effect)});
    }
    ++lines.back().copies;
  }
  return lines;
}

std::string rules_text(const Shown& shown) {
  const Board& board = shown.box.board;
  const Scenario& scenario = board.scenario;
  const State& state = shown.start.state;
  std::string out = fmt::format(
      "The {} scenario, on {} with {}. It starts in round {}, and ends {}.\n", scenario.name,
      text::counted(board.areas.size(), "Area"),
      text::counted(board.cities.size(), "City", "Cities"), scenario.first_round,
      scenario.last_round ? fmt::format("with round {}", *scenario.last_round) : "by Truces");
  out += fmt::format("{} score, and in round {} it is {}.\n",
                     scenario.scoring == Scoring::cities ? "Cities" : "Colonies", state.round,
                     describe(score(board, state)));
  for (const Side side : sides) {
    Army stock{};
    for (const Kind kind : kinds) stock[kind] = state.stockpile.of(side, kind);
    Army fled = state.fled[side];
    stock[Kind::natives] = fled[Kind::natives] = 0;
    out += fmt::format("{} in the stockpile: {}. Fled: {}.\n", title(side), describe(side, stock),
                       describe(side, fled));
  }
  return out + fmt::format("Natives in the stockpile: {}. Fled: {}.\n",
                           std::max(0, state.stockpile.of(Side::british, Kind::natives)),
                           natives_in(state.fled));
}

std::string area_text(const Shown& shown, AreaId area) {
  const Board& board = shown.box.board;
  std::string out = "  " + board.name(area);
  if (board.cities.has(area)) out += ", a City";
  if (board.cities.has(area) && board.scenario.scoring == Scoring::cities) {
    const auto side = shown.holder(area);
    out += fmt::format(" worth {} to {}", board.regions[board.region_of[area]].points,
                       side ? fmt::format("the {}", title(*side)) : "nobody");
  }
  out += ": " + describe_units(shown.forces(), area) + '\n';
  for (const auto& [label, names] : {std::pair("borders", shown.borders(area)),
                                     {"crossings", shown.crossings(area)},
                                     {"waters", shown.waters(area)}}) {
    if (!names.empty()) out += fmt::format("    {:<10}{}", label, text::wrap(names, 14));
  }
  return out;
}

std::string board_text(const Shown& shown) {
  const Board& board = shown.box.board;
  std::string out;
  for (const ColonyId colony : all_colonies) {
    const AreaSet areas = board.areas_of[colony];
    if (!areas) continue;
    const auto side = shown.holder(areas.front());
    const bool scores = side && board.scenario.scoring == Scoring::colonies;
    out += fmt::format("\n{}{}\n", name(colony),
                       scores ? fmt::format(", controlled by the {}", title(*side)) : "");
    for (const AreaId area : areas) out += area_text(shown, area);
  }
  return out;
}

std::string faction_text(const Shown& shown, Faction faction) {
  const Board& board = shown.box.board;
  const Deck& deck = shown.box.decks[faction];
  const Scenario::OfFaction& rules = board.scenario.faction[faction];
  std::string out = fmt::format("\n{}: {} and {}\n", title(faction),
                                text::counted(deck.movement.size(), "Movement card"),
                                text::counted((deck.all - deck.movement).size(), "Event"));
  for (const CardLine& card : card_lines(shown.box, faction)) {
    out += fmt::format("  {} {:<18} {}: {}\n", card.copies, card.name, card.kind, card.effect);
  }
  if (rules.extra_units > 0) {
    out += fmt::format("  They add {} at set-up.\n", text::counted(rules.extra_units, "unit"));
  }
  out += fmt::format("  They reinforce with {} in {}.\n", rules.reinforcements,
                     describe(board, rules.site));
  for (const auto& [label, cards] : {std::pair("Hand", shown.start.hands[faction]),
                                     {"Played", shown.start.state.played[faction]}}) {
    if (cards) out += fmt::format("  {}: {}\n", label, describe(deck, cards));
  }
  return out;
}

void write_areas(const GameInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  const Shown shown(in);
  const Board& board = shown.box.board;
  out.columns({{"colony"},
               {"area"},
               {"city"},
               {"control"},
               {"units"},
               {"borders"},
               {"crossings"},
               {"waters"}});
  std::string all = rules_text(shown) + board_text(shown);
  for (const Faction faction : factions) all += faction_text(shown, faction);
  out.text(all);
  for (const AreaId area : board.areas) {
    const auto side = shown.holder(area);
    out.row({std::string(name(board.colony_of[area])), board.name(area), board.cities.has(area),
             std::string(side ? name(*side) : "none"), describe_units(shown.forces(), area),
             shown.borders(area), shown.crossings(area), shown.waters(area)});
  }
}

void write_cards(const GameInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  const Shown shown(in);
  out.columns({{"faction"}, {"card"}, {"copies"}, {"kind"}, {"effect"}});
  std::string all;
  for (const Faction faction : factions) all += faction_text(shown, faction);
  out.text(all.substr(1));
  for (const Faction faction : factions) {
    for (const CardLine& card : card_lines(shown.box, faction)) {
      out.row({std::string(name(faction)), card.name, card.copies, card.kind, card.effect});
    }
  }
}

}  // namespace

query::Query show_query() {
  query::Declare<GameInput> q("show", "The board, the decks and any position, as they were read");
  q.example("--board my-board.toml --decks my-decks.toml");
  q.example("--scenario introductory --cards");
  declare_game_inputs(q, /*with_players=*/false);
  q.table(write_areas);
  q.table("cards", write_cards, "Only the decks, with one row for each card");
  return q;
}

}  // namespace coinsim::rebellion1775
