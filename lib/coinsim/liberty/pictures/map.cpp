#include "coinsim/liberty/pictures/map.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/pictures/tracks.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr int map_width = 390;
constexpr int side_padding = 4;
constexpr int top_padding = 3;

// So many pixels below the top of a row.
struct Edge {
  std::size_t row;
  int below = 0;
};
struct Place {
  int left, right;
  Edge top, bottom;
};

constexpr int west = 1, inland = 77, upland = 155, coast = 233, harbour = 276, east = 389;
constexpr PerSpace<Place> map_places{{{harbour, east, {0}, {2, -6}},         // Quebec City
                                      {harbour, east, {2}, {4}},             // Boston
                                      {upland, east, {4, 6}, {5}},           // New York City
                                      {coast, east, {6}, {7}},               // Philadelphia
                                      {coast, east, {8, 16}, {9, 10}},       // Norfolk
                                      {coast, east, {9, 16}, {10, 10}},      // Charles Town
                                      {coast, east, {10, 16}, {11, 10}},     // Savannah
                                      {upland, harbour, {1}, {2}},           // New Hampshire
                                      {upland, harbour, {2}, {3}},           // Massachusetts
                                      {upland, harbour, {3}, {4}},           // Connecticut
                                      {inland, upland, {1}, {6}},            // New York
                                      {upland, east, {5}, {6}},              // New Jersey
                                      {inland, coast, {6}, {7}},             // Pennsylvania
                                      {inland, east, {7}, {8}},              // Maryland
                                      {inland, coast, {8}, {9}},             // Virginia
                                      {inland, coast, {9}, {10}},            // North Carolina
                                      {inland, coast, {10}, {11}},           // South Carolina
                                      {inland, coast, {11}, {12}},           // Georgia
                                      {west, harbour, {0}, {1}},             // Quebec
                                      {west, inland, {1}, {8, 24}},          // Northwest
                                      {west, inland, {8, 24}, {12}},         // Southwest
                                      {west, coast, {12}, {13}},             // Florida
                                      {coast + 12, east, {11, 22}, {13}}}};  // West Indies

// All that is written in a space, and where its arrows end.
struct Contents {
  Contents(const State& state, const Marks& marks, Space space, Box box)
      : flow({box.x + side_padding, box.y + top_padding}, box.width - 2 * side_padding) {
    flow.words(
        title(space) + (populated.has(space) ? fmt::format(" ({})", population_of(space)) : ""),
        Lettering::name);
    if (populated.has(space)) flow.words(title(state.level(space)));
    if (const auto side = controlling_side(state, space)) {
      side == Side::royalist ? flow.label("British", "british-control")
                             : flow.label("Rebel", "rebel-control");
    }
    flow.new_line_if_half_full();
    draw_forces(state, space, flow);
    if (const int count = state.squadrons[space]; count > 0) {
      flow.words(text::counted(count, cities.has(space) ? "Blockade" : "Squadron"));
    }
    if (state.propaganda[space] > 0) flow.words(fmt::format("{} Prop", state.propaganda[space]));
    if (state.raids[space] > 0) flow.words(text::counted(state.raids[space], "Raid"));
    for (const Verb verb : marks.orders[space]) {
      flow.label(text::slug(word_for(verb), ' '), "order");
    }
    const auto ends_here = [=](const Journey& arrow) {
      return arrow.from == space || arrow.to == space;
    };
    if (std::ranges::any_of(marks.arrows, ends_here)) arrow_end = flow.clearing();
  }

  Flow flow;
  Point arrow_end{};
};

std::string rectangle(Box box, std::string_view classes) {
  return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" class="{}"/>)", box.x, box.y,
                     box.width, box.height, classes);
}

// It bows to its left, so that two opposite ones lie apart.
std::string arrow(const Journey& journey, Point from, Point to) {
  const double bend_x =
      std::clamp((from.x + to.x) / 2.0 + (to.y - from.y) * 0.1, 1.0 * west, 1.0 * east);
  const double bend_y = (from.y + to.y) / 2.0 - (to.x - from.x) * 0.1;
  const double length =
      std::sqrt((to.x - bend_x) * (to.x - bend_x) + (to.y - bend_y) * (to.y - bend_y));
  const double dx = 9 * (to.x - bend_x) / length;
  const double dy = 9 * (to.y - bend_y) / length;
  return fmt::format(
      R"(<g class="arrow"><title>{0}</title><circle cx="{1}" cy="{2}" r="2"/>)"
      R"(<path d="M{1} {2}Q{3:.0f} {4:.0f} {5} {6}m{7:.0f} {8:.0f}L{5} {6}l{9:.0f} {10:.0f}"/></g>)",
      words_for_arrow(journey), from.x, from.y, bend_x, bend_y, to.x, to.y, -dx - dy / 2,
      -dy + dx / 2, -dx + dy / 2, -dy - dx / 2);
}

// The arrows lie over the land, and under all that is written on it.
std::string board_of(const State& state, const Marks& marks, const MapLayout& layout) {
  constexpr std::array tints{" o2", " o1", "", " s1", " s2"};
  std::string land;
  std::string borders;
  std::string spaces;
  PerSpace<Point> ends;
  for (const Space space : all_spaces) {
    const Box box = layout.box_of(space);
    const Contents contents(state, marks, space, box);
    ends[space] = contents.arrow_end;
    land += rectangle(
        box,
        fmt::format("land{}", reserves.has(space) ? " reserve" : tints[state.levels[space] + 2]));
    if (marks.changed.has(space)) {
      borders += rectangle({box.x + 1, box.y + 1, box.width - 2, box.height - 2}, "marked");
    }
    spaces +=
        fmt::format("<g id=\"space-{}\"><title>{}</title>{}{}</g>\n", name(space),
                    text::escape_markup(space_in_full(state, space)),
                    rectangle(box, cities.has(space) ? "edge city" : "edge"), contents.flow.svg());
  }
  for (const Journey& journey : marks.arrows) {
    if (journey.from != journey.to) borders += arrow(journey, ends[journey.from], ends[journey.to]);
  }
  return land + borders + '\n' + spaces;
}

Flow margined_flow() { return {{6, 4}, map_width - 12}; }

Flow tracks_beside(const State& state, const Marks& marks) {
  Flow flow = margined_flow();
  draw_tracks(state, flow);
  flow.skip(8);
  flow.words(marks.caption, Lettering::prose);
  flow.skip(8);
  return flow;
}

std::string moment_of(const State& state, const Marks& marks) {
  const Calendar& calendar = state.calendar;
  if (!marks.moment.empty()) return marks.moment;
  if (calendar.game_over) return "At the end of the game";
  const int year = century + calendar.year;
  if (calendar.current != Card::none) {
    return fmt::format("{}, with card {} in play", year, number_of(calendar.current));
  }
  if (calendar.cards_played() == 0) return fmt::format("{}, before the first card", year);
  return fmt::format("{}, after {}", year, text::counted(calendar.cards_played(), "card"));
}

}  // namespace

int MapLayout::top_of(std::size_t row) const {
  return std::accumulate(rows_.begin(), rows_.begin() + row, 1);
}

Box MapLayout::box_of(Space space) const {
  const auto& [left, right, top, bottom] = map_places[space];
  const int y = top_of(top.row) + top.below;
  return {left, y, right - left, top_of(bottom.row) + bottom.below - y};
}

void MapLayout::make_room(const State& state, const Marks& marks) {
  for (const Space space : all_spaces) {
    const Box box = box_of(space);
    const int needed = Contents(state, marks, space, box).flow.height() + 2 * top_padding;
    rows_[map_places[space].bottom.row - 1] += std::max(0, needed - box.height);
  }
}

// The tracks are below the board, and pages/map.css moves them beside it in a wide window.
std::string map_svg(const State& state, const Marks& marks) {
  MapLayout layout;
  layout.make_room(state, marks);
  Flow heading = margined_flow();
  heading.words(moment_of(state, marks), Lettering::name);
  const Flow tracks = tracks_beside(state, marks);
  const int board_top = heading.height() + 8;
  const int tracks_top = board_top + layout.height() + 4;
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="map" width="{0}" height="{1}" viewBox="0 0 {0} {1}" preserveAspectRatio="xMinYMin" role="img">)"
      R"(<title>The board in {2}</title>{3}<rect class="sea" width="{0}" height="{1}"/>{4})"
      "\n<g transform=\"translate(0 {5})\">{6}</g>\n<g class=\"tracks\" transform=\"translate(0 "
      "{7})\">{8}</g>\n</svg>\n",
      map_width, tracks_top + tracks.height(), century + state.calendar.year, map_style(),
      heading.svg(), board_top, board_of(state, marks, layout), tracks_top, tracks.svg());
}

std::string map_elements(const State& state, const Marks& marks, const MapLayout& layout) {
  const Flow tracks = tracks_beside(state, marks);
  return fmt::format(
      R"(<p class="moment">{0}</p><svg class="map board" viewBox="0 0 {1} {2}" role="img" aria-label="The board">{3}</svg>)"
      R"(<svg class="map tracks" viewBox="0 0 {1} {4}">{5}</svg>)",
      text::escape_markup(moment_of(state, marks)), map_width, layout.height(),
      board_of(state, marks, layout), tracks.height(), tracks.svg());
}

std::string map_style() {
  return "<style>"
#include "pages/map.css.inc"
         "</style>";
}

}  // namespace coinsim::liberty
