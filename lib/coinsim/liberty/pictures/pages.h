// Internal. The pages that show the map: the board of a game in play, and a review.
#pragma once

#include "coinsim/liberty/analysis/review/review.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/query/output/html.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

std::string review_page(const std::string& title, const GameHistory& game, const Review& result,
                        FactionSet factions, const std::vector<std::string>& notes);

}  // namespace coinsim::liberty
