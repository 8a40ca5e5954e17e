#include "coinsim/falling_sky/notation/positions/keys.h"

#include <fmt/ranges.h>

#include "coinsim/record/notation.h"

namespace coinsim::falling_sky {
namespace {

using io::Toml;
using Value = Key::Value;

std::string in_quotes(std::string_view word) { return fmt::format("\"{}\"", word); }

std::string list_of(const std::vector<std::string>& items) {
  return fmt::format("[{}]", text::join(items));
}

// `at` gives the member, of a state that may be const.
Key number_key(std::string name, int least, int most, auto at) {
  return {std::move(name), Value::number,
          [=](State& s, const Toml& v) { at(s) = v.integer(least, most); },
          [=](const State& s) { return std::to_string(at(s)); }};
}

Key yes_no_key(std::string name, auto at) {
  return {std::move(name), Value::yes_no, [=](State& s, const Toml& v) { at(s) = v.yes_no(); },
          [=](const State& s) { return std::string(at(s) ? "true" : "false"); }};
}

Key choice_key(std::string name, std::span<const std::string_view> words, auto at) {
  const auto read = [=](State& s, const Toml& v) {
    at(s) = static_cast<std::decay_t<decltype(at(s))>>(v.choice({words.begin(), words.end()}));
  };
  return {std::move(name), Value::word, read,
          [=](const State& s) { return in_quotes(words[index(at(s))]); }, words};
}

Card card_in(const Toml& value) {
  const bool is_none = value.text() == "0" || text::same_word(value.text(), "none");
  return is_none ? Card::none : record::card_named<Volume>(text::slug(value.text(), '-'));
}

void add_deck_keys(std::vector<Key>& keys) {
  keys.push_back(choice_key(
      "deck.scenario", text::names<Scenario>(),
      [](auto& s) -> auto& { return s.calendar.scenario; }));
  for (const auto& [name, least, most, member] :
       {std::tuple("winters", 2, 5, &Calendar::winters),
        {"winters_played", 0, 4, &Calendar::winters_played},
        {"events_played", 0, 70, &Calendar::events_played}}) {
    keys.push_back(number_key(
        fmt::format("deck.{}", name), least,
        most, [of = member](auto& s) -> auto& { return s.calendar.*of; }));
  }
  for (const auto& [name, member] :
       {std::pair("current", &Calendar::current), {"next", &Calendar::next}}) {
    keys.push_back(
        {fmt::format("deck.{}", name), Value::number,
         [of = member](State& s, const Toml& v) { s.calendar.*of = card_in(v); },
         [of = member](const State& s) { return std::to_string(number_of(s.calendar.*of)); }});
  }
  for (const auto& [name, member] :
       {std::pair("played", &Calendar::played), {"banned", &Calendar::banned}}) {
    const auto read = [of = member](State& s, const Toml& list) {
      (s.calendar.*of).reset();
      for (const Toml& item : list.items()) {
        const Card card = card_in(item);
        if (card == Card::none || card == Card::winter) {
          item.fail("list only Events; winters_played counts the Winters");
        }
        (s.calendar.*of).set(index(card));
      }
    };
    const auto write = [of = member](const State& s) {
      std::vector<std::string> numbers;
      for (std::size_t number = 1; number <= index(Card::last_event); ++number) {
        if ((s.calendar.*of)[number]) numbers.push_back(std::to_string(number));
      }
      return list_of(numbers);
    };
    keys.push_back({fmt::format("deck.{}", name), Value::list, read, write});
  }
  keys.push_back(yes_no_key(
      "deck.game_over", [](auto& s) -> auto& { return s.calendar.game_over; }));
}

void add_sequence_keys(std::vector<Key>& keys) {
  for (const auto& [name, member] : {std::pair("eligible", &Sequence::eligible),
                                     {"acted", &Sequence::acted},
                                     {"passed", &Sequence::passed},
                                     {"stay_eligible", &Sequence::stay_eligible},
                                     {"made_ineligible", &Sequence::made_ineligible}}) {
    const auto read = [of = member](State& s, const Toml& list) {
      s.sequence.*of = {};
      for (const Toml& item : list.items()) {
        s.sequence.*of |= static_cast<Faction>(item.choice(names_of(all_seats)));
      }
    };
    const auto write = [of = member](const State& s) {
      std::vector<std::string> words = names_of(s.sequence.*of);
      std::ranges::transform(words, words.begin(), in_quotes);
      return list_of(words);
    };
    keys.push_back({fmt::format("sequence.{}", name), Value::list, read, write});
  }
  static constexpr std::string_view openings[]{"none", "command-only", "command-and-special",
                                               "event"};
  keys.push_back(choice_key(
      "sequence.first_action", openings, [](auto& s) -> auto& { return s.sequence.opening; }));
}

// Such as "15-unshaded" and "8-shaded-belgae".
void read_capabilities(State& state, const Toml& list) {
  for (const Card card : capability_cards) state.remove_capability(card);
  for (const Toml& item : list.items()) {
    const std::string slug = text::slug(item.text(), '-');
    const std::vector<std::string_view> words = text::words_of(slug, "-");
    if (words.size() < 2 || words.size() > 3 || (words[1] != "shaded" && words[1] != "unshaded")) {
      item.fail(
          "write the card and its half, as in \"15-unshaded\", and any holder, as in "
          "\"8-shaded-belgae\"");
    }
    const Card card = record::card_named<Volume>(words[0]);
    const Half half = words[1] == "shaded" ? Half::shaded : Half::unshaded;
    const Faction holder = faction_named(words.back()).value_or(Faction::germans);
    if (!is_capability(card, half)) {
      item.fail(fmt::format("that half of card {} is no Capability (5.3)", words[0]));
    }
    if (state.capabilities.has(number_of(card))) {
      item.fail(fmt::format("card {} is listed twice", words[0]));
    }
    const FactionSet holders =
        card == Card::baggage_trains || card == Card::aquitani ? all_seats : gauls;
    if (has_holder(card, half) ? !holders.has(holder) : words.size() == 3) {
      item.fail(has_holder(card, half) ? "end it with the faction that holds the card: " +
                                             text::either(names_of(holders))
                                       : "no faction holds that card, so name none");
    }
    state.add_capability(card, half, words.size() == 3 ? holder : Faction::romans);
  }
}

std::string capabilities_text(const State& state) {
  std::vector<std::string> items;
  for (const Card card : capability_cards) {
    if (!state.capabilities.has(number_of(card))) continue;
    const bool is_held = has_holder(card, state.shaded(card) ? Half::shaded : Half::unshaded);
    items.push_back(fmt::format("\"{}-{}{}{}\"", number_of(card),
                                state.shaded(card) ? "shaded" : "unshaded", is_held ? "-" : "",
                                is_held ? name(state.holder(card)) : ""));
  }
  return list_of(items);
}

void add_region_keys(std::vector<Key>& keys, Region region) {
  const std::string table = fmt::format("regions.{}", name(region));
  keys.push_back({table, Value::word,
                  [=](State& s, const Toml& v) { read_contents(s, region, v.text()); },
                  [=](const State& s) { return in_quotes(contents_text(s, region)); }});
  keys.push_back({table + ".devastated", Value::yes_no, [=](State& s, const Toml& v) {
                    s.devastated = v.yes_no() ? s.devastated | region : s.devastated - region;
                  }});
  for (const Piece piece : counted_pieces) {
    const Faction owner = owner_of(piece);
    const Kind kind = kind_of(piece);
    const int most = force_pool[owner][light_kinds.has(kind) ? Kind::hidden : kind];
    keys.push_back({table + '.' + column_name(piece), Value::number, [=](State& s, const Toml& v) {
                      s.set(region, owner,
                            s.at(region, owner).only(all_kinds - kind) +
                                Forces(kind, v.integer(0, most)));
                    }});
  }
}

std::vector<Key> all_keys() {
  std::vector<Key> keys{choice_key(
      "senate", text::names<Senate>(), [](auto& s) -> auto& { return s.senate; })};
  for (const auto& [name, member] : {std::pair("firm", &State::firm),
                                     {"vercingetorix_waits", &State::vercingetorix_waits},
                                     {"gallia_togata", &State::gallia_togata},
                                     {"optimates", &State::optimates},
                                     {"lost_eagle", &State::lost_eagle},
                                     {"romans_with_aedui", &State::romans_with_aedui},
                                     {"arverni_with_belgae", &State::arverni_with_belgae}}) {
    keys.push_back(yes_no_key(
        name, [of = member](auto& s) -> auto& { return s.*of; }));
  }
  keys.push_back({"capabilities", Value::list, read_capabilities, capabilities_text});
  add_deck_keys(keys);
  add_sequence_keys(keys);
  for (const Faction f : all_seats) {
    keys.push_back(number_key(
        fmt::format("resources.{}", name(f)), 0,
        max_resources, [f](auto& s) -> auto& { return s.resources[f]; }));
  }
  for (const auto& [name, member] : {std::pair("fallen", &LegionBoxes::fallen),
                                     {"removed", &LegionBoxes::removed},
                                     {"waiting", &LegionBoxes::waiting}}) {
    keys.push_back(number_key(
        fmt::format("legions.{}", name), 0,
        12, [of = member](auto& s) -> auto& { return s.legions.*of; }));
  }
  keys.insert(keys.end(), {choice_key(
                               "circumvallation.region", text::names<Region>(),
                               [](auto& s) -> auto& { return s.circumvallation.region; }),
                           choice_key(
                               "circumvallation.faction", text::names<Faction>(),
                               [](auto& s) -> auto& { return s.circumvallation.faction; }),
                           number_key(
                               "circumvallation.warbands", 0, 35,
                               [](auto& s) -> auto& { return s.circumvallation.warbands; }),
                           yes_no_key(
                               "circumvallation.leader",
                               [](auto& s) -> auto& { return s.circumvallation.leader; })});
  for (const Region region : all_regions) add_region_keys(keys, region);
  for (const Tribe tribe : printed_tribes | Tribe::colony) {
    keys.push_back({fmt::format("tribes.{}", name(tribe)), Value::word,
                    [=](State& s, const Toml& v) { read_tribe(s, tribe, v.text()); }});
  }
  static const auto places = [] {
    std::vector<std::string_view> words(text::names<Region>().begin(), text::names<Region>().end());
    return words.emplace_back("available"), words;
  }();
  for (const Faction faction : {Faction::romans, Faction::arverni, Faction::belgae}) {
    const auto read = [=](State& s, const Toml& v) {
      const int place = v.choice({places.begin(), places.end()});
      put_leader(s, faction,
                 place < all_regions.size() ? std::optional(Region(place)) : std::nullopt);
    };
    keys.push_back({fmt::format("leaders.{}", name(faction)), Value::word, read, nullptr, places});
  }
  return keys;
}

}  // namespace

std::string column_name(Piece piece) {
  const Kind kind = kind_of(piece);
  const std::string noun = text::slug(kind_name(owner_of(piece), std::max(kind, Kind::hidden), 2));
  const bool is_plainly_roman = owner_of(piece) == Faction::romans && kind != Kind::ally;
  return (is_plainly_roman ? noun : fmt::format("{}_{}", name(owner_of(piece)), noun)) +
         (kind == Kind::scouted    ? "_scouted"
          : kind == Kind::revealed ? "_revealed"
                                   : "");
}

const std::vector<Key>& position_keys() {
  static const std::vector<Key> keys = all_keys();
  return keys;
}

const Key& key_named(std::string_view name) {
  const std::string wanted = text::slug(name);
  std::vector<std::string> known;
  for (const Key& key : position_keys()) {
    if (text::same_word(key.name, wanted) || text::same_word(key.name, "regions." + wanted)) {
      return key;
    }
    known.push_back(key.name);
  }
  throw InputError("unknown key" + text::did_you_mean(name, known));
}

}  // namespace coinsim::falling_sky
