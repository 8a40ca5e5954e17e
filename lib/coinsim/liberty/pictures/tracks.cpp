#include "coinsim/liberty/pictures/tracks.h"

#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/victory.h"
#include "coinsim/record/notation.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

constexpr PerPiece<const char*> letters{"R", "T", "F", "W*", "W", "V", "C", "M*", "M", "F", "Fr"};
constexpr int between_parts = 8;

void draw_cards(const Calendar& calendar, Flow& flow) {
  flow.words(std::to_string(century + calendar.year), Lettering::name);
  flow.words(
      fmt::format("of {}-{}. {}.", century + calendar.first_year, century + calendar.last_year,
                  calendar.game_over ? "The game is over"
                                     : text::counted(calendar.cards_played(), "card") + " played"),
      Lettering::prose);
  for (const auto& [label, card] :
       {std::pair("In play", calendar.current), {"On deck", calendar.next}}) {
    flow.new_line();
    flow.words(
        fmt::format("{}: {}", label, card == Card::none ? "no card" : record::card_name(card)),
        Lettering::prose);
  }
}

void draw_figures(const State& state, const Score& score, Flow& flow) {
  const std::pair<const char*, int> figures[]{
      {"Support", score.support},
      {"Opposition", score.opposition},
      {"Rebellion Casualties", score.crc},
      {"British Casualties", score.cbc},
      {"Villages", score.villages},
      {"Patriot Forts", score.patriot_forts},
      state.treaty ? std::pair("FNI, after the Treaty", state.fni())
                   : std::pair("French Preparations", state.french_preparations())};
  for (int at = 0; const auto& [label, value] : figures) {
    const int left = at++ % 2 * 190;
    if (left == 0) flow.new_line();
    flow.tab(left);
    flow.words(label, Lettering::prose);
    flow.tab(left + 135);
    flow.words(std::to_string(value), Lettering::name);
  }
}

void draw_faction(const State& state, const Score& score, Faction faction, Flow& flow) {
  const Sequence& sequence = state.sequence;
  flow.words(title(faction), Lettering::name);
  const std::pair<int, std::string> columns[]{
      {60, fmt::format("score {:+}", margins(score, faction).total())},
      {135, text::counted(state.resources[faction], "Resource")},
      {235, sequence.acted.has(faction)      ? "acted"
            : sequence.passed.has(faction)   ? "passed"
            : sequence.eligible.has(faction) ? "Eligible"
                                             : "Ineligible"},
      {300, state.brilliant_strokes.has(faction) ? "has Stroke" : ""}};
  for (const auto& [left, words] : columns) {
    flow.tab(left);
    flow.words(words, Lettering::prose);
  }
  flow.new_line();
}

void draw_key(Flow& flow) {
  using enum Piece;
  constexpr std::pair<Piece, const char*> kinds[]{
      {british_regular, "Regular"}, {tory, "Tory"},
      {british_fort, "Fort"},       {underground_war_party, "War Party"},
      {village, "Village"},         {french_regular, "French Regular"},
      {continental, "Continental"}, {underground_militia, "Militia"},
      {patriot_fort, "Fort"}};
  for (int at = 0; const auto& [piece, words] : kinds) {
    const int left = at++ % 3 * 125;
    if (left == 0) flow.new_line();
    flow.tab(left);
    flow.piece(owner_of(piece), letters[piece]);
    flow.words(words);
  }
  flow.skip(2);
  flow.words("* is Active. (2) is Population. Prop is Propaganda.");
  flow.new_line();
  flow.label("British", "british-control");
  flow.label("Rebel", "rebel-control");
  flow.words("show Control. A dashed border marks a change.");
}

}  // namespace

void draw_forces(const State& state, Space space, Flow& flow) {
  for (const Piece piece : state.in(space).kinds()) {
    flow.piece(owner_of(piece), fmt::format("{}{}", state.count(piece, space), letters[piece]));
  }
  for (const Leader leader : state.leaders_in(space)) flow.words(title(leader), Lettering::leader);
}

void draw_tracks(const State& state, Flow& flow) {
  const Score score = score_of(state);
  draw_cards(state.calendar, flow);
  flow.skip(between_parts);
  draw_figures(state, score, flow);
  flow.skip(between_parts);
  for (const Faction faction : all_factions) draw_faction(state, score, faction, flow);
  flow.skip(between_parts);
  for (const Space box : boxes) {
    flow.words(title(box), Lettering::name);
    flow.tab(78);
    draw_forces(state, box, flow);
    if (state.squadrons[box] > 0) flow.words(text::counted(state.squadrons[box], "Squadron"));
    flow.skip(2);
  }
  flow.skip(between_parts);
  draw_key(flow);
  flow.skip(between_parts);
  flow.words(house_rules_note(state.rules), Lettering::prose);
}

}  // namespace coinsim::liberty
