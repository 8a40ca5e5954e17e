#include "coinsim/liberty/victory.h"

#include <fmt/format.h>

#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/queries/fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/query/fields/declare.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct VictoryQuestion : Score {
  SharedPosition position;
  query::Settings settings;

  // 7.1: they win ties.
  FactionSet non_players() const {
    return position && position->game ? position->game->open.heading().non_players : FactionSet{};
  }
};

// 1.6.2, 1.6.3: every space at Active.
constexpr int most_support = 2 * (populated.size() + two_population.size());

}  // namespace

query::Query victory_query() {
  query::Declare<VictoryQuestion, VictoryQuestion> q("victory",
                                                     "Victory margins, and who would win now (7)");
  q.example("--support 18 --opposition 6 --cbc 4 --crc 7 --patriot-forts 2 --villages 4");
  q.example("--position 1778");
  q.parsed("position", &VictoryQuestion::position, share_position,
           "1775, 1776, 1778 or a file, to take the figures from")
      .called("FILE")
      .positional();
  q.integer("support", &Score::support, 0, 99, "Total Support");
  q.integer("opposition", &Score::opposition, 0, 99, "Total Opposition");
  q.integer("cbc", &Score::cbc, 0, most_casualties, "Cumulative British Casualties");
  q.integer("crc", &Score::crc, 0, most_casualties, "Cumulative Rebellion Casualties");
  q.integer("patriot_forts", &Score::patriot_forts, 0, pool[Piece::patriot_fort], "on the map");
  q.integer("villages", &Score::villages, 0, pool[Piece::village], "on the map");
  q.yes_no("treaty", &Score::treaty, "the Treaty of Alliance has been played");
  declare_settings<Volume>(q, &VictoryQuestion::settings,
                           "change a rule or the position, as in rules.victory_lead=8");

  using S = const VictoryQuestion&;
  for (const Faction f : all_factions) {
    const std::string who(name(f));
    q.result(
        who + "_margin_1", [f](S s) { return margins(s, f).first(); },
        "its lead, less 10 or the house rule's figure");
    q.result(
        who + "_margin_2", [f](S s) { return margins(s, f).second; }, "its second condition");
    q.result(
         who + "_total", [f](S s) { return margins(s, f).total(); }, "its final score")
        .drawn();
  }
  const auto or_none = [](auto winner) { return winner ? name(*winner) : "none"; };
  q.result(
       "check_winner", [=](S s) { return or_none(check_winner(s, s.non_players())); },
       "at a Winter Quarters check, or none")
      .headline();
  q.result(
       "final_winner", [](S s) { return name(final_ranking(s, s.non_players()).front()); },
       "at final scoring")
      .headline();
  q.result(
      "final_ranking", [](S s) { return spaced_names(final_ranking(s, s.non_players())); },
      "first to last");
  q.result(
      "side_check_winner", [=](S s) { return or_none(side_passing(s)); },
      "with one player a side, or none");
  q.result(
      "side_final_winner", [](S s) { return name(final_side_winner(s)); },
      "with one player a side");

  q.prepare([](VictoryQuestion& in) {
    if (in.position) {
      static_cast<Score&>(in) = score_of(edit_position(*in.position, in.settings));
    } else {
      in.rules = rules_from(in.settings);
    }
  });
  q.note([](S score) { return house_rules_note(score.rules); });
  q.answer([](S score) { return score; });
  q.text([](const VictoryQuestion& /*in*/, S score) {
    return describe_victory(score, score.non_players());
  });
  q.note([](S score) {
    if (score.support + score.opposition <= most_support) return std::string();
    return fmt::format("On the printed map, Support and Opposition add up to {} at most.",
                       most_support);
  });
  return q;
}

}  // namespace coinsim::liberty
