#include "coinsim/insurgency/queries/piece_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/text/shorthand.h"
#include "coinsim/text/words.h"

namespace coinsim::insurgency {
namespace {

// Each word narrows what a term could mean. A noun ends the term.
struct PieceWord {
  std::string_view spellings;
  FactionSet factions = all_factions;
  TypeSet types = all_types;
  bool is_noun = false;
};
constexpr PieceWord piece_words[]{
    {"troops troop", all_factions, Type::troops, true},
    {"police", all_factions, Type::police, true},
    {"cubes cube", all_factions, cubes, true},
    {"guerrillas guerrilla guerillas guerilla", all_factions, guerrillas, true},
    {"bases base", all_factions, all_bases, true},
    {"tunnels tunnel", all_factions, Type::tunnels, true},
    {"casinos casino", Faction::syndicate, Type::bases, true},
    {"irregulars irregular", Faction::us, Type::special_forces, true},
    {"rangers ranger", Faction::arvn, Type::special_forces, true},
    {"active", all_factions, {Type::active, Type::special_forces}},
    {"underground ug hidden", all_factions, {Type::underground, Type::special_forces}},
    {"tunneled tunnelled", all_factions, Type::tunnels},
    {"open", Faction::syndicate},
    {"us u.s american", Faction::us},
    {"arvn", Faction::arvn},
    {"nva", Faction::nva},
    {"vc", Faction::vc},
    {"government govt gov", {Faction::government, Faction::french, Faction::algerian}},
    {"july26 26-july july-26 m26", Faction::july26},
    {"directorio dr", Faction::directorio},
    {"syndicate", Faction::syndicate},
    {"farc", Faction::farc},
    {"auc", Faction::auc},
    {"cartels cartel", Faction::cartels},
    {"coalition", Faction::coalition},
    {"taliban", Faction::taliban},
    {"warlords warlord", Faction::warlords},
    {"french", {Faction::french, Faction::government}},
    {"algerian", Faction::algerian},
    {"fln", Faction::fln}};

std::vector<Kind> kinds_of(const Term& term, const Volume& volume) {
  std::vector<Kind> kinds;
  for (const auto& known : volume.kinds) {
    if (term.fits(known.kind)) kinds.push_back(known.kind);
  }
  return kinds;
}

const PieceWord& piece_word(const std::string& word, const Volume& volume) {
  std::vector<std::string> known;
  for (const PieceWord& entry : piece_words) {
    if (kinds_of({entry.factions, entry.types}, volume).empty()) continue;
    for (const std::string_view spelling : text::split(entry.spellings, " ")) {
      if (known.emplace_back(spelling) == word) return entry;
    }
  }
  throw InputError(text::quote(word) + " is no piece or faction of this game" +
                   text::did_you_mean(word, known));
}

// "2 Active VC Guerrillas"
std::string described(Kind kind, int count) {
  constexpr EnumMap<Type, std::string_view, 7> what{
      "Troop", "Police", "Ranger", "Guerrilla", "Guerrilla", "Base", "Tunneled Base"};
  const std::string_view noun = kind == Kind{Faction::us, Type::special_forces} ? "Irregular"
                                : kind == Kind{Faction::syndicate, Type::bases} ? "Casino"
                                                                                : what[kind.type];
  const std::string_view face = kind.type == Type::active        ? "Active "
                                : kind.type == Type::underground ? "Underground "
                                                                 : "";
  return fmt::format("{} {}{} {}{}", count, face,
                     kind.faction == Faction::warlords ? "Warlord" : title(kind.faction), noun,
                     count == 1 || kind.type == Type::police ? "" : "s");
}

}  // namespace

Terms read_terms(const std::string& list, const Volume& volume) {
  Terms terms;
  for (const text::Phrase& phrase : text::phrases_of(list, {"26-july", "july-26"})) {
    bool is_whole = true;
    for (std::size_t at = 0; at < phrase.size(); ++at) {
      const std::string& word = phrase[at];
      const std::optional<int> count = text::count_in(word);
      const PieceWord meaning = count ? PieceWord{} : piece_word(word, volume);
      // "2 guerrillas active" and "1 tunnel base" are one term each.
      const bool trails = at > 0 && at + 1 == phrase.size() &&
                          (!meaning.is_noun || (meaning.types & terms.back().types));
      if (count || (is_whole && !trails)) terms.push_back({.count = count});
      Term& term = terms.back();
      term.factions &= meaning.factions;
      term.types &= meaning.types;
      term.said += (term.said.empty() ? "" : " ") + word;
      is_whole = meaning.is_noun;
    }
  }
  for (Term& term : terms) {
    if (term.types == all_types) {
      throw InputError(text::quote(term.said) + " of what? Name the piece");
    }
    if (!term.count && term.said.ends_with('s')) {
      throw InputError(text::quote(term.said) + " needs a count");
    }
    if (term.types == all_bases) term.types = Type::bases;
    if (kinds_of(term, volume).empty()) {
      throw InputError(text::quote(term.said) + " is no piece of this game");
    }
  }
  return terms;
}

Pieces pieces_of(const Terms& terms, const Volume& volume, FactionSet likely, bool face_matters) {
  Pieces pieces;
  for (Term term : terms) {
    if (!face_matters && term.types == guerrillas) term.types = Type::underground;
    std::vector<Kind> kinds = kinds_of({term.factions & likely, term.types}, volume);
    if (kinds.empty()) kinds = kinds_of(term, volume);
    const int count = term.count.value_or(1);
    if (kinds.size() > 1) {
      std::vector<std::string> meanings(kinds.size());
      std::ranges::transform(kinds, meanings.begin(),
                             [=](Kind kind) { return described(kind, count); });
      throw InputError(
          fmt::format("{} could be {}; say which", text::quote(term.said), text::either(meanings)));
    }
    // Any count this high is refused later, by the piece's name.
    pieces[kinds.front()] = std::min(99, pieces[kinds.front()] + count);
  }
  return pieces;
}

std::string_view title(Faction faction) {
  constexpr PerFaction<std::string_view> titles{
      "US",         "ARVN",      "NVA",    "VC",       "Government", "26July",
      "Directorio", "Syndicate", "FARC",   "AUC",      "Cartels",    "Coalition",
      "Taliban",    "Warlords",  "French", "Algerian", "FLN"};
  return titles[faction];
}

std::string describe(const Pieces& pieces, const Volume& volume, FactionSet whose) {
  std::vector<std::string> parts;
  for (const auto& [kind, word, most] : volume.kinds) {
    if (whose.has(kind.faction) && pieces[kind] > 0) parts.push_back(described(kind, pieces[kind]));
  }
  return text::listed(parts);
}

}  // namespace coinsim::insurgency
