#pragma once

#include <algorithm>

namespace zombs::network {

/// A token bucket: it lets something happen at a steady rate, or in a burst after a pause.
struct TokenBucket {
  float rate = 0;  ///< For each unit of its owner's time.
  float most = 0;
  float left = most;

  void refill(float time = 1) { left = std::min(most, left + rate * time); }
  bool has_any() const { return left >= 1; }
  bool is_full() const { return left >= most; }
  bool spend() { return has_any() && (--left, true); }
};

}  // namespace zombs::network
