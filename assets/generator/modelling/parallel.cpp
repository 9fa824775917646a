#include "assets/generator/modelling/parallel.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace zombs::generator {

void for_each_in_parallel(int count, const std::function<void(int)>& job) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int index = next++; index < count; index = next++) job(index);
  };
  std::vector<std::future<void>> workers;
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
    workers.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace zombs::generator
