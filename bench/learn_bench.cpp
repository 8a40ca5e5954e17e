#include <benchmark/benchmark.h>

#include "coinsim/learn/trainer.h"

namespace coinsim::learn {
namespace {

constexpr Shape board_shape{1000, 2000};

// A third of the inputs are other than 1.
std::vector<Input> random_inputs(chance::Stream& stream, int count, std::size_t indices) {
  std::vector<Input> inputs(count);
  for (auto& [index, value] : inputs) {
    index = stream.below(indices);
    value = stream.below(3) == 0 ? stream.roll(7) / 8.F : 1;
  }
  return inputs;
}

std::vector<Input> random_part(chance::Stream& stream) {
  return random_inputs(stream, 9 + stream.below(7), board_shape.part_inputs);
}

// 24 parts, of which three change from one example to the next.
Examples random_examples(int count) {
  chance::Stream stream(1, 0);
  Examples examples(board_shape);
  Example example;
  for (int i = 0; i < 24; ++i) example.parts.push_back(random_part(stream));
  for (int i = 0; i < count; ++i) {
    for (int j = 0; j < 3; ++j) example.parts[stream.below(24)] = random_part(stream);
    example.whole = random_inputs(stream, 60, board_shape.whole_inputs);
    example.target = {.values = {stream.below(5) - 2.F}};
    example.target.chances[stream.below(4)] = 1;
    examples.add(example);
  }
  return examples;
}

// Two parts and 25 inputs of the whole have changed. Target: 0.5 microseconds with AVX2.
void judge_a_change(benchmark::State& state) {
  const Network network(Trainer(board_shape, 1).networks().front().layers(),
                        state.range(0) == 0 ? Vectors::portable : Vectors::fastest);
  chance::Stream stream(1, 0);
  Part rest{};
  for (int i = 0; i < 22; ++i) rest += network.part(random_part(stream));
  std::vector<Example> changes(1024);
  for (Example& change : changes) {
    change = {{random_part(stream), random_part(stream)},
              random_inputs(stream, 25, board_shape.whole_inputs)};
  }
  std::size_t next = 0;
  for ([[maybe_unused]] auto _ : state) {
    const Example& change = changes[next++ % changes.size()];
    Part sum = rest;
    for (const auto& part : change.parts) sum += network.part(part);
    benchmark::DoNotOptimize(network.judge(sum, network.whole(change.whole)));
  }
}
BENCHMARK(judge_a_change)->ArgName("fastest")->Arg(0)->Arg(1);

// Target: 150,000 examples a second.
void training_pass(benchmark::State& state) {
  const Examples examples = random_examples(200'000);
  Trainer trainer(board_shape, 1);
  chance::Stream stream(1, 0);
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(trainer.learn(examples, 0.001F, stream));
  }
  state.SetItemsProcessed(state.iterations() * examples.size());
  state.counters["bytes_an_example"] = static_cast<double>(examples.bytes()) / examples.size();
}
BENCHMARK(training_pass)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinsim::learn
