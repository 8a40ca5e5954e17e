#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace {

// Times the whole process. Its peak memory is read by polling, because the kernel's own account
// of a child includes the parent that it was copied from.
void time_process(benchmark::State& state, const std::string& command, bool watch_memory) {
  const std::string line = "exec " + command + " >/dev/null";
  const std::vector<const char*> arguments{"sh", "-c", line.c_str(), nullptr};
  double peak_kilobytes = 0;
  for ([[maybe_unused]] auto _ : state) {
    pid_t child = 0;
    int status =
        posix_spawnp(&child, "sh", nullptr, nullptr, const_cast<char**>(arguments.data()), environ);
    while (status == 0 && waitpid(child, &status, watch_memory ? WNOHANG : 0) == 0) {
      std::ifstream report(fmt::format("/proc/{}/status", child));
      for (std::string word; report >> word;) {
        if (word == "VmHWM:") report >> peak_kilobytes;
      }
      usleep(10'000);
    }
    if (status != 0) return state.SkipWithError("the command failed");
  }
  if (watch_memory) state.counters["peak_MB"] = peak_kilobytes / 1024;
}

void baseline_empty_process(benchmark::State& state) { time_process(state, "/bin/true", false); }
BENCHMARK(baseline_empty_process)->UseRealTime()->Unit(benchmark::kMillisecond);

// Target: under 10 ms.
void one_query(benchmark::State& state) {
  time_process(state, COINSIM_PROGRAM " battle '6 regulars, 3 tories' '4 continentals, 1 fort'",
               false);
}
BENCHMARK(one_query)->UseRealTime()->Unit(benchmark::kMillisecond);

// Target: about a second with the default 20,000 games, and no more memory for ten times as many.
void simulate_command(benchmark::State& state) {
  time_process(
      state, fmt::format("{} simulate 1776 --threads 2 --games {}", COINSIM_PROGRAM, state.range()),
      true);
}
BENCHMARK(simulate_command)
    ->ArgName("games")
    ->Arg(20'000)
    ->Arg(200'000)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// Target: under 5 s on two cores. The British have the most options, and 1775 the longest games.
void advise_command(benchmark::State& state) {
  time_process(state,
               fmt::format("{} advise {} --card 28 --threads 2", COINSIM_PROGRAM, state.range()),
               false);
}
BENCHMARK(advise_command)
    ->ArgName("scenario")
    ->Arg(1775)
    ->Arg(1776)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// Target: a million rows in under 2 s on two cores and under 64 MB, and ten million in no more.
void sweep_to_csv(benchmark::State& state) {
  const auto file =
      std::filesystem::temp_directory_path() / fmt::format("coinsim-{}.csv", getpid());
  time_process(
      state,
      fmt::format("{} battle --attacker british --force-bonus 1..{} --british-regulars 1..25 "
                  "--tories 0..9 --continentals 1..20 --french-regulars 0..9 --militia-active 0..9 "
                  "--patriot-forts 0..1 --threads 2 -o {}",
                  COINSIM_PROGRAM, state.range(), file.string()),
      true);
  std::filesystem::remove(file);
  state.SetItemsProcessed(state.iterations() * state.range() * 1'000'000);
}
BENCHMARK(sweep_to_csv)
    ->ArgName("million_rows")
    ->Arg(1)
    ->Arg(10)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
