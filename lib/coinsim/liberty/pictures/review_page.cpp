#include <fmt/format.h>

#include <algorithm>

#include "coinsim/liberty/analysis/review/review_text.h"
#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/pictures/pages.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/query/charts/page.h"
#include "coinsim/query/output/html.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using text::escape_markup;

// Keeps the page under 3 MB.
constexpr std::size_t most_mistakes_mapped = 40;

class ReviewPage {
 public:
  ReviewPage(const GameHistory& game, const Review& result, FactionSet factions)
      : moments_(result.moments), steps_(moments_.size()) {
    std::size_t place = 0;
    for (const CardHistory* card : game.card_histories()) {
      for (const Step& step : card->steps) {
        // As the review counts its turns.
        place +=
            int{std::holds_alternative<step::Turned>(step) || (place == 0 && moves_play_on(step))};
        if (place > 0 && !std::holds_alternative<step::Turned>(step)) {
          steps_.at(place).push_back(step);
        }
      }
    }
    for (const Finding& finding : result.findings) {
      const auto worst = worst_moments(result, finding.choice.decision.faction);
      const bool is_told = std::ranges::count(worst, &finding) > 0 ||
                           (finding.grade() >= Grade::mistake && !finding.keeps_stroke());
      if (is_told && factions.has(finding.choice.decision.faction)) mistakes_.push_back(&finding);
    }
  }

  // A line for each faction, named at its end, with a dot at each of its mistakes.
  std::string chart() const {
    std::string svg =
        R"(<svg id="chart" viewBox="0 0 480 230" font-size="12" role="img"><title>Each faction's chance to win</title>)";
    for (const int percent : {0, 25, 50, 75, 100}) {
      svg += fmt::format(
          R"(<path d="M38 {0:.0f}H410" stroke="#ddd"/><text x="34" y="{1:.0f}" text-anchor="end">{2}%</text>)",
          y_of(percent / 100.0), y_of(percent / 100.0) + 4, percent);
    }
    for (std::size_t at = 0; at + 1 < std::max<std::size_t>(2, moments_.size()); ++at) {
      const int year = moments_[at].state.calendar.year;
      if (at > 0 && year == moments_[at - 1].state.calendar.year) continue;
      svg += fmt::format(
          R"(<path d="M{0:.0f} 10V216" stroke="#ddd"/><text x="{1:.0f}" y="224">{2}</text>)",
          x_of(at), x_of(at) + 3, century + year);
    }
    std::array order{Faction::british, Faction::patriots, Faction::french, Faction::indians};
    std::ranges::stable_sort(order, {},
                             [&](Faction faction) { return moments_.back().chances[faction]; });
    double free = 226;
    for (const Faction faction : order) {
      std::string points;
      for (std::size_t at = 0; at < moments_.size(); ++at) {
        points += fmt::format("{:.1f},{:.1f} ", x_of(at), y_of(moments_[at].chances[faction]));
      }
      free = std::min(free - 13, y_of(moments_.back().chances[faction]) + 4);
      svg += fmt::format(
          R"(<polyline points="{0}" fill="none" stroke="{1}" stroke-width="2" stroke-dasharray="{2}"/><text x="416" y="{3:.0f}" fill="{1}">{4}</text>)",
          points, query::colour_of(index(faction)), query::dashes_of(index(faction)), free,
          title(faction));
    }
    for (const Finding* finding : mistakes_) {
      const Faction faction = finding->choice.decision.faction;
      svg += fmt::format(
          R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5" fill="white" stroke="{}" stroke-width="2"><title>{} {}</title></circle>)",
          x_of(place_of(*finding)), y_of(moments_[place_of(*finding)].chances[faction]),
          query::colour_of(index(faction)), title(faction), name(finding->grade()));
    }
    return svg + R"(<path id="cursor" d="M0 6V212" stroke="black"/></svg>)";
  }

  // Each shows the board as a card is turned, marked with what the card before did.
  std::string frames() const {
    std::string all;
    for (std::size_t at = 0; at < moments_.size(); ++at) {
      const auto& [state, chances] = moments_[at];
      std::vector<std::string> figures;
      for (const Faction faction : all_factions) {
        figures.push_back(fmt::format("{} {}", title(faction), text::percent(chances[faction], 0)));
      }
      std::string caption = fmt::format(
          "<h2>{}</h2><p>{}</p>",
          at + 1 == moments_.size()
              ? "At the end of the record"
              : escape_markup("As card " + card_name(state.calendar.current) + " is turned"),
          text::join(figures));
      if (at > 0) {
        caption +=
            fmt::format("<p class=\"note\">Marked on the map, from card {}:</p><pre>{}</pre>",
                        escape_markup(card_name(moments_[at - 1].state.calendar.current)),
                        escape_markup(steps_text(steps_[at])));
      }
      all += fmt::format(
          "<template class=\"card\" data-x=\"{:.1f}\"><div>{}</div>{}</template>\n", x_of(at),
          caption,
          map_svg(state, at == 0 ? Marks() : marks_of(moments_[at - 1].state, state, steps_[at]),
                  Styled::no));
    }
    return all;
  }

  std::string mistakes() const {
    std::string all;
    for (std::size_t count = 0; const Finding* finding : mistakes_) {
      const Option& best = finding->best;
      const std::string words = fmt::format(
          "<p><b>{}</b></p><p>Played: {}</p><p>{}</p><p>Better: {}</p><p>{}</p>",
          escape_markup(fmt::format("The {}. {}", title(finding->choice.decision.faction),
                                    verdict_text(*finding))),
          escape_markup(short_line_of(finding->played)), escape_markup(finding->of_played.why),
          escape_markup(short_line_of(best)), escape_markup(finding->of_best.why));
      all += "<div class=\"mistake\">" + words;
      if (count++ < most_mistakes_mapped) {
        all += fmt::format(
            "<button data-place=\"{}\">Show the better "
            "turn</button><template><div>{}</div>{}</template>",
            place_of(*finding), words,
            map_svg(best.before, marks_of(best.before, best.after, best.steps), Styled::no));
      }
      all += "</div>\n";
    }
    return all.empty() ? "<p>None could be measured.</p>" : all;
  }

 private:
  static std::size_t place_of(const Finding& finding) {
    return std::max(0, finding.choice.turn - 1);
  }
  static double y_of(double chance) { return 210 - 200 * chance; }
  double x_of(std::size_t place) const {
    return 40 + 370.0 * place / std::max<std::size_t>(1, moments_.size() - 1);
  }

  const std::vector<Moment>& moments_;
  std::vector<std::vector<Step>> steps_;  // that led to each moment
  std::vector<const Finding*> mistakes_;
};

}  // namespace

std::string review_page(const std::string& title, const GameHistory& game, const Review& result,
                        FactionSet factions, const std::vector<std::string>& notes) {
  constexpr std::string_view pattern =
#include "pages/review.html.inc"
      ;
  constexpr std::string_view script =
#include "pages/review.js.inc"
      ;
  const ReviewPage page(game, result, factions);
  std::string account;
  for (const std::string& paragraph : account_of(result)) {
    account += fmt::format("<p>{}</p>\n", escape_markup(paragraph));
  }
  return query::whole_page(
      title,
      query::filled(pattern, {{"chart", page.chart()},
                              {"last", std::to_string(result.moments.size() - 1)},
                              {"account", account},
                              {"mistakes", page.mistakes()},
                              {"accounts", escape_markup(accounts_text(result, factions))},
                              {"notes", query::note_paragraphs(notes)},
                              {"frames", page.frames()},
                              {"script", std::string(script)}}),
      map_style());
}

}  // namespace coinsim::liberty
