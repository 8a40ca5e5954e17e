#include "coinsim/io/output.h"

#include <unistd.h>

#include "coinsim/io/lock.h"
#include "coinsim/io/transaction.h"
#include "coinsim/text/terminal.h"

namespace coinsim::io {
namespace {

constexpr std::size_t buffer_size = 1 << 15;

Destination claimed(const std::string& path, Transaction::Purpose purpose) {
  Destination to(path);
  if (!to.is_stream) Lock::require_free(to.path, to.name);
  if (auto* transaction = Transaction::current()) transaction->claim(to, purpose);
  return to;
}

void write_at_once(const Destination& to, std::string_view bytes) {
  PendingFile pending{to, OpenFile::open_for(to), 0, std::ssize(bytes)};
  pending.file->append(bytes, to);
  if (!to.is_stream) put_in_place({&pending, 1});
}

}  // namespace

Output::Output(const std::string& path)
    : to_(claimed(path, Transaction::Purpose::answer)),
      file_(OpenFile::open_for(to_)),
      is_terminal_(::isatty(file_->descriptor) == 1) {}

bool Output::takes_colour() const { return text::takes_colour(file_->descriptor); }

void Output::write(std::string_view bytes) {
  if (!is_terminal_ && buffer_.size() + bytes.size() < buffer_size) {
    buffer_ += bytes;
  } else {
    flush();
    file_->append(bytes, to_);
  }
}

void Output::commit() {
  flush();
  if (to_.is_stream) return;
  PendingFile pending{to_, file_, 0, file_->size};
  if (auto* transaction = Transaction::current()) return transaction->stage(std::move(pending));
  put_in_place({&pending, 1});
}

std::string Output::mark_partial() {
  if (to_.is_stream) return {};
  std::filesystem::path path(to_.name);
  path.replace_extension(".partial" + path.extension().string());
  to_ = claimed(path, Transaction::Purpose::answer);
  return to_.name;
}

void Output::flush() {
  file_->append(buffer_, to_);
  buffer_.clear();
}

void write_file(const std::string& path, std::string_view bytes) {
  const auto to = claimed(path, Transaction::Purpose::update);
  auto* transaction = Transaction::current();
  if (transaction != nullptr && !to.is_stream) return transaction->stage(to, bytes);
  write_at_once(to, bytes);
}

void save_now(const std::string& path, std::string_view bytes) {
  write_at_once(Destination(path), bytes);
  if (auto* transaction = Transaction::current()) transaction->forget_input(path);
}

void allow_update(const std::string& path) {
  if (auto* transaction = Transaction::current()) transaction->allow_update(path);
}

void make_folder(const std::string& path) {
  if (auto* transaction = Transaction::current()) return transaction->make_folder(path);
  std::filesystem::create_directories(path);
}

}  // namespace coinsim::io
