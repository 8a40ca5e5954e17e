// Internal. `coinsim play`: a game at the table, line by line.
#pragma once

#include "coinsim/dialogue/game_file.h"
#include "coinsim/dialogue/hint.h"
#include "coinsim/dialogue/interpreter.h"
#include "coinsim/dialogue/situation.h"
#include "coinsim/dialogue/stoppable.h"
#include "coinsim/dialogue/table.h"
#include "coinsim/io/console.h"
#include "coinsim/sim/interrupt.h"

namespace coinsim::dialogue {

// Plays until the game or the input ends. The file is saved after each line, before it is answered.
// Ctrl-C while built-in players move saves the game, and throws sim::Cancelled.
template <class V>
class Dialogue {
 public:
  using History = GameHistory<V>;
  using Table = typename V::Table;

  // `why` shows the non-players' flowchart boxes from the start. `map` names a page or picture to
  // keep.
  Dialogue(const History& history, GameFile<V>& file, io::Console& console, bool why,
           std::string map)
      : history_(history), file_(file), console_(console), why_(why), map_(std::move(map)) {}

  void run() {
    const History found = history_;
    save(history_);
    console_.write(seats_text(history_.heading()));
    if (found.state().calendar.current != V::Card::none) {
      console_.write('\n' + Table::card_heading(found.state()));
    }
    // With no person in a seat this is the whole game, so it is saved and told card by card.
    History told = found;
    const auto catch_up = [&] {
      save(history_);
      tell(std::exchange(told, history_));
    };
    stopped_ = !finishes([&] {
      run_on(history_, catch_up);
      run_to_prompt(history_);
    });
    catch_up();
    keep_map(found);
    ask();
    // A game that was over already stays open, so that its end can be looked at or taken back.
    for (bool was_over = found.ending().has_value();
         !quit_ && !stopped_ && (was_over || !history_.ending());) {
      const auto line = console_.read(prompt_for(history_.pending()),
                                      [&](std::string_view start) { return complete(start); });
      if (!line) break;
      if (!finishes([&] { take_line(*line); })) console_.write("Stopped.\n");
      was_over = was_over && history_.ending();
    }
    console_.write(fmt::format("The game is saved in {}.\n", file_.path()));
    if (stopped_) throw sim::Cancelled();
  }

 private:
  using Command = std::pair<std::string_view, std::function<void(Dialogue&)>>;

  static const std::vector<Command>& commands() {
    static const auto all = [] {
      std::vector<Command> known{
          {"auto", [](Dialogue& d) { d.play(&Interpreter<V>::take_auto); }},
          {"back", [](Dialogue& d) { d.back(); }},
          {"help", [](Dialogue& d) { d.console_.write(Table::help_text("")); }},
          {"hint", [](Dialogue& d) { d.hint(HintLength::brief); }},
          {"history", [](Dialogue& d) { d.console_.write(history_text(d.history_)); }},
          {"quit", [](Dialogue& d) { d.quit_ = true; }},
          {"undo", [](Dialogue& d) { d.undo(); }},
          {"why", [](Dialogue& d) { d.explain(); }}};
      for (const Report<V>& report : Table::reports()) {
        known.emplace_back(report.word,
                           [report](Dialogue& d) { d.console_.write(report.text(d.history_)); });
      }
      std::ranges::sort(known, {}, &Command::first);
      return known;
    }();
    return all;
  }

  static Typed command_words() {
    Typed words;
    for (const auto& [word, action] : commands()) words.emplace_back(word);
    return words;
  }

  void take_line(const std::string& typed) {
    try {
      if (typed.size() > io::Console::longest_line) {
        throw InputError(fmt::format("a line may have {} characters at most",
                                     text::with_commas(io::Console::longest_line)));
      }
      const std::string tidied = text::tidy(typed);
      const std::string_view line =
          text::trim(std::string_view(tidied).substr(0, tidied.find('#')));
      if (!line.empty()) {
        carry_out(line);
      } else if (text::trim(tidied).empty() && at_offer(history_.pending())) {
        play(&Interpreter<V>::go_on);
      }
    } catch (const RefusedStep<V>& refused) {
      refuse(refused);
    } catch (const InputError& error) {
      console_.write(fmt::format("Not done: {}\n", error.what()));
    }
  }

  void carry_out(std::string_view line) {
    const Typed words = typed_words<V>(line);
    if (words.empty()) return;
    if (const auto doubted = std::exchange(doubted_, std::nullopt)) {
      if (words == Typed{"yes"} || words == Typed{"y"}) return accept(*doubted);
      console_.write("That order is dropped.\n");
      if (words == Typed{"no"} || words == Typed{"n"} || words == Typed{"undo"}) return ask();
    }
    if (words == Typed{"hint", "more"}) return hint(HintLength::full);
    const std::string rest = text::join(std::span(words).subspan(1), "-");
    if (words.front() == "help") return console_.write(Table::help_text(rest));
    if (words.front() == "card?") return console_.write(Table::card_text(history_.state(), rest));
    if (words.front() == "show" && !rest.empty()) {
      return console_.write(Table::space_text(history_.state(), rest));
    }
    if (const Command* command = command_named(line)) return command->second(*this);
    if (line.find('?') != std::string_view::npos) return list(line);
    for (const Menu<V>* menu : {&menus_.back(), &suggestions_}) {
      const auto item = std::ranges::find(*menu, words.front(), &MenuItem<V>::key);
      if (words.size() == 1 && item != menu->end()) return pick(MenuItem<V>(*item));
    }
    if (text::to_number(line) && history_.pending().faction()) {
      throw InputError(fmt::format("{} is not on the list; type ? to see it", text::quote(line)));
    }
    if (is_heading(words.front())) {
      return console_.write(
          "That line of a record is settled when the game starts, so it is passed over.\n");
    }
    if (history_.pending().kind == Due::on_deck) {
      return wait_for_card(line, words.front());
    }
    // An order with its faction is pasted from a record, and one among others is part of a plan.
    play_or_ask(line.find_first_of(":;") == line.npos,
                [&](Interpreter<V>& interpreter) { interpreter.take(line); });
  }

  // A record names the card on deck only after the steps that may need it. So they wait for it.
  void wait_for_card(std::string_view line, std::string_view first_word) {
    if (first_word != "card" && first_word != "next" && is_notation<V>(line)) {
      waiting_.emplace_back(line);
      return console_.write(
          "That waits, unsaved, until you name the card on deck, as in \"next 54\".\n");
    }
    if (first_word == "card" && !waiting_.empty()) {
      play([&](Interpreter<V>& interpreter) { interpreter.take(line.substr(0, line.find(';'))); });
      waiting_.emplace_back(line);
    } else {
      play([&](Interpreter<V>& interpreter) { interpreter.take(line); });
    }
    for (const std::string& waited : std::exchange(waiting_, {})) {
      if (stopped_) break;
      console_.write(prompt_for(history_.pending()) + waited + '\n');
      take_line(waited);
    }
  }

  static bool is_heading(std::string_view word) {
    return std::ranges::count(std::array{"game", "format", "position", "non-players", "solo",
                                         "plays", "seed", "dealt", "ends"},
                              word) > 0;
  }

  // A command may be cut short, unless a step or a choice could be meant.
  const Command* command_named(std::string_view line) const {
    const std::string word = text::join(typed_words<V>(line), " ");
    const auto is_started = [&](std::string_view other) { return other.starts_with(word); };
    const auto whole =
        std::ranges::find(commands(), word == "exit" ? "quit" : word, &Command::first);
    if (whole != commands().end()) return &*whole;
    if (word.size() < 2 || std::ranges::count_if(commands(), is_started, &Command::first) != 1 ||
        std::ranges::any_of(vocabulary<V>().first, is_started) ||
        !moves_with(history_, {word}).empty()) {
      return nullptr;
    }
    return &*std::ranges::find_if(commands(), is_started, &Command::first);
  }

  void pick(const MenuItem<V>& item) {
    if (item.moves.empty()) {
      return play([&](Interpreter<V>& interpreter) { interpreter.take(item.line); });
    }
    if (item.moves.size() == 1) {
      return play_or_ask(
          true, [&](Interpreter<V>& interpreter) { interpreter.take(item.moves.front()); });
    }
    menus_.push_back(grouped_menu(history_, item.moves));
    console_.write(Table::question_among(item.moves) + '\n' + menu_text(menus_.back()));
    in_submenu_ = true;
  }

  void back() {
    if (menus_.size() > 1) menus_.pop_back();
    in_submenu_ = in_submenu_ && menus_.size() > 1;
    console_.write(menus_.size() > 1 ? "" : situation(history_));
    console_.write(menu_text(menus_.back()));
  }

  void list(std::string_view line) {
    constexpr std::size_t screenful = 40;
    std::string narrowing(line);
    std::erase(narrowing, '?');
    const Typed words = typed_words<V>(narrowing);
    if (words.empty() && history_.pending().faction()) return ask();
    const std::vector<Move<V>> moves = moves_with(history_, words);
    if (moves.empty()) {
      console_.write(words.empty() ? "" : "Nothing legal has those words.\n");
      return console_.write(situation(history_));
    }
    const Menu<V> menu =
        moves.size() > screenful ? grouped_menu(history_, moves) : flat_menu(history_, moves);
    console_.write(menu_text(menu));
    if (history_.pending().faction()) menus_.push_back(menu);
  }

  void refuse(const RefusedStep<V>& refused) {
    const Typed words = typed_words<V>(refused.step);
    const std::string command =
        words.size() == 1 ? text::closest(words.front(), command_words()) : "";

    console_.write(fmt::format(
        "Not done: {}{}\n", refused.what(),
        refused.is_unknown
            ? command.empty() ? "; type ? or help" : fmt::format("; did you mean '{}'?", command)
            : ""));
    if (!refused.history.pending().faction()) return;
    const Menu<V> nearest =
        flat_menu(refused.history, picked_moves(refused.history, [&](const Phrases& all) {
                    return all.nearest(refused.step);
                  }));
    if (nearest.empty()) return;
    if (refused.history.step_count() == history_.step_count()) {
      suggestions_ = lettered(nearest);
      return console_.write("The nearest legal choices:\n" + menu_text(suggestions_));
    }
    console_.write(
        fmt::format("None of the line is played. In place of {}, these would be legal:\n",
                    text::quote(refused.step)));
    for (const MenuItem<V>& item : nearest) console_.write(fmt::format("      {}\n", item.label));
  }

  void hint(HintLength length) {
    if (!history_.pending().faction()) throw InputError("no faction has a choice just now");
    const sim::InterruptScope scope;
    console_.write("Thinking; Ctrl-C cuts it short.\n");
    Hint<V> hint = hint_for(history_, length);
    console_.write(hint.text);
    suggestions_ = std::move(hint.turns);
  }

  void play(const std::function<void(Interpreter<V>&)>& take) { play_or_ask(false, take); }

  void play_or_ask(bool may_be_a_slip, const std::function<void(Interpreter<V>&)>& take) {
    Interpreter<V> interpreter(history_);
    try {
      take(interpreter);
    } catch (const sim::Cancelled&) {
      stopped_ = true;
    }
    const std::vector<Step<V>> steps = interpreter.history().steps_since(history_.step_count());
    const auto* order = steps.empty() ? nullptr : std::get_if<Ordered<V>>(&steps.front());
    if (may_be_a_slip && !stopped_ && order != nullptr && history_.pending().action &&
        only_spends(history_, *order)) {
      doubted_ = interpreter;
      return console_.write(fmt::format(
          "\"{}\" would spend Resources and do nothing else. Give it anyway? Type yes or no.\n",
          order_text(*order)));
    }
    accept(interpreter);
  }

  void accept(const Interpreter<V>& interpreter) {
    const sim::CancelScope to_the_end(nullptr);
    if (record_text(interpreter.history()) == record_text(history_) && !stopped_) {
      return console_.write(situation(history_));
    }
    save(interpreter.history());
    console_.write(interpreter.remark());
    earlier_.push_back(std::exchange(history_, interpreter.history()));
    if (interpreter.start().step_count() < earlier_.back().step_count()) {
      put_back(earlier_.back(), interpreter.start());
    }
    keep_map(interpreter.start());
    tell(interpreter.start());
    ask();
  }

  void undo() {
    if (in_submenu_) return back();
    if (!waiting_.empty()) {
      waiting_.pop_back();
      return console_.write("Taken back.\n");
    }
    const auto then = earlier_.empty() ? before_last_typed(history_) : earlier_.back();
    if (!then) throw InputError("there is nothing to take back");
    save(*then);
    if (!earlier_.empty()) earlier_.pop_back();
    const History undone = std::exchange(history_, *then);
    console_.write("Taken back.\n");
    keep_map(undone);
    put_back(undone, history_);
    const auto& calendar = history_.state().calendar;
    if (calendar.current != V::Card::none && calendar.current != undone.state().calendar.current) {
      console_.write('\n' + Table::card_heading(history_.state()));
    }
    ask();
  }

  void put_back(const History& from, const History& to) {
    const std::string lines = change_lines(from.state(), to.state());
    if (!lines.empty()) console_.write("Put the board back:\n" + lines);
  }

  void explain() {
    console_.write(with_boxes_.empty() ? "No non-player has moved since the game was opened.\n"
                                       : with_boxes_);
  }

  void save(const History& history) {
    if (const std::string copy = file_.save(history); !copy.empty()) {
      console_.write(
          fmt::format("{} had been written by hand, so it is kept as {}.\n", file_.path(), copy));
    }
  }

  // The game is safe in its own file, so a map that cannot be written does not stop it.
  void keep_map(const History& since) try {
    if (!map_.empty()) Table::save_map(map_, since, history_, file_.path());
  } catch (const std::runtime_error& error) {
    console_.write(fmt::format("The map is out of date: {}\n", error.what()));
  }

  void tell(const History& since) {
    if (since.step_count() < history_.step_count()) {
      const std::string plain = Table::narrate(since, history_);
      const std::string full = Table::narrate(since, history_, true);
      if (full != plain) with_boxes_ = full;
      console_.write(why_ ? full : plain);
    }
  }

  void ask() {
    if (stopped_) return console_.write("\nStopped. Run the same command to go on from here.\n");
    menus_ = {main_menu(history_)};
    suggestions_.clear();
    in_submenu_ = false;
    console_.write('\n' + (history_.pending().kind == Due::card ? offers_text(history_) : "") +
                   situation(history_) + menu_text(menus_.back()));
  }

  Typed complete(std::string_view line) const {
    const std::size_t last = line.rfind(';');
    if (last == std::string_view::npos) {
      return phrases_of(legal_moves(history_)).completions(line, command_words());
    }
    Interpreter<V> interpreter(history_);
    try {
      interpreter.take(line.substr(0, last));
    } catch (const InputError&) {
      return {};
    }
    return phrases_of(legal_moves(interpreter.history())).completions(line.substr(last + 1), {});
  }

  History history_;
  GameFile<V>& file_;
  io::Console& console_;
  bool why_;
  std::string map_;
  bool quit_ = false;
  bool stopped_ = false;  // by Ctrl-C, while the built-in players moved

  std::vector<History> earlier_;           // before each line that changed the game
  std::vector<std::string> waiting_;       // lines that wait for the card on deck
  std::optional<Interpreter<V>> doubted_;  // after an order that waits for a yes
  std::vector<Menu<V>> menus_;             // numbers refer to the last
  bool in_submenu_ = false;
  Menu<V> suggestions_;     // and letters to these
  std::string with_boxes_;  // the last account that had any
};

}  // namespace coinsim::dialogue
