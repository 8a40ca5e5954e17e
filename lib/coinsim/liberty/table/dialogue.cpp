#include "coinsim/liberty/table/dialogue.h"

#include <fmt/core.h>

#include "coinsim/liberty/records/recorder.h"
#include "coinsim/liberty/session/dealer.h"
#include "coinsim/liberty/table/abbreviations.h"
#include "coinsim/liberty/table/battles.h"
#include "coinsim/liberty/table/counsel.h"
#include "coinsim/liberty/table/narrator.h"
#include "coinsim/liberty/table/situation.h"
#include "coinsim/liberty/table/umpire.h"
#include "coinsim/liberty/words/board.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view help_text =
    R"(Type the number of a listed choice, or steps as in a record, parted by semicolons:
  muster new-york 6 regulars, 2 tories; reward new-york 2; done
Words may be cut short (mus ny 6 reg), and Tab finishes them.
  56 84             the card to play and the one on deck; later only the new one on deck
  1 3 2             the dice that you rolled
  ?                 what is legal, narrowed by any words before it, as in: march boston ?
  back              the menu before this one
  auto              let quick make this one choice, or roll or deal it
  hint, hint more   the best turns, after a short search or a long one; Ctrl-C cuts it short
  odds              each faction's chance to win
  battle?           the odds of the Battles on offer
  stroke, treaty    pre-empt the card, until a person has given an order on it
  show, history     the board; the game so far
  why               the last moves again, with the non-players' flowchart boxes
  undo              take back the last thing typed, and all that followed from it
  adjust KEY=VALUE  make the position match the table, as in: adjust spaces.boston.tories=2
  help, quit        the game is saved after every step
)";

std::string seats_text(const Heading& heading) {
  std::vector<std::string> seats;
  for (const Faction faction : all_factions) {
    const auto player = player_of(heading, faction);
    seats.push_back(fmt::format("{} {}", title(faction), player ? name(*player) : "human"));
  }
  return fmt::format("{}.\nCards: {}. Dice: {}.{} Type help for the commands.\n", text::join(seats),
                     heading.deals_cards ? "dealt" : "table",
                     heading.rolls_dice ? "rolled" : "table",
                     heading.solo == Solo::no ? "" : " One-Player Victory (8.8) applies.");
}

std::string history_text(const Course& course) {
  std::string lines;
  for (const Leg* leg : course.legs()) {
    if (!leg->adjustment.empty()) lines += fmt::format("adjust {}\n", leg->adjustment);
    lines += steps_text(leg->steps);
  }
  return lines.empty() ? "Nothing has been played yet.\n" : lines;
}

// Between cards there is no menu to carry this.
std::string offers_text(const Course& course) {
  std::string lines;
  for (const Course& offer : declined_offers(course)) {
    const Question& question = *offer.stop().question;
    lines += fmt::format("(\"{}: {}\" would still pre-empt that card.)\n", name(question.faction),
                         word_for(question.topic));
  }
  return lines;
}

class Dialogue {
 public:
  Dialogue(const Course& course, GameFile& file, io::Console& console, bool why)
      : course_(course), file_(file), console_(console), why_(why) {}

  void run() {
    const Course found = course_;
    save(course_);
    console_.write(seats_text(course_.heading()));
    if (found.state().calendar.current != Card::none) {
      console_.write('\n' + card_heading(found.state()));
    }
    // With no person in a seat this is the whole game, so it is saved and told card by card.
    Course told = found;
    const auto catch_up = [&] {
      save(course_);
      tell(std::exchange(told, course_));
    };
    run_on(course_, catch_up);
    settle(course_);
    catch_up();
    ask();
    // A game that was over already stays open, so that its end can be looked at or taken back.
    for (bool was_over = found.ending().has_value(); !quit_ && (was_over || !course_.ending());) {
      const auto line = console_.read(prompt_for(course_.stop()),
                                      [&](std::string_view start) { return complete(start); });
      if (!line) break;
      hear(*line);
      was_over = was_over && course_.ending();
    }
    console_.write(fmt::format("The game is saved in {}.\n", file_.path()));
  }

 private:
  using Command = std::pair<std::string_view, void (*)(Dialogue&)>;

  static std::span<const Command> commands() {
    static constexpr Command all[]{
        {"auto", [](Dialogue& d) { d.play(&Umpire::take_auto); }},
        {"back", [](Dialogue& d) { d.back(); }},
        {"battle?", [](Dialogue& d) { d.console_.write(battles_on_offer(d.course_)); }},
        {"help", [](Dialogue& d) { d.console_.write(help_text); }},
        {"hint", [](Dialogue& d) { d.hint(HintLength::brief); }},
        {"history", [](Dialogue& d) { d.console_.write(history_text(d.course_)); }},
        {"odds", [](Dialogue& d) { d.console_.write(odds_text(d.course_)); }},
        {"quit", [](Dialogue& d) { d.quit_ = true; }},
        {"show", [](Dialogue& d) { d.console_.write(board_text(d.course_.state())); }},
        {"undo", [](Dialogue& d) { d.undo(); }},
        {"why", [](Dialogue& d) { d.explain(); }}};
    return all;
  }
  static Typed command_words() {
    Typed words;
    for (const auto& [word, action] : commands()) words.emplace_back(word);
    return words;
  }

  void hear(const std::string& typed) {
    try {
      if (typed.size() > io::Console::longest_line) {
        throw InputError(fmt::format("a line may have {} characters at most",
                                     text::with_commas(io::Console::longest_line)));
      }
      const std::string tidied = text::tidy(typed);
      const std::string_view line =
          text::trim(std::string_view(tidied).substr(0, tidied.find('#')));
      if (!line.empty()) {
        obey(line);
      } else if (text::trim(tidied).empty() && at_offer(course_.stop())) {
        play(&Umpire::go_on);
      }
    } catch (const RefusedStep& refused) {
      refuse(refused);
    } catch (const InputError& error) {
      console_.write(fmt::format("Not done: {}\n", error.what()));
    }
  }

  void obey(std::string_view line) {
    const Typed words = typed_words(line);
    if (words.empty()) return;
    if (words == Typed{"hint", "more"}) return hint(HintLength::full);
    if (const Command* command = command_named(line)) return command->second(*this);
    if (line.find('?') != std::string_view::npos) return list(line);
    for (const Menu* menu : {&menus_.back(), &suggestions_}) {
      const auto item = std::ranges::find(*menu, words.front(), &MenuItem::key);
      if (words.size() == 1 && item != menu->end()) return pick(MenuItem(*item));
    }
    if (text::to_number(line) && course_.stop().faction()) {
      throw InputError(fmt::format("{} is not on the list; type ? to see it", text::quote(line)));
    }
    if (is_heading(words.front())) {
      return console_.write(
          "That line of a record is settled when the game starts, so it is passed over.\n");
    }
    if (course_.stop().kind == Stop::Kind::on_deck) return begin_winter(line, words.front());
    play([&](Umpire& umpire) { umpire.take(line); });
  }

  // A record names the Event behind Winter Quarters only after the Round's steps, which need it
  // (6.5.1). So they wait for it.
  void begin_winter(std::string_view line, std::string_view first_word) {
    if (first_word != "card" && first_word != "next" && is_notation(line)) {
      waiting_.emplace_back(line);
      return console_.write("That waits, unsaved, until you name the Event, as in \"next 54\".\n");
    }
    if (first_word == "card" && !waiting_.empty()) {
      play([&](Umpire& umpire) { umpire.take(line.substr(0, line.find(';'))); });
      waiting_.emplace_back(line);
    } else {
      play([&](Umpire& umpire) { umpire.take(line); });
    }
    for (const std::string& waited : std::exchange(waiting_, {})) {
      console_.write(prompt_for(course_.stop()) + waited + '\n');
      hear(waited);
    }
  }

  static bool is_heading(std::string_view word) {
    return std::ranges::count(std::array{"format", "position", "non-players", "solo", "plays",
                                         "seed", "dealt", "ends"},
                              word) > 0;
  }

  // A command may be cut short, unless a step or a choice could be meant.
  const Command* command_named(std::string_view line) const {
    const std::string word = text::join(typed_words(line), " ");
    const auto is_started = [&](std::string_view other) { return other.starts_with(word); };
    const auto whole =
        std::ranges::find(commands(), word == "exit" ? "quit" : word, &Command::first);
    if (whole != commands().end()) return &*whole;
    if (word.size() < 2 || std::ranges::count_if(commands(), is_started, &Command::first) != 1 ||
        std::ranges::any_of(step_words(), is_started) || !moves_with(course_, {word}).empty()) {
      return nullptr;
    }
    return &*std::ranges::find_if(commands(), is_started, &Command::first);
  }

  void pick(const MenuItem& item) {
    if (item.moves.empty()) return play([&](Umpire& umpire) { umpire.take(item.line); });
    if (item.moves.size() == 1) {
      return play([&](Umpire& umpire) { umpire.take(item.moves.front()); });
    }
    menus_.push_back(grouped_menu(course_, item.moves));
    console_.write(question_among(item.moves) + '\n' + menu_text(menus_.back()));
    in_submenu_ = true;
  }

  void back() {
    if (menus_.size() > 1) menus_.pop_back();
    in_submenu_ = in_submenu_ && menus_.size() > 1;
    console_.write(menus_.size() > 1 ? "" : situation(course_));
    console_.write(menu_text(menus_.back()));
  }

  void list(std::string_view line) {
    constexpr std::size_t screenful = 40;
    std::string narrowing(line);
    std::erase(narrowing, '?');
    const Typed words = typed_words(narrowing);
    if (words.empty() && course_.stop().faction()) return ask();
    const std::vector<Move> moves = moves_with(course_, words);
    if (moves.empty()) {
      console_.write(words.empty() ? "" : "Nothing legal has those words.\n");
      return console_.write(situation(course_));
    }
    const Menu menu =
        moves.size() > screenful ? grouped_menu(course_, moves) : flat_menu(course_, moves);
    console_.write(menu_text(menu));
    if (course_.stop().faction()) menus_.push_back(menu);
  }

  void refuse(const RefusedStep& refused) {
    const Typed words = typed_words(refused.step);
    const std::string command =
        words.size() == 1 ? text::closest(words.front(), command_words()) : "";
    const bool is_unknown = std::string_view(refused.what()).ends_with("is no step of a record");
    console_.write(fmt::format(
        "Not done: {}{}\n", refused.what(),
        is_unknown
            ? command.empty() ? "; type ? or help" : fmt::format("; did you mean '{}'?", command)
            : ""));
    if (!refused.course.stop().faction()) return;
    const Menu nearest = flat_menu(refused.course, nearest_moves(refused.course, refused.step));
    if (nearest.empty()) return;
    if (refused.course.step_count() == course_.step_count()) {
      suggestions_ = lettered(nearest);
      return console_.write("The nearest legal choices:\n" + menu_text(suggestions_));
    }
    console_.write(
        fmt::format("None of the line is played. In place of {}, these would be legal:\n",
                    text::quote(refused.step)));
    for (const MenuItem& item : nearest) console_.write(fmt::format("      {}\n", item.label));
  }

  void hint(HintLength length) {
    if (!course_.stop().faction()) throw InputError("no faction has a choice just now");
    const sim::InterruptScope scope;
    console_.write("Thinking; Ctrl-C cuts it short.\n");
    Hint hint = hint_for(course_, length);
    console_.write(hint.text);
    suggestions_ = std::move(hint.turns);
  }

  void play(const std::function<void(Umpire&)>& take) {
    Umpire umpire(course_);
    take(umpire);
    if (record_text(umpire.course()) == record_text(course_)) {
      return console_.write(situation(course_));
    }
    save(umpire.course());
    console_.write(umpire.remark());
    earlier_.push_back(std::exchange(course_, umpire.course()));
    if (umpire.start().step_count() < earlier_.back().step_count()) {
      put_back(earlier_.back(), umpire.start());
    }
    tell(umpire.start());
    ask();
  }

  void undo() {
    if (in_submenu_) return back();
    if (!waiting_.empty()) {
      waiting_.pop_back();
      return console_.write("Taken back.\n");
    }
    const auto then = earlier_.empty() ? before_last_typed(course_) : earlier_.back();
    if (!then) throw InputError("there is nothing to take back");
    save(*then);
    if (!earlier_.empty()) earlier_.pop_back();
    const Course undone = std::exchange(course_, *then);
    console_.write("Taken back.\n");
    put_back(undone, course_);
    const Calendar& calendar = course_.state().calendar;
    if (calendar.current != Card::none && calendar.current != undone.state().calendar.current) {
      console_.write('\n' + card_heading(course_.state()));
    }
    ask();
  }

  void put_back(const Course& from, const Course& to) {
    const std::string lines = change_lines(from.state(), to.state());
    if (!lines.empty()) console_.write("Put the board back:\n" + lines);
  }

  void explain() {
    console_.write(with_boxes_.empty() ? "No non-player has moved since the game was opened.\n"
                                       : with_boxes_);
  }

  void save(const Course& course) {
    if (const auto copy = file_.save(course)) {
      console_.write(
          fmt::format("{} had been written by hand, so it is kept as {}.\n", file_.path(), *copy));
    }
  }

  void tell(const Course& since) {
    if (since.step_count() < course_.step_count()) {
      const std::string plain = narrate(since, course_);
      const std::string full = narrate(since, course_, true);
      if (full != plain) with_boxes_ = full;
      console_.write(why_ ? full : plain);
    }
  }

  void ask() {
    menus_ = {main_menu(course_)};
    suggestions_.clear();
    in_submenu_ = false;
    console_.write('\n' + (course_.stop().kind == Stop::Kind::card ? offers_text(course_) : "") +
                   situation(course_) + menu_text(menus_.back()));
  }

  Typed complete(std::string_view line) const {
    const std::size_t last = line.rfind(';');
    if (last == std::string_view::npos) return completions(course_, line, command_words());
    Umpire umpire(course_);
    try {
      umpire.take(line.substr(0, last));
    } catch (const InputError&) {
      return {};
    }
    return completions(umpire.course(), line.substr(last + 1), {});
  }

  Course course_;
  GameFile& file_;
  io::Console& console_;
  bool why_;
  bool quit_ = false;

  std::vector<Course> earlier_;       // before each line that changed the game
  std::vector<std::string> waiting_;  // lines that wait for the Event behind Winter Quarters
  std::vector<Menu> menus_;           // numbers refer to the last
  bool in_submenu_ = false;
  Menu suggestions_;        // and letters to these
  std::string with_boxes_;  // the last account that had any
};

}  // namespace

void play_at_table(const Course& course, GameFile& file, io::Console& console, bool why) {
  Dialogue(course, file, console, why).run();
}

}  // namespace coinsim::liberty
