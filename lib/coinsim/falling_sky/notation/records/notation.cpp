#include "coinsim/falling_sky/notation/records/notation.h"

namespace coinsim::falling_sky {
namespace {

using record::Words;

// The parts that an order may have.
enum class Part : std::uint8_t { region, origin, target, pieces, tribe, owner, borrowed };
using Parts = EnumSet<Part, std::uint8_t>;

struct VerbWords {
  std::string_view word;
  Parts needs;
  Parts may_have;
  std::string_view example;
};

constexpr EnumMap<Verb, VerbWords, index(Verb::done) + 1> verb_words = [] {
  using enum Part;
  constexpr Parts group{pieces, owner, borrowed};
  return EnumMap<Verb, VerbWords, index(Verb::done) + 1>{
      {{"pass"},
       {"unshaded"},
       {"shaded"},
       {"recruit", region, group | tribe, "provincia 3 auxilia"},
       {"rally", region, group | tribe, "morini ally at menapii"},
       {"march", {region, origin}, group, "aedui from provincia leader, 4 legions"},
       {"seize", region, {}, "mandubii"},
       {"raid", region, group | target, "nervii against romans 2 warbands"},
       {"battle", {region, target}, {}, "nervii against belgae"},
       {"besiege", {region, target}, {}, "arverni against arverni"},
       {"ambush", {region, target}, {}, "nervii against romans"},
       {"build", {region, pieces}, tribe, "mandubii fort"},
       {"scout", {region, origin, pieces}, {}, "aedui from provincia 2 auxilia"},
       {"entreat", {region, target, pieces}, tribe, "mandubii against aedui 1 warband"},
       {"devastate", region, {}, "mandubii"},
       {"trade", {}, region},
       {"suborn", {region, pieces}, {target, owner, tribe}, "sequani ally at helvetii"},
       {"enlist", {}, region},
       {"rampage", {region, target, pieces}, {}, "morini against romans 2 warbands"},
       {"hide", region, {}, "nervii"},
       {"onward", region, group, "mandubii leader, 4 legions"},
       {"declare", region, {}, "mandubii"},
       {"subdue", {region, tribe}, {}, "mandubii at senones"},
       {"reveal", {region, pieces}, {}, "mandubii 2 auxilia"},
       {"borrow", region, {}, "mandubii"},
       {"move", {region, origin, pieces}, {}, "provincia from aedui 2 legions"},
       {"enter", region, {}, "arverni"},
       {"disband", {region, pieces}, {tribe, borrowed}, "veneti 1 warband"},
       {"give", target, {}, "romans"},
       {"request", target, {}, "aedui"},
       {"done"}}};
}();

struct TopicWords {
  std::string_view word;
  Domain domain;
  std::string_view rule;
  const char* meaning;
};

constexpr TopicWords topic_words[]{
    {"select", Domain::region, "5.1", "which Region"},
    {"send", Domain::region, "5.1, 6.2.2", "where the pieces go"},
    {"refuge", Domain::region, "3.2.4", "where the Retreat goes"},
    {"leader", Domain::region, "6.6", "where the Leader is placed"},
    {"tribe", Domain::tribe, "5.1", "which Tribe"},
    {"disperse", Domain::tribe, "3.2.3", "a Tribe to Disperse"},
    {"take", Domain::tribe, "4.2.3", "which Ally or Citadel the siege takes"},
    {"forfeit", Domain::tribe, "3.2.4", "which Ally is lost"},
    {"place", Domain::piece, "5.1", "which piece to place"},
    {"remove", Domain::piece, "5.1", "which piece to remove"},
    {"lose", Domain::piece, "3.2.4", "which piece takes the Loss"},
    {"mark", Domain::piece, "4.2.2", "which Warbands are Scouted"},
    {"target", Domain::faction, "5.1", "the faction that is struck"},
    {"favour", Domain::faction, "5.1", "the faction that the Event helps"},
    {"pay", Domain::faction, "1.5.2", "a faction to give Resources to"},
    {"capability", Domain::capability, "5.3", "which Capability goes"},
    {"option", Domain::number, "5.1", "which of the Event's alternatives"},
    {"count", Domain::number, "5.1", "how many"},
    {"amount", Domain::number, "1.5.2", "how many Resources"},
    {"stay", Domain::number, "3.2.4", "how many Hidden Warbands stay"},
    {"keep", Domain::number, "6.3.3", "how many stay without a roll"},
    {"retreat", Domain::yes_no, "3.2.4", "whether to Retreat"},
    {"remain", Domain::yes_no, "3.2.4", "whether the Leader stays"},
    {"harass", Domain::yes_no, "3.2.2", "whether to Harass"},
    {"agree", Domain::yes_no, "1.5.2", "whether to agree"},
    {"proceed", Domain::yes_no, "1.5.2", "whether to go on without that agreement"},
    {"use", Domain::yes_no, "5.1, 5.3", "whether to use the card"}};
static_assert(std::size(topic_words) == index(Topic::use) + 1);

// "leader, 4 legions, 2 revealed-auxilia"
std::string pieces_text(Faction owner, Forces forces) {
  std::vector<std::string> phrases;
  const std::string all = describe(owner, forces);
  for (const std::string_view phrase : text::words_of(all, ",")) {
    const std::size_t noun = text::to_number(phrase.substr(0, 1)) ? phrase.find(' ') + 1 : 0;
    phrases.push_back(std::string(phrase.substr(0, noun)) + text::slug(phrase.substr(noun), '-'));
  }
  return text::join(phrases);
}

Faction read_faction(Words& words) {
  return words.name("faction", faction_named, [] { return names_of(all_factions); });
}

Tribe read_tribe(Words& words) {
  return words.name("Tribe", tribe_named, [] { return names_of(printed_tribes); });
}

void read_pieces(Words& words, Forces& forces) {
  const int count = text::to_number(words.peek()) ? words.number(0, 35) : 1;
  const Kind kind = words.name("piece", noun_named, all_nouns).kind;
  if (forces[kind] > 0) throw InputError("the same pieces are counted twice");
  forces += Forces(kind, count);
}

// Where there is only one that it could be, the Tribe goes without saying, and so does a Tribe's
// Region.
void fill_in(Order& order) {
  if (!order.region && order.tribe && order.tribe != Tribe::colony) {
    order.region = Board().region_of(*order.tribe);
  }
  if (!order.region || order.tribe ||
      (!order.pieces.only(tribal_kinds) && order.verb != Verb::subdue)) {
    return;
  }
  const TribeSet tribes =
      printed_tribes_of[*order.region] & (order.pieces == Kind::citadel ? cities : printed_tribes);
  if (tribes.size() == 1) order.tribe = tribes.front();
}

Parts parts_of(const Order& order) {
  const bool has[]{!!order.region, !!order.from,  !!order.target,  !!order.pieces,
                   !!order.tribe,  !!order.owner, !!order.borrowed};
  return those(Parts::range(Part::region, Part::borrowed),
               [&](Part part) { return has[index(part)]; });
}

}  // namespace

std::string_view word_for(Verb verb) { return verb_words[verb].word; }
std::string_view word_for(Topic topic) { return topic_words[index(topic)].word; }
Domain domain_of(Topic topic) { return topic_words[index(topic)].domain; }

Cited meaning_of(Topic topic) {
  return {topic_words[index(topic)].rule, topic_words[index(topic)].meaning};
}

Faction owner_in(const step::Ordered& ordered) {
  const Order& order = ordered.order;
  const bool names_enemys = order.verb == Verb::entreat || order.verb == Verb::suborn;
  return names_enemys && order.target ? *order.target : order.owner.value_or(ordered.faction);
}

std::string order_text(const step::Ordered& ordered) {
  const Order& order = ordered.order;
  const Faction owner = owner_in(ordered);
  const bool is_transfer = order.verb == Verb::give || order.verb == Verb::request;
  std::string text(word_for(order.verb));
  if (order.region) text += fmt::format(" {}", name(*order.region));
  if (order.from) text += fmt::format(" from {}", name(*order.from));
  if (order.target) {
    text += fmt::format(" {}{}", is_transfer ? "" : "against ", name(*order.target));
  }
  if (order.owner) text += fmt::format(" for {}", name(*order.owner));
  if (order.pieces) text += ' ' + pieces_text(owner, order.pieces);
  if (order.tribe) text += fmt::format(" at {}", name(*order.tribe));
  return order.borrowed ? text + " with " + pieces_text(lender_to(owner), order.borrowed) : text;
}

std::string answer_text(Topic topic, Answer answer) {
  if (answer == Answer::none) return "none";
  const auto piece = static_cast<Piece>(answer);
  switch (domain_of(topic)) {
    case Domain::region: return std::string(name(static_cast<Region>(answer)));
    case Domain::tribe: return std::string(name(static_cast<Tribe>(answer)));
    case Domain::piece: return text::slug(kind_name(owner_of(piece), kind_of(piece), 1, true), '-');
    case Domain::faction: return std::string(name(static_cast<Faction>(answer)));
    case Domain::capability: return std::to_string(number_of(capability_cards[index(answer)]));
    case Domain::number: return std::to_string(index(answer));
    default: return answer == Answer::yes ? "yes" : "no";
  }
}

std::string_view activity_word(const step::Ordered& ordered) {
  const Verb activity = activity_of(ordered.order.verb);
  return activity < Verb::hide ? word_for(activity) : "";
}

Order read_order(Verb verb, Words& words) {
  const VerbWords& shape = verb_words[verb];
  Order order{verb};
  for (Forces* forces = &order.pieces; !words.empty() && shape.needs | shape.may_have;) {
    if (!order.from && shape.needs.has(Part::origin) && words.skip("from")) {
      order.from = words.one_of(all_regions, "Region");
    } else if (!order.owner && words.skip("for")) {
      order.owner = read_faction(words);
    } else if (!order.tribe && words.skip("at")) {
      order.tribe = read_tribe(words);
    } else if (words.skip("with")) {
      forces = &order.borrowed;
    } else if (!order.target &&
               (words.skip("against") || shape.needs == Part::target ||
                (order.region && shape.needs.has(Part::target) && faction_named(words.peek())))) {
      if (!words.skip("to")) words.skip("from");
      order.target = read_faction(words);
    } else if (!order.region && !text::to_number(words.peek()) && !noun_named(words.peek())) {
      words.skip("to");
      order.region = words.one_of(all_regions, "Region");
    } else {
      read_pieces(words, *forces);
    }
  }
  fill_in(order);
  if (shape.needs - parts_of(order) || parts_of(order) - shape.needs - shape.may_have) {
    throw InputError(fmt::format("write it like \"{}{}{}\"", shape.word,
                                 shape.example.empty() ? "" : " ", shape.example));
  }
  return order;
}

Answer read_answer(Topic topic, Words& words) {
  const Domain domain = domain_of(topic);
  if (domain < Domain::capability && words.skip("none")) return Answer::none;
  switch (domain) {
    case Domain::region: return answer_of(words.one_of(all_regions, "Region"));
    case Domain::tribe: return answer_of(read_tribe(words));
    case Domain::faction: return answer_of(read_faction(words));
    case Domain::number: return answer_of(words.number(0, max_resources));
    case Domain::piece: {
      const Noun noun = words.name("piece", noun_named, all_nouns);
      if (!noun.owner) throw InputError("say whose piece it is, as in \"belgic-warband\"");
      return answer_of(piece_of(*noun.owner, noun.kind));
    }
    case Domain::capability: {
      const auto* card =
          std::ranges::find(capability_cards, Card(words.number(1, number_of(Card::last_event))));
      if (card == capability_cards.end()) throw InputError("5.3: that card is no Capability");
      return answer_of(card - capability_cards.begin());
    }
    default: return answer_of(words.skip("yes") || !words.skip("no"));
  }
}

Volume::Notation::OrderBytes Volume::Notation::pack(const Order& order) {
  const auto byte = [](auto value) -> std::uint8_t { return value ? index(*value) + 1 : 0; };
  return {.names = {byte(order.region), byte(order.target), byte(order.from), byte(order.tribe),
                    byte(order.owner)},
          .pieces = std::bit_cast<std::array<std::uint8_t, 8>>(order.pieces),
          .borrowed = std::bit_cast<std::array<std::uint8_t, 8>>(order.borrowed)};
}

Order Volume::Notation::unpack(Verb verb, const OrderBytes& bytes) {
  Order order{.verb = verb,
              .pieces = std::bit_cast<Forces>(bytes.pieces),
              .borrowed = std::bit_cast<Forces>(bytes.borrowed)};
  const auto take = [&]<class Value>(std::optional<Value>& value, std::size_t at) {
    if (bytes.names[at] > 0) value = static_cast<Value>(bytes.names[at] - 1);
  };
  take(order.region, 0);
  take(order.target, 1);
  take(order.from, 2);
  take(order.tribe, 3);
  take(order.owner, 4);
  return order;
}

}  // namespace coinsim::falling_sky
