#pragma once

#include <future>

#include "levels/editing/validation.hpp"

namespace zombs {

/// Reviews editions on another thread, one at a time, so that a large level never holds up editing.
class BackgroundReview {
public:
  explicit BackgroundReview(const ValidationContext& game) : game_(game) {}

  /// Starts to review an edition, unless a review is running or that edition was the last one.
  void ask(const LevelRevision& revision, const std::filesystem::path& folder);
  bool is_busy() const { return work_.valid(); }

  /// Returns a finished review once, and otherwise null.
  Shared<ValidationReport> take();
  void wait() const;

private:
  const ValidationContext& game_;
  std::optional<LevelRevision> last_asked_;
  std::future<Shared<ValidationReport>> work_;
};

}  // namespace zombs
