#pragma once

#include <cstdint>

namespace gparcade {

/// The vector instructions that a hot loop is compiled for. All give the same results.
enum class Vectors : std::uint8_t { baseline, avx2, avx512 };

/// The widest that this processor has; not AVX-512 if the environment has GPARCADE_NO_AVX512=1.
/// Tests lower it, between batches.
Vectors& widest_vectors();

namespace detail {

// `flatten` inlines all that the job calls, so that all of it is compiled for the target.
template <class Job>
[[gnu::flatten]] auto run_baseline(Job job) {
  return job();
}
#ifdef __x86_64__
template <class Job>
[[gnu::flatten, gnu::target("avx2")]] auto run_avx2(Job job) {
  return job();
}
template <class Job>
[[gnu::flatten, gnu::target("avx512f,avx512vl,avx512bw,avx512dq")]] auto run_avx512(Job job) {
  return job();
}
#endif

}  // namespace detail

/// Runs the copy of `job` that was compiled for these instructions.
template <class Job>
auto run_with([[maybe_unused]] Vectors vectors, Job job) {
#ifdef __x86_64__
  if (vectors == Vectors::avx512) return detail::run_avx512(job);
  if (vectors == Vectors::avx2) return detail::run_avx2(job);
#endif
  return detail::run_baseline(job);
}

}  // namespace gparcade
