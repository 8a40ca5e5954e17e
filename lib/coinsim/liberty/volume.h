// Public, through simulate.h. Liberty or Death's types, as the code that serves every game knows
// them.
#pragma once

#include <array>

#include "coinsim/liberty/victory.h"
#include "coinsim/record/play.h"
#include "coinsim/record/volume.h"
#include "coinsim/seats/evaluator.h"

namespace coinsim::liberty {

using record::follows_flowchart;
using record::Play;
using record::searches;

enum class Correction : std::uint8_t;
enum class Phase : std::uint8_t;
enum class Topic : std::uint8_t;
enum class Verb : std::uint8_t;
class Action;
struct Battle;
class Chronicle;
class Deck;
struct Ending;
struct Forecast;
struct Fought;
class Game;
struct GameResult;
struct Order;
struct Question;

struct Volume : record::VolumeDefaults {
  using Action = liberty::Action;
  using BuiltInSeats = search::BuiltInSeats<Volume>;
  using Card = liberty::Card;
  using CardSet = liberty::CardSet;
  using Chronicle = liberty::Chronicle;
  using Correction = liberty::Correction;
  using Deck = liberty::Deck;
  using Ending = liberty::Ending;
  using Evaluator = coinsim::seats::Evaluator<Volume>;
  using Faction = liberty::Faction;
  using FactionSet = liberty::FactionSet;
  using Fight = Battle;
  using Forecast = liberty::Forecast;
  using Game = liberty::Game;
  using GameResult = liberty::GameResult;
  using Note = Fought;
  using Order = liberty::Order;
  using Phase = liberty::Phase;
  using Question = liberty::Question;
  using Solo = liberty::Solo;
  using SoloOutcome = liberty::SoloOutcome;
  using Space = liberty::Space;
  using SpaceSet = liberty::SpaceSet;
  using State = liberty::State;
  using Topic = liberty::Topic;
  using Verb = liberty::Verb;
  using VerbSet = EnumSet<Verb>;
  template <class Value>
  using PerFaction = liberty::PerFaction<Value>;

  // What records, the players, the analysis, the dialogue and the queries each need besides.
  struct Notation;
  struct Search;
  struct Analysis;
  struct Table;
  struct Queries;

  static constexpr std::string_view game_word{};  // as files name it
  static constexpr std::string_view game_title = "Liberty or Death";
  static constexpr std::string_view round = "Winter Quarters";
  static constexpr std::string_view solo_rule_name = "One-Player Victory (8.8)";
  static constexpr std::array<std::string_view, 3> scenarios{"1775", "1776", "1778"};
  static constexpr FactionSet factions = all_factions;
  static constexpr FactionSet seats = all_factions;
  static constexpr SpaceSet spaces = all_spaces;
  static constexpr auto players = EnumSet<Play>::range(Play::quick, Play::advised);
  static constexpr Play usual_player = Play::quick;
  static constexpr Card last_card = Card::last_winter;
  static constexpr int most_cards = 66;
  static constexpr int die_sides = 3;
  static constexpr int record_format = 2;
  static constexpr std::size_t move_bytes = 18;

  static bool pre_empts(Topic topic);
  static bool is_offer(const Game& game, const Question& question);
  static bool may_wait(Topic topic);
  static std::shared_ptr<const void> detach(Question& question);
  static constexpr bool jumps_ahead(Card card) { return is_winter_quarters(card); }  // 2.3.7
};

}  // namespace coinsim::liberty
