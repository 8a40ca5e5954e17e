#include "coinsim/liberty/rules/game/game.h"

#include <numeric>
#include <stdexcept>

namespace coinsim::liberty {
namespace {

template <class Set>
AnswerSet answers(Set options) {
  return AnswerSet::from_bits(options.bits());
}

}  // namespace

bool Volume::pre_empts(Topic topic) { return liberty::pre_empts(topic); }

bool Volume::is_offer(const Game& game, const Question& question) {
  return pre_empts(question.topic) && !game.stroke_declared;
}

bool Volume::may_wait(Topic topic) { return topic == Topic::follow || topic == Topic::stranded; }

std::shared_ptr<const void> Volume::detach(Question& question) {
  auto& effects = question.about.effects;
  auto copy = std::make_shared<const std::vector<Effect>>(effects.begin(), effects.end());
  effects = *copy;
  return copy;
}

std::optional<Space> Game::ask_space(Topic topic, Faction who, SpaceSet options, Need need,
                                     const Context& about) {
  if (!options) return std::nullopt;
  const Answer answer =
      need == Need::must ? ask({topic, who, answers(options), std::nullopt, about})
                         : ask({topic, who, answers(options) | Answer::none, Answer::none, about});
  return answer == Answer::none ? std::nullopt : std::optional(static_cast<Space>(answer));
}

Space Game::ask_space_or_stay(Topic topic, Faction who, SpaceSet options, const Context& about) {
  return static_cast<Space>(
      ask({topic, who, answers(options | about.space), answer_of(about.space), about}));
}

Piece Game::ask_piece(Topic topic, Faction who, PieceSet options, Space space, PieceSet previous) {
  if (!options.several() && !watched()) return options.front();
  return static_cast<Piece>(ask({topic, who, answers(options), std::nullopt, {space, previous}}));
}

Faction Game::ask_faction(Topic topic, Faction who, FactionSet options) {
  return static_cast<Faction>(ask({topic, who, answers(options)}));
}

int Game::ask_number(Topic topic, Faction who, int least, int most, int usual,
                     const Context& about) {
  const auto options = AnswerSet::range(answer_of(least), answer_of(most));
  return static_cast<int>(ask({topic, who, options, answer_of(usual), about}));
}

bool Game::ask_whether(Topic topic, Faction who, bool usual) {
  return ask({topic, who, {Answer::no, Answer::yes}, answer_of(usual)}) == Answer::yes;
}

int Game::supply_of(Piece piece, Faction placer, Space into) const {
  const int available = state.available(piece);
  if (non_players.has(placer) || owner_of(piece) != placer || regulars.has(piece)) return available;
  return available + state[either_way_up(piece)].sum(the_map - into);
}

int Game::place(Faction placer, Piece piece, int number, Space space, Need taking) {
  number = std::min(number, supply_of(piece, placer, space));
  while (state.available(piece) < number) {
    const PieceSet kinds = either_way_up(piece);
    const auto from = ask_space(Topic::take, placer, state.with(kinds) & (the_map - space), taking);
    if (!from) break;
    remove(ask_piece(Topic::remove, placer, kinds & state.in(*from).kinds(), *from), 1, *from);
  }
  number = std::min(number, state.available(piece));
  move(piece, number, Space::available, space);
  return number;
}

void Game::move(Piece piece, int number, Space from, Space to) {
  state.move(piece, number, from, to);
  const Faction owner = owner_of(piece);
  if (state.leader_space[owner] != from || number == 0) return;
  leaders_left_behind_ |= owner;
  if (boxes.has(to) || leaders_moved.has(owner)) return;
  departures_[owner][to] += number;
  leaders_to_ask_ |= owner;
}

void Game::lose(Piece piece, int number, Space space) {
  move(piece, number, space, cubes.has(piece) ? Space::casualties : Space::available);
  if ((cubes | forts).has(piece)) {
    auto& casualties = british_pieces.has(piece) ? state.cbc : state.crc;
    casualties = std::min(casualties + number, most_casualties);
  }
}

void Game::lose(const Pieces& pieces, Space space) {
  for (const Piece piece : pieces.kinds()) lose(piece, pieces[piece], space);
}

void Game::move_leaders() {
  for (const Faction faction : std::exchange(leaders_to_ask_, {})) {
    Space& space = state.leader_space[faction];
    const Space to = ask_space_or_stay(Topic::follow, faction, departures_[faction] > 0, {space});
    if (std::exchange(space, to) != to) leaders_moved |= faction;
    departures_[faction] = {};
  }
  for (const Faction faction : std::exchange(leaders_left_behind_, {})) {
    Space& space = state.leader_space[faction];
    if (space == Space::available || state.count(pieces_of(faction), space) > 0) continue;
    const SpaceSet havens = state.with(pieces_of(faction)) | Space::available;
    space = ask_space(Topic::stranded, faction, havens, Need::must).value_or(Space::available);
  }
}

void Game::add_markers(PerSpace<std::int8_t>& markers, Space space, int number) {
  const int used = std::accumulate(std::begin(markers.values), std::end(markers.values), 0);
  markers[space] += std::min(number, marker_pool - used);
}

// 1.9: FNI is the number of Blockades, so it rises only while a Squadron is free.
void Game::raise_fni(int levels) {
  for (; levels > 0 && state.treaty && state.squadrons[Space::west_indies] > 0; --levels) {
    const Space city = *ask_space(Topic::blockade, Faction::french, cities, Need::must);
    --state.squadrons[Space::west_indies];
    ++state.squadrons[city];
  }
}

void Game::lower_fni(int levels) {
  for (; levels > 0 && state.blockaded(); --levels) {
    --state.squadrons[*ask_space(Topic::lift, Faction::british, state.blockaded(), Need::must)];
    ++state.squadrons[Space::west_indies];
  }
}

void Game::rearrange_blockades() {
  const Counts before = state.squadrons;
  for (const Space city : state.blockaded()) {
    for (int left = before[city]; left > 0; --left) {
      const Space to = ask_space_or_stay(Topic::blockade, Faction::french, cities, {city});
      --state.squadrons[city];
      ++state.squadrons[to];
    }
  }
}

}  // namespace coinsim::liberty
