#include "coinsim/liberty/notation/positions/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using io::Toml;

constexpr std::size_t most_faults_shown = 50;

// The member of `set` that an entry's key names.
template <class Enum, class Word>
Enum key_among(const Toml& entry, EnumSet<Enum, Word> set) {
  const auto found = named<Enum>(entry.key());
  if (!found || !set.has(*found)) {
    entry.fail("unknown key" + text::suggest(entry.key(), names_of(set)));
  }
  return *found;
}

// Gives a complaint about some words the line and key that they stand at.
auto at_line_of(const Toml& entry, const auto& read) {
  try {
    return read();
  } catch (const InputError& error) {
    entry.fail(error.what());
  }
}

Faction faction_in(const Toml& item) {
  return static_cast<Faction>(item.choice(names_of(all_factions)));
}

FactionSet factions_in(const Toml& list) {
  FactionSet set;
  for (const Toml& item : list.items()) set |= faction_in(item);
  return set;
}

Card card_in(const Toml& value, int least = 0) {
  if (!value.is_string() || text::to_number(value.text())) {
    return card_numbered(value.integer(least, number_of(Card::last_winter)));
  }
  return at_line_of(value, [&] { return card_named(text::slug(value.text(), '-')); });
}

// Each key is read on its own, so that one fault hides no other.
class PositionReader {
 public:
  PositionReader(const Toml& file, const State& base) : file_(file), state_(base) {}

  State read(Checked checked) {
    allow_only(file_, {"format", "base", "treaty", "cbc", "crc", "brilliant_strokes", "rules",
                       "deck", "sequence", "resources", "leaders", "available", "unavailable",
                       "casualties", "spaces"});
    with(file_, "treaty", [&](const Toml& value) { state_.treaty = value.yes_no(); });
    with(file_, "cbc", [&](const Toml& value) { state_.cbc = value.integer(0, most_casualties); });
    with(file_, "crc", [&](const Toml& value) { state_.crc = value.integer(0, most_casualties); });
    with(file_, "brilliant_strokes",
         [&](const Toml& list) { state_.brilliant_strokes = factions_in(list); });
    with(file_, "rules", [&](const Toml& table) { read_rules(table); });
    with(file_, "deck", [&](const Toml& table) { read_deck(table); });
    with(file_, "sequence", [&](const Toml& table) { read_sequence(table); });
    each(file_, "resources", [&](const Toml& entry) {
      state_.resources[key_among(entry, all_factions)] = entry.integer(0, max_resources);
    });
    read_board();
    read_leaders();
    if (checked == Checked::yes) {
      std::ranges::for_each(breaches_in(state_), [&](const Breach& breach) { add(breach); });
    }
    if (faults_.empty()) return state_;
    std::vector<std::string> lines;
    for (const auto& [line, fault] : faults_) {
      if (lines.size() < most_faults_shown) lines.push_back(fault);
    }
    if (faults_.size() > lines.size()) {
      lines.push_back(fmt::format("and {} more", faults_.size() - lines.size()));
    }
    throw InputError(text::join(lines, "\n"));
  }

 private:
  void attempt(const Toml& entry, const auto& read) {
    const std::size_t known = faults_.size();
    try {
      read(entry);
    } catch (const InputError& error) {
      faults_.emplace(entry.line(), error.what());
    }
    stated_.emplace(text::slug(entry.path()), &entry);
    if (faults_.size() > known) unread_.insert(text::slug(entry.path()));
  }
  void with(const Toml& table, std::string_view key, const auto& read) {
    if (const Toml* entry = table.find(key)) attempt(*entry, read);
  }
  void each(const Toml& parent, std::string_view key, const auto& read) {
    with(parent, key, [&](const Toml& table) {
      for (const Toml& entry : table.entries()) attempt(entry, read);
    });
  }
  void allow_only(const Toml& table, const std::vector<std::string>& keys) {
    for (const Toml& entry : table.entries()) {
      attempt(entry, [&](const Toml& one) { one.check_key(keys); });
    }
  }

  // At the line of its key, or of the nearest table that the file has. A deck or a Sequence of Play
  // that was not read whole breaks rules that the user has not broken.
  void add(const Breach& breach) {
    const std::string whole = breach.key.substr(0, breach.key.find('.'));
    if ((whole == "deck" || whole == "sequence") &&
        (unread_.contains("deck") || unread_.contains(whole))) {
      return;
    }
    std::string key = text::slug(breach.key);
    while (!key.empty() && !stated_.contains(key)) {
      key.resize(key.rfind('.') == std::string::npos ? 0 : key.rfind('.'));
    }
    const Toml& entry = key.empty() ? file_ : *stated_[key];
    faults_.emplace(entry.line(), fmt::format("{}: {}: {}", entry.place(), breach.key, breach.why));
  }

  void read_numbers(const Toml& table, const auto& known, auto& rules) {
    for (const auto& rule : known) {
      with(table, rule.key,
           [&](const Toml& value) { rules.*rule.value = value.integer(rule.least, rule.most); });
    }
  }

  void read_rules(const Toml& table) {
    std::vector<std::string> keys = rule_keys();
    std::erase_if(keys, [](const std::string& key) { return key.starts_with("battle."); });
    keys.insert(keys.end(), {"handicap", "battle"});
    allow_only(table, keys);
    Rules& rules = state_.rules;
    each(table, "handicap", [&](const Toml& entry) {
      rules.handicap[key_among(entry, all_factions)] = entry.integer(-most_handicap, most_handicap);
    });
    with(table, "tie_order", [&](const Toml& list) {
      if (list.items().size() != 4 || factions_in(list) != all_factions) {
        list.fail("name each of the four factions once, first to last");
      }
      std::ranges::transform(list.items(), rules.tie_order.begin(), faction_in);
    });
    read_numbers(table, number_rules, rules);
    with(table, "battle", [&](const Toml& numbers) {
      std::vector<std::string> known;
      for (const auto& rule : battle_rules) known.emplace_back(rule.key);
      allow_only(numbers, known);
      read_numbers(numbers, battle_rules, rules.battle);
    });
    for (const YesNoRule& rule : yes_no_rules) {
      with(table, rule.key, [&](const Toml& value) { rules.*rule.value = value.yes_no(); });
    }
  }

  void read_deck(const Toml& table) {
    allow_only(table, {deck_keys.begin(), deck_keys.end()});
    Calendar& calendar = state_.calendar;
    const auto year = [](const Toml& value) { return value.integer(1775, 1780) - century; };
    with(table, "first_year",
         [&](const Toml& value) { calendar.year = calendar.first_year = year(value); });
    with(table, "last_year", [&](const Toml& value) { calendar.last_year = year(value); });
    with(table, "played", [&](const Toml& list) { read_played(list); });
    with(table, "year", [&](const Toml& value) { calendar.year = year(value); });
    with(table, "events_played",
         [&](const Toml& value) { calendar.events_played = value.integer(0, 60); });
    with(table, "current", [&](const Toml& value) { calendar.current = card_in(value); });
    with(table, "next", [&](const Toml& value) { calendar.next = card_in(value); });
    with(table, "banned", [&](const Toml& list) {
      calendar.banned.reset();
      for (const Toml& each : list.items()) {
        attempt(each, [&](const Toml& item) { calendar.banned.set(index(card_in(item, 1))); });
      }
    });
    with(table, "period_events",
         [&](const Toml& value) { calendar.period_events = value.yes_no(); });
    with(table, "game_over", [&](const Toml& value) { calendar.game_over = value.yes_no(); });
  }

  void read_played(const Toml& list) {
    Calendar& calendar = state_.calendar;
    calendar.played.reset();
    calendar.events_played = 0;
    calendar.year = calendar.first_year;
    for (const Toml& each : list.items()) {
      attempt(each, [&](const Toml& item) {
        const Card played = card_in(item, 1);
        if (calendar.played[index(played)]) {
          item.fail(fmt::format("card {} is listed twice", number_of(played)));
        }
        calendar.played.set(index(played));
        ++(is_winter_quarters(played) ? calendar.year : calendar.events_played);
      });
    }
  }

  void read_sequence(const Toml& table) {
    std::vector<std::string> keys{"first_action"};
    for (const SequenceKey& own : sequence_keys) {
      keys.emplace_back(own.key);
      with(table, own.key,
           [&](const Toml& list) { state_.sequence.*own.factions = factions_in(list); });
    }
    allow_only(table, keys);
    with(table, "first_action", [&](const Toml& value) {
      state_.sequence.opening = static_cast<Opening>(value.choice(opening_words));
    });
  }

  void set_pieces(const Toml& entry, Piece piece, Space space, int count) {
    state_.pieces[piece][space] = count;
    if (count > 0) lines_with_[as_underground(piece)].push_back(&entry);
  }

  void read_table(const Toml& table, Space space) {
    std::vector<std::string> keys;
    const auto number = [&](std::string_view key, int least, int most, const auto& set) {
      keys.emplace_back(key);
      with(table, key, [&](const Toml& value) { set(value, value.integer(least, most)); });
    };
    for (const Piece piece : boxes.has(space) ? kept_in(space) : all_pieces) {
      number(name(piece), 0, pool[piece],
             [&](const Toml& value, int count) { set_pieces(value, piece, space, count); });
    }
    if (all_spaces.has(space)) {
      number("support", -2, 2, [&](const Toml&, int level) { state_.levels[space] = level; });
      number("propaganda", 0, marker_pool,
             [&](const Toml&, int count) { state_.propaganda[space] = count; });
      number("raids", 0, marker_pool, [&](const Toml&, int count) { state_.raids[space] = count; });
      number(squadron_key(space), 0, squadron_pool, [&](const Toml&, int count) {
        state_.squadrons[space] = count;
        squadrons_stated_ |= space;
      });
    }
    allow_only(table, keys);
  }

  // A line states all of its space.
  void read_line(const Toml& line, Space space) {
    for (const Piece piece : all_pieces) state_.pieces[piece][space] = 0;
    if (all_spaces.has(space)) {
      state_.levels[space] = state_.squadrons[space] = state_.propaganda[space] =
          state_.raids[space] = 0;
      squadrons_stated_ |= space;
      whole_spaces_ |= space;
    }
    std::vector<decltype(Content::meaning)> said;
    for (const std::string& words : phrases_in(line.text())) {
      attempt(line, [&](const Toml&) {
        const Content phrase = at_line_of(line, [&] { return read_content(words); });
        const bool is_level = std::holds_alternative<Level>(phrase.meaning);
        if (std::ranges::count(said, is_level ? Level::neutral : phrase.meaning) > 0) {
          line.fail(text::quote(words) + (is_level ? " is a second level; give one"
                                                   : " is counted twice; give one count"));
        }
        said.push_back(is_level ? Level::neutral : phrase.meaning);
        put(line, space, phrase);
      });
    }
  }

  void put(const Toml& line, Space space, const Content& phrase) {
    const auto& [meaning, count] = phrase;
    const auto* piece = std::get_if<Piece>(&meaning);
    if (boxes.has(space) && meaning.index() > 0 &&
        (piece == nullptr || !kept_in(space).has(*piece))) {
      line.fail("this box holds only " + text::listed(names_of(kept_in(space))));
    }
    if (piece != nullptr) set_pieces(line, *piece, space, count);
    if (const auto* level = std::get_if<Level>(&meaning)) {
      state_.levels[space] = static_cast<std::int8_t>(*level);
    }
    if (const auto* leader = std::get_if<Leader>(&meaning)) put_leader(line, *leader, space);
    if (const auto* marker = std::get_if<Marker>(&meaning)) {
      (*marker == Marker::propaganda ? state_.propaganda[space]
       : *marker == Marker::raid     ? state_.raids[space]
                                     : state_.squadrons[space]) = count;
    }
  }

  void put_leader(const Toml& entry, Leader leader, Space space) {
    const Faction faction = faction_of(leader);
    if (leaders_stated_.has(faction) &&
        (state_.leader[faction] != leader || state_.leader_space[faction] != space)) {
      entry.fail(fmt::format("the {} have one Leader at a time (1.10), and {} is in {}",
                             title(faction), title(state_.leader[faction]),
                             title(state_.leader_space[faction])));
    }
    leaders_stated_ |= faction;
    stated_[text::slug(fmt::format("leaders.{}", name(leader)))] = &entry;
    state_.leader[faction] = leader;
    state_.leader_space[faction] = space;
  }

  // What a file adds comes from Available, and a Blockade from the West Indies.
  void read_board() {
    const int fni = state_.fni();
    const auto read_space = [&](const Toml& entry, Space space) {
      entry.is_string() ? read_line(entry, space) : read_table(entry, space);
    };
    SpaceSet seen;
    each(file_, "spaces", [&](const Toml& entry) {
      const Space space =
          at_line_of(entry, [&] { return space_named(text::slug(entry.key(), '-')); });
      if (seen.has(space)) entry.fail(title(space) + " is given twice");
      seen |= space;
      stated_[text::slug(fmt::format("spaces.{}", name(space)))] = &entry;
      read_space(entry, space);
    });
    for (const Space box : {Space::unavailable, Space::casualties}) {
      with(file_, name(box), [&](const Toml& entry) { read_space(entry, box); });
    }
    auto& at_anchor = state_.squadrons[Space::west_indies];
    if (!squadrons_stated_.has(Space::west_indies)) {
      at_anchor = std::max(0, at_anchor + fni - state_.fni());
    }
    state_.squadrons[Space::unavailable] = squadron_pool - state_.squadrons.sum(all_spaces);
    for (const Piece piece : kept_in(Space::available)) fill_available(piece);
    // Available is never set, but a file may count it as a check on its typing.
    each(file_, "available", [&](const Toml& entry) {
      const Piece piece = key_among(entry, kept_in(Space::available));
      if (entry.integer(0, pool[piece]) != state_.available(piece)) {
        entry.fail(fmt::format("the rest of the position leaves {}", state_.available(piece)));
      }
    });
  }

  void fill_available(Piece piece) {
    int used = 0;
    for (const Space space : all_spaces | (boxes - Space::available)) {
      used += state_.count(either_way_up(piece), space);
    }
    state_.pieces[piece][Space::available] = std::max(0, pool[piece] - used);
    // Too many is a breach, which is put at the last line that counts them.
    if (!lines_with_[piece].empty()) {
      stated_[std::string(name(piece))] = std::ranges::max(lines_with_[piece], {}, &Toml::line);
    }
  }

  void read_leaders() {
    each(file_, "leaders", [&](const Toml& entry) {
      const Leader leader = key_among(entry, LeaderSet::range(Leader::gage, Leader::lauzun));
      const std::string place = text::slug(entry.text(), '-');
      const auto fits = spaces_meant(place);
      put_leader(entry, leader,
                 fits.size() == 1
                     ? *named<Space>(fits.front())
                     : static_cast<Space>(entry.choice(names_of(all_spaces | Space::available))));
    });
    for (const Faction faction : all_factions - leaders_stated_) {
      Space& space = state_.leader_space[faction];
      if (space == Space::available ||
          (state_.count(pieces_of(faction), space) > 0 && !whole_spaces_.has(space))) {
        continue;
      }
      io::log_note(
          fmt::format(whole_spaces_.has(space)
                          ? fmt::runtime("{} is not named in {}, and goes to Available")
                          : fmt::runtime("{} is left alone in {}, and goes to Available (1.10)"),
                      title(state_.leader[faction]), title(space)));
      space = Space::available;
    }
  }

  const Toml& file_;
  State state_;
  std::multimap<std::uint32_t, std::string> faults_;  // by line
  std::map<std::string, const Toml*> stated_;         // by dotted key
  std::set<std::string> unread_;                      // keys with a fault in or under them
  PerPiece<std::vector<const Toml*>> lines_with_;
  SpaceSet whole_spaces_;
  SpaceSet squadrons_stated_;
  FactionSet leaders_stated_;
};

}  // namespace

State read_position(const Toml& file, const State& base, Checked checked) {
  return PositionReader(file, base).read(checked);
}

}  // namespace coinsim::liberty
