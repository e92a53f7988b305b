#include "gp/support/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <future>
#include <vector>

namespace gparcade {
namespace {

#ifdef GPARCADE_PLAIN_THREADS
// ThreadSanitizer cannot see the synchronisation inside Debian's TBB.
void spread(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) job(index);
  };
  std::future<void> partner = std::async(std::launch::async, work);
  work();
  partner.get();
}
#else
void spread(std::size_t count, const std::function<void(std::size_t)>& job) {
  tbb::parallel_for(std::size_t{0}, count, job);
}
#endif

}  // namespace

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job) {
  if (count > 1 && thread_count() > 1) return spread(count, job);
  for (std::size_t index = 0; index < count; ++index) job(index);
}

void with_threads(int threads, const std::function<void()>& work) {
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

void undistracted(const std::function<void()>& work) { tbb::this_task_arena::isolate(work); }

void on_this_thread(const std::function<void()>& work) { tbb::task_arena(1).execute(work); }

int thread_count() { return tbb::this_task_arena::max_concurrency(); }

int core_count() { return tbb::info::default_concurrency(); }

}  // namespace gparcade
