#pragma once

#include <cstddef>

#include <malloc.h>

namespace zombs {

/// Of all threads.
inline std::size_t heap_bytes_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

}  // namespace zombs
