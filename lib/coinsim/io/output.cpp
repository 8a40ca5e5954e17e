#include "coinsim/io/output.h"

#include "coinsim/io/input.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::io {

Output::Output(const std::string& path, Transaction::Purpose purpose)
    : to_(files_.claim(path, purpose)) {
  if (!to_.is_stream) return;
  stream_.emplace(to_.path, os::File::Mode::write, to_.complaint());
  is_terminal_ = os::is_terminal(stream_->descriptor);
}

void Output::write(std::string_view bytes) {
  buffer_ += bytes;
  if (is_terminal_ || buffer_.size() >= 1 << 15) flush();
}

void Output::flush() {
  is_ascii_ = is_ascii_ && !stream_ && text::is_ascii(buffer_);
  stream_ ? stream_->write(buffer_) : parts_.push_back(files_.keep(to_, buffer_));
  buffer_.clear();
}

void Output::finish() {
  flush();
  if (stream_) return;
  // Excel garbles the accents of a CSV file that has no byte order mark. Some programs trip on the
  // mark, so a file with no accents goes without.
  if (!is_ascii_ && text::slug(to_.path.extension().string()) == ".csv") {
    parts_.insert(parts_.begin(), files_.keep(to_, byte_order_mark));
  }
  files_.stage(to_, std::move(parts_));
}

std::string Output::mark_partial() {
  if (stream_) return {};
  os::Path path(to_.name);
  to_ = files_.claim(path.replace_extension(".partial" + path.extension().string()).string());
  return to_.name;
}

void write_file(const std::string& path, std::string_view bytes, Transaction::Purpose purpose) {
  Output file(path, purpose);
  file.write(bytes);
  file.finish();
}

}  // namespace coinsim::io
