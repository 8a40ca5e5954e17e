#include "coinsim/falling_sky/pictures/map.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "coinsim/falling_sky/notation/words/board.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::falling_sky {
namespace {

struct Point {
  int x;
  int y;
};

constexpr int map_width = 1010;
constexpr int map_height = 1235;
constexpr int box_width = 196;
constexpr int line_height = 17;
constexpr PerRegion<Point> centres{{{390, 100},
                                    {600, 290},
                                    {350, 300},
                                    {860, 100},
                                    {900, 480},
                                    {670, 500},
                                    {235, 640},
                                    {455, 640},
                                    {110, 400},
                                    {110, 880},
                                    {330, 880},
                                    {560, 880},
                                    {780, 760},
                                    {280, 1130},
                                    {110, 100},
                                    {610, 1130},
                                    {900, 1130}}};
constexpr PerFaction<std::string_view> colours{"#b3261e", "#1b7a35", "#1f4fb5", "#9a6700",
                                               "#222222"};
constexpr PerFaction<std::string_view> tints{"#fbe3e1", "#dff3e3", "#dfe8fb", "#fcf0cf", "#dddddd"};

struct Label {
  std::string words;
  std::string_view colour = "#555555";
  bool bold = false;
};

std::string label_at(Point at, const Label& label) {
  return fmt::format("<text x=\"{}\" y=\"{}\" fill=\"{}\"{}>{}</text>\n", at.x, at.y, label.colour,
                     label.bold ? " font-weight=\"bold\"" : "", text::escape_markup(label.words));
}

// "Ro 4L 6+2A F": the Hidden come before the plus.
std::string army_in_brief(Faction faction, Forces forces) {
  std::string words = title(faction).substr(0, 2);
  if (forces[Kind::legion] > 0) words += fmt::format(" {}L", forces[Kind::legion]);
  if (const int seen = forces.light() - forces[Kind::hidden]; forces.light() > 0) {
    words +=
        fmt::format(" {}{}{}{}", forces[Kind::hidden], seen > 0 ? fmt::format("+{}", seen) : "",
                    faction == Faction::romans ? 'A' : 'W', forces[Kind::scouted] > 0 ? "*" : "");
  }
  return forces[Kind::fort] > 0 ? words + " Fort" : words;
}

std::vector<Label> labels_of(const State& state, Region region) {
  const auto controller = state.controller(region);
  std::vector<Label> labels{
      {fmt::format("{}{}", title(region), controller ? ": " + title(*controller) : ""), "#111111",
       true}};
  for (const Tribe tribe : state.tribes_in(region)) {
    const auto owner = state.owner_of(tribe);
    const bool is_city = cities.has(tribe);
    const char* mark = !owner                        ? (is_city ? "◇" : "○")
                       : state.citadels().has(tribe) ? "■"
                       : is_city                     ? "◆"
                                                     : "●";
    const std::string status = owner                          ? title(*owner).substr(0, 2)
                               : state.dispersed().has(tribe) ? tribe_status(state, tribe)
                                                              : "";
    labels.push_back(
        {fmt::format("{} {} {}", mark, title(tribe), status), owner ? colours[*owner] : "#555555"});
  }
  for (const Faction faction : state.factions_in(region)) {
    const Forces forces = state.at(region, faction).only(all_kinds - tribal_kinds);
    if (forces[Kind::leader] > 0) {
      labels.push_back({describe(faction, Kind::leader, &state, true), colours[faction], true});
    }
    if (forces - Kind::leader) {
      labels.push_back({army_in_brief(faction, forces), colours[faction], true});
    }
  }
  if (state.devastated.has(region)) labels.push_back({"Devastated", "#111111"});
  return labels;
}

std::string region_element(const State& state, Region region, bool is_marked) {
  const std::vector<Label> labels = labels_of(state, region);
  const int height = line_height * static_cast<int>(labels.size()) + 10;
  const Point corner{centres[region].x - box_width / 2, centres[region].y - height / 2};
  const auto controller = state.controller(region);
  const std::vector<std::string> contents = contents_of(state, region);
  std::string element = fmt::format(
      "<g id=\"space-{}\"><title>{}</title>\n<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" "
      "rx=\"8\" fill=\"{}\" "
      "stroke=\"#333333\" stroke-width=\"{}\"/>\n",
      name(region),
      text::escape_markup(fmt::format("{}: {}; {}", title(region), control_text(state, region),
                                      contents.empty() ? "empty" : text::join(contents, "; "))),
      corner.x, corner.y, box_width, height, controller ? tints[*controller] : "#ffffff",
      is_marked ? 4 : 1);
  for (int y = corner.y + 1; const Label& label : labels) {
    element += label_at({corner.x + 6, y += line_height}, label);
  }
  return element + "</g>\n";
}

// A head on the line between two Regions, a little past the middle.
std::string arrow_element(const Arrow& arrow) {
  const auto [from, to] = std::pair(centres[arrow.from], centres[arrow.to]);
  const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
  return fmt::format(
      R"svg(<g stroke="{0}" fill="{0}"><title>{1}</title><path d="M{2} {3}L{4} {5}" stroke-width="5"/><path d="M-10-13L14 0-10 13Z" transform="translate({6} {7})rotate({8:.0f})"/></g>)svg",
      colours[arrow.owner], text::escape_markup(words_for_arrow(arrow)), from.x, from.y, to.x, to.y,
      (from.x + to.x) / 2, (from.y + to.y) / 2, degrees);
}

std::string board_elements(const State& state, const Marks& marks) {
  std::string body;
  for (const Region from : all_regions) {
    for (const Region to : adjacent[from] & RegionSet::range(from, Region::cisalpina)) {
      const bool is_water = from == Region::britannia || to == Region::britannia ||
                            germania.has(from) != germania.has(to);
      body += fmt::format("<path d=\"M{} {}L{} {}\" stroke=\"{}\" stroke-width=\"2\"{}/>\n",
                          centres[from].x, centres[from].y, centres[to].x, centres[to].y,
                          is_water ? "#2b7bb9" : "#888888",
                          is_water ? " stroke-dasharray=\"7 5\"" : "");
    }
  }
  for (const Arrow& arrow : marks.arrows) body += arrow_element(arrow);
  for (const Region region : all_regions) {
    body += region_element(state, region, marks.changed.has(region));
  }
  return body;
}

std::string tracks_text(const State& state) {
  std::string lines;
  for (const std::string& line : track_lines(state)) lines += text::wrap(line, 0);
  return lines + victory_text(state) +
         "○ Subdued  ● Ally  ◇ ◆ the same at a City  ■ Citadel.  A dashed line ends a March.\n"
         "L Legions, A Auxilia, W Warbands.  3+2W is 3 Hidden and 2 Revealed; * some are Scouted.";
}

}  // namespace

std::string map_svg(const State& state, const Marks& marks) {
  std::string body = board_elements(state, marks);
  std::string notes;
  for (const std::string& words : {marks.moment, marks.caption}) {
    notes += words.empty() ? "" : text::wrap(words, 0);
  }
  notes += tracks_text(state);
  int y = map_height;
  for (const std::string_view line : text::split(notes, "\n")) {
    body += label_at({12, y += line_height + 3}, {std::string(line), "#111111"});
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" font-family="sans-serif" font-size="14">)"
      R"(<title>Falling Sky, {2} BC</title><rect width="{0}" height="{1}" fill="#ffffff"/>{3}</svg>)"
      "\n",
      map_width, y + line_height, state.calendar.year(), body);
}

std::string map_elements(const State& state, const Marks& marks) {
  return fmt::format(
      R"(<p class="moment">{}</p><svg class="board" viewBox="0 0 {} {}" font-family="sans-serif" font-size="14" role="img" aria-label="The board">{}</svg><pre class="tracks">{}</pre>)",
      text::escape_markup(marks.moment), map_width, map_height, board_elements(state, marks),
      text::escape_markup(tracks_text(state)));
}

}  // namespace coinsim::falling_sky
