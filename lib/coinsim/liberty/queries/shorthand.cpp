#include "coinsim/liberty/queries/shorthand.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/text/shorthand.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

// Each word narrows the kinds of piece that a term could mean. A noun ends the term.
struct PieceWord {
  std::string_view spellings;
  PieceSet kinds;
  bool is_noun = true;
};
constexpr PieceSet face_up{Piece::active_militia, Piece::active_war_party};
constexpr std::array<PieceWord, 14> piece_words{{
    {"regulars regular regs reg", regulars},
    {"redcoats redcoat", Piece::british_regular},
    {"tories tory torys loyalists loyalist", Piece::tory},
    {"continentals continental conts cont", Piece::continental},
    {"militia militias mil", militia},
    {"war-parties war-party warparties warparty wps wp", war_parties},
    {"forts fort", forts},
    {"villages village", Piece::village},
    {"british brits brit br", british_pieces, false},
    {"french fr", Piece::french_regular, false},
    {"patriot patriots american rebel", patriot_pieces, false},
    {"indian indians", indian_pieces, false},
    {"underground ug hidden", underground, false},
    {"active", face_up, false},
}};

std::vector<text::Phrase> phrases_in(const std::string& list) {
  return text::phrases_of(list, {"war-", "dragging-"});
}

std::vector<std::string> leader_names() { return {names<Leader>().begin(), names<Leader>().end()}; }

const PieceWord& piece_word(const std::string& word) {
  auto known = leader_names();
  for (const auto& entry : piece_words) {
    for (const auto spelling : text::split(entry.spellings, " ")) {
      if (spelling == word) return entry;
      known.emplace_back(spelling);
    }
  }
  const auto guess = text::did_you_mean(word, known);
  throw InputError(text::quote(word) + " is no piece or Leader" +
                   (guess.empty() ? R"(; write a side as "6 regulars, 3 tories, Brant")" : guess));
}

// Reads the words between two commas, which may hold several terms.
class PhraseReader {
 public:
  explicit PhraseReader(Shorthand& into) : into_(into) {}

  void read(text::Phrase words) {
    // "militia underground"
    if (words.size() > 1 && (words.back() == "underground" || words.back() == "active")) {
      std::iter_swap(words.end() - 2, words.end() - 1);
    }
    for (const auto& word : words) read_word(word);
    end_term();
  }

 private:
  void read_word(const std::string& word) {
    if (const auto count = text::count_in(word)) {
      end_term();
      count_ = count;
      said_ = word;
    } else if (const auto leader = named<Leader>(word)) {
      if (count_ != 1 || kinds_ != all_pieces) end_term();
      start_term();
      into_.leaders |= *leader;
      take_side(side_of(faction_of(*leader)), word);
    } else {
      const auto& meaning = piece_word(word);
      kinds_ &= meaning.kinds;
      said_.append(said_.empty() ? "" : " ").append(word);
      if (meaning.is_noun) end_term();
    }
  }

  void start_term() {
    count_.reset();
    kinds_ = all_pieces;
    said_.clear();
  }

  void end_term() {
    if (said_.empty()) return;
    if (kinds_ == british_pieces) kinds_ = Piece::british_regular;  // "3 British"
    if (kinds_ == militia || kinds_ == war_parties) kinds_ &= face_up;
    if (!kinds_) throw InputError(text::quote(said_) + " is no piece of this game");
    const bool royalist = static_cast<bool>(kinds_ & royalist_pieces);
    const bool rebel = static_cast<bool>(kinds_ & rebellion_pieces);
    if (kinds_.size() > int{royalist} + int{rebel}) {
      throw InputError(text::quote(said_) + " of what? Name the piece");
    }
    if (!count_ && said_.ends_with('s')) throw InputError(text::quote(said_) + " needs a count");
    if (royalist != rebel) take_side(royalist ? Side::royalist : Side::rebellion, said_);
    into_.terms.push_back({kinds_, count_.value_or(1)});
    start_term();
  }

  void take_side(Side side, const std::string& words) {
    if (into_.side == enemy_of(side)) {
      throw InputError(text::quote(words) + " belongs to the other side");
    }
    into_.side = side;
  }

  Shorthand& into_;
  std::optional<int> count_;
  PieceSet kinds_ = all_pieces;
  std::string said_;
};

Side attacking_side(const PerRole<Shorthand>& sides, std::optional<Faction> attacker) {
  const auto own = sides[Role::attacker].side;
  const auto enemy = sides[Role::defender].side;
  if (own && own == enemy) {
    throw InputError(fmt::format("defending: both lists are of the {}", title(*own)));
  }
  const auto told = enemy ? enemy_of(*enemy) : own;
  if (attacker && told == enemy_of(side_of(*attacker))) {
    throw InputError(fmt::format(
        "attacker: the attacking side comes first, and the {} are not of it", title(*attacker)));
  }
  return attacker ? side_of(*attacker) : told.value_or(Side::royalist);
}

}  // namespace

Shorthand parse_shorthand(const std::string& text) {
  Shorthand side;
  for (const auto& phrase : phrases_in(text)) PhraseReader(side).read(phrase);
  return side;
}

LeaderSet parse_leaders(const std::string& text) {
  LeaderSet leaders;
  for (const auto& phrase : phrases_in(text)) {
    for (const auto& word : phrase) {
      if (const auto leader = named<Leader>(word)) {
        leaders |= *leader;
      } else if (word != "none") {
        throw InputError(text::quote(word) + " is no Leader" + text::suggest(word, leader_names()));
      }
    }
  }
  return leaders;
}

void deploy(const PerRole<Shorthand>& sides, std::optional<Faction> attacker, Battle& battle) {
  const Side attacking = attacking_side(sides, attacker);
  if (attacking == Side::royalist && !attacker) attacker = Faction::british;
  battle.pieces = {};
  battle.leaders = sides[Role::attacker].leaders | sides[Role::defender].leaders;
  for (const Role role : both_roles) {
    const Side side = role == Role::attacker ? attacking : enemy_of(attacking);
    for (const auto& [kinds, count] : sides[role].terms) {
      const Piece piece = (kinds & pieces_of(side)).front();
      if (battle.pieces[piece] + count > pool[piece]) {
        throw InputError(fmt::format("{}: the game has {}, not {}", name(piece), pool[piece],
                                     battle.pieces[piece] + count));
      }
      battle.pieces[piece] += count;
      if (!attacker && role == Role::attacker && count > 0) attacker = owner_of(piece);
    }
  }
  battle.attacker = attacker.value_or(Faction::patriots);
}

}  // namespace coinsim::liberty
