#pragma once

// docs/performance.md says what each benchmark measures.

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "actors/app/data_folder.hpp"

namespace zombs::bench {

/// Evidence that a crowd did its work, as `CrowdStats` measures it.
struct CrowdWork {
  std::uint32_t arrived = 0;
  float overlap = 0;
  ZOMBS_FIELDS(arrived, overlap)
};

/// One result. `ours` and `peer` are costs, so lower is better.
struct BenchRow {
  std::string name;
  std::uint32_t size = 0;
  float ours = 0;
  std::optional<float> peer;
  std::optional<std::string> peer_name;
  std::string unit;
  std::optional<CrowdWork> our_work;
  std::optional<CrowdWork> peer_work;
  /// The threads that each side may use. They default to what `--threads` gives.
  std::optional<unsigned> threads;
  std::optional<unsigned> peer_threads;
  ZOMBS_FIELDS(name, size, ours, peer, peer_name, unit, our_work, peer_work, threads, peer_threads)
};

/// A row whose two sides both run on one thread, whatever `--threads` gives.
inline BenchRow on_one_thread(BenchRow row) {
  row.threads = 1;
  if (row.peer_name) row.peer_threads = 1;
  return row;
}

std::vector<BenchRow> bench_bus(const Shared<Rules>& rules, unsigned threads);
std::vector<BenchRow> bench_horde(const Shared<Rules>& rules, unsigned threads);
std::vector<BenchRow> bench_memory(const app::DataFolder& data, unsigned threads);
std::vector<BenchRow> bench_paced(const Shared<Rules>& rules, unsigned threads);
/// `grids` is a folder of Moving AI maps with their queries.
std::vector<BenchRow> bench_path(const Rules& rules, const std::filesystem::path& grids);
std::vector<BenchRow> bench_record(const app::DataFolder& data, unsigned threads);
std::vector<BenchRow> bench_render(const app::DataFolder& data, unsigned threads);
std::vector<BenchRow> bench_workers(const Shared<Rules>& rules, unsigned threads);

/// The times of many runs of the same work, in seconds.
class Timings {
public:
  Timings() = default;

  template <class Work>
  Timings(int warm_ups, int runs, Work&& work) {
    for (int run = 0; run < warm_ups; ++run) work();
    for (int run = 0; run < runs; ++run) add(work);
  }

  /// Runs it once more, and returns how long that took.
  template <class Work>
  float add(Work&& work) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    work();
    return note(std::chrono::duration<float>(Clock::now() - start).count());
  }

  float note(float seconds) {
    return *seconds_.insert(std::upper_bound(seconds_.begin(), seconds_.end(), seconds), seconds);
  }

  float percentile(std::size_t percent) const { return seconds_[seconds_.size() * percent / 100]; }
  float median() const { return percentile(50); }
  float worst() const { return seconds_.back(); }

private:
  std::vector<float> seconds_;
};

}  // namespace zombs::bench
