// Public, through simulate.h. Falling Sky's types, as the code that serves every game knows them.
#pragma once

#include <array>

#include "coinsim/falling_sky/state.h"
#include "coinsim/record/play.h"
#include "coinsim/record/volume.h"
#include "coinsim/seats/evaluator.h"

namespace coinsim::falling_sky {

using record::Play;

// 8.9: 1-Player Victory, and its two options.
enum class Solo : std::uint8_t { no, yes, hard, easy };
enum class SoloOutcome : std::uint8_t { defeat, lesser_win, greater_win };
std::span<const std::string_view> all_names(Solo);
std::span<const std::string_view> all_names(SoloOutcome);

// What was asked for; or else `yes` if exactly one faction is a player's. Throws InputError if 8.9
// cannot apply as asked.
Solo solo_rule(std::optional<Solo> asked, FactionSet non_players);

enum class Phase : std::uint8_t;
enum class Topic : std::uint8_t;
enum class Verb : std::uint8_t;
class Action;
class Chronicle;
class Deck;
struct Ending;
struct Forecast;
class Game;
struct GameResult;
struct Note;
struct Order;
struct Question;

struct Volume : record::VolumeDefaults {
  using Action = falling_sky::Action;
  using BuiltInSeats = search::BuiltInSeats<Volume>;
  using Card = falling_sky::Card;
  using CardSet = falling_sky::CardSet;
  using Chronicle = falling_sky::Chronicle;
  using Deck = falling_sky::Deck;
  using Ending = falling_sky::Ending;
  using Evaluator = coinsim::seats::Evaluator<Volume>;
  using Faction = falling_sky::Faction;
  using FactionSet = falling_sky::FactionSet;
  using Fight = Battle;
  using Forecast = falling_sky::Forecast;
  using Game = falling_sky::Game;
  using GameResult = falling_sky::GameResult;
  using Note = falling_sky::Note;
  using Order = falling_sky::Order;
  using Phase = falling_sky::Phase;
  using Question = falling_sky::Question;
  using Solo = falling_sky::Solo;
  using SoloOutcome = falling_sky::SoloOutcome;
  using Space = Region;
  using SpaceSet = RegionSet;
  using State = falling_sky::State;
  using Topic = falling_sky::Topic;
  using Verb = falling_sky::Verb;
  using VerbSet = EnumSet<Verb>;
  template <class Value>
  using PerFaction = falling_sky::PerFaction<Value>;

  // What records, the players, the analysis, the dialogue and the queries each need besides.
  struct Notation;
  struct Search;
  struct Analysis;
  struct Table;
  struct Queries;

  static constexpr std::string_view game_word = "falling-sky";  // as files name it
  static constexpr std::string_view game_title = "Falling Sky";
  static constexpr std::string_view round = "Winter";
  static constexpr std::string_view solo_rule_name = "1-Player Victory (8.9)";
  static constexpr std::array<std::string_view, 3> scenarios{"great-revolt", "reconquest",
                                                             "pax-gallica"};
  static constexpr FactionSet factions = all_factions;
  static constexpr FactionSet seats = all_seats;
  static constexpr RegionSet spaces = all_regions;
  static constexpr auto players = EnumSet<Play>::range(Play::quick, Play::non_player);
  static constexpr Play usual_player = Play::quick;
  static constexpr Card last_card = Card::winter;
  static constexpr int most_cards = 75;
  static constexpr int die_sides = 6;
  static constexpr int record_format = 1;
  static constexpr std::size_t move_bytes = 26;
};

}  // namespace coinsim::falling_sky
