// Internal. Writing to standard output, or to a file that appears when the Transaction commits.
#pragma once

#include "coinsim/io/transaction.h"

namespace coinsim::io {

// A failed write throws std::system_error. One that the Transaction forbids throws InputError.
class Output {
 public:
  // An empty path, or "-", is standard output.
  explicit Output(const std::string& path, Transaction::Purpose = Transaction::Purpose::answer);

  void write(std::string_view bytes);
  // Without this, the file holds what it held before.
  void finish();

  // Sends a file's bytes to NAME.partial.EXT instead, and returns that name. A stream has none.
  std::string mark_partial();

  bool is_terminal() const { return is_terminal_; }
  bool takes_colour() const { return stream_ && os::takes_colour(stream_->descriptor); }

 private:
  void flush();

  Transaction& files_ = *Transaction::current();
  Destination to_;
  std::optional<os::File> stream_;
  bool is_terminal_ = false;
  bool is_ascii_ = true;
  std::string buffer_;
  std::vector<Transaction::Part> parts_;
};

// A whole Output at once.
void write_file(const std::string& path, std::string_view bytes,
                Transaction::Purpose = Transaction::Purpose::answer);

}  // namespace coinsim::io
