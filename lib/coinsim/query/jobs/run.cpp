#include "coinsim/query/jobs/run.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/io/picture.h"
#include "coinsim/io/transaction.h"
#include "coinsim/query/jobs/plot.h"
#include "coinsim/query/jobs/shard.h"
#include "coinsim/query/output/figure.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/cancel.h"
#include "coinsim/text/format.h"

namespace coinsim::query {
namespace {

// The text for one case of a query that has none of its own: each result, with what it means.
std::string list_results(const Job& job, const std::any& result) {
  std::vector<std::pair<const ResultField*, std::string>> lines;
  std::size_t name_width = 0;
  std::size_t value_width = 0;
  for (const auto* field : wanted_results(job)) {
    Row row;
    for (const auto& [column, read] : columns_of(*field, true)) row.push_back(read(result));
    if (row[0] == Cell{}) continue;
    lines.emplace_back(field, Figure{field->column, 0, row.size() == 3}.text(row));
    name_width = std::max(name_width, field->column.name.size());
    value_width = std::max(value_width, text::width(lines.back().second));
  }
  std::string list;
  for (const auto& [field, value] : lines) {
    list += fmt::format("{:<{}}  {:>{}}  {}\n", field->column.name, name_width, value, value_width,
                        field->help);
  }
  return list;
}

// One job under way. It is the Table that a query's view writes to.
class Run final : public Table {
 public:
  Run(const Job& job, io::Transaction& files, KeptAnswer* kept = nullptr)
      : job_(job),
        files_(files),
        kept_(kept),
        own_extension_(job.view() && job.is_single() ? job.view()->extension : ""),
        request_(job.request),
        format_(request_.shard || kept != nullptr ? Format::csv
                                                  : request_.chosen_format(own_extension_)),
        out_(request_.output) {
    if (format_ == Format::html && !(job.view() && job.view()->has_page && job.is_single())) {
      throw InputError(
          "format: this answer has no HTML page; those of `review` and `aid` do, one case at a "
          "time");
    }
    if (!request_.plot.empty()) {
      plot_out_.emplace(request_.plot);
      plot_.emplace(job);
    }
    for (const Source& source : job.sources()) {
      if (source.field == nullptr || !source.field->is_destination) continue;
      for (const Value& value : source.values) files.watch(cell_text(value.shown));
    }
    writer_ = kept != nullptr               ? keeping_writer(*kept)
              : request_.shard              ? shard_writer(out_, job, remarks_)
              : format_ == Format::csv      ? csv_writer(out_)
              : format_ == Format::json     ? json_writer(out_)
              : format_ == Format::markdown ? markdown_writer(out_)
                                            : text_writer(out_, out_.takes_colour());
  }

  Completion go() {
    const sim::InterruptScope news(false);
    warn_of_unused();
    check_case_file();
    find_top_note();
    job_.view() ? write_views() : write_answers();
    if (!request_.shard) remarks_.require_an_answer();
    if (!sim::interrupted()) {
      finish();
      return Completion::whole;
    }
    if (request_.shard) throw std::runtime_error("interrupted; run this shard again");
    remarks_.note("PARTIAL: interrupted, so this rests on fewer trials than were asked for.");
    const std::string names[]{out_.mark_partial(), plot_ ? plot_out_->mark_partial() : ""};
    finish();
    for (const auto& name : names) {
      if (!name.empty()) io::log_warning("the partial answer is in " + name);
    }
    return Completion::partial;
  }

 private:
  struct Block {
    Batch batch;
    std::vector<Row> plotted;
    Remarks remarks;
  };

  bool wants_text() const {
    return job_.is_single() && (format_ == Format::text || kept_ != nullptr);
  }

  void warn_of_unused() const {
    if (const View* view = job_.view(); view != nullptr && job_.is_given(view->unused)) {
      io::log_warning(fmt::format("--{} is not used with --{}", view->unused, view->field));
    }
    if (wants_text() && !job_.view() && request_.results.empty()) return;
    for (const auto& field : job_.query.fields) {
      if (!field.is_text_only || !job_.is_given(field.name)) continue;
      io::log_warning(field.flag() + " is not used: it shows only in the text of one case");
    }
  }

  // So that a fault on the last line is found before the first row is printed.
  void check_case_file() {
    if (request_.cases.empty() || job_.is_sweep()) return;
    Case one;
    Remarks unused;
    for (std::int64_t index = 0; index < job_.size(); ++index) attempt(index, one, unused, [] {});
  }

  void find_top_note() try {
    if (format_ != Format::text || !job_.query.top_note || !own_extension_.empty()) return;
    if (Case first; job_.load(0, first).empty()) top_note_ = job_.query.top_note(first.input);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the case will say so in its turn
  }

  // Just before the first thing that is printed, so that a refusal prints nothing.
  void write_top_note() {
    if (top_note_.empty() || std::exchange(top_is_written_, true)) return;
    out_.write(text::wrap(text::printable_lines(top_note_), 0) + '\n');
  }

  // Loads a case and does `work` on it, unless it is impossible.
  void attempt(std::int64_t index, Case& one, Remarks& remarks, const auto& work) const {
    sim::throw_if_cancelled();
    std::string fault;
    try {
      fault = job_.load(index, one);
      if (fault.empty()) work();
    } catch (const LimitError&) {
      throw;
    } catch (const InputError& error) {
      fault = error.what();
    }
    if (fault.empty()) {
      ++remarks.answered;
      for (const auto& note : job_.query.notes) remarks.note(note(one.input));
      if (job_.view()) return;
      for (const auto& note : job_.query.result_notes) remarks.note(note(one.input));
    } else if (job_.is_sweep()) {
      remarks.skip(job_.origin_of(index) + fault);
    } else {
      throw InputError(job_.origin_of(index) + fault);
    }
  }

  // With `by_trial`, every shard has every case.
  sim::Range cases(bool by_trial) const {
    return request_.shard && !by_trial ? request_.shard->of(job_.size())
                                       : sim::Range{0, job_.size()};
  }

  sim::Plan plan_for(const Case& one, bool by_trial, bool alone) const {
    auto plan = job_.plan_for(one);
    if (by_trial && request_.shard) plan.shard = *request_.shard;
    if (!alone) plan.threads = 1;
    plan.interactive = plan.interactive && job_.size() == 1;
    return plan;
  }

  // Progress would garble rows that stream to the same terminal, and they show it anyway.
  sim::Blocks blocks(sim::Range range, int threads, bool cheap) const {
    const bool streams = out_.is_terminal() &&
                         (format_ != Format::text || range.size() > std::int64_t{text_rows_held});
    const auto share = range.size() / (64 * sim::thread_count(threads));
    return {.range = range,
            .size = cheap ? std::clamp<std::int64_t>(share, 1, 512) : 1,
            .threads = threads,
            .progress = request_.plan.interactive && !streams && range.size() > 1 ? "cases" : ""};
  }

  void write_answers() {
    const auto& query = job_.query;
    const bool by_trial = static_cast<bool>(query.sample);
    const auto range = cases(by_trial);
    // Either cases run side by side on a thread each, or one at a time on all threads.
    const bool alone = by_trial || range.size() == 1;
    const auto drawn = Layout::brief(job_, &ResultField::is_drawn);
    const auto layout = format_ == Format::text ? Layout::brief(job_, &ResultField::is_headline)
                        : format_ == Format::markdown ? drawn
                                                      : Layout::full(job_);
    writer_->begin(layout.header());
    if (plot_) plot_->begin(drawn.header());

    const auto make = [&](sim::Range indices, Block& block) {
      block.batch.clear();
      block.plotted.clear();
      block.remarks = {};
      Case one;
      Row row;
      const auto answer = [&] {
        const auto plan = plan_for(one, by_trial, alone);
        if (by_trial && request_.shard) {
          const auto tally = query.sample(one.input, plan);
          layout.fill(one, query.summarize(tally), row);
          return stage_tally(row, tally, block.batch);
        }
        const auto result = query.answer(one.input, plan);
        if (plot_) drawn.fill(one, result, block.plotted.emplace_back());
        if (wants_text()) {
          const bool own = query.text && request_.results.empty();
          text(own ? query.text(one.input, result) : list_results(job_, result));
          if (text_) return;
        }
        layout.fill(one, result, row);
        writer_->stage(row, block.batch);
      };
      for (auto i = indices.begin; i < indices.end; ++i) attempt(i, one, block.remarks, answer);
    };
    const auto take = [&](Block& block) {
      if (!block.batch.rows.empty()) write_top_note();
      writer_->write(block.batch);
      for (auto& row : block.plotted) plot_->add(std::move(row));
      remarks_ += block.remarks;
      return true;
    };
    sim::in_order<Block>(blocks(range, alone ? 1 : request_.plan.threads, !alone), make, take);
  }

  void write_views() {
    const bool by_trial = job_.view()->split == Split::by_trial && job_.size() == 1;
    const auto keys = Layout::keys(job_);
    keys_ = keys.header();
    const auto make = [&](sim::Range indices, Case& one) {
      attempt(indices.begin, one, remarks_, [&] {
        keys.fill(one, {}, row_);
        job_.view()->write(one.input, plan_for(one, by_trial, true), *this);
      });
    };
    sim::in_order<Case>(blocks(cases(by_trial), 1, false), make, [](Case&) { return true; });
  }

  void columns(std::vector<Column> own) override {
    if (std::exchange(has_columns_, true)) return;
    Header header = keys_;
    for (auto& key : header.columns) {
      if (std::ranges::count(own, key.name, &Column::name) > 0) key.name = "given_" + key.name;
    }
    std::ranges::move(own, std::back_inserter(header.columns));
    writer_->begin(header);
    if (plot_) plot_->begin(header);
  }

  void row(const Row& cells) override {
    sim::throw_if_cancelled();
    row_.resize(keys_.keys);
    row_.insert(row_.end(), cells.begin(), cells.end());
    if (plot_) plot_->add(row_);
    if (text_ || page_) return;
    write_top_note();
    batch_.clear();
    writer_->stage(row_, batch_);
    writer_->write(batch_);
  }

  void tallied_row(const Row& cells, const sim::Tally& tally) override {
    Row whole = cells;
    std::ranges::move(job_.view()->summarize(tally), std::back_inserter(whole));
    if (!request_.shard || !is_tallied(job_)) return row(whole);
    batch_.clear();
    stage_tally(whole, tally, batch_);
    writer_->write(batch_);
  }

  void note(std::string text) override { remarks_.note(std::move(text)); }

  void text(std::string answer) override {
    if (wants_text()) (kept_ != nullptr ? kept_->text : text_) = text::printable_lines(answer);
  }

  void page(std::function<std::string(const std::vector<std::string>&)> make) override {
    if (format_ == Format::html) page_ = std::move(make);
  }

  void chart(Chart chart) override {
    if (kept_ != nullptr) kept_->chart = chart;
    if (plot_) plot_->use(std::move(chart));
  }

  // Returns why it could not, since an answer that took hours must not be lost with its picture.
  std::string draw_plot() try {
    plot_out_->write(io::picture_bytes(plot_->draw(remarks_.notes), request_.plot));
    plot_out_->finish();
    return {};
  } catch (const std::runtime_error& error) {
    const bool is_refusal = dynamic_cast<const InputError*>(&error) != nullptr;
    if (is_refusal && request_.output.empty()) throw;
    return error.what();
  }

  void finish() {
    if (kept_ != nullptr) {
      kept_->notes = remarks_.notes;
      files_.commit();
      return remarks_.log_skipped();
    }
    const std::string plot_fault = plot_ ? draw_plot() : "";
    write_top_note();
    if (top_is_written_) std::erase(remarks_.notes, top_note_);
    if (page_) {
      out_.write(page_(remarks_.notes));
    } else if (text_) {
      out_.write(text_->ends_with('\n') ? *text_ : *text_ + '\n');
    } else {
      writer_->finish();
    }
    if (format_ == Format::text && !remarks_.notes.empty()) {
      const std::string lead = own_extension_.empty() ? "\n" : "\n# ";
      for (const auto& note : remarks_.notes) out_.write(lead + text::printable_lines(note));
      out_.write("\n");
    }
    for (const auto& note : remarks_.notes) {
      if (format_ == Format::markdown) out_.write('\n' + markdown_text(note) + '\n');
    }
    out_.finish();
    files_.commit();
    if ((format_ == Format::csv || format_ == Format::json) && !request_.shard) {
      for (const auto& note : remarks_.notes) io::log_note(note);
    }
    remarks_.log_skipped();
    if (plot_fault.empty()) return;
    throw std::runtime_error(plot_fault + ". The answer is written without its picture.");
  }

  const Job& job_;
  io::Transaction& files_;
  KeptAnswer* kept_;
  std::string own_extension_;
  const Request& request_;
  Format format_;
  io::Output out_;
  std::optional<io::Output> plot_out_;
  std::optional<Plot> plot_;
  Remarks remarks_;
  std::unique_ptr<Writer> writer_;
  std::optional<std::string> text_;
  std::function<std::string(const std::vector<std::string>&)> page_;
  std::string top_note_;
  bool top_is_written_ = false;

  // For views.
  Header keys_;
  bool has_columns_ = false;
  Row row_;
  Batch batch_;
};

void refuse_dialogue(const Query& query) {
  if (query.dialogue) throw InputError(query.name + " is a dialogue, and has no table to give");
}

}  // namespace

Completion run(const Query& query, const Request& request) {
  if (!query.output_field.empty() && !request.output.empty()) {
    Request redirected = request;
    redirected.arguments.push_back({query.output_field, {std::exchange(redirected.output, {})}});
    return run(query, redirected);
  }
  refuse_dialogue(query);
  if (request.shard && !request.plot.empty()) {
    throw InputError("plot: a shard is only part of the picture; plot the unsplit job");
  }
  if (request.shard && request.format.value_or(Format::csv) != Format::csv) {
    throw InputError("format: shards merge into CSV only");
  }
  io::Transaction files;
  files.protect(request.study, request.study_digest);
  const Job job(query, request);
  if (request.shard && request.plan.precision > 0 && query.sample && job.view() == nullptr) {
    throw InputError("precision: a shard cannot tell when the whole job is precise enough; give " +
                     query.trials_field + " instead");
  }
  return Run(job, files).go();
}

std::shared_ptr<KeptAnswer> run_in_memory(const Query& query, const Request& request) {
  refuse_dialogue(query);
  io::Transaction files;
  files.protect(request.study);
  auto answer = std::make_shared<KeptAnswer>();
  answer->job = std::make_unique<const Job>(query, request);
  Run(*answer->job, files, answer.get()).go();
  return answer;
}

void converse(const Query& query, const Request& request, io::Console& console) {
  const io::Transaction files;  // only to know what has been read
  std::any input = query.blank;
  for (const Field& field : query.fields) {
    bool given = false;
    for (const auto& argument : request.arguments) {
      if (argument.name != field.name) continue;
      if (std::exchange(given, true)) throw InputError(field.flag() + " is given twice");
      field.set(input, field.read(argument.texts.front()).typed);
    }
    if (field.is_required && !given) throw InputError(field.name + " is required: " + field.help);
  }
  query.dialogue(input, console);
}

}  // namespace coinsim::query
