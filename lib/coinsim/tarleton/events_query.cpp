#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string>

#include "coinsim/error.h"
#include "coinsim/query/fields/declare.h"
#include "coinsim/tarleton/outlook.h"
#include "coinsim/tarleton/queries.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::tarleton {
namespace {

using chance::Estimate;

constexpr int first_year = 1775;
constexpr int last_year = 1783;

Month parse_month(const std::string& written) {
  const auto fields = text::split(written, "-/");
  if (fields.size() == 2) {
    const auto year = text::to_integer(fields[0]).value_or(0);
    const auto month = text::to_integer(fields[1]).value_or(0);
    if (year >= first_year && year <= last_year && month >= 1 && month <= 12) {
      return {static_cast<int>(year), static_cast<int>(month)};
    }
  }
  throw InputError(fmt::format("{} is not a month from {}-01 to {}-12", text::quote(written),
                               first_year, last_year));
}

std::string month_text(Month month) {
  return fmt::format("{}-{:02}", month.year(), month.number());
}

struct Leader {
  const char* name;
  const char* title;
  Month War::*due;
  Spread<Month> Outlook::*lands;
};
constexpr std::array leaders{
    Leader{"rochambeau", "Rochambeau", &War::rochambeau, &Outlook::rochambeau},
    Leader{"clinton", "Clinton", &War::clinton, &Outlook::clinton}};

struct EventsInput : Span {
  std::int64_t trials = 0;

  [[nodiscard]] bool awaits(const Leader& leader) const {
    return so_far.*leader.due != already_landed;
  }
};

struct EventsAnswer : Outlook {
  War before;

  [[nodiscard]] Estimate p_rally() const {
    return rally_quarters.chance_that([](int quarters) { return quarters > 0; });
  }
  [[nodiscard]] Estimate p_more_militia() const {
    return loyalist_militia.chance_that([](int net) { return net > 0; });
  }
  [[nodiscard]] Estimate p_fewer_militia() const {
    return loyalist_militia.chance_that([](int net) { return net < 0; });
  }
};

// The gains and losses cancel exactly, where rounding would leave a trace.
Estimate without_rounding(Estimate mean) {
  return mean.width() == 0 && std::abs(mean.value) < 1e-12 ? Estimate{} : mean;
}

std::string landing_text(const Leader& leader, const EventsAnswer& answer) {
  constexpr int months_shown = 2;  // either side of the month due, which is one event's reach
  const Month due = answer.before.*leader.due;
  const Spread<Month>& lands = answer.*leader.lands;
  std::string out = fmt::format("\n{}, due in {}, lands\n", leader.title, month_text(due));
  const auto line = [&](const std::string& when, const Estimate& chance) {
    if (chance.value > 0) out += fmt::format("  {:<12}{}\n", when, text::percent(chance));
  };
  line("earlier", lands.chance_that([&](Month month) { return month - due < -months_shown; }));
  for (int shift = -months_shown; shift <= months_shown; ++shift) {
    line("in " + month_text(due + shift), lands.chance_of(due + shift));
  }
  line("later", lands.chance_that([&](Month month) { return month - due > months_shown; }));
  return out;
}

std::string events_text(const EventsInput& input, const EventsAnswer& answer) {
  std::string out =
      fmt::format("After {} from {}:\n", text::counted(input.quarters, "quarterly roll"),
                  month_text(input.start.next_quarter()));
  const auto line = [&](std::string_view what, const Estimate& chance) {
    out += fmt::format("  {:<34}{}\n", what, text::percent(chance));
  };
  line("A militia leader has turned", answer.arnold.chance_of(true));
  line("Pensacola fortified, 6 SP come", answer.pensacola_fortified.chance_of(true));
  line("Pensacola threatened, 6 SP leave", answer.pensacola_threatened.chance_of(true));
  for (int raids = 0; raids <= most_raids; ++raids) {
    line(text::counted(raids, "raid") + " on Virginia", answer.raids.chance_of(raids));
  }
  line("Rumors add Loyalist militia", answer.p_more_militia());
  line("Rumors cost Loyalist militia", answer.p_fewer_militia());
  line("Some Rally to the King", answer.p_rally());
  out += fmt::format("  {:<34}{}\n", "Quarters of Rally, on average",
                     text::decimal(answer.rally_quarters.mean()));
  for (const Leader& leader : leaders) {
    if (input.awaits(leader)) out += landing_text(leader, answer);
  }
  if (answer.raids.trials > 0) {
    out += fmt::format("\nFrom {}, with 95% intervals.\n",
                       text::counted(answer.raids.trials, "sampled war"));
  }
  return out;
}

void arrivals_table(const EventsInput& input, const sim::Plan& plan, query::Table& table) {
  if (std::ranges::none_of(leaders, [&](const Leader& leader) { return input.awaits(leader); })) {
    throw InputError("arrivals: give rochambeau_due or clinton_due, such as 1780-07");
  }
  constexpr auto chance = query::Unit::chance;
  table.columns({{"leader"}, {"month"}, {"p", chance}, {"p_low", chance}, {"p_high", chance}});
  const Outlook result = outlook(input, plan);
  for (const Leader& leader : leaders) {
    if (!input.awaits(leader)) continue;
    const Spread<Month>& lands = result.*leader.lands;
    for (const auto& [month, weight] : lands.weights) {
      const Estimate p = lands.chance_of(month);
      table.row({std::string(leader.name), month_text(month), p.value, p.low, p.high});
    }
  }
  table.chart({.title = "Month of landing", .keys = {"leader", "month"}, .values = {"p"}});
}

using DeclareEvents = query::Declare<EventsInput, EventsAnswer>;

void declare_span(DeclareEvents& q) {
  const auto so_far = [](auto part) {
    return [=](auto& in) -> auto& { return in.so_far.*part; };
  };
  q.parsed(
       "start", &Span::start, parse_month,
       [](const EventsInput& in) { return month_text(in.start); },
       "The first month still to be played")
      .called("YYYY-MM");
  q.integer("quarters", &Span::quarters, 0, Span::most_quarters, "Rolls to be made");
  q.yes_no("british_in_virginia", &Span::british_in_virginia,
           "British regulars are in Virginia throughout, which voids raids");
  q.yes_no("arnold_done", so_far(&War::arnold), "A leader has already turned");
  q.yes_no("pensacola_fortified_done", so_far(&War::pensacola_fortified),
           "Pensacola has already been fortified");
  q.yes_no("pensacola_threatened_done", so_far(&War::pensacola_threatened),
           "Pensacola has already been threatened");
  q.integer("raids_done", so_far(&War::raids), 0, most_raids, "Raids so far");
  for (const Leader& leader : leaders) {
    q.parsed(fmt::format("{}_due", leader.name), so_far(leader.due), parse_month,
             fmt::format("The month in which {} is now due to land", leader.title))
        .called("YYYY-MM");
  }
  q.trials("trials", &EventsInput::trials, "Sample this many wars, in place of exact odds");
}

void declare_outlook(DeclareEvents& q) {
  using Answer = const EventsAnswer&;
  const auto happens = [](Spread<bool> Outlook::*part) {
    return [=](Answer answer) { return (answer.*part).chance_of(true); };
  };
  q.chance("p_arnold", happens(&Outlook::arnold), "A militia leader has turned by the end")
      .headline();
  q.chance("p_pensacola_fortified", happens(&Outlook::pensacola_fortified), "6 SP have come")
      .headline();
  q.chance("p_pensacola_threatened", happens(&Outlook::pensacola_threatened), "6 SP have left")
      .headline();
  q.result(
       "mean_raids", [](Answer answer) { return answer.raids.mean(); },
       "Raids by the end, on average")
      .headline();
  for (int raids = 0; raids <= most_raids; ++raids) {
    q.chance(
        fmt::format("p_raids_{}", raids),
        [=](Answer answer) { return answer.raids.chance_of(raids); },
        "Just " + text::counted(raids, "raid") + " by the end");
  }
  q.result(
      "mean_loyalist_militia",
      [](Answer answer) { return without_rounding(answer.loyalist_militia.mean()); },
      "The net SP from Rumors, on average");
  q.chance("p_more_militia", &EventsAnswer::p_more_militia, "Rumors add more than they take");
  q.chance("p_fewer_militia", &EventsAnswer::p_fewer_militia, "Rumors take more than they add");
  q.chance("p_rally", &EventsAnswer::p_rally, "Some quarter has Rally to the King");
  q.result(
      "mean_rally_quarters", [](Answer answer) { return answer.rally_quarters.mean(); },
      "Such quarters, on average");
  for (const Leader& leader : leaders) {
    const auto lands = [=](auto compare) {
      return [=](Answer answer) {
        const Month due = answer.before.*leader.due;
        return (answer.*leader.lands).chance_that([&](Month month) { return compare(month, due); });
      };
    };
    q.chance(fmt::format("p_{}_early", leader.name), lands(std::less{}),
             fmt::format("{} lands before he was due", leader.title));
    q.chance(fmt::format("p_{}_late", leader.name), lands(std::greater{}),
             fmt::format("{} lands after he was due", leader.title));
  }
}

}  // namespace

query::Query events_query() {
  DeclareEvents q("events", "What the quarterly events table does over a span of the war (16.6)");
  q.example("--start 1780-01 --quarters 8 --rochambeau-due 1780-07");
  declare_span(q);
  declare_outlook(q);
  q.answer([](const EventsInput& input, const sim::Plan& plan) {
    return EventsAnswer{outlook(input, plan), input.so_far};
  });
  q.text(events_text);
  q.table("arrivals", arrivals_table, "One row for each leader and month of landing");
  q.note([](const EventsInput& input) {
    return input.so_far.clinton == already_landed ? ""
                                                  : "Assumes that the Debate, like the Uproar, has "
                                                    "no effect once its leader has landed.";
  });
  return q;
}

}  // namespace coinsim::tarleton
