// Internal. A review as one page, with the board at each card and at each mistake.
#pragma once

#include "coinsim/analysis/review_text.h"
#include "coinsim/analysis/turn_words.h"
#include "coinsim/game_queries/review_chart.h"
#include "coinsim/query/output/html.h"

namespace coinsim::game_queries {

using namespace analysis;

inline std::string paragraphs(const Clauses& sentences) {
  std::string all;
  for (const std::string& sentence : sentences) {
    all += fmt::format("<p>{}</p>\n", text::escape_markup(sentence));
  }
  return all;
}

template <class V>
class ReviewPage {
 public:
  ReviewPage(const GameHistory<V>& game, const Review<V>& result, FactionSet<V> factions)
      : game_(game),
        result_(result),
        factions_(factions),
        moments_(result.moments),
        steps_(moments_.size()),
        chart_(moments_) {
    std::size_t place = 0;
    for (const Step<V>& step : game.steps_since(0)) {
      // As the review counts its turns.
      const bool is_turned = std::holds_alternative<Turned<V>>(step);
      place += int{is_turned || (place == 0 && moves_play_on(step))};
      if (place > 0 && !is_turned) steps_.at(place).push_back(step);
    }
    choose_mistakes();
    for (std::size_t at = 0; at < moments_.size(); ++at) views_.push_back(view_of_card(at));
    for (const Finding<V>* finding : mistakes_) {
      for (const Shown shown : {Shown::played, Shown::better}) {
        views_.push_back(view_of_mistake(*finding, shown));
      }
      if (finding->grade() != Grade::fine) {
        chart_.add_dot(place_of(*finding), *finding, id_of(*finding, Shown::played));
      }
    }
  }

  std::string html(const std::string& title, const std::vector<std::string>& notes) const {
    constexpr std::string_view pattern =
#include "pages/review.html.inc"
        ;
    constexpr std::string_view script =
#include "pages/review.js.inc"
        ;
    constexpr std::string_view controls =
#include "pages/review-controls.html.inc"
        ;
    return query::page_of_panes(
        title, {.controls = query::filled(controls, {{"last", std::to_string(moments_.size() - 1)},
                                                     {"worst", worst_turns()}}),
                .words = query::filled(
                    pattern, {{"result", outcome()},
                              {"chart", chart_.svg()},
                              {"account", paragraphs(account_of(result_))},
                              {"mistakes", mistakes()},
                              {"accounts", text::escape_markup(accounts_text(result_, factions_))},
                              {"notes", query::note_paragraphs(notes)}}),
                .map = "<noscript>The maps need JavaScript.</noscript>",
                .scripts = fmt::format("{}<script>\n{}</script>", templates(), script),
                .head = V::Queries::map_style()});
  }

 private:
  enum class Shown : bool { played, better };
  using Marks = typename V::Queries::Marks;

  // What the page shows at one time.
  struct View {
    std::string id;
    std::size_t place;  // among the moments
    std::string caption;
    const State<V>* state;
    Marks marks;
  };

  std::string outcome() const {
    const State<V>& state = game_.state();
    const auto& ending = game_.ending();
    const Chances<V>& chances = moments_.back().chances;
    const Faction<V> leader = ending ? ending->winner : chances.highest();
    const std::string headline =
        ending ? announcement(*ending)
               : fmt::format("The game is not over. The {} are likeliest to win, on {}.",
                             title(leader), text::percent(chances[leader], 0));
    const std::string totals =
        ending ? ' ' + V::Analysis::final_totals(state, *ending, game_.heading().non_players) : "";
    return fmt::format("<p><b>{}</b> {}</p>", text::escape_markup(headline),
                       text::escape_markup(V::Analysis::sources_of_score(state, leader) + totals));
  }

  std::string worst_turns() const {
    std::string buttons;
    for (const auto faction : V::seats) {
      if (worst_[faction] != nullptr) {
        buttons += button(id_of(*worst_[faction], Shown::played), title(faction));
      }
    }
    return buttons.empty() ? "" : "<div id=\"worst\"><span>Worst turn</span>" + buttons + "</div>";
  }

  std::string templates() const {
    std::vector<std::pair<const State<V>*, Marks>> boards;
    boards.reserve(views_.size());
    for (const View& view : views_) boards.emplace_back(view.state, view.marks);
    std::string all;
    for (std::size_t at = 0; const std::string& map : V::Queries::maps_of(boards)) {
      const View& view = views_[at++];
      all += fmt::format(
          "<template id=\"view-{}\" data-place=\"{}\" "
          "data-x=\"{:.1f}\"><div>{}</div>{}</template>\n",
          view.id, view.place, chart_.x_of(view.place), view.caption, map);
    }
    return all;
  }

  std::string mistakes() const {
    std::string all;
    for (const Finding<V>* finding : mistakes_) {
      all += fmt::format("<div class=\"mistake\"><p><b>The {}.</b> {}</p>{}</div>\n",
                         title(finding->faction()), text::escape_markup(verdict_text(*finding)),
                         button(id_of(*finding, Shown::played), "Show it"));
    }
    if (left_out_ > 0) {
      all += paragraphs({fmt::format("The page leaves out {}. The review as CSV has them all.",
                                     text::counted(left_out_, "smaller mistake"))});
    }
    return all.empty() ? "<p>None could be measured.</p>" : all;
  }

  // A faction that has all but won or lost gives up no chance, and still has a worst turn.
  std::vector<const Finding<V>*> costliest_in_lead(Faction<V> faction) const {
    std::vector<const Finding<V>*> worst;
    for (const Finding<V>& finding : result_.findings) {
      const double to_beat = worst.empty() ? 0 : worst[0]->lead_loss.value;
      if (finding.faction() == faction && finding.lead_loss.value > to_beat) worst = {&finding};
    }
    return worst;
  }

  // Each faction's worst few, and then the costliest of the rest, in the order of play.
  void choose_mistakes() {
    constexpr std::size_t most_told = 28;  // which keeps the page under 3 MB
    for (const auto faction : factions_) {
      auto worst = worst_moments(result_, faction);
      if (worst.empty()) worst = costliest_in_lead(faction);
      if (!worst.empty()) worst_[faction] = worst.front();
      mistakes_.insert(mistakes_.end(), worst.begin(), worst.end());
    }
    const auto sure = std::ssize(mistakes_);
    for (const Finding<V>& finding : result_.findings) {
      if (finding.grade() >= Grade::mistake && !finding.keeps_card() &&
          std::ranges::count(mistakes_, &finding) == 0) {
        mistakes_.push_back(&finding);
      }
    }
    std::stable_sort(
        mistakes_.begin() + sure, mistakes_.end(),
        [](const Finding<V>* a, const Finding<V>* b) { return a->loss.value > b->loss.value; });
    left_out_ = mistakes_.size() - std::min(mistakes_.size(), most_told);
    mistakes_.resize(mistakes_.size() - left_out_);
    std::ranges::sort(mistakes_);
  }

  static std::string change_list(const State<V>& before, const State<V>& after) {
    std::string items;
    for (const std::string& change : changes(before, after)) {
      items += fmt::format("<li>{}</li>", text::escape_markup(change));
    }
    return items.empty() ? "" : "<ul>" + items + "</ul>";
  }

  // The board as a card is turned, marked with what the card before did.
  View view_of_card(std::size_t at) const {
    const auto& [state, chances] = moments_[at];
    const bool is_last = at + 1 == moments_.size();
    View view{fmt::format("card-{}", at + 1), at, "", &state};
    Clauses figures;
    for (const auto faction : V::seats) {
      figures.push_back(fmt::format("{} {}", title(faction), text::percent(chances[faction], 0)));
    }
    const auto moment = [&](const std::string& card) {
      return is_last ? std::string("At the end of the record")
                     : fmt::format("As card {} is turned", card);
    };
    const Card<V> card = state.calendar.current;
    view.caption =
        fmt::format("<h2>{}</h2>{}", text::escape_markup(moment(is_last ? "" : card_name(card))),
                    paragraphs({text::join(figures)}));
    std::string marked;
    if (at > 0) {
      const State<V>& before = moments_[at - 1].state;
      const Card<V> last = before.calendar.current;
      view.marks = marks_of(before, state, steps_[at]);
      marked = fmt::format(". Marked: what card {} changed", index(last));
      view.caption +=
          fmt::format("<h3>On card {}</h3>{}{}", text::escape_markup(card_name(last)),
                      paragraphs(sentences_for(steps_[at], last)), change_list(before, state));
    }
    view.marks.moment = moment(std::to_string(index(card))) + marked;
    return view;
  }

  View view_of_mistake(const Finding<V>& finding, Shown shown) const {
    const std::string faction = title(finding.faction());
    const Option<V>& option = shown == Shown::played ? finding.played : finding.best;
    View view{id_of(finding, shown), place_of(finding), "", &option.before,
              marks_of(option.before, option.after, option.steps)};
    view.marks.moment =
        fmt::format("Card {}, before the {} choose. Marked: the {} turn", index(finding.card()),
                    faction, shown == Shown::played ? "played" : "better");
    const auto told = [&](Shown which, const char* heading, const Option<V>& one,
                          const Reason<V>& reason) {
      Clauses sentences = sentences_for(one.steps, finding.card());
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
        fmt::format("<h2>The {}, on card {}</h2><p>{} {}</p>{}{}", faction, index(finding.card()),
                    choice(Shown::played, "The played turn"),
                    choice(Shown::better, "The better turn"), paragraphs({verdict_text(finding)}),
                    shown == Shown::played ? played + better : better + played);
    return view;
  }

  std::string id_of(const Finding<V>& finding, Shown shown) const {
    return fmt::format("{}-{}", shown == Shown::played ? "played" : "better",
                       std::ranges::find(mistakes_, &finding) - mistakes_.begin() + 1);
  }
  static std::string button(const std::string& view, std::string_view words,
                            std::string_view attributes = {}) {
    return fmt::format("<button data-view=\"{}\"{}>{}</button>", view, attributes, words);
  }
  static std::size_t place_of(const Finding<V>& finding) {
    return std::max(0, finding.choice.turn - 1);
  }

  const GameHistory<V>& game_;
  const Review<V>& result_;
  FactionSet<V> factions_;
  const std::vector<Moment<V>>& moments_;
  std::vector<std::vector<Step<V>>> steps_;  // that led to each moment
  ReviewChart<V> chart_;
  std::vector<const Finding<V>*> mistakes_;
  PerSeat<V, const Finding<V>*> worst_{};
  std::size_t left_out_ = 0;
  std::vector<View> views_;
};

}  // namespace coinsim::game_queries
