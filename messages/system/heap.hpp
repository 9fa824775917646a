#pragma once

#include <cstddef>

#include <malloc.h>
#include <sys/resource.h>

namespace zombs {

/// Of all threads.
inline std::size_t heap_bytes_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// The most that this process has held in memory so far.
inline std::size_t peak_resident_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

}  // namespace zombs
