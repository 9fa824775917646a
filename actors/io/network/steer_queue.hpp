#pragma once

#include <deque>
#include <span>

#include "messages/types/input.hpp"

namespace zombs {

/// Evens out a client's inputs to one in each tick. However fast they come, that is all that his
/// player gets, and he moves once in a tick whatever he gets.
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
  std::size_t least_spare_ = SIZE_MAX;  ///< In this while.
  Ticks while_left_ = 0;
};

}  // namespace zombs
