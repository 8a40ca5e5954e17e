#include <fmt/format.h>

#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

struct ClockInput : PositionInput {
  int within = 1;
};

struct Clock {
  series::Window next;
  int within;
};

std::string clock_lines(const ClockInput& in, const Clock& clock) {
  std::string lines = clock_text(in.edited().calendar) + '\n';
  if (clock.next.size() == 0) return lines;
  lines +=
      fmt::format("The chance that it is within {} is exactly {}.\n\nwithin\n",
                  text::counted(in.within, "card"), text::percent(clock.next.p_within(in.within)));
  for (int cards = clock.next.first; cards <= clock.next.last; ++cards) {
    lines += fmt::format("{:>6}  {:>6}  {}\n", cards, text::percent(clock.next.p_within(cards)),
                         text::bar(clock.next.p_within(cards)));
  }
  return lines;
}

}  // namespace

query::Query clock_query() {
  query::Declare<ClockInput, Clock> q("clock",
                                      "The chance of Winter Quarters within so many cards (2.1)");
  q.example("my.game --within 3");
  q.example("1776 --within 1..11");
  declare_position<Volume>(q);
  q.integer("within", &ClockInput::within, 0, 6 * pile_size, "so many of the unseen cards");
  q.chance(
      "p_within", [](const Clock& clock) { return clock.next.p_within(clock.within); },
      "the next Winter Quarters is among them");
  q.answer([](const ClockInput& in) {
    return Clock{next_winter(in.edited().calendar), in.within};
  });
  q.text(clock_lines);
  return q;
}

}  // namespace coinsim::liberty
