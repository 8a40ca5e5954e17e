// The inputs for one space, for the holding boxes, and for the cards that have gone.
#include "coinsim/liberty/players/search/input_layout.h"

namespace coinsim::liberty {
namespace {

int kind_of(Space space) {
  return populated.has(space) ? 2 * int{cities.has(space)} + population_of(space) : 0;
}

// Who has Control, and whether they could buy a shift in Winter Quarters (6.4).
int hold_of(const Pieces& there, int royalist_lead) {
  if (royalist_lead < 0) return there.count(patriot_pieces) > 0 ? 1 : 2;
  if (royalist_lead == 0 || there.count(british_pieces) == 0) return 0;
  return there[Piece::british_regular] > 0 && there[Piece::tory] > 0 ? 3 : 4;
}

// A rough guide to a Battle, by the dice that each side might have.
void add_forces(const SpaceView& view, Inputs& inputs) {
  using enum Piece;
  const Pieces& there = view.pieces;
  const BattleRules rules{view.force_per_die, view.most_dice};
  const auto band = [&](int force) {
    return force == 0 ? 0 : std::min(1 + rules.dice_for(force), layout::force_bands - 1);
  };
  const int rebels = there.count(rebellion_cubes) + there.count(militia) / 2;
  const int crown = there.count(british_cubes | british_fort) + there.count(war_parties) / 2;
  const int british = there[british_regular] + std::min(there[british_regular], there[tory]);
  inputs.add(part::british_attack,
             band(british) * layout::force_bands + band(rebels + there[patriot_fort]));
  inputs.add(part::rebellion_attack, band(rebels) * layout::force_bands + band(crown));
}

}  // namespace

SpaceView view_of(const State& state, Space space) {
  return {state.in(space),
          space,
          static_cast<std::int8_t>(state.levels[space]),
          state.propaganda[space],
          state.raids[space],
          static_cast<std::int8_t>(state.squadrons[space]),
          state.leaders_in(space),
          state.rules.battle.force_per_die,
          state.rules.battle.most_dice};
}

BoxView boxes_of(const State& state) {
  return {{state.in(Space::available), state.in(Space::unavailable), state.in(Space::casualties)},
          state.squadrons[Space::unavailable]};
}

Inputs space_inputs(const SpaceView& view) {
  Inputs inputs;
  const Space space = view.space;
  const Pieces there = view.pieces;
  const int level = view.level + 2;
  const int royalists = there.count(royalist_pieces);
  const int rebels = there.count(rebellion_pieces);
  const int hold = hold_of(there, royalists - rebels);
  inputs.add(part::space_and_level, layout::level_count * index(space) + level);
  inputs.add(part::space_and_hold, layout::holds * index(space) + hold);
  inputs.add(part::standing, (kind_of(space) * layout::holds + hold) * layout::level_count + level);
  for (const Piece piece : there.kinds()) {
    inputs.add(part::counts, layout::most_counted * index(piece) +
                                 std::min(there[piece], layout::most_counted) - 1);
    inputs.add(part::amounts, piece, static_cast<float>(there[piece]) / 4);
  }
  if (royalists > 0 && rebels > 0) {
    inputs.add_clamped(part::royalist_lead, royalists - rebels + part::royalist_lead.size / 2);
    add_forces(view, inputs);
  }
  for (const Leader leader : view.leaders) inputs.add(part::leaders, leader);
  if (view.propaganda > 0) inputs.add_clamped(part::propaganda, view.propaganda - 1);
  if (view.raids > 0) inputs.add_clamped(part::raids, view.raids - 1);
  inputs.add(part::blockades, layout::level_count * int{cities.has(space)} + level, view.squadrons);
  return inputs;
}

Inputs box_inputs(const BoxView& view) {
  Inputs inputs;
  for (std::size_t box = 0; box < view.pieces.size(); ++box) {
    const Pieces there = view.pieces[box];
    for (const Piece piece : there.kinds()) {
      inputs.add(part::boxed, layout::piece_kinds * box + index(piece),
                 static_cast<float>(there[piece]) / 8);
    }
  }
  for (const Piece piece :
       all_pieces - view.pieces.front().kinds() - Piece::active_militia - Piece::active_war_party) {
    inputs.add(part::none_available, piece);
  }
  inputs.add(part::boxed_squadrons, view.squadrons);
  return inputs;
}

// Faint, since together they would let the network tell one training game from another.
Inputs discard_inputs(const CardSet& discards) {
  Inputs inputs;
  for (int card = 1; card < part::discards.size; ++card) {
    if (discards[card]) inputs.add(part::discards, card, 1.0F / 32);
  }
  return inputs;
}

}  // namespace coinsim::liberty
