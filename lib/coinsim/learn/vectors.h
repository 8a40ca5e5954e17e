// Internal. Arithmetic on rows, written once for every width of vector. Each unit has a lane of its
// own and lanes are never added together, so the width cannot change a result.
#pragma once

#include <bit>
#include <cassert>
#include <cmath>
#include <cstring>
#include <span>

#include "coinsim/learn/network.h"

namespace coinsim::learn {

// Vectors go by reference throughout: how a wide one is passed by value depends on the CPU.
struct Portable {
  static constexpr std::size_t lanes = 4;
  using Floats [[gnu::vector_size(16)]] = float;

  static unsigned positive_lanes(const Floats& all) {
    return unsigned{all[0] > 0} | unsigned{all[1] > 0} << 1 | unsigned{all[2] > 0} << 2 |
           unsigned{all[3] > 0} << 3;
  }
  static void take_root(Floats& all) {
    for (std::size_t i = 0; i < lanes; ++i) all[i] = std::sqrt(all[i]);
  }
};

#ifdef __x86_64__
struct Avx2 {
  static constexpr std::size_t lanes = 8;
  using Floats [[gnu::vector_size(32)]] = float;

  [[gnu::target("avx2")]] static unsigned positive_lanes(const Floats& all) {
    return __builtin_ia32_movmskps256(Floats(all > 0));
  }
  [[gnu::target("avx2")]] static void take_root(Floats& all) {
    all = __builtin_ia32_sqrtps256(all);
  }
};

// Flattening compiles all that `work` calls for AVX2 too.
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(const auto& work) { work(Avx2{}); }
#endif

// Calls `work(cpu)`, where the type of `cpu` is one of the above.
void with_vectors([[maybe_unused]] Vectors vectors, const auto& work) {
#ifdef __x86_64__
  if (vectors == Vectors::fastest && __builtin_cpu_supports("avx2")) return with_avx2(work);
#endif
  work(Portable{});
}

// A row held in registers.
template <class Cpu, std::size_t Width>
class Units {
 public:
  using Floats = typename Cpu::Floats;

  [[gnu::always_inline]] Units(Cpu /*cpu*/, const Row<Width>& row) {
    each([&](Floats& own, std::size_t at) { std::memcpy(&own, &row[at], sizeof own); });
  }

  [[gnu::always_inline]] void store(Row<Width>& row) {
    each([&](Floats& own, std::size_t at) { std::memcpy(&row[at], &own, sizeof own); });
  }

  // Calls `change(Floats&, the first unit in it)` for each vector.
  [[gnu::always_inline]] void each(const auto& change) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Width / Cpu::lanes; ++i) change(vectors_[i], i * Cpu::lanes);
  }

  [[gnu::always_inline]] void add(const Row<Width>& row, float times) {
    each([&](Floats& own, std::size_t at) {
      Floats other;
      std::memcpy(&other, &row[at], sizeof other);
      own += other * times;
    });
  }

  [[gnu::always_inline]] void add(const Layer<Width>& layer, std::span<const Input> inputs) {
    for (const auto& [index, value] : inputs) {
      assert(index + 1U < layer.size());
      add(layer[index], value);
    }
  }

  // The layer's answer to the ReLU of `below`, whose idle units cost nothing.
  template <std::size_t Below>
  [[gnu::always_inline]] void add_active(const Layer<Width>& layer, Units<Cpu, Below>& below) {
    static_assert(Below <= 64);
    Row<Below> values;
    below.store(values);
    std::uint64_t active = 0;
    below.each([&](Floats& own, std::size_t at) {
      active |= std::uint64_t{Cpu::positive_lanes(own)} << at;
    });
    for (; active != 0; active &= active - 1) {
      const int unit = std::countr_zero(active);
      add(layer[unit], values[unit]);
    }
  }

  // Adds these units, times `times`, to the row.
  [[gnu::always_inline]] void add_to(Row<Width>& row, float times) {
    each([&](Floats& own, std::size_t at) {
      Floats other;
      std::memcpy(&other, &row[at], sizeof other);
      other += own * times;
      std::memcpy(&row[at], &other, sizeof other);
    });
  }

  // The reverse of reading a layer: adds these units to the biases, and to each input's weights.
  [[gnu::always_inline]] void add_to(Layer<Width>& layer, std::span<const Input> inputs) {
    Row<Width>* const rows = layer.data();
    add_to(layer.back(), 1);
    for (const auto [index, value] : inputs) add_to(rows[index], value);
  }

  [[gnu::always_inline]] void keep_where_unclipped(const Row<Width>& clipped, float ceiling) {
    each([&](Floats& own, std::size_t at) {
      Floats other;
      std::memcpy(&other, &clipped[at], sizeof other);
      own = other > 0 ? own : 0;
      own = other < ceiling ? own : 0;
    });
  }

  [[gnu::always_inline]] void clip(float floor, float ceiling) {
    each([&](Floats& own, std::size_t /*at*/) {
      own = own > floor ? own : floor;
      own = own < ceiling ? own : ceiling;
    });
  }

 private:
  alignas(32) Floats vectors_[Width / Cpu::lanes];
};

}  // namespace coinsim::learn
