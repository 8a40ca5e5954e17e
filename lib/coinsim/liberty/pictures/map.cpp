#include "coinsim/liberty/pictures/map.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/victory.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr int map_width = 780;
constexpr int map_height = 1146;
constexpr int panel_left = 576;
constexpr int token_pitch = 32;

// The Reserves, the inland Colonies, and the coast, from north to south.
constexpr PerSpace<Box> layout{{{420, 4, 200, 90},   {564, 229, 200, 90}, {364, 380, 200, 90},
                                {364, 560, 200, 90}, {364, 735, 200, 90}, {364, 835, 200, 90},
                                {364, 935, 200, 90},  // Cities
                                {364, 94, 200, 90},  {364, 184, 200, 90}, {364, 274, 200, 90},
                                {164, 94, 200, 410}, {364, 470, 200, 90}, {164, 504, 200, 92},
                                {164, 596, 200, 92}, {164, 688, 200, 92}, {164, 780, 200, 100},
                                {164, 880, 200, 90}, {164, 970, 200, 90},  // Colonies
                                {4, 4, 416, 90},     {4, 94, 160, 640},   {4, 734, 160, 326},
                                {4, 1060, 360, 82},  // Reserves
                                {576, 1052, 200, 90}}};

constexpr PerPiece<const char*> letters{"R", "T", "F", "W*", "W", "V", "C", "M*", "M", "F", "Fr"};
// Each faction has a shape of its own, for a map that has no colour.
constexpr PerFaction<const char*> shapes{"h30v18h-30z",
                                         "m9 0h12a9 9 0 0 1 0 18h-12a9 9 0 0 1 0-18z",
                                         "m4 0h22l5 9-5 9h-22l-5-9z", "m0 5l15-6 15 6v13h-30z"};

bool differs(const State& one, const State& other, Space space) {
  return one.in(space) != other.in(space) || one.levels[space] != other.levels[space] ||
         one.squadrons[space] != other.squadrons[space] ||
         one.propaganda[space] != other.propaganda[space] ||
         one.raids[space] != other.raids[space] || one.leaders_in(space) != other.leaders_in(space);
}

class MapDrawing {
 public:
  explicit MapDrawing(const State& state) : state_(state) {}

  std::string draw(const Marks& marks, Styled styled) {
    for (const Space space : all_spaces - cities) draw_space(space);
    for (const Space space : cities) draw_space(space);
    draw_panel();
    draw_key();
    draw_marks(marks);
    const int height =
        marks.caption.empty() ? map_height : paragraph(8, map_height + 16, marks.caption, 140) + 2;
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" class="map" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">)"
        R"(<title>The board in {2}</title>{3}<rect class="sea" width="{0}" height="{1}"/>)"
        "\n{4}</svg>\n",
        map_width, height, century + state_.calendar.year, styled == Styled::yes ? map_style() : "",
        body_);
  }

 private:
  void write(int x, int y, std::string_view words, std::string_view classes = {}) {
    if (words.empty()) return;
    body_ += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", x, y,
                         classes.empty() ? "" : fmt::format(R"( class="{}")", classes),
                         text::escape_markup(words));
  }

  // Returns the height of the next line.
  int paragraph(int x, int y, std::string_view words, std::size_t columns,
                std::string_view classes = {}) {
    std::string line;
    for (const std::string_view word : text::words_of(words, " \n")) {
      if (!line.empty() && text::width(line) + text::width(word) >= columns) {
        write(x, std::exchange(y, y + 14), std::exchange(line, {}), classes);
      }
      line.append(line.empty() ? "" : " ").append(word);
    }
    write(x, y, line, classes);
    return y + 14;
  }

  void rectangle(Box box, std::string_view classes, int rounding = 0) {
    body_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" class="{}"/>)",
                         box.x, box.y, box.width, box.height, rounding, classes);
  }

  void token(int x, int y, Faction faction, std::string_view label) {
    body_ += fmt::format(R"(<path d="M{} {}{}" class="piece {}"/>)", x, y, shapes[faction],
                         name(faction));
    write(x + 15, y + 14, label, fmt::format("count on-{}", name(faction)));
  }

  // A row for each side, or more in a narrow box. Returns the height below them.
  int draw_pieces(Space space, Box box, int y) {
    for (const Side side : {Side::royalist, Side::rebellion}) {
      const PieceSet kinds = state_.in(space).kinds() & pieces_of(side);
      const int across = (box.width - 6) / token_pitch;
      for (int place = 0; const Piece piece : kinds) {
        token(box.x + 5 + place % across * token_pitch, y + place / across * 21, owner_of(piece),
              fmt::format("{}{}", state_.count(piece, space), letters[piece]));
        ++place;
      }
      y += (kinds.size() + across - 1) / across * 21;
    }
    return y;
  }

  void draw_space(Space space) {
    const Box box = layout[space];
    constexpr std::array tints{" o2", " o1", "", " s1", " s2"};
    body_ += fmt::format(R"(<g id="space-{}"><title>{}</title>)", name(space),
                         text::escape_markup(space_in_full(state_, space)));
    rectangle(box,
              fmt::format("land{}{}",
                          cities.has(space)     ? " city"
                          : reserves.has(space) ? " reserve"
                                                : "",
                          tints[state_.levels[space] + 2]),
              cities.has(space) ? 6 : 0);
    const int left = box.x + 6;
    const int right = box.x + box.width - 6;
    write(left, box.y + 15,
          title(space) + (populated.has(space) ? fmt::format(" ({})", population_of(space)) : ""),
          "name");
    if (const auto side = controlling_side(state_, space)) {
      const bool british = side == Side::royalist;
      rectangle({right - 50, box.y + 4, 52, 14}, british ? "british" : "patriots", british ? 0 : 7);
      write(right - 24, box.y + 15, british ? "British" : "Rebel", "mid on-dark");
    }
    if (populated.has(space)) write(left, box.y + 28, title(state_.level(space)));
    std::vector<std::string> markers;
    for (const auto& [count, noun] :
         {std::pair(state_.squadrons[space], cities.has(space) ? "Blk" : "Squadron"),
          {state_.propaganda[space], "Prop"},
          {state_.raids[space], "Raid"}}) {
      if (count > 0) markers.push_back(fmt::format("{} {}", count, noun));
    }
    const bool is_low = box.height < 90 || box.width > 300;  // and wide, with no level to show
    write(is_low ? right - 58 : right, box.y + (is_low ? 15 : 28), text::join(markers, " "), "end");
    const int y = draw_pieces(space, box, box.y + (is_low ? 22 : 32));
    // Four names fit only if they are cut short.
    std::vector<std::string> leaders;
    for (const Leader leader : state_.leaders_in(space)) leaders.push_back(title(leader));
    if (text::join(leaders).size() > 36) {
      std::ranges::for_each(leaders, [](std::string& whole) {
        whole = whole.size() > 7 ? whole.substr(0, 4) + '.' : whole;
      });
    }
    paragraph(left, y + 10, text::join(leaders), box.width / 5, "leader");
    body_ += "</g>\n";
  }

  void draw_panel() {
    const Calendar& calendar = state_.calendar;
    write(632, 24, std::to_string(century + calendar.year), "head");
    write(632, 41,
          fmt::format("of {}-{}", century + calendar.first_year, century + calendar.last_year),
          "dim");
    write(632, 55,
          calendar.game_over ? "The game is over"
                             : text::counted(calendar.cards_played(), "card") + " played",
          "dim");
    int y = 112;
    for (const auto& [label, card] :
         {std::pair("In play", calendar.current), {"On deck", calendar.next}}) {
      write(panel_left, y, label, "name");
      y = paragraph(panel_left, y + 14, card == Card::none ? "not turned up" : card_name(card),
                    37) +
          4;
    }
    const Score score = score_of(state_);
    y = 346;
    write(panel_left, y, "Tracks", "name");
    for (const auto& [label, value] :
         {std::pair("Support", score.support),
          {"Opposition", score.opposition},
          {"British Casualties (CBC)", score.cbc},
          {"Rebellion Casualties (CRC)", score.crc},
          {"Patriot Forts", score.patriot_forts},
          {"Villages", score.villages},
          state_.treaty ? std::pair("FNI, with the Treaty played", state_.fni())
                        : std::pair("French Preparations", state_.french_preparations())}) {
      write(panel_left, y += 15, label);
      write(map_width - 8, y, std::to_string(value), "end name");
    }
    y += 8;
    for (const Faction faction : all_factions) draw_faction(faction, score, y += 18), y += 14;
    y += 10;
    for (const Space box : boxes) {
      std::vector<std::string> also;
      for (const Leader leader : state_.leaders_in(box)) also.push_back(title(leader));
      if (state_.squadrons[box] > 0) {
        also.push_back(text::counted(state_.squadrons[box], "Squadron"));
      }
      write(panel_left, y += 18, title(box), "name");
      y = draw_pieces(box, {panel_left - 5, y, 200, 0}, y + 6);
      if (!also.empty()) y = paragraph(panel_left, y + 11, text::join(also), 37, "leader") - 10;
    }
    paragraph(panel_left, y + 20, house_rules_note(state_.rules), 37, "dim");
  }

  void draw_faction(Faction faction, const Score& score, int y) {
    const Sequence& sequence = state_.sequence;
    write(panel_left, y, title(faction), "name");
    write(map_width - 8, y, fmt::format("total {:+}", margins(score, faction).total()), "end");
    write(panel_left, y + 13,
          fmt::format("{}, {}{}", text::counted(state_.resources[faction], "Resource"),
                      sequence.acted.has(faction)      ? "acted"
                      : sequence.passed.has(faction)   ? "passed"
                      : sequence.eligible.has(faction) ? "Eligible"
                                                       : "Ineligible",
                      state_.brilliant_strokes.has(faction) ? ", Stroke" : ""));
  }

  void draw_key() {
    constexpr PerFaction<const char*> kinds{"Regular, Tory, Fort", "Continental, Militia, Fort",
                                            "French Regular", "War Party, Village"};
    constexpr PerFaction<const char*> samples{"RTF", "CMF", "Fr", "WV"};
    int y = 1034;
    for (const Faction faction : all_factions) {
      token(374, y, faction, samples[faction]);
      write(410, y + 13, kinds[faction]);
      y += 21;
    }
    write(374, y + 10, "* Active. (2) is Population.", "dim");
    write(374, y + 23, "Blk: Blockade. Prop: Propaganda.", "dim");
  }

  void draw_tag(int x, int y, const std::string& words) {
    const int width = 7 * static_cast<int>(text::width(words)) + 6;
    rectangle({x - width, y - 12, width, 16}, "tag", 3);
    write(x - width / 2, y, words, "mid on-dark");
  }

  // Arrows run between the spaces' lower right corners, where there is least to hide. They bow to
  // their left, so that two opposite ones lie apart.
  void draw_marks(const Marks& marks) {
    for (const Space space : marks.changed) {
      const Box box = layout[space];
      rectangle({box.x + 2, box.y + 2, box.width - 4, box.height - 4}, "marked", 4);
    }
    const auto anchor = [](Space space) {
      const Box box = layout[space];
      return std::pair<double, double>(
          box.x + box.width - 34, box.y + (box.height > 110 ? box.height / 2 : box.height - 36));
    };
    for (const auto& [from, to, pieces] : marks.arrows) {
      const auto [x0, y0] = anchor(from);
      const auto [x1, y1] = anchor(to);
      const double bend_x = (x0 + x1) / 2 + (y1 - y0) * 0.15;
      const double bend_y = (y0 + y1) / 2 - (x1 - x0) * 0.15;
      const double length =
          std::sqrt((x1 - bend_x) * (x1 - bend_x) + (y1 - bend_y) * (y1 - bend_y));
      const double dx = 12 * (x1 - bend_x) / length;
      const double dy = 12 * (y1 - bend_y) / length;
      const std::string path = fmt::format(
          "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}m{:.0f} {:.0f}L{:.0f} {:.0f}l{:.0f} {:.0f}",
          x0, y0, bend_x, bend_y, x1, y1, -dx - dy / 2, -dy + dx / 2, x1, y1, -dx + dy / 2,
          -dy - dx / 2);
      body_ +=
          fmt::format(R"(<g><title>Move {} from {} to {}</title><path d="{}" class="arrow"/></g>)",
                      describe(pieces), title(from), title(to), path);
    }
    for (const Space space : all_spaces) {
      const Box box = layout[space];
      if (!marks.tags[space].empty()) {
        draw_tag(box.x + box.width - 6, box.y + box.height - 9, marks.tags[space]);
      }
    }
  }

  const State& state_;
  std::string body_;
};

}  // namespace

Box box_of(Space space) { return layout[space]; }

Marks marks_of(const State& before, const State& after, std::span<const Step> steps) {
  Marks marks;
  PerSpace<std::vector<std::string>> tags;
  for (const Step& step : steps) {
    const auto* given = std::get_if<step::Ordered>(&step);
    if (given == nullptr || !given->order.space) continue;
    const Order& order = given->order;
    if (order.from) add_journey(marks.arrows, {*order.from, *order.space, order.pieces});
    const std::string word(word_for(order.verb));
    if (std::ranges::count(tags[*order.space], word) == 0) tags[*order.space].push_back(word);
  }
  for (const Space space : all_spaces) {
    if (differs(before, after, space)) marks.changed |= space;
    tags[space].resize(std::min<std::size_t>(2, tags[space].size()));
    marks.tags[space] = text::join(tags[space]);
  }
  return marks;
}

std::string map_svg(const State& state, const Marks& marks, Styled styled) {
  return MapDrawing(state).draw(marks, styled);
}

std::string map_style() {
  return "<style>"
#include "pages/map.css.inc"
         "</style>";
}

}  // namespace coinsim::liberty
