// Table's account of a game, as what to do on a real board.
#include "coinsim/falling_sky/dialogue/table.h"

namespace coinsim::falling_sky {
namespace {

std::string note_text(const Note& note) {
  const std::string losses = text::counted(note.number, "Loss", "Losses");
  switch (note.kind) {
    case Note::Kind::battle:
      return fmt::format("{} in {}: the {} attack the {}",
                         note.battle->ambush                     ? "Ambush"
                         : note.battle->besiege != Besiege::none ? "Siege"
                                                                 : "Battle",
                         title(note.region), title(note.faction), title(note.other));
    case Note::Kind::retreat: return fmt::format("  The {} Retreat", title(note.faction));
    case Note::Kind::attack: return fmt::format("  The {} take {}", title(note.other), losses);
    case Note::Kind::counterattack:
      return fmt::format("  Counterattack: the {} take {}", title(note.other), losses);
    case Note::Kind::skirmish:
      return fmt::format("  Before the Battle, the {} take {}", title(note.other), losses);
    case Note::Kind::harassment:
      return fmt::format("The {} Harass the {} in {}, for {}", title(note.faction),
                         title(note.other), title(note.region), losses);
    default: return "The Aedui give the Romans 10 Resources (8.6.6)";
  }
}

// Tells a game in passages: a heading, what was moved and rolled, and then what else changed.
class Narrator : public Observer {
 public:
  Narrator(const State& shown, bool why, std::optional<Region> last_stop)
      : shown_(shown), why_(why), last_stop_(last_stop) {}

  void saw(const Step& step, const State& state) override {
    std::visit([&](const auto& kind) { this->add(kind, state); }, step);
  }

  void entered(Phase phase, std::optional<Faction> /*faction*/, const State& state) override {
    end_passage(state);
    if (phase == Phase::turn || phase == Phase::card_over) return;
    constexpr std::array phases{"Victory (6.1)", "Germans (6.2)", "Quarters (6.3)",
                                "Harvest (6.4)", "Senate (6.5)",  "Spring (6.6)"};
    text_ += fmt::format("{}\n", phases[index(phase) - index(Phase::victory_check)]);
    if (phase != Phase::victory_check) return;
    std::vector<std::string> parts;
    for (const Faction f : all_seats) {
      parts.push_back(fmt::format("{} {:+}", title(f), margins(state)[f]));
    }
    text_ += fmt::format("  Margins: {}\n", text::join(parts));
  }

  void noted(const Note& note, const State& state) override {
    if (note.kind == Note::Kind::risk) return;
    if (note.kind == Note::Kind::battle) add_changes(state);
    add_dice();
    body_ += "  " + note_text(note) + '\n';
  }

  std::string finish(const State& state) {
    end_passage(state);
    return text_;
  }

 private:
  struct Journey {
    Side group;
    Region from;
    Region to;
  };

  void add(const step::Turned& /*turned*/, const State& state) {
    end_passage(shown_);
    text_ += '\n' + Table::card_heading(state);
    on_deck_ = state.calendar.next;
  }

  void add(const step::OnDeck& shown, const State& /*state*/) {
    if (shown.card != on_deck_) {
      text_ += fmt::format("On deck: {}\n", record::card_name(shown.card));
    }
  }

  void add(const step::Adjusted& /*adjusted*/, const State& state) {
    end_passage(shown_);
    text_ += "Adjusted\n";
    end_passage(state);
  }

  void add(const step::Ordered& ordered, const State& state) {
    const Order& order = ordered.order;
    add_journey(state);
    if (order.verb == Verb::done) return;
    if (actor_ != ordered.faction || follows_event_) {
      // The flowchart boxes so far have led to this order.
      std::string boxes = std::exchange(boxes_, {});
      end_passage(state);
      boxes_ = std::move(boxes);
    }
    actor_ = ordered.faction;
    body_ += std::exchange(boxes_, {});
    follows_event_ = order.verb == Verb::unshaded || order.verb == Verb::shaded;
    const Card card = state.calendar.current;
    const std::string activity =
        follows_event_
            ? fmt::format(
                  "{}Event. {}",
                  has_shaded_half(card) ? fmt::format("{} ", word_for(order.verb)) : "",
                  summary_of(card, order.verb == Verb::shaded ? Half::shaded : Half::unshaded))
            : (order.owner == Faction::germans && order.verb != Verb::suborn ? "Germanic " : "") +
                  text::title_case(word_for(activity_of(order.verb)));
    if (std::ranges::count(activities_, activity) == 0) activities_.push_back(activity);

    const Faction owner = owner_in(ordered);
    const auto from = order.verb == Verb::onward ? last_stop_ : order.from;
    if (from) {
      journey_ = {{owner, order.pieces, order.borrowed, lender_to(owner)}, *from, *order.region};
    }
    if (from) left_from_ = state.at(*from, owner).total();
    if (order.verb == Verb::march || order.verb == Verb::onward) last_stop_ = order.region;
  }

  void add(const step::Answered& answered, const State& /*state*/) {
    if (answered.topic != Topic::agree || answered.answer == Answer::yes) return;
    body_ += fmt::format("  The {} do not agree\n", title(answered.faction));
  }

  void add(const step::Rolled& rolled, const State& /*state*/) { dice_.push_back(rolled.pips); }

  void add(const step::Reasoned& reasoned, const State& /*state*/) {
    if (why_) boxes_ += fmt::format("  # {}\n", reason_of(reasoned).text());
  }

  void add_dice() {
    if (!dice_.empty()) {
      body_ += fmt::format("    Rolled {}\n", fmt::join(std::exchange(dice_, {}), " "));
    }
  }

  // The last move is told once it has been made, since it may be refused. The changes then leave it
  // out.
  void add_journey(const State& state) {
    const auto journey = std::exchange(journey_, std::nullopt);
    if (!journey) return;
    const auto& [group, from, to] = *journey;
    if (group.own && state.at(from, group.faction).total() == left_from_) return;
    for (const auto& [faction, forces] :
         {std::pair(group.faction, group.own), std::pair(group.lender, group.borrowed)}) {
      const Forces there = shown_.at(from, faction);
      const Forces light = there.only(light_kinds);
      const Forces leaving = (there & forces) + (light - forces).first((forces - there).light());
      if (!forces || leaving.total() < forces.total()) continue;
      body_ += fmt::format("  Move {} from {} to {}{}\n", describe(faction, forces, &shown_, true),
                           title(from), title(to), leaving == forces ? "" : ", turning them over");
      for (const Region region : {from, to}) {
        if (!moved_in_.has(region)) controllers_[region] = shown_.controller(region);
        moved_in_ |= region;
      }
      shown_.set(from, faction, there - leaving);
      shown_.set(to, faction, shown_.at(to, faction) + forces);
    }
  }

  void add_changes(const State& state) {
    add_journey(state);
    add_dice();
    for (const Region region : std::exchange(moved_in_, {})) {
      const auto now = state.controller(region);
      if (now != controllers_[region] && now == shown_.controller(region)) {
        body_ += fmt::format("  {}: now {}\n", title(region), control_text(state, region));
      }
    }
    for (const std::string& change : changes(shown_, state)) body_ += "  " + text::wrap(change, 4);
    shown_ = state;
  }

  void end_passage(const State& state) {
    body_ += std::exchange(boxes_, {});
    add_changes(state);
    if (actor_) {
      text_ += text::wrap(fmt::format("{}: {}", title(*actor_), text::join(activities_)), 0);
    }
    text_ += std::exchange(body_, {});
    actor_.reset();
    activities_.clear();
    follows_event_ = false;
  }

  State shown_;
  bool why_;
  std::string text_;
  Card on_deck_ = Card::none;
  std::optional<Region> last_stop_;

  // The passage so far.
  std::optional<Faction> actor_;
  bool follows_event_ = false;
  std::vector<std::string> activities_;
  std::string boxes_;
  std::string body_;
  std::vector<int> dice_;
  std::optional<Journey> journey_;
  int left_from_ = 0;
  RegionSet moved_in_;
  PerRegion<std::optional<Faction>> controllers_;  // before those moves
};

}  // namespace

std::string Table::narrate(const GameHistory& before, const GameHistory& after, bool why) {
  const auto& action = before.pending().action;
  Narrator narrator(before.state(), why,
                    action ? std::optional(action->progress.group.region) : std::nullopt);
  after.watch(narrator, before.step_count());
  return narrator.finish(after.state());
}

std::string Table::card_heading(const State& state) {
  const Calendar& calendar = state.calendar;
  std::string lines = fmt::format(
      "== {} ({} BC)\n",
      calendar.current == Card::winter ? "Winter" : "Card " + record::card_name(calendar.current),
      calendar.year());
  if (calendar.current != Card::winter) {
    std::vector<std::string> order;
    for (const Faction faction : faction_order(calendar.current)) {
      order.push_back(title(faction) +
                      (state.sequence.eligible.has(faction) ? "" : " (Ineligible)"));
    }
    lines += fmt::format("Order: {}\n", text::join(order));
  }
  if (calendar.next == Card::none) return lines;
  return lines + fmt::format("On deck: {}{}\n", record::card_name(calendar.next),
                             calendar.is_frost() ? ", so this card has Frost" : "");
}

}  // namespace coinsim::falling_sky
