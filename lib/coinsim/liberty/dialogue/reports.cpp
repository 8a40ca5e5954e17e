// Table's reports.
#include <fmt/format.h>

#include "coinsim/dialogue/hint.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/dialogue/battles.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::string victory_text(const GameHistory& history) {
  return describe_victory(score_of(history.state()), history.heading().non_players);
}

}  // namespace

std::span<const dialogue::Report<Volume>> Table::reports() {
  static constexpr dialogue::Report<Volume> all[]{
      {"battle?", battles_on_offer},
      {"odds", dialogue::odds_text<Volume>},
      {"show", [](const GameHistory& history) { return board_text(history.state()); }},
      {"status", dialogue::status_at_prompt<Volume>},
      {"victory", victory_text}};
  return all;
}

}  // namespace coinsim::liberty
