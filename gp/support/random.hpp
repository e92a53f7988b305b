#pragma once

#include <array>
#include <cstdint>
#include <iterator>

namespace gparcade {

using Seed = std::uint64_t;

/// What a stream is for. Streams of different purposes are independent, whatever their seeds.
/// Stored runs and generated levels depend on these numbers.
enum class Purpose : std::uint8_t {
  game,
  level,
  agent,
  episodes,
  creation,
  breeding = 6,
  migration,
  statistics,
};

/// A small, copyable random stream (Philox) that gives the same numbers on every platform.
class Random {
 public:
  Random() = default;
  explicit Random(Seed seed, Purpose purpose = Purpose::game, std::uint32_t island = 0,
                  std::uint32_t generation = 0, std::uint32_t index = 0)
      : seed_(seed), counter_{0, index, generation, island << 8 | static_cast<std::uint32_t>(purpose)} {}

  std::uint32_t bits() {
    if (unused_ == 0) refill();
    return block_[--unused_];
  }
  Seed seed() {
    const Seed high = bits();
    return high << 32 | bits();
  }
  /// Uniform in [0, count). The bias is below count / 2^32.
  int below(std::size_t count) { return static_cast<int>(bits() * static_cast<std::uint64_t>(count) >> 32); }
  /// Uniform in [low, high].
  int between(int low, int high) { return low + below(static_cast<std::size_t>(high - low) + 1); }
  /// Uniform in [0, 1).
  double unit() { return bits() * 0x1p-32; }
  bool chance(double probability) { return unit() < probability; }
  /// Bell-shaped, with mean 0 and deviation 1. A sum of uniforms, because libm differs between platforms.
  double bell() {
    double sum = -1.5;
    for (int i = 0; i < 3; ++i) sum += unit();
    return 2 * sum;
  }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }
  template <class Items>
  void shuffle(Items& items) {
    for (auto i = std::size(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  void refill();

  Seed seed_ = 0;
  std::array<std::uint32_t, 4> counter_{};
  std::array<std::uint32_t, 4> block_{};
  int unused_ = 0;
};

}  // namespace gparcade
