#include <fmt/format.h>

#include <algorithm>

#include "coinsim/liberty/analysis/review/review_text.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/pictures/pages.h"
#include "coinsim/liberty/pictures/turn_words.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/query/charts/page.h"
#include "coinsim/query/output/html.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using text::escape_markup;

// Keeps the page under 3 MB.
constexpr std::size_t most_mistakes_told = 28;

std::string paragraphs(const std::vector<std::string>& sentences) {
  std::string all;
  for (const std::string& sentence : sentences) {
    all += fmt::format("<p>{}</p>\n", escape_markup(sentence));
  }
  return all;
}

std::string change_list(const State& before, const State& after) {
  std::string items;
  for (const std::string& change : changes(before, after)) {
    items += fmt::format("<li>{}</li>", escape_markup(change));
  }
  return items.empty() ? "" : "<ul>" + items + "</ul>";
}

// 7.3
std::string where_the_score_came_from(const Score& score, Faction faction) {
  const auto gap = [](const char* more, int own, const char* less, int other) {
    return fmt::format("{} {} against {} {}", more, own, less, other);
  };
  const std::string casualties = faction == Faction::british
                                     ? gap("Rebellion Casualties", score.crc, "British", score.cbc)
                                     : gap("British Casualties", score.cbc, "Rebellion", score.crc);
  const std::string frontier =
      fmt::format("{} and {}, with {:+} for the Forts", text::counted(score.villages, "Village"),
                  text::counted(score.patriot_forts, "Patriot Fort"), score.rules.fort_bonus);
  return fmt::format(
      "The {} had {}, and {}.", title(faction),
      side_of(faction) == Side::royalist
          ? gap("Support", score.support, "Opposition", score.opposition)
          : gap("Opposition", score.opposition, "Support", score.support),
      faction == Faction::british || faction == Faction::french ? casualties : frontier);
}

std::string result_of(const GameHistory& game, const Review& result) {
  const Score score = score_of(game.state());
  if (const auto& ending = game.ending()) {
    return fmt::format("<p><b>{}</b> {}</p>", escape_markup(announcement(*ending)),
                       escape_markup(where_the_score_came_from(score, ending->winner) + ' ' +
                                     totals_text(score, *ending, game.heading().non_players)));
  }
  const Chances& chances = result.moments.back().chances;
  const auto leader =
      static_cast<Faction>(std::ranges::max_element(chances.values) - std::begin(chances.values));
  return fmt::format("<p><b>The game is not over. The {} are likeliest to win, on {}.</b> {}</p>",
                     title(leader), escape_markup(text::percent(chances[leader], 0)),
                     where_the_score_came_from(score, leader));
}

// What the page shows at one time.
struct View {
  std::string id;
  std::size_t place;  // among the moments
  std::string caption;
  const State* state;
  Marks marks;
};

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
    choose_mistakes(result, factions);
    for (std::size_t at = 0; at < moments_.size(); ++at) views_.push_back(view_of_card(at));
    for (const Finding* finding : mistakes_) {
      views_.push_back(view_of_mistake(*finding, Shown::played));
      views_.push_back(view_of_mistake(*finding, Shown::better));
    }
    for (View& view : views_) {
      view.marks.orders = {};  // the captions tell them, and the map stays small
    }
  }

  std::string worst_turns() const {
    std::string buttons;
    for (const Faction faction : all_factions) {
      if (worst_[faction] != nullptr) {
        buttons += button(id_of(*worst_[faction], Shown::played), title(faction));
      }
    }
    return buttons.empty() ? "" : "<div id=\"worst\"><span>Worst turn</span>" + buttons + "</div>";
  }

  // A line for each faction, named at its end, with a dot at each of its mistakes.
  std::string chart() const {
    std::string svg =
        R"(<svg id="chart" viewBox="0 0 480 232" font-size="14" role="img"><title>Each faction's chance to win</title>)";
    for (const int percent : {0, 25, 50, 75, 100}) {
      svg += fmt::format(
          R"(<path d="M40 {0:.0f}H410" stroke="#ddd"/><text x="37" y="{1:.0f}" text-anchor="end">{2}%</text>)",
          y_of(percent / 100.0), y_of(percent / 100.0) + 4, percent);
    }
    for (std::size_t at = 0; at + 1 < std::max<std::size_t>(2, moments_.size()); ++at) {
      const int year = moments_[at].state.calendar.year;
      if (at > 0 && year == moments_[at - 1].state.calendar.year) continue;
      svg += fmt::format(
          R"(<path d="M{0:.0f} 10V216" stroke="#ddd"/><text x="{1:.0f}" y="227">{2}</text>)",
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
      free = std::min(free - 15, y_of(moments_.back().chances[faction]) + 4);
      svg += fmt::format(
          R"(<polyline points="{0}" fill="none" stroke="{1}" stroke-width="2" stroke-dasharray="{2}"/><text x="416" y="{3:.0f}" fill="{1}">{4}</text>)",
          points, query::colour_of(index(faction)), query::dashes_of(index(faction)), free,
          title(faction));
    }
    for (const Finding* finding : mistakes_) {
      if (finding->grade() == Grade::fine) continue;
      const Faction faction = finding->choice.decision.faction;
      svg += fmt::format(
          R"(<circle data-view="{}" cx="{:.1f}" cy="{:.1f}" r="5.5" fill="white" stroke="{}" stroke-width="2.5"><title>{} {}</title></circle>)",
          id_of(*finding, Shown::played), x_of(place_of(*finding)),
          y_of(moments_[place_of(*finding)].chances[faction]), query::colour_of(index(faction)),
          title(faction), name(finding->grade()));
    }
    return svg + R"(<path id="cursor" d="M0 6V212" stroke="black" pointer-events="none"/></svg>)";
  }

  // All on one layout, so that no space moves from one to the next.
  std::string templates() const {
    MapLayout layout;
    for (const View& view : views_) layout.make_room(*view.state, view.marks);
    std::string all;
    for (const auto& [id, place, caption, state, marks] : views_) {
      all += fmt::format(
          "<template id=\"view-{}\" data-place=\"{}\" "
          "data-x=\"{:.1f}\"><div>{}</div>{}</template>\n",
          id, place, x_of(place), caption, map_elements(*state, marks, layout));
    }
    return all;
  }

  std::string mistakes() const {
    std::string all;
    for (const Finding* finding : mistakes_) {
      all += fmt::format("<div class=\"mistake\"><p><b>The {}.</b> {}</p>{}</div>\n",
                         title(finding->choice.decision.faction),
                         escape_markup(verdict_text(*finding)),
                         button(id_of(*finding, Shown::played), "Show it"));
    }
    if (left_out_ > 0) {
      all += paragraphs({fmt::format("The page leaves out {}. The review as CSV has them all.",
                                     text::counted(left_out_, "smaller mistake"))});
    }
    return all.empty() ? "<p>None could be measured.</p>" : all;
  }

 private:
  enum class Shown : bool { played, better };

  // A faction that has all but won or lost gives up no chance, and still has a worst turn.
  static std::vector<const Finding*> costliest_in_lead(const Review& result, Faction faction) {
    std::vector<const Finding*> worst;
    for (const Finding& finding : result.findings) {
      const double to_beat = worst.empty() ? 0 : worst[0]->lead_loss.value;
      if (finding.choice.decision.faction == faction && finding.lead_loss.value > to_beat) {
        worst = {&finding};
      }
    }
    return worst;
  }

  // Each faction's worst few, and then the costliest of the rest, in the order of play.
  void choose_mistakes(const Review& result, FactionSet factions) {
    for (const Faction faction : factions) {
      auto worst = worst_moments(result, faction);
      if (worst.empty()) worst = costliest_in_lead(result, faction);
      if (!worst.empty()) worst_[faction] = worst.front();
      mistakes_.insert(mistakes_.end(), worst.begin(), worst.end());
    }
    const auto sure = std::ssize(mistakes_);
    for (const Finding& finding : result.findings) {
      if (finding.grade() >= Grade::mistake && !finding.keeps_stroke() &&
          std::ranges::count(mistakes_, &finding) == 0 &&
          factions.has(finding.choice.decision.faction)) {
        mistakes_.push_back(&finding);
      }
    }
    std::ranges::stable_sort(mistakes_.begin() + sure, mistakes_.end(), std::greater{},
                             [](const Finding* finding) { return finding->loss.value; });
    left_out_ = mistakes_.size() - std::min(mistakes_.size(), most_mistakes_told);
    mistakes_.resize(mistakes_.size() - left_out_);
    std::ranges::sort(mistakes_);
  }

  // The board as a card is turned, marked with what the card before did.
  View view_of_card(std::size_t at) const {
    const auto& [state, chances] = moments_[at];
    const bool is_last = at + 1 == moments_.size();
    View view{fmt::format("card-{}", at + 1), at, "", &state};
    std::vector<std::string> figures;
    for (const Faction faction : all_factions) {
      figures.push_back(fmt::format("{} {}", title(faction), text::percent(chances[faction], 0)));
    }
    const auto moment = [&](const std::string& card) {
      return is_last ? std::string("At the end of the record")
                     : fmt::format("As card {} is turned", card);
    };
    const Card card = state.calendar.current;
    view.caption =
        fmt::format("<h2>{}</h2>{}", escape_markup(moment(is_last ? "" : record::card_name(card))),
                    paragraphs({text::join(figures)}));
    std::string marked;
    if (at > 0) {
      const State& before = moments_[at - 1].state;
      const Card last = before.calendar.current;
      view.marks = marks_of(before, state, steps_[at]);
      marked = fmt::format(". Marked: what card {} changed", number_of(last));
      view.caption +=
          fmt::format("<h3>On card {}</h3>{}{}", escape_markup(record::card_name(last)),
                      paragraphs(sentences_for(steps_[at], last)), change_list(before, state));
    }
    view.marks.moment = moment(std::to_string(number_of(card))) + marked;
    return view;
  }

  View view_of_mistake(const Finding& finding, Shown shown) const {
    const std::string faction = title(finding.choice.decision.faction);
    const Option& option = shown == Shown::played ? finding.played : finding.best;
    View view{id_of(finding, shown), place_of(finding), "", &option.before,
              marks_of(option.before, option.after, option.steps)};
    view.marks.moment =
        fmt::format("Card {}, before the {} choose. Marked: the {} turn", number_of(finding.card()),
                    faction, shown == Shown::played ? "played" : "better");
    const auto told = [&](Shown which, const char* heading, const Option& one,
                          const Reason& reason) {
      std::vector<std::string> sentences = sentences_for(one.steps, finding.card());
      if (sentences.empty()) sentences.push_back(fmt::format("{}: {}.", faction, one.name));
      sentences.push_back(reason.why);
      return fmt::format("<h3>{}</h3>{}{}", heading, paragraphs(sentences),
                         which == shown ? change_list(one.before, one.after) : "");
    };
    const auto choice = [&](Shown which, const char* words) {
      return button(id_of(finding, which), words,
                    which == shown ? " aria-pressed=\"true\"" : " aria-pressed=\"false\"");
    };
    const std::string played = told(Shown::played, "Played", finding.played, finding.of_played);
    const std::string better = told(Shown::better, "Better", finding.best, finding.of_best);
    view.caption =
        fmt::format("<h2>The {}, on card {}</h2><p>{} {}</p>{}{}", faction,
                    number_of(finding.card()), choice(Shown::played, "The played turn"),
                    choice(Shown::better, "The better turn"), paragraphs({verdict_text(finding)}),
                    shown == Shown::played ? played + better : better + played);
    return view;
  }

  std::string id_of(const Finding& finding, Shown shown) const {
    return fmt::format("{}-{}", shown == Shown::played ? "played" : "better",
                       std::ranges::find(mistakes_, &finding) - mistakes_.begin() + 1);
  }
  static std::string button(const std::string& view, std::string_view words,
                            std::string_view attributes = {}) {
    return fmt::format("<button data-view=\"{}\"{}>{}</button>", view, attributes, words);
  }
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
  PerFaction<const Finding*> worst_{};
  std::size_t left_out_ = 0;
  std::vector<View> views_;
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
  constexpr std::string_view controls =
#include "pages/review-controls.html.inc"
      ;
  const ReviewPage page(game, result, factions);
  return query::page_of_panes(
      title,
      {.controls = query::filled(controls, {{"last", std::to_string(result.moments.size() - 1)},
                                            {"worst", page.worst_turns()}}),
       .words =
           query::filled(pattern, {{"result", result_of(game, result)},
                                   {"chart", page.chart()},
                                   {"account", paragraphs(account_of(result))},
                                   {"mistakes", page.mistakes()},
                                   {"accounts", escape_markup(accounts_text(result, factions))},
                                   {"notes", query::note_paragraphs(notes)}}),
       .map = "<noscript>The maps need JavaScript.</noscript>",
       .scripts = fmt::format("{}<script>\n{}</script>", page.templates(), script),
       .head = map_style()});
}

}  // namespace coinsim::liberty
