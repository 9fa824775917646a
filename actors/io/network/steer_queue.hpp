#pragma once

#include <deque>
#include <span>

#include "messages/types/input.hpp"

namespace zombs::network {

/// A jitter buffer that releases one of a client's inputs in each tick, so that sending them faster
/// gains a client nothing.
class SteerQueue {
public:
  /// Keeps those that it has not had before.
  void offer(std::span<const Steer> steers);
  /// None if the next is late. That lengthens the queue by one, which makes up for such a delay.
  std::optional<Steer> take();

private:
  void join_first_two();

  std::deque<Steer> waiting_;
  std::uint32_t newest_ = 0;
  std::size_t least_spare_ = SIZE_MAX;  ///< The shortest that the queue has been in this period.
  Ticks period_left_ = 0;
};

}  // namespace zombs::network
