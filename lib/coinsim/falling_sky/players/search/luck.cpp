#include "coinsim/falling_sky/players/search/luck.h"

namespace coinsim::falling_sky {

void LuckMeter::noted(const Note& note, const State& /*state*/) {
  if (note.kind == Note::Kind::risk) at_risk_ = note;
}

// 2.3.7: usually only the card on deck is news. At the start of a game the current one is too, and
// is weighed first, as if it were on deck.
void LuckMeter::saw(const Step& step, const State& state) {
  if (const auto* rolled = std::get_if<step::Rolled>(&step); rolled != nullptr && at_risk_) {
    weigh_roll(*std::exchange(at_risk_, std::nullopt), rolled->pips, state);
  }
  if (!std::holds_alternative<step::Turned>(step)) return;
  const Calendar& now = state.calendar;
  const Calendar known = std::exchange(showing_, now);
  if (known.current == Card::none && known.next == Card::none) {
    State named = state;
    named.calendar.next = std::exchange(named.calendar.current, Card::none);
    weigh_draw(named);
  }
  if (now.next != Card::none && (known.current != now.current || known.next == Card::none)) {
    weigh_draw(state);
  }
}

void LuckMeter::weigh_draw(const State& after) {
  State drawn = after;
  Calendar before = after.calendar;
  const Card card = std::exchange(before.next, Card::none);
  judge_.anchor(after, seating_);
  count_draw(after, card, next_winter(before).p_at(1), [&](Card other) -> std::optional<Chances> {
    if (other != Card::winter && (before.played[index(other)] || other == before.current)) {
      return std::nullopt;
    }
    drawn.calendar.next = other;
    return judge_.with_check(drawn, seating_).chances();
  });
}

// What the piece is worth, times how far its fate was from what was to be expected.
void LuckMeter::weigh_roll(const Note& risk, int pips, const State& state) {
  const auto chances_in = [&](State board) {
    if (board.calendar.current != Card::winter) return chances(ended(board));
    end_winter_card(board.calendar);
    return chances(board);
  };
  Game without(state);
  without.halt();
  without.remove_one(risk.region, risk.piece, Topic::give_up, risk.faction);
  const bool falls = pips <= risk.number;
  const Chances gain = Chances{}.add(chances_in(without.state).add(chances_in(state), -1),
                                     int{falls} - risk.number / 6.0);
  count_roll(gain, state, [&] {
    constexpr std::array nouns{"Warband", "Warband", "Warband", "Legion",
                               "Leader",  "Ally",    "Citadel", "Fort"};
    const bool is_auxilia =
        owner_of(risk.piece) == Faction::romans && light_kinds.has(kind_of(risk.piece));
    return fmt::format(
        "the {} {} their {} in {}, on a {}", title(owner_of(risk.piece)), falls ? "lost" : "kept",
        is_auxilia ? "Auxilia" : nouns[index(kind_of(risk.piece))], title(risk.region), pips);
  });
}

}  // namespace coinsim::falling_sky
