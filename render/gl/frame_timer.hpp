#pragma once

#include <chrono>

#include "render/gl/object.hpp"
#include "render/gl/target.hpp"

namespace zombs::render::gl {

/// Measures what a frame costs: the longer of the processor's and the graphics card's time. It
/// never waits for the card, whose time is therefore a few frames old.
class FrameTimer {
public:
  /// Clears `output`.
  void start(const Viewport& output);
  /// Returns the cost in seconds.
  float stop();

private:
  enum class Query { idle, running, awaited };

  GlObject query_{GlKind::query};
  Query state_ = Query::idle;
  float card_seconds_ = 0;
  std::chrono::steady_clock::time_point started_;
};

}  // namespace zombs::render::gl
