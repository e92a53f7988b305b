#pragma once

#include <cstdint>

namespace gparcade {

/// While it lives, this thread takes numbers too small for full precision as 0. Some processors are very slow
/// with them.
class NoDenormals {
 public:
  NoDenormals() : before_(mode()) { set_mode(before_ | flush_bits); }
  ~NoDenormals() { set_mode(before_); }
  NoDenormals(const NoDenormals&) = delete;

 private:
  // The clobbers keep loads and stores, and so the arithmetic between them, on their side of the switch.
#ifdef __x86_64__
  using Mode = std::uint32_t;
  static constexpr Mode flush_bits = 0x8040;
  static Mode mode() { return __builtin_ia32_stmxcsr(); }
  static void set_mode(Mode bits) { asm volatile("ldmxcsr %0" : : "m"(bits) : "memory"); }
#else
  using Mode = std::uint64_t;
  static constexpr Mode flush_bits = 1 << 24;
  static Mode mode() {
    Mode bits = 0;
    asm volatile("mrs %0, fpcr" : "=r"(bits));
    return bits;
  }
  static void set_mode(Mode bits) { asm volatile("msr fpcr, %0" : : "r"(bits) : "memory"); }
#endif

  Mode before_;
};

}  // namespace gparcade
