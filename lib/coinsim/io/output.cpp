#include "coinsim/io/output.h"

#include "coinsim/io/input.h"
#include "coinsim/io/lock.h"
#include "coinsim/io/transaction.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

Destination claimed(const std::string& path, Transaction::Purpose purpose) {
  Destination to(path);
  Lock::require_free(to);
  if (auto* transaction = Transaction::current()) transaction->claim(to, purpose);
  return to;
}

Draft empty_draft(const Destination& to) { return {to, to.open()}; }

// Excel garbles the accents of a CSV file that has no byte order mark. Some programs trip on the
// mark, so a file with no accents goes without.
bool is_csv_file(const Destination& to) {
  return !to.is_stream && text::slug(to.path.extension().string()) == ".csv";
}

std::vector<Backup> write_at_once(const Destination& to, std::string_view bytes, bool keeps_old) {
  const Draft draft{to, to.open(), 0, std::ssize(bytes), keeps_old};
  draft.scratch->write(bytes);
  return to.is_stream ? std::vector<Backup>() : put_in_place({&draft, 1});
}

}  // namespace

Output::Output(const std::string& path)
    : draft_(empty_draft(claimed(path, Transaction::Purpose::answer))),
      is_terminal_(os::is_terminal(draft_.scratch->descriptor)) {
  if (!is_csv_file(draft_.to)) return;
  draft_.scratch->write(byte_order_mark);
  draft_.begin = draft_.end = std::ssize(byte_order_mark);
}

void Output::write(std::string_view bytes) {
  buffer_ += bytes;
  if (is_terminal_ || buffer_.size() >= 1 << 15) flush();
}

void Output::flush() {
  if (draft_.begin > 0 && !text::is_ascii(buffer_)) draft_.begin = 0;  // to take in the mark
  draft_.scratch->write(buffer_);
  draft_.end += std::ssize(buffer_);
  buffer_.clear();
}

void Output::commit() {
  flush();
  if (draft_.to.is_stream) return;
  if (auto* transaction = Transaction::current()) return transaction->stage(draft_);
  put_in_place({&draft_, 1});
}

std::string Output::mark_partial() {
  if (draft_.to.is_stream) return {};
  os::Path path(draft_.to.name);
  path.replace_extension(".partial" + path.extension().string());
  draft_.to = claimed(path.string(), Transaction::Purpose::answer);
  return draft_.to.name;
}

void write_file(const std::string& path, std::string_view bytes) {
  const auto to = claimed(path, Transaction::Purpose::update);
  std::string marked;
  if (is_csv_file(to) && !text::is_ascii(bytes)) bytes = marked.append(byte_order_mark) += bytes;
  auto* transaction = Transaction::current();
  if (transaction != nullptr && !to.is_stream) return transaction->stage(to, bytes);
  write_at_once(to, bytes, false);
}

std::optional<std::string> save_now(const std::string& path, std::string_view bytes,
                                    bool keeps_old) {
  const auto backups = write_at_once(Destination(path), bytes, keeps_old);
  if (auto* transaction = Transaction::current()) transaction->forget_input(path);
  return backups.empty() ? std::nullopt : std::optional(backups[0].name);
}

void allow_update(const std::string& path) {
  if (auto* transaction = Transaction::current()) transaction->allow_update(path);
}

void make_folder(const std::string& path) {
  if (auto* transaction = Transaction::current()) return transaction->make_folder(path);
  std::filesystem::create_directories(path);
}

}  // namespace coinsim::io
