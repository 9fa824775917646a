#include "tools/editor/background_review.hpp"

namespace zombs::editor {

void BackgroundReview::ask(const editing::LevelRevision& revision,
                           const std::filesystem::path& folder) {
  if (is_busy() || (last_asked_ && last_asked_->is_copy_of(revision))) return;
  last_asked_ = revision;
  work_ = std::async(std::launch::async, [revision, folder, &game = game_] {
    return std::make_shared<const editing::ValidationReport>(
        editing::validate_revision(revision, folder, game));
  });
}

Shared<editing::ValidationReport> BackgroundReview::take() {
  const bool is_ready =
      is_busy() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  return is_ready ? work_.get() : nullptr;
}

void BackgroundReview::wait() const {
  if (is_busy()) work_.wait();
}

}  // namespace zombs::editor
