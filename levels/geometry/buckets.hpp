#pragma once

#include <numeric>

#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

/// A counting sort. `each` is called twice with a function `put(bucket, entry)`, and must put the
/// same entries both times. They keep their order within a bucket.
template <class Entry, class Each>
void sort_into(Buckets<Entry>& buckets, std::size_t bucket_count, Each&& each) {
  // Counts are stored two places ahead. Filling then advances each start by one bucket, which
  // leaves `starts` correct.
  std::vector<std::uint32_t>& starts = buckets.starts;
  starts.assign(bucket_count + 2, 0);
  each([&](std::size_t bucket, const Entry& /*entry*/) { ++starts[bucket + 2]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  buckets.entries.resize(starts.back());
  each([&](std::size_t bucket, const Entry& entry) {
    buckets.entries[starts[bucket + 1]++] = entry;
  });
  starts.pop_back();
}

}  // namespace zombs::levels
