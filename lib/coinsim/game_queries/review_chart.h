// Internal. The chart on a review's page: each faction's chance, card by card.
#pragma once

#include "coinsim/analysis/review.h"
#include "coinsim/query/charts/page.h"

namespace coinsim::game_queries {

template <class V>
class ReviewChart {
 public:
  // A line for each faction, named at its end.
  explicit ReviewChart(const std::vector<analysis::Moment<V>>& moments) : moments_(moments) {
    for (const int percent : {0, 25, 50, 75, 100}) {
      svg_ += fmt::format(
          R"(<path d="M40 {0:.0f}H410" stroke="#ddd"/><text x="37" y="{1:.0f}" text-anchor="end">{2}%</text>)",
          y_of(percent / 100.0), y_of(percent / 100.0) + 4, percent);
    }
    std::string last_year;
    for (std::size_t at = 0; at + 1 < std::max<std::size_t>(2, moments.size()); ++at) {
      const std::string year = V::Analysis::year_name(moments[at].state.calendar);
      if (std::exchange(last_year, year) == year) continue;
      svg_ += fmt::format(
          R"(<path d="M{0:.0f} 10V216" stroke="#ddd"/><text x="{1:.0f}" y="227">{2}</text>)",
          x_of(at), x_of(at) + 3, year);
    }
    std::vector<typename V::Faction> order;
    for (const auto faction : V::seats) order.push_back(faction);
    std::ranges::stable_sort(order, {},
                             [&](auto faction) { return moments.back().chances[faction]; });
    double free = 226;
    for (const auto faction : order) {
      std::string points;
      for (std::size_t at = 0; at < moments.size(); ++at) {
        points += fmt::format("{:.1f},{:.1f} ", x_of(at), y_of(moments[at].chances[faction]));
      }
      free = std::min(free - 15, y_of(moments.back().chances[faction]) + 4);
      svg_ += fmt::format(
          R"(<polyline points="{0}" fill="none" stroke="{1}" stroke-width="2" stroke-dasharray="{2}"/><text x="416" y="{3:.0f}" fill="{1}">{4}</text>)",
          points, colour_of(faction), query::dashes_of(index(faction)), free, title(faction));
    }
  }

  // It leads to that view.
  void add_dot(std::size_t place, const analysis::Finding<V>& finding, const std::string& view) {
    const auto faction = finding.faction();
    svg_ += fmt::format(
        R"(<circle data-view="{}" cx="{:.1f}" cy="{:.1f}" r="5.5" fill="white" stroke="{}" stroke-width="2.5"><title>{} {}</title></circle>)",
        view, x_of(place), y_of(moments_[place].chances[faction]), colour_of(faction),
        title(faction), grade_name(finding.grade()));
  }

  static std::string_view colour_of(typename V::Faction faction) {
    return query::colour_of(V::Queries::chart_colours[index(faction)]);
  }

  double x_of(std::size_t place) const {
    return 40 + 370.0 * place / std::max<std::size_t>(1, moments_.size() - 1);
  }

  std::string svg() const {
    return R"(<svg id="chart" viewBox="0 0 480 232" font-size="14" role="img"><title>Each faction's chance to win</title>)" +
           svg_ + R"(<path id="cursor" d="M0 6V212" stroke="black" pointer-events="none"/></svg>)";
  }

 private:
  static double y_of(double chance) { return 210 - 200 * chance; }

  const std::vector<analysis::Moment<V>>& moments_;
  std::string svg_;
};

}  // namespace coinsim::game_queries
