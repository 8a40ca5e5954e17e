// Internal. Declaring a query once, over its own input and result types. Flags, help, sweeps,
// case files, writers, shards and plots all follow from that; docs/reference/adding-a-query.md is
// the guide.
#pragma once

#include <any>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <cmath>
#include "coinsim/chance/estimate.h"
#include "coinsim/query/fields/query.h"

namespace coinsim::query {

// Whole numbers under dotted names that the user picks: --set resources.british=0..10.
using Settings = std::map<std::string, int>;

template <class T>
Cell to_cell(const T& value) {
  if constexpr (requires { value.has_value(); }) {
    return value ? to_cell(*value) : Cell{};
  } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, Cell>) {
    return value;
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    return static_cast<std::int64_t>(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<double>(value);
  } else {
    return std::string(value);
  }
}

// `at` is a pointer to a member, or a function such as `[](auto& in) -> auto& { return in.a.b; }`.
// A member may be a std::optional. A field's default is whatever `Input{}` holds. The reference
// that a declaration returns is for chaining, and lasts until the next declaration.
template <class Input, class Result = std::monostate>
class Declare {
 public:
  using Text = std::string;
  using Kind = Field::Kind;

  Declare(Text name, Text summary, Input blank = Input{})
      : query_{std::move(name), std::move(summary)} {
    query_.blank = std::move(blank);
  }
  operator Query() && { return std::move(query_); }
  operator Query() const& { return query_; }

  // The arguments that follow the query's name, for its help.
  void example(Text arguments) { query_.examples.push_back(std::move(arguments)); }

  // Inputs.

  Field& integer(Text name, auto at, std::int64_t min, std::int64_t max, Text help) {
    const Bounds bounds{static_cast<double>(min), static_cast<double>(max)};
    return bind<std::int64_t>(add(name, Kind::integer, help, bounds), at);
  }
  // Integers: whole numbers that count together, typed as 3+5 or by giving the flag again.
  // Ranges and lists still sweep.
  Field& integers(Text name, auto at, std::int64_t min, std::int64_t max, Text help) {
    Field& field = add(name, Kind::integer, help, {1.0 * min, 1.0 * max});
    field.takes_several = true;
    field.set = [at](std::any& input, const std::any& typed) {
      std::invoke(at, in(input)) = std::any_cast<const Integers&>(typed);
    };
    field.get = [at](const std::any& input) { return together(std::invoke(at, in(input))).shown; };
    return field;
  }
  Field& real(Text name, auto at, double min, double max, Text help) {
    return bind<double>(add(name, Kind::number, help, {min, max}), at);
  }
  Field& yes_no(Text name, auto at, Text help) {
    return bind<std::int64_t>(add(name, Kind::yes_no, help), at);
  }
  Field& choice(Text name, auto at, std::vector<Word> words, Text help) {
    return bind<std::int64_t>(add(name, Kind::choice, help, {}, std::move(words)), at);
  }

  // The int64 count of trials or games, 0 meaning exact. It brings --precision, and is passed on
  // in the plan.
  Field& trials(Text name, auto at, Text help) {
    query_.trials_field = name;
    return integer(name, at, 1, sim::max_trials, help);
  }

  // Some cases are sampled though no trials were asked for, so every job has interval columns.
  void may_sample_unasked() { query_.may_sample_unasked = true; }

  // A switch with no value, such as --explain. It has no column.
  Field& flag(Text name, auto at, Text help) {
    return bind<std::int64_t>(add(name, Kind::flag, help), at);
  }

  // Free text or a path, as a std::string.
  Field& string(Text name, auto at, Text help) { return parsed(name, at, to_text, help).whole(); }

  // Text that may be given many times, as a std::vector<std::string>.
  Field& strings(Text name, auto at, Text help) {
    Field& field = add(name, Kind::texts, help);
    field.parse = to_text;
    field.set = [at](std::any& input, const std::any& typed) {
      std::invoke(at, in(input)) = std::any_cast<const std::vector<Text>&>(typed);
    };
    return field.whole();
  }

  // Text that `parse(const std::string&)` turns into any type, such as a position. It is parsed
  // once however many rows use it. A row shows the text, or else `show(const Input&)`.
  Field& parsed(Text name, auto at, auto parse, Text help) {
    using Parsed = std::decay_t<decltype(parse(Text{}))>;
    Field& field = add(name, Kind::text, help);
    field.parse = [parse](std::string_view text) { return std::any(parse(Text(text))); };
    field.set = [at](std::any& input, const std::any& typed) {
      std::invoke(at, in(input)) = std::any_cast<const Parsed&>(typed);
    };
    return field;
  }
  Field& parsed(Text name, auto at, auto parse, auto show, Text help) {
    Field& field = parsed(name, at, parse, help);
    field.get = [show](const std::any& input) { return to_cell(std::invoke(show, in(input))); };
    return field;
  }

  // A Settings member. Each key sweeps like any field, in flags, studies and case files. A key has
  // a dot in it, or is one of `plain_keys`.
  void settings(auto at, int min, int max, Text help, std::vector<Text> plain_keys = {}) {
    query_.settings = Field{"set", Kind::integer, std::move(help), {1.0 * min, 1.0 * max}};
    query_.plain_settings = std::move(plain_keys);
    query_.set_setting = [at](std::any& input, const Text& key, int value) {
      std::invoke(at, in(input))[key] = value;
    };
  }

  // `std::vector<std::string>()`: the keys that a case file may name in its own words.
  void setting_names(auto list) { query_.setting_names = list; }

  // `void(Field&)` may give the setting of that name its own kind, bounds or words.
  void refine_settings(auto refine) { query_.refine_setting = refine; }

  // Results. `of` is a pointer to a member, or a function of the result. If it gives a
  // chance::Estimate, a sampled job also has the columns <name>_low and <name>_high. A result
  // with an input's name takes that input's column: the count chosen, or the trials run.

  ResultField& result(Text name, auto of, Text help) { return add(name, Unit::plain, of, help); }
  ResultField& chance(Text name, auto of, Text help) { return add(name, Unit::chance, of, help); }
  ResultField& change(Text name, auto of, Text help) { return add(name, Unit::change, of, help); }

  // The work. These may be called on many threads at once.

  // `void(Input&)` runs once, on the input that every case of a job is copied from.
  void begin_job(auto start) {
    query_.begin_job = [start](std::any& input) { start(in(input)); };
  }

  // `void(Input&)` fills fields from others, such as pieces from a position. Fields that the user
  // gave are then set again, so they win.
  void prepare(auto fill) {
    query_.prepare = [fill](std::any& input) { fill(in(input)); };
  }

  // `std::string(const Input&)` says why the case is impossible, or nothing. A sweep skips such
  // cases. Throwing InputError from any step does the same, more slowly.
  void check(auto fault) {
    query_.check = [fault](const std::any& input) { return Text(fault(in(input))); };
  }

  // `Result(const Input&)` or `Result(const Input&, const sim::Plan&)`. Cases run in parallel.
  void answer(auto solve) {
    query_.answer = [solve](const std::any& input, const sim::Plan& plan) -> std::any {
      if constexpr (std::is_invocable_v<decltype(solve), const Input&, const sim::Plan&>) {
        return Result(solve(in(input), plan));
      } else {
        return Result(solve(in(input)));
      }
    };
  }

  // In place of `answer`, for costly trials: `sim::Tally(const Input&, const sim::Plan&)` with so
  // many counters, then `Result(const sim::Tally&)`. Threads and shards divide each case's trials.
  void sampled(std::size_t counters, auto sample, auto summarize) {
    query_.counters = counters;
    query_.sample = [sample](const std::any& input, const sim::Plan& plan) {
      return sample(in(input), plan);
    };
    query_.summarize = [summarize](const sim::Tally& t) { return std::any(Result(summarize(t))); };
    query_.answer = [sample, summarize](const std::any& input, const sim::Plan& plan) {
      return std::any(Result(summarize(sample(in(input), plan))));
    };
  }

  // `std::string(const Input&, const Result&)`: the text for one case, in place of a plain list.
  void text(auto write) {
    query_.text = [write](const std::any& input, const std::any& result) {
      return Text(write(in(input), std::any_cast<const Result&>(result)));
    };
  }

  // `std::string(const Input&)`: what the answer rests on, or nothing. Each distinct note follows
  // a text answer, or goes to standard error.
  void note(auto say) {
    query_.notes.emplace_back([say](const std::any& input) { return Text(say(in(input))); });
  }

  // The same, but that of the first case stands above a text answer.
  void top_note(auto say) {
    note(say);
    query_.top_note = query_.notes.back();
  }
  // The same, for what is true of the results and not of the tables below.
  void result_note(auto say) {
    query_.result_notes.emplace_back([say](const std::any& input) { return Text(say(in(input))); });
  }

  // Answers of many rows: `void(const Input&, const sim::Plan&, Table&)`. Cases run one at a
  // time, each with all threads, and each row starts with the inputs that vary.

  // The query's only answer.
  void table(auto write) { table_when("", write); }

  // Chosen by a new switch.
  void table(Text name, auto write, Text help, Split split = Split::by_case) {
    table_when(add(name, Kind::flag, help).name, write, split);
  }

  // Chosen by giving a field that is already declared.
  void table_when(Text field, auto write, Split split = Split::by_case) {
    const auto erased = [write](const std::any& input, const sim::Plan& plan, Table& out) {
      write(in(input), plan, out);
    };
    query_.views.push_back({std::move(field), split, erased});
  }

  // -o gives this field, and the answer goes to standard output.
  void output_is(Text field) { query_.output_field = std::move(field); }

  // The last table makes no use of this field, and warns if it is given.
  void table_ignores(Text field) { query_.views.back().unused = std::move(field); }

  // The last table's text is a file with this extension. -o takes that, and notes become comments.
  void text_is_file(Text extension) { query_.views.back().extension = std::move(extension); }

  // Each row of the last table ends with `Row(const sim::Tally&)`, so shards divide its trials.
  // Which
  // rows there are must not depend on those trials. A query has one such table at most.
  void of_tallies(std::size_t counters, auto summarize) {
    query_.views.back().split = Split::by_trial;
    query_.views.back().counters = counters;
    query_.views.back().summarize = summarize;
  }
  // The last table can be an HTML page.
  void as_page() { query_.views.back().has_page = true; }

  // In place of any answer: `void(const Input&, io::Console&)` talks with a person. Each field then
  // takes one value, and the shared options do not apply.
  void dialogue(auto talk) {
    query_.dialogue = [talk](const std::any& input, io::Console& console) {
      talk(in(input), console);
    };
  }

 private:
  static Input& in(std::any& input) { return std::any_cast<Input&>(input); }
  static const Input& in(const std::any& input) { return std::any_cast<const Input&>(input); }
  static Text to_text(std::string_view text) { return Text(text); }

  Field& add(Text& name, Kind kind, Text& help, Bounds bounds = {}, std::vector<Word> words = {}) {
    return query_.add_field(std::move(name), kind, std::move(help), bounds, std::move(words));
  }

  template <class Stored, class At>
  static Field& bind(Field& field, At at) {
    field.set = [at](std::any& input, const std::any& typed) {
      auto& member = std::invoke(at, in(input));
      if constexpr (requires { member.has_value(); }) {
        member = static_cast<std::decay_t<decltype(*member)>>(std::any_cast<Stored>(typed));
      } else {
        member = static_cast<std::decay_t<decltype(member)>>(std::any_cast<Stored>(typed));
      }
    };
    // `at` need not have a const form, and nothing is written through it here.
    field.get = [at](const std::any& input) {
      return to_cell(std::invoke(at, const_cast<Input&>(in(input))));
    };
    return field;
  }

  template <class Of>
  ResultField& add(Text& name, Unit unit, Of of, Text& help) {
    ResultField& field = query_.add_result(std::move(name), unit, std::move(help));
    using Figure = std::decay_t<std::invoke_result_t<Of, const Result&>>;
    if constexpr (std::is_same_v<Figure, chance::Estimate>) {
      const auto part = [of](double chance::Estimate::*member) {
        return [of, member](const std::any& result) {
          const double figure = std::invoke(of, std::any_cast<const Result&>(result)).*member;
          return std::isnan(figure) ? Cell{} : Cell(figure);
        };
      };
      field.value = part(&chance::Estimate::value);
      field.low = part(&chance::Estimate::low);
      field.high = part(&chance::Estimate::high);
    } else {
      field.value = [of](const std::any& result) {
        return to_cell(std::invoke(of, std::any_cast<const Result&>(result)));
      };
    }
    return field;
  }

  Query query_;
};

}  // namespace coinsim::query
