#pragma once

#include <future>

#include "levels/editing/review.hpp"

namespace zombs {

/// Reviews editions on another thread, one at a time, so that a large level never holds up editing.
class BackgroundReview {
public:
  explicit BackgroundReview(const GameKnowledge& game) : game_(game) {}

  /// Starts to review an edition, unless a review is running or that edition was the last one.
  void ask(const Edition& edition, const std::filesystem::path& folder);
  bool is_busy() const { return work_.valid(); }

  /// Returns a finished review once, and otherwise null.
  Shared<Review> take();
  void wait() const;

private:
  const GameKnowledge& game_;
  std::optional<Edition> last_asked_;
  std::future<Shared<Review>> work_;
};

}  // namespace zombs
