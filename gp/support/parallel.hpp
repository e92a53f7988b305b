#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace gparcade {

/// Calls `job` with each index below `count`, on any threads that are free. Loops may nest,
/// and a thread that waits for its loop helps any other meanwhile.
/// Every parallel loop of the product goes through this function.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job);

/// The same for cheap jobs: each call gets the indices [first, last), which are at most `grain`.
template <class Job>
void parallel_chunks(std::size_t count, std::size_t grain, Job job) {
  parallel_for((count + grain - 1) / grain,
               [&](std::size_t chunk) { job(chunk * grain, std::min(count, (chunk + 1) * grain)); });
}

/// Runs `work`, whose parallel loops then use this many threads. Outside it they use every core.
void with_threads(int threads, const std::function<void()>& work);

/// Runs `work`. While this thread waits for its loops, it takes up no job from outside it.
void undistracted(const std::function<void()>& work);
/// Runs `work`, whose parallel loops stay on the calling thread. Other threads are not affected.
void on_this_thread(const std::function<void()>& work);

/// How many threads a parallel loop may use here.
int thread_count();
/// For parallel and serial steps that take turns: enough tasks to keep the threads busy, and few enough that
/// their work stays in the cache.
inline std::size_t tasks_in_a_wave() { return thread_count() == 1 ? 1 : 16 * thread_count(); }
/// How many cores this process may run on.
int core_count();

}  // namespace gparcade
