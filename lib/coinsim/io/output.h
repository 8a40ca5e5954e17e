// Internal. Writing to standard output, or to a file that appears whole or not at all.
#pragma once

#include "coinsim/io/draft.h"

namespace coinsim::io {

// A failed write throws std::system_error. One that the Transaction forbids throws InputError.
class Output {
 public:
  // An empty path, or "-", is standard output.
  explicit Output(const std::string& path = {});

  void write(std::string_view bytes);

  // Until this is called, and any Transaction commits, the file holds what it held before.
  void commit();

  // Sends a file's bytes to NAME.partial.EXT instead, and returns that name. A stream has none.
  std::string mark_partial();

  bool is_terminal() const { return is_terminal_; }
  bool takes_colour() const { return os::takes_colour(draft_.scratch->descriptor); }

 private:
  void flush();

  Draft draft_;
  bool is_terminal_;
  std::string buffer_;
};

// Joins the Transaction, if there is one, and may replace an input named to `allow_update`.
void write_file(const std::string& path, std::string_view bytes);

// Whole and on the disk when it returns, whatever the command has read and however it ends. With
// `keeps_old`, a file that held other bytes is kept under another name, which is returned.
std::optional<std::string> save_now(const std::string& path, std::string_view bytes,
                                    bool keeps_old = false);

// These speak to the Transaction, if there is one.
void allow_update(const std::string& path);
void make_folder(const std::string& path);

}  // namespace coinsim::io
