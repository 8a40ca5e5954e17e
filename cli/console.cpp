#include "console.h"

#ifdef COINSIM_LIBEDIT
#include <histedit.h>
#endif

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>

#include "coinsim/io/replace.h"
#include "coinsim/text/format.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::cli {
namespace {

// At a prompt, Ctrl-C only drops the line.
class StandardConsole : public io::Console {
 public:
  void write(std::string_view text) override { io::save_now("-", text); }

 private:
  os::SignalHandler ctrl_c_{SIGINT, [](int) {}};
};

class Pipe : public StandardConsole {
 public:
  std::optional<std::string> read(const std::string& prompt, const Completer& /*none*/) override {
    write(prompt);
    std::string line;
    int byte = std::getchar();
    if (byte == '\n' && after_return_) byte = std::getchar();
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = std::getchar()) {
      if (line.size() <= longest_line) line += static_cast<char>(byte);
    }
    after_return_ = byte == '\r';
    write(text::printable(text::trim(line), longest_line) + '\n');
    if (byte == EOF && line.empty()) return std::nullopt;
    return line;
  }

 private:
  bool after_return_ = false;  // so that CR LF ends one line
};

#ifndef COINSIM_LIBEDIT

class Terminal : public StandardConsole {
 public:
  std::optional<std::string> read(const std::string& prompt, const Completer& /*none*/) override {
    for (;; write("\n")) {
      write(prompt);
      const auto line = os::read_terminal_line();
      if (!line) return write("\n"), std::nullopt;
      if (!line->empty()) return std::string(text::trim(*line));
    }
  }
};

#else

class Terminal : public StandardConsole {
 public:
  Terminal() {
    // libedit decodes keys by the locale, and the library takes UTF-8 whatever the user's is.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    editor_ = el_init("coinsim", stdin, stdout, stderr);
    HistEvent event;
    history(history_, &event, H_SETSIZE, 1000);
    history(history_, &event, H_SETUNIQUE, 1);
    el_set(editor_, EL_CLIENTDATA, this);
    el_set(editor_, EL_EDITOR, "emacs");
    el_set(editor_, EL_SIGNAL, 1);
    el_set(editor_, EL_HIST, history, history_);
    el_set(
        editor_, EL_PROMPT, +[](EditLine* editor) { return of(editor).prompt_.c_str(); });
    el_set(
        editor_, EL_ADDFN, "complete", "Finish the word",
        +[](EditLine* editor, int /*key*/) { return of(editor).finish_word(); });
    el_set(editor_, EL_BIND, "^I", "complete", nullptr);
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() override {
    el_end(editor_);
    history_end(history_);
  }

  std::optional<std::string> read(const std::string& prompt, const Completer& complete) override {
    prompt_ = prompt;
    complete_ = &complete;
    for (;;) {
      int size = 0;
      // libedit would show the prompt first, and lose a Ctrl-D typed before it leaves line mode.
      el_set(editor_, EL_PREP_TERM, 1);
      errno = 0;
      const char* typed = el_gets(editor_, &size);
      const bool dropped = size < 0 && errno == EINTR;
      std::fflush(stdout);
      if (typed != nullptr) return remembered(typed);
      write("\n");
      if (!dropped) return std::nullopt;
    }
  }

 private:
  static Terminal& of(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<Terminal*>(self);
  }

  std::string remembered(std::string_view typed) {
    std::string line(text::trim(typed));
    HistEvent event;
    if (!line.empty()) history(history_, &event, H_ENTER, line.c_str());
    return line;
  }

  // Adds what all the candidates share, or else lists them.
  unsigned char finish_word() {
    const LineInfo* info = el_line(editor_);
    const std::string line(info->buffer, info->cursor);
    const std::vector<std::string> words = (*complete_)(line);
    if (words.empty()) return CC_ERROR;
    std::string shared = words.front() + ' ';
    for (const std::string& word : words) {
      shared.erase(std::ranges::mismatch(shared, word + ' ').in1, shared.end());
    }
    std::string typed;
    int characters = 0;  // which libedit counts, and not bytes
    for (std::string_view rest = line; !rest.empty();) {
      const auto size = std::max<std::size_t>(text::character_size(rest), 1);
      typed += text::tidy(rest.substr(0, size));
      ++characters;
      if (typed.find_first_of(" ,;:") != std::string::npos) typed.clear(), characters = 0;
      rest.remove_prefix(size);
    }
    if (shared.size() <= text::without_accents(typed).size()) {
      write('\n' + text::join(words, "  ") + '\n');
      return CC_REDISPLAY;
    }
    el_deletestr(editor_, characters);
    el_insertstr(editor_, shared.c_str());
    return CC_REFRESH;
  }

  EditLine* editor_ = nullptr;
  History* history_ = history_init();
  std::string prompt_;
  const Completer* complete_ = nullptr;
};

#endif

}  // namespace

std::unique_ptr<io::Console> open_console() {
  if (os::is_terminal(os::standard_input) && os::is_terminal(os::standard_output)) {
    return std::make_unique<Terminal>();
  }
  return std::make_unique<Pipe>();
}

}  // namespace coinsim::cli
