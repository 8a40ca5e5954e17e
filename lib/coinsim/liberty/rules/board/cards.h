// Internal. What is printed at the head of each card.
#pragma once

#include <array>
#include <string_view>

#include <string>
#include "coinsim/liberty/types.h"
#include "coinsim/series/cards.h"

namespace coinsim::liberty {

using series::Half;  // 5.2
enum class Period : std::uint8_t { early, middle, late };

// `year` is of the 1700s.
constexpr Period period_of_year(int year) { return static_cast<Period>((year - 75) / 2); }

constexpr Card card_numbered(int number) { return static_cast<Card>(number); }
constexpr int number_of(Card card) { return static_cast<int>(card); }

std::string_view title(Card card);

constexpr bool starts_round(Card card) { return is_winter_quarters(card); }
// For Event cards only.
std::array<Faction, 4> faction_order(Card card);
Period period_of(Card card);

// "Tory" for 1, and otherwise "Tories".
std::string kind_name(Piece piece, int count);

}  // namespace coinsim::liberty
