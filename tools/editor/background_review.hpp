#pragma once

#include <future>

#include "levels/editing/validation.hpp"

namespace zombs::editor {

/// Reviews editions on another thread, one at a time, so that a large level never holds up editing.
class BackgroundReview {
public:
  explicit BackgroundReview(const editing::ValidationContext& game) : game_(game) {}

  /// Starts to review an edition, unless a review is running or that edition was the last one.
  void ask(const editing::LevelRevision& revision, const std::filesystem::path& folder);
  bool is_busy() const { return work_.valid(); }

  /// Returns a finished review once, and otherwise null.
  Shared<editing::ValidationReport> take();
  void wait() const;

private:
  const editing::ValidationContext& game_;
  std::optional<editing::LevelRevision> last_asked_;
  std::future<Shared<editing::ValidationReport>> work_;
};

}  // namespace zombs::editor
