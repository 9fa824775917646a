#pragma once

#include <future>

#include "levels/editing/review.hpp"

namespace zombs {

/// Checks editions on another thread, one at a time, so that a large level never holds up a stroke.
class Reviewer {
public:
  explicit Reviewer(const GameKnowledge& game) : game_(game) {}

  /// Begins on an edition, unless it is at work or that was the last one.
  void ask(const Edition& edition, const std::filesystem::path& folder);
  bool is_busy() const { return work_.valid(); }

  /// The review, once. Null if it is not finished.
  Shared<Review> take();
  void wait() const;

private:
  const GameKnowledge& game_;
  std::optional<Edition> last_asked_;
  std::future<Shared<Review>> work_;
};

}  // namespace zombs
