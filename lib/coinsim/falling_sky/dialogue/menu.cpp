// Table's menus: what each choice is called, and the note beside it.
#include "coinsim/falling_sky/dialogue/table.h"

namespace coinsim::falling_sky {
namespace {

using dialogue::first_difference;
using dialogue::notes;
using dialogue::order_of;

constexpr EnumMap<Verb, std::string_view, index(Verb::done) + 1> verb_notes{
    "take Resources and stay Eligible",
    "",
    "",
    "place Auxilia or an Ally",
    "place Warbands, an Ally or a Citadel",
    "move a group, which goes Hidden",
    "Forage, and Disperse Tribes",
    "Reveal Warbands for Resources",
    "fight",
    "a Battle that first removes an Ally or Citadel",
    "a Battle with no Retreat, rolls or Counterattack",
    "place a Fort or an Ally",
    "move Auxilia",
    "turn an enemy piece into yours",
    "starve armies",
    "gain Resources along Supply Lines",
    "pay to place or remove pieces",
    "get help from the Germans",
    "drive enemies off",
    "March in place, to go Hidden",
    "the group that just Marched goes on",
    "pay for a Battle now, and fight it after the Special Ability",
    "Build, to remove an enemy Ally",
    "Scout, to Reveal Warbands",
    "use your ally's pieces (card 38)",
    "move pieces",
    "place Vercingetorix",
    "take your own piece off the map",
    "give Resources",
    "ask a player for Resources",
    "give no more orders"};

enum Facet {
  verb_facet,
  origin_facet,
  region_facet,
  target_facet,
  owner_facet,
  tribe_facet,
  first_kind
};

// The Leader is asked about first, and Scouted Warbands last.
Kind kind_at(int facet) {
  return static_cast<Kind>(index(Kind::fort) - (facet - first_kind) % all_kinds.size());
}
bool is_borrowed(int facet) { return facet >= first_kind + all_kinds.size(); }

std::string in_brief(const State& state, Region region) {
  const std::vector<std::string> contents = contents_of(state, region);
  return contents.empty() ? "empty" : text::join(contents, ", ");
}

std::string cost_text(const Action& action, const std::vector<Move>& moves) {
  int least = max_resources;
  int most = 0;
  for (const Move& move : moves) {
    const int cost = action.check(order_of(move)).cost;
    least = std::min(least, cost);
    most = std::max(most, cost);
  }
  return most == 0
             ? ""
             : fmt::format("costs {}{}", least, most > least ? fmt::format(" to {}", most) : "");
}

std::string verb_note(const Action& action, Verb verb) {
  if (verb == Verb::unshaded || verb == Verb::shaded) {
    return "Event: " +
           std::string(summary_of(action.state.calendar.current,
                                  verb == Verb::shaded ? Half::shaded : Half::unshaded));
  }
  return (all_specials.has(activity_of(verb)) ? "Special: " : "") + std::string(verb_notes[verb]);
}

// The pieces that each side loses on average, if it takes its Losses as a non-player does.
std::pair<double, double> mean_losses(Battle battle, Retreat retreat) {
  battle.retreat = retreat;
  std::pair<double, double> lost;
  for (const Outcome& outcome : outcomes(battle)) {
    lost.first += outcome.chance * outcome.attacker.pieces();
    lost.second += outcome.chance * outcome.defender.pieces();
  }
  return lost;
}

// Nothing for a Battle that an Event changes in more than its sums.
std::string battle_note(const Action& action, const Order& order) {
  const BattleTerms& terms = action.terms.battle;
  const Battle battle =
      battle_for(action.state, attack_of(action, *order.region, *order.target, order.verb), terms,
                 action.progress.used);
  if (terms.legion_first || terms.from_cover || terms.sums.extra_losses > 0 ||
      !why_impossible(battle).empty()) {
    return {};
  }
  const auto [own, theirs] = mean_losses(battle, Retreat::no);
  return fmt::format("if they stand, they lose {:.1f} pieces and you {:.1f}", theirs, own);
}

bool is_battle(Verb verb) { return verb == Verb::battle || battle_specials.has(verb); }

}  // namespace

int Table::value_of(const Order& order, int facet) {
  const auto place = [](auto value) { return value ? static_cast<int>(*value) : -1; };
  switch (facet) {
    case verb_facet: return static_cast<int>(order.verb);
    case origin_facet: return place(order.from);
    case region_facet: return place(order.region);
    case target_facet: return place(order.target);
    case owner_facet: return place(order.owner);
    case tribe_facet: return place(order.tribe);
    default: return (is_borrowed(facet) ? order.borrowed : order.pieces)[kind_at(facet)];
  }
}

bool Table::is_count(int facet) { return facet >= first_kind && facet < facets; }

std::string Table::question_among(const Moves& moves) {
  const int facet = first_difference(moves);
  if (facet < first_kind) {
    return std::array{
        "Which?", "From where?", "Where?", "Against whom?", "Whose pieces?", "Which?"}[facet];
  }
  const Faction owner = owner_in(std::get<step::Ordered>(step_of(moves.front())));
  return kind_at(facet) == Kind::leader
             ? "With the Leader?"
             : fmt::format("How many {}?", kind_name(is_borrowed(facet) ? lender_to(owner) : owner,
                                                     kind_at(facet), 2, is_borrowed(facet)));
}

// What the orders have in common, and then dots if there is more to choose.
std::string Table::shared_text(const Moves& moves) {
  const int open = first_difference(moves);
  auto ordered = std::get<step::Ordered>(step_of(moves.front()));
  Order& order = ordered.order;
  if (open <= origin_facet) order.from.reset();
  if (open <= region_facet) order.region.reset();
  if (open <= target_facet) order.target.reset();
  if (open <= owner_facet) order.owner.reset();
  if (open <= tribe_facet) order.tribe.reset();
  for (int facet = std::max<int>(open, first_kind); facet < facets; ++facet) {
    Forces& forces = is_borrowed(facet) ? order.borrowed : order.pieces;
    forces = forces.only(all_kinds - kind_at(facet));
  }
  return order_text(ordered) + (open == facets ? "" : " ...");
}

std::string Table::order_note(const GameHistory& history, const Moves& moves, int facet,
                              bool is_idle) {
  const Action& action = *history.pending().action;
  const Order order = order_of(moves.front());
  const int place = facet == origin_facet || facet == region_facet ? value_of(order, facet) : -1;
  const bool has_odds = is_battle(order.verb) && moves.size() == 1;
  const int yield = order.verb == Verb::trade && moves.size() == 1
                        ? trade_yield(action, order, all_factions - action.progress.consent.refused)
                        : -1;
  return notes(
      {facet == verb_facet || order.verb <= Verb::shaded ? verb_note(action, order.verb) : "",
       cost_text(action, moves), is_idle ? "does nothing" : "",
       has_odds ? battle_note(action, order) : "", yield >= 0 ? fmt::format("up to {}", yield) : "",
       place >= 0 && !has_odds ? in_brief(action.state, Region(place)) : ""});
}

std::string Table::answer_note(const GameHistory& history, const step::Answered& answered) {
  const State& state = history.state();
  if (answered.answer == Answer::none) {
    return answered.topic == Topic::refuge ? "they are removed" : "";
  }
  if (const auto& battle = history.pending().game.retreat_from;
      battle && why_impossible(*battle).empty()) {
    const auto [theirs, own] =
        mean_losses(*battle, answered.answer == Answer::yes ? Retreat::yes : Retreat::no);
    return fmt::format("on average you lose {:.1f} pieces, and they {:.1f}", own, theirs);
  }
  switch (domain_of(answered.topic)) {
    case Domain::region: return in_brief(state, static_cast<Region>(answered.answer));
    case Domain::tribe: {
      const auto tribe = static_cast<Tribe>(answered.answer);
      return fmt::format("{}, in {}: {}", tribe_name(tribe), title(state.region_of(tribe)),
                         tribe_status(state, tribe));
    }
    case Domain::capability: {
      const Card card = capability_cards[index(answered.answer)];
      return fmt::format("{}. {}", title(card),
                         summary_of(card, state.shaded(card) ? Half::shaded : Half::unshaded));
    }
    default: return {};
  }
}

std::string Table::battles_on_offer(const GameHistory& history) {
  std::string lines;
  for (const Move& move : history.pending().action
                              ? legal_moves(history, {battle_specials | Verb::battle})
                              : Moves{}) {
    lines += fmt::format("{}: {}\n", move.text(),
                         battle_note(*history.pending().action, order_of(move)));
  }
  return lines.empty() ? "No Battle is on offer now.\n"
                       : lines +
                             "These are exact averages, if each side takes its Losses as a "
                             "non-player does.\n";
}

}  // namespace coinsim::falling_sky
