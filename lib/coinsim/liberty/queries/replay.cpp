#include "coinsim/liberty/notation/records/replay.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/io/output.h"
#include "coinsim/liberty/analysis/review/story.h"
#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

struct ReplayInput : PlayersInput {
  std::shared_ptr<const Record> record;
  std::string save_position;
  std::optional<Card> after_card;
  bool story = false;
  std::int64_t games = 2000;

  Lineup lineup() const { return lineup_for(record.get()); }
};

std::string ending_text(const Replay& played) {
  if (!played.ending) {
    return fmt::format("Every step is legal, and the game goes on after {}.\n{}",
                       text::counted(played.cards.size(), "card"),
                       played.due.empty() ? "" : fmt::format("It stops at {}.\n", played.due));
  }
  return fmt::format("Every step is legal. {}\n", announcement(*played.ending));
}

std::string margins_text(const Replay& played) {
  std::string lines = fmt::format("{:>4}{}\ncard{}\n", "", margins_caption, margins_header);
  for (const auto& [card, after, summary] : played.cards) {
    lines += fmt::format("{:>4}{}  {}\n", number_of(card), margins_line(score_of(after)), summary);
  }
  return lines + '\n' + ending_text(played);
}

void write_margins(const Replay& played, query::Table& out) {
  std::vector<query::Column> columns{{"turn"}, {"card"}, {"title"}};
  add_tracks(columns);
  query::Chart chart{query::Shape::lines, "Each faction's score, card by card", {"turn"}};
  for (const Faction faction : all_factions) {
    chart.values.push_back(fmt::format("{}_total", name(faction)));
  }
  columns.insert(columns.end(), {{"actions"}, {"winner"}, {"solo_result"}, {"solo_margin"}});
  out.columns(columns);
  out.chart(chart);
  out.text(margins_text(played));
  for (int turn = 0; const auto& [card, after, summary] : played.cards) {
    query::Row row{++turn, number_of(card), std::string(title(card))};
    add_tracks(row, after);
    row.emplace_back(summary);
    const auto ending = after.calendar.game_over ? played.ending : std::nullopt;
    row.push_back(ending ? std::string(name(ending->winner)) : query::Cell{});
    add_solo_result(row, ending ? ending->solo : std::nullopt);
    out.row(row);
  }
}

std::string story_text(const Story& story, const Replay& played) {
  std::string lines = "card  British Patriots   French  Indians\n";
  double reach = 0;
  for (std::size_t turn = 0; turn < story.chances.size(); ++turn) {
    lines += fmt::format("{:>4}",
                         turn == 0 ? "" : std::to_string(number_of(played.cards[turn - 1].card)));
    for (const auto& chance : story.chances[turn].values) {
      lines += fmt::format(
          "{:>9}", chance.width() > 0 && chance.value == 0 ? "<0.1%" : text::percent(chance.value));
      reach = std::max({reach, chance.high - chance.value, chance.value - chance.low});
    }
    lines += fmt::format("  {}\n", turn == 0 ? "at the start" : played.cards[turn - 1].summary);
  }
  lines += fmt::format("\nThe 95% intervals reach up to {:.1f}% either way.\n", 100 * reach);
  if (!story.turning_points.empty()) lines += "The turns that moved the game most:\n";
  for (const auto& [turn, faction, change] : story.turning_points) {
    const Card card = played.cards[turn - 1].card;
    lines += fmt::format("  card {}, {}: {} {}\n", number_of(card), title(card), title(faction),
                         text::points(change));
  }
  return lines + ending_text(played);
}

void write_story(const Story& story, const Replay& played, query::Table& out) {
  std::vector<query::Column> columns{{"turn"}, {"card"}, {"title"}};
  query::Chart chart{query::Shape::lines,
                     "Each faction's chance to win, card by card",
                     {"turn"},
                     {},
                     "turning_point"};
  for (const Faction faction : all_factions) {
    query::add_estimate(columns, wins_column(faction), query::Unit::chance);
    chart.values.push_back(wins_column(faction));
  }
  columns.insert(columns.end(), {{"turning_point"}, {"actions"}});
  out.columns(columns);
  out.chart(chart);
  out.text(story_text(story, played));
  for (std::size_t turn = 0; turn < story.chances.size(); ++turn) {
    query::Row row{query::to_cell(turn), {}, "Start"};
    if (turn > 0) {
      row = {row[0], number_of(played.cards[turn - 1].card),
             std::string(title(played.cards[turn - 1].card))};
    }
    for (const auto& chance : story.chances[turn].values) query::add_estimate(row, chance);
    row.push_back(std::ranges::count(story.turning_points, turn, &TurningPoint::turn) > 0 ? row[2]
                                                                                          : "");
    row.emplace_back(turn == 0 ? "" : played.cards[turn - 1].summary);
    out.row(row);
  }
}

const State& position_to_save(const ReplayInput& in, const Replay& played) {
  if (!in.after_card && !played.at_rest) {
    throw InputError(
        "save_position: the record stops part way through a turn or Winter Quarters; every command "
        "takes the record itself");
  }
  if (!in.after_card) return played.end;
  const auto found = std::ranges::find(played.cards, *in.after_card, &Replay::Played::card);
  if (found == played.cards.end()) {
    throw InputError(
        fmt::format("after_card: the record does not play card {}", number_of(*in.after_card)));
  }
  return found->after;
}

void write_replay(const ReplayInput& in, const sim::Plan& plan, query::Table& out) {
  if (in.after_card && in.save_position.empty()) {
    throw InputError("after_card: give --save-position too");
  }
  Record record = *in.record;
  record.solo = in.solo.value_or(record.solo);
  const Replay played = replay(record);
  if (!in.save_position.empty()) {
    io::write_file(in.save_position, position_text(position_to_save(in, played)));
  }
  if (!in.story) return write_margins(played, out);
  write_story(story_of(in.lineup().from(record.start), played, plan), played, out);
}

}  // namespace

query::Query replay_query() {
  query::Declare<ReplayInput> q("replay", "Check a game record, and follow it card by card");
  q.example("my.game --save-position now.toml");
  q.example("my.game --story --plot story.svg");
  q.parsed(
       "record", &ReplayInput::record,
       [](const std::string& path) { return std::make_shared<const Record>(load_record(path)); },
       "the .game file")
      .whole()
      .called("FILE")
      .positional()
      .required();
  q.string("save_position", &ReplayInput::save_position, "write the position at the end")
      .called("FILE")
      .destination();
  q.integer("after_card", &ReplayInput::after_card, 1, index(Card::last_winter),
            "save it after the card with this number instead")
      .respelled(card_numbers);
  q.flag("story", &ReplayInput::story, "give each faction's chance after every card");
  q.trials("games", &ReplayInput::games,
           "for each card of the story; fewer by default with `quick` or `strong`");
  declare_players(q);
  q.prepare([](ReplayInput& in) {
    if (in.story) in.games = usual_games(in.lineup(), in.games);
  });
  q.table(write_replay);
  q.top_note([](const ReplayInput& in) { return in.story ? lineup_note(in.lineup()) : ""; });
  q.note([](const ReplayInput& in) {
    return in.story && anyone_searches(in.lineup().play)
               ? training_note(in.evaluator, in.record->start)
               : "";
  });
  return q;
}

}  // namespace coinsim::liberty
