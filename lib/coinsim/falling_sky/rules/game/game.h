// Internal. A game being played: the state, its players and dice, and the small steps that every
// Command, Event and phase is made of.
#pragma once

#include "coinsim/falling_sky/rules/game/cards.h"
#include "coinsim/falling_sky/rules/game/order.h"
#include "coinsim/falling_sky/rules/game/question.h"
#include "coinsim/record/pending_step.h"
#include "coinsim/record/step_replayer.h"

namespace coinsim::falling_sky {

namespace step {
using Ordered = record::Ordered<Volume>;
using Answered = record::Answered<Volume>;
using Turned = record::Turned<Volume>;
using OnDeck = record::OnDeck<Volume>;
using record::Adjusted;
using record::Reasoned;
using record::Rolled;
}  // namespace step

using AllSeats = record::AllSeats<Volume>;
using Observer = record::Observer<Volume>;
using Player = record::Player<Volume>;
using Step = record::Step<Volume>;
using record::RandomStreams;

// The parts of a card that a player at the table tells apart. `victory_check` to `spring` are the
// phases of Winter (6.1 to 6.6).
enum class Phase : std::uint8_t {
  turn,
  victory_check,
  germans,
  quarters,
  harvest,
  senate,
  spring,
  card_over
};

// Something that a person should be told, beside the changes on the board.
struct Note {
  enum class Kind : std::uint8_t {
    battle,
    retreat,
    attack,
    counterattack,
    skirmish,
    harassment,
    gift,
    risk  // the next die removes the piece if it is at most the number
  };

  Kind kind;
  Region region{};
  Faction faction{};  // that acts
  Faction other{};    // and that is acted on
  int number = 0;     // of Losses or Resources
  const Battle* battle = nullptr;
  Piece piece{};
};

// Who agrees to one faction's Supply Lines, or the like, as far as is known (1.5.2).
struct Consent {
  FactionSet given;
  FactionSet refused;

  FactionSet unasked() const { return all_factions - given - refused; }
};

class Game : public record::GameBase<Volume> {
 public:
  using GameBase::GameBase;

  const char* rolling_for = "";  // for a person
  std::optional<Region> rolling_in;
  std::optional<Faction> executing;    // the current card's Event
  Half half = Half::unshaded;          // and which half
  std::optional<Battle> retreat_from;  // while the Defender decides

  bool is_player(Faction faction) const { return (all_seats - non_players).has(faction); }
  void note(const Note& note) const {
    if (observer != nullptr) observer->noted(note, state);
  }
  int roll_die(Faction who, const char* purpose) {
    rolling_for = purpose;
    return roll(who);
  }

  // Rolls for a piece that is to be removed on so many pips or fewer.
  bool falls(Region region, Piece piece, int highest, Faction who, const char* purpose) {
    note({.kind = Note::Kind::risk,
          .region = region,
          .faction = who,
          .number = highest,
          .piece = piece});
    return roll_die(who, purpose) <= highest;
  }

  // Questions. With no options the answer is nothing.

  template <class Enum, class Word>
  std::optional<Enum> choose(Topic topic, Faction who, EnumSet<Enum, Word> options, Need need,
                             const Context& about = {},
                             std::type_identity_t<std::optional<Enum>> usual = {}) {
    if (!options) return std::nullopt;
    if (need == Need::must && !options.several() && !watched()) return options.front();
    Question question{topic, who, AnswerSet::from_bits(options.bits()), std::nullopt, about};
    if (need == Need::may) question.options |= Answer::none;
    if (need == Need::may || usual) question.usual = answer_of(usual);
    const Answer answer = ask(question);
    return answer == Answer::none ? std::nullopt : std::optional(static_cast<Enum>(answer));
  }
  // The usual answer is the most.
  int ask_number(Topic topic, Faction who, int least, int most, const Context& about = {});
  bool ask_whether(Topic topic, Faction who, bool usual, const Context& about = {});
  bool ask_consent(Faction giver, Faction asker, const char* words);

  // Agreement (1.5.2). The Germans never give it (3.4.5), and a non-player goes by 8.4.2.
  Consent consent_to(Faction asker) const;
  // Asks `giver`, unless its answer is known.
  bool agrees(Faction giver, Faction asker, Consent& consent, const char* words);

  // Pieces

  // Places as many as are Available, up to `count`, and returns how many.
  int place(Region region, Faction faction, int count);
  // Leaves the Tribe Subdued if the piece is not Available.
  bool place_at(Tribe tribe, Faction faction, Kind kind = Kind::ally);
  void place_legions(Region region, int count, std::int8_t& from);
  // From wherever he is.
  void place_leader(Region region, Faction faction);
  void move(Region from, Region to, Faction faction, Forces forces);
  // No Ally or Citadel. Legions go to Fallen, unless another box is given.
  void remove(Region region, Faction faction, Forces forces, std::int8_t* legions_to = nullptr);
  // Any kind. The chooser says which Ally.
  void remove_one(Region region, Piece piece, Topic topic, Faction chooser);
  void subdue(Tribe tribe);
  void hide(Region region, Faction faction) {
    state.set(region, faction, state.at(region, faction).gone_hidden());
  }
  void reveal(Region region, Faction faction, int count);

  // Tracks

  // Either way, within 0 and 45. Returns the change.
  int gain(Faction faction, int resources);
  void transfer(Faction from, Faction to, int resources) { gain(to, -gain(from, -resources)); }
  // 6.5.1. Down, toward Adulation, is above 0.
  void shift_senate(int boxes);

 private:
  bool aedui_favour_romans();
  void after_leaving(Region region);
};

// 4.5.1, card 38: whose pieces a faction may come to use as its own.
constexpr Faction lender_to(Faction faction) {
  return faction == Faction::romans  ? Faction::aedui
         : faction == Faction::aedui ? Faction::romans
                                     : Faction::germans;
}

// All but Provincia's Fort (1.4.2).
inline Forces removable(const Board& board, Region region, Faction faction) {
  return board.at(region, faction) - Forces(Kind::fort, int{region == Region::provincia});
}

// The pieces that Circumvallation holds. Of Warbands, those that are worst off are taken to be the
// ones.
Forces encircled(const State& state, Region region, Faction faction);

// Mobile pieces that are free to leave.
inline Forces free_to_move(const State& state, Region region, Faction faction) {
  return state.at(region, faction).only(mobile_kinds) - encircled(state, region, faction);
}

// 4.1.2: where a faction may use a Special Ability that needs its Leader.
RegionSet leader_range(const State& state, Faction faction);

// 3.2.1: the Regions that have a chain to Cisalpina through none that is `blocked`.
RegionSet supply_lines(RegionSet blocked);

// 1.5.2: the most Resources that may pass between them in one turn.
int transfer_limit(const State& state, Faction one, Faction other);

}  // namespace coinsim::falling_sky
