#include "tools/editor/background_review.hpp"

namespace zombs {

void BackgroundReview::ask(const Edition& edition, const std::filesystem::path& folder) {
  if (is_busy() || (last_asked_ && last_asked_->is_copy_of(edition))) return;
  last_asked_ = edition;
  work_ = std::async(std::launch::async, [edition, folder, &game = game_] {
    return std::make_shared<const Review>(review_edition(edition, folder, game));
  });
}

Shared<Review> BackgroundReview::take() {
  const bool is_ready =
      is_busy() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  return is_ready ? work_.get() : nullptr;
}

void BackgroundReview::wait() const {
  if (is_busy()) work_.wait();
}

}  // namespace zombs
