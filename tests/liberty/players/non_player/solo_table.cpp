#include "liberty/players/non_player/solo_table.h"

#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/record/listed_dice.h"

namespace coinsim::liberty::bot_test {

SoloTable::SoloTable() {
  game.players = {this, this, this, this};
  game.non_players = all_factions;
  game.observer = this;
  state.resources = {10, 10, 10, 10};
  state.calendar.current = card_numbered(1);
}

void SoloTable::put(Space space, const Pieces& pieces, Level level) {
  for (const Piece piece : pieces.kinds()) state.move(piece, pieces[piece], available, space);
  state.levels[space] = static_cast<std::int8_t>(level);
}

void SoloTable::leave_available(Piece piece, int number) {
  state.move(piece, state.available(piece) - number, available, casualties);
}

void SoloTable::lead(Leader leader, Space space) {
  state.leader[faction_of(leader)] = leader;
  state.leader_space[faction_of(leader)] = space;
}

void SoloTable::blockade(SpaceSet spaces) {
  state.treaty = true;
  state.squadrons = Counts(spaces);
  state.squadrons[west_indies] = static_cast<std::int8_t>(squadron_pool - spaces.size());
}

template <class Play>
Orders SoloTable::watch(const Rolls& rolls, Play play) {
  record::ListedDice dice(rolls);
  game.dice.table = game.choices.table = &dice;
  play();
  game.dice.table = game.choices.table = nullptr;
  EXPECT_EQ(dice.unused().size(), 0U) << "dice were left unrolled";
  return std::exchange(orders_, {});
}

Orders SoloTable::on_card(int card, Faction faction, const Rolls& rolls) {
  state.calendar.current = card_numbered(card);
  return watch(rolls, [&] { take_turn(game, faction, turn_terms(state, faction, true)); });
}

bool SoloTable::plays_event(int card, Faction faction, const Rolls& rolls) {
  const State before = state;
  const bool played = on_card(card, faction, rolls).front().ends_with("shaded");
  if (!played) state = before;
  state.sequence = before.sequence;
  return played;
}

Orders SoloTable::turn(Faction faction, const Rolls& rolls) {
  state.sequence = {.opening = Opening::command_only};
  return on_card(1, faction, rolls);
}

Orders SoloTable::box(Faction faction, VerbSet verbs, const Rolls& rolls) {
  verbs_ = verbs;
  return turn(faction, rolls);
}

Orders SoloTable::granted(Faction faction, const Terms& terms, const Rolls& rolls) {
  return watch(rolls, [&] { grant(game, faction, terms); });
}

Orders SoloTable::strokes(int card, const Rolls& rolls, FactionSet eager) {
  state.calendar.current = card_numbered(card);
  eager_ = eager;
  return watch(rolls, [&] { offer_strokes(game); });
}

std::optional<Space> SoloTable::picks(Faction faction, Topic topic, SpaceSet spaces,
                                      PieceSet kinds) {
  return game.ask_space(topic, faction, spaces, Need::may, {.pieces = kinds});
}

int SoloTable::number(Faction faction, Topic topic, int most, const Rolls& rolls,
                      const Context& about) {
  int chosen = 0;
  watch(rolls, [&] { chosen = game.ask_number(topic, faction, 0, most, 0, about); });
  return chosen;
}

void SoloTable::act(Action& action) {
  if (const auto verbs = std::exchange(verbs_, std::nullopt)) return execute(action, *verbs);
  NonPlayer::act(action);
}

Answer SoloTable::answer(Game& asked, const Question& question) {
  const bool pre_empts = question.topic == Topic::stroke || question.topic == Topic::treaty;
  if (pre_empts && !asked.non_players.has(question.faction)) {
    return answer_of(eager_.has(question.faction));
  }
  return NonPlayer::answer(asked, question);
}

void SoloTable::saw(const Step& step, const State& /*before*/) {
  const auto* ordered = std::get_if<step::Ordered>(&step);
  if (ordered != nullptr && ordered->order.verb != Verb::done) {
    orders_.push_back(order_text(ordered->order));
  }
}

}  // namespace coinsim::liberty::bot_test
