// Feeds any bytes to the reader that COINSIM_READER names. Each must answer or throw InputError.
#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "coinsim/error.h"
#include "coinsim/falling_sky/notation/records/history.h"
#include "coinsim/falling_sky/simulate.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/input.h"
#include "coinsim/io/replace.h"
#include "coinsim/learn/file.h"
#include "coinsim/learn/trainer.h"
#include "coinsim/learn/weights.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/query/jobs/job.h"
#include "coinsim/query/jobs/run.h"
#include "coinsim/query/jobs/shard.h"
#include "coinsim/rebellion1775/players/simulation.h"
#include "coinsim/rebellion1775/queries/shorthand.h"
#include "coinsim/text/words.h"

namespace coinsim {
namespace {

const query::Catalog catalog{liberty::queries()};

// Holds one input, for the readers that take a path.
struct ScratchFile {
  explicit ScratchFile(const std::string& bytes) { io::save_now(path, bytes); }
  ~ScratchFile() { std::filesystem::remove(path); }

  const std::string path =
      std::filesystem::temp_directory_path() / ("coinsim-fuzz-" + std::to_string(getpid()));
};

// A job of any size is read, but only a small one is answered.
void ask(const std::string& name, query::Request request) {
  const query::Query& asked = query::find_query(catalog, name);
  request.plan.threads = 1;
  if (query::Job job(asked, request); job.size() < 100 && !job.is_sampled()) {
    query::run(asked, request);
  }
}

// One line for each of the fields.
void ask_by_lines(const std::string& name, const std::vector<std::string>& fields,
                  const std::string& input) {
  query::Request request;
  const auto lines = text::split(input, "\n");
  for (std::size_t i = 0; i < std::min(lines.size(), fields.size()); ++i) {
    request.arguments.push_back({fields[i], {std::string(lines[i])}});
  }
  ask(name, request);
}

void shorthand(const std::string& input) {
  ask_by_lines("battle", {"attacking", "defending", "leaders", "rolls"}, input);
}

void ranges(const std::string& input) {
  ask_by_lines("need", {"attacker", "continentals", "chance", "attacker_activates", "blockade"},
               input);
}

void cases(const std::string& input) { ask("battle", {.cases = ScratchFile(input).path}); }

// Whatever is accepted must save and load unchanged, and play to an end.
template <class V>
void check_accepted(const typename V::State& state) {
  try {
    if (V::Notation::parse(position_text(state), "saved") != state) std::abort();
    if (!state.calendar.game_over) {
      play_game(seats::Simulation<V>{state, seats::in_every_seat<V>(record::Play::non_player)}, 1,
                1);
    }
  } catch (const InputError&) {
    std::abort();
  }
}

template <class V>
void positions(const std::string& input) {
  check_accepted<V>(V::Notation::parse(io::decode_text(input, "input"), "input"));
}

template <class V>
void records(const std::string& input) {
  check_accepted<V>(replay(record::parse_record<V>(io::decode_text(input, "input"), "input")).end);
}

// With its checksum put right, a damaged shard reaches the rest of the reader.
std::string resealed(const std::string& shard) {
  const auto rows = shard.find('\n') + 1;
  const auto last = shard.rfind('\n', shard.size() - 2) + 1;
  auto label = nlohmann::json::parse(shard.substr(last), nullptr, false);
  if (last < rows || !label.is_object()) return shard;
  io::Digest digest;
  digest.add(shard.substr(rows, last - rows));
  label["checksum"] = "";
  digest.add(label.dump() + '\n');
  label["checksum"] = digest.text();
  return shard.substr(0, last) + label.dump() + '\n';
}

void shards(const std::string& input) {
  query::merge(catalog, {ScratchFile(resealed(input)).path}, "-");
}

// The input lacks the checksum, so that damage reaches the rest of the readers. Whatever is
// accepted must save unchanged, unless its format is older.
void weights(const std::string& input) {
  const learn::Shape shape{2, 2, 1776};
  const std::string bytes = learn::sealed(input);
  const bool is_old = bytes[bytes.find('\n') + 1] == 1;
  if (input.starts_with("coinsim training")) {
    const auto [trainer, progress, label] = learn::Trainer::resume(bytes, shape, "input");
    if (!is_old && trainer.save(progress, label) != bytes) std::abort();
    return;
  }
  const auto [networks, label] = learn::parse_weights(bytes, shape, "input");
  if (!is_old && weights_bytes(networks, label) != bytes) std::abort();
  const auto judgement = judge(networks, {.parts = {{{0, 1}, {1, 3}}}, .whole = {{1, 2}}});
  if (!std::isfinite(judgement.chances[0] + judgement.values[0])) std::abort();
}

io::Toml toml_in(const std::string& input) {
  return io::Toml::parse(io::decode_text(input, "input"), "input");
}

// Whatever is accepted must play to an end, with no step refused.
void play_1775(const rebellion1775::Box& box,
               const std::optional<rebellion1775::Start>& start = {}) {
  using namespace rebellion1775;
  static const OddsTable odds(standard_dice());
  QuickPlayer quick(box.board, odds);
  RandomPlayer random({1, 1});
  try {
    Game game(box, {{&quick, &random}}, {});
    start ? game.resume(*start) : game.set_up();
    game.play_out();
  } catch (const InputError&) {
    std::abort();
  }
}

void board_1775(const std::string& input) {
  play_1775({.board = rebellion1775::read_board(toml_in(input))});
}

void decks_1775(const std::string& input) {
  play_1775({.decks = rebellion1775::read_decks(toml_in(input), rebellion1775::practice_board())});
}

void position_1775(const std::string& input) {
  const rebellion1775::Box box;
  play_1775(box, read_start(toml_in(input), box));
}

void shorthand_1775(const std::string& input) { rebellion1775::parse_shorthand(input); }

}  // namespace
}  // namespace coinsim

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace coinsim;
  static const auto read = std::map<std::string, void (*)(const std::string&)>{
      {"shorthand", shorthand},
      {"ranges", ranges},
      {"cases", cases},
      {"positions", positions<liberty::Volume>},
      {"records", records<liberty::Volume>},
      {"falling-sky-positions", positions<falling_sky::Volume>},
      {"falling-sky-records", records<falling_sky::Volume>},
      {"shards", shards},
      {"weights", weights},
      {"1775-board", board_1775},
      {"1775-decks", decks_1775},
      {"1775-position", position_1775},
      {"1775-shorthand",
       shorthand_1775}}.at(std::getenv("COINSIM_READER"));
  try {
    read({data, size});
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
