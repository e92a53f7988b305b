#include "gp/support/vectors.hpp"

#include <cstdlib>
#include <string_view>

namespace gparcade {

Vectors& widest_vectors() {
  static Vectors widest = [] {
#ifdef __x86_64__
    const char* const refused = std::getenv("GPARCADE_NO_AVX512");
    if ((refused == nullptr || std::string_view(refused) != "1") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
      return Vectors::avx512;
    if (__builtin_cpu_supports("avx2")) return Vectors::avx2;
#endif
    return Vectors::baseline;
  }();
  return widest;
}

}  // namespace gparcade
