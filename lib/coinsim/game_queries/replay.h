// Internal. `replay`, for any volume.
#pragma once

#include "coinsim/analysis/story.h"
#include "coinsim/game_queries/players.h"

namespace coinsim::game_queries {

using analysis::Story;
using analysis::TurningPoint;

template <class V>
struct ReplayInput : PlayersInput<V> {
  std::shared_ptr<const Record<V>> record;
  std::string save_position;
  std::optional<typename V::Card> after_card;
  bool story = false;
  std::int64_t games = 2000;

  Lineup<V> lineup() const { return this->lineup_for(record.get()); }
};

template <class V>
std::string ending_text(const Replay<V>& played) {
  if (!played.ending) {
    return fmt::format("Every step is legal, and the game goes on after {}.\n{}",
                       text::counted(played.cards.size(), "card"),
                       played.due.empty() ? "" : fmt::format("It stops at {}.\n", played.due));
  }
  return fmt::format("Every step is legal. {}\n", announcement(*played.ending));
}

template <class V>
std::string margins_text(const Replay<V>& played) {
  std::string lines =
      fmt::format("{:>4}{}\ncard{}\n", "", V::Queries::margins_caption, V::Queries::margins_header);
  for (const auto& [card, after, summary] : played.cards) {
    lines += fmt::format("{:>4}{}  {}\n", index(card), V::Queries::margins_line(after), summary);
  }
  return lines + '\n' + ending_text(played);
}

template <class V>
void write_margins(const Replay<V>& played, query::Table& out) {
  std::vector<query::Column> columns{{"turn"}, {"card"}, {"title"}};
  V::Queries::add_tracks(columns);
  query::Chart chart{query::Shape::lines, "Each faction's score, card by card", {"turn"}};
  for (const auto faction : V::seats) {
    chart.values.push_back(fmt::format("{}_total", name(faction)));
  }
  columns.insert(columns.end(), {{"actions"}, {"winner"}, {"solo_result"}, {"solo_margin"}});
  out.columns(columns);
  out.chart(chart);
  out.text(margins_text(played));
  for (int turn = 0; const auto& [card, after, summary] : played.cards) {
    query::Row row{++turn, query::to_cell(card), std::string(title(card))};
    V::Queries::add_tracks(row, after);
    row.emplace_back(summary);
    if (after.calendar.game_over && played.ending) {
      row.emplace_back(std::string(name(played.ending->winner)));
      add_solo_result(row, played.ending->solo);
    }
    row.resize(columns.size());
    out.row(row);
  }
}

template <class V>
std::string story_text(const Story<V>& story, const Replay<V>& played) {
  std::string lines = "card";
  for (const auto faction : V::seats) lines += fmt::format("{:>9}", title(faction));
  lines += '\n';
  double reach = 0;
  for (std::size_t turn = 0; turn < story.chances.size(); ++turn) {
    lines +=
        fmt::format("{:>4}", turn == 0 ? "" : std::to_string(index(played.cards[turn - 1].card)));
    for (const auto faction : V::seats) {
      const auto& chance = story.chances[turn][faction];
      lines += fmt::format(
          "{:>9}", chance.width() > 0 && chance.value == 0 ? "<0.1%" : text::percent(chance.value));
      reach = std::max({reach, chance.high - chance.value, chance.value - chance.low});
    }
    lines += fmt::format("  {}\n", turn == 0 ? "at the start" : played.cards[turn - 1].summary);
  }
  lines += fmt::format("\nThe 95% intervals reach up to {:.1f}% either way.\n", 100 * reach);
  if (!story.turning_points.empty()) lines += "The turns that moved the game most:\n";
  for (const auto& [turn, faction, change] : story.turning_points) {
    const auto card = played.cards[turn - 1].card;
    lines += fmt::format("  card {}, {}: {} {}\n", index(card), title(card), title(faction),
                         text::points(change));
  }
  return lines + ending_text(played);
}

template <class V>
void write_story(const Story<V>& story, const Replay<V>& played, query::Table& out) {
  std::vector<query::Column> columns{{"turn"}, {"card"}, {"title"}};
  query::Chart chart{query::Shape::lines,
                     "Each faction's chance to win, card by card",
                     {"turn"},
                     {},
                     "turning_point"};
  for (const auto faction : V::seats) {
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
      row = {row[0], query::to_cell(played.cards[turn - 1].card),
             std::string(title(played.cards[turn - 1].card))};
    }
    for (const auto faction : V::seats) query::add_estimate(row, story.chances[turn][faction]);
    row.push_back(
        std::ranges::count(story.turning_points, turn, &TurningPoint<V>::turn) > 0 ? row[2] : "");
    row.emplace_back(turn == 0 ? "" : played.cards[turn - 1].summary);
    out.row(row);
  }
}

template <class V>
const typename V::State& position_to_save(const ReplayInput<V>& in, const Replay<V>& played) {
  if (!in.after_card && !played.at_rest) {
    throw InputError(
        fmt::format("save_position: the record stops part way through a turn or {}; every command "
                    "takes the record itself",
                    V::round));
  }
  if (!in.after_card) return played.end;
  const auto found = std::ranges::find(played.cards, *in.after_card, &Replay<V>::Played::card);
  if (found == played.cards.end()) {
    throw InputError(
        fmt::format("after_card: the record does not play card {}", index(*in.after_card)));
  }
  return found->after;
}

template <class V>
void write_replay(const ReplayInput<V>& in, const sim::Plan& plan, query::Table& out) {
  if (in.after_card && in.save_position.empty()) {
    throw InputError("after_card: give --save-position too");
  }
  Record<V> record = *in.record;
  record.solo = in.solo.value_or(record.solo);
  const Replay<V> played = replay(record);
  if (!in.save_position.empty()) {
    io::write_file(in.save_position, position_text(position_to_save(in, played)),
                   io::Transaction::Purpose::update);
  }
  if (!in.story) return write_margins(played, out);
  write_story(analysis::story_of(in.lineup().from(record.start), played, plan), played, out);
}

template <class V>
query::Query replay_query() {
  query::Declare<ReplayInput<V>> q("replay", "Check a game record, and follow it card by card");
  q.example("my.game --save-position now.toml");
  q.example("my.game --story --plot story.svg");
  q.parsed(
       "record", &ReplayInput<V>::record,
       [](const std::string& path) {
         return std::make_shared<const Record<V>>(load_record<V>(path));
       },
       "the .game file")
      .whole()
      .called("FILE")
      .positional()
      .required();
  q.string("save_position", &ReplayInput<V>::save_position, "write the position at the end")
      .called("FILE")
      .destination();
  q.integer("after_card", &ReplayInput<V>::after_card, 1, index(V::last_card),
            "save it after the card with this number instead")
      .respelled(card_numbers<V>);
  q.flag("story", &ReplayInput<V>::story, "give each faction's chance after every card");
  q.trials("games", &ReplayInput<V>::games,
           "for each card of the story; fewer by default with `quick` or `strong`");
  declare_players<V>(q);
  q.prepare([](ReplayInput<V>& in) {
    if (in.story) in.games = usual_games(in.lineup(), in.games);
  });
  q.table(write_replay<V>);
  q.top_note([](const ReplayInput<V>& in) { return in.story ? lineup_note(in.lineup()) : ""; });
  q.note([](const ReplayInput<V>& in) {
    return in.story ? evaluator_note(in.lineup(), in.record->start) : "";
  });
  return q;
}

}  // namespace coinsim::game_queries
