#pragma once

// docs/performance.md says what each benchmark measures.

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "tools/data_folder.hpp"

namespace zombs {

/// Costs: lower is better.
struct BenchRow {
  std::string name;
  std::uint32_t size = 0;
  float ours = 0;
  std::optional<float> peer;
  std::optional<std::string> peer_name;
  std::string unit;
  ZOMBS_FIELDS(name, size, ours, peer, peer_name, unit)
};

std::vector<BenchRow> bench_bus(const Shared<Rules>& rules, unsigned threads);
std::vector<BenchRow> bench_horde(const Shared<Rules>& rules, unsigned threads);
std::vector<BenchRow> bench_record(const DataFolder& data, unsigned threads);
std::vector<BenchRow> bench_workers(const Shared<Rules>& rules, unsigned threads);

/// The times of many runs of the same work, in seconds.
class Timings {
public:
  template <class Work>
  Timings(int warm_ups, int runs, Work&& work) {
    using Clock = std::chrono::steady_clock;
    for (int run = -warm_ups; run < runs; ++run) {
      const Clock::time_point start = Clock::now();
      work();
      if (run >= 0) seconds_.push_back(std::chrono::duration<float>(Clock::now() - start).count());
    }
    std::sort(seconds_.begin(), seconds_.end());
  }

  float percentile(std::size_t percent) const { return seconds_[seconds_.size() * percent / 100]; }
  float median() const { return percentile(50); }
  float worst() const { return seconds_.back(); }

private:
  std::vector<float> seconds_;
};

}  // namespace zombs
