#include "render/gl/frame_timer.hpp"

#include <algorithm>

#include <GL/glew.h>

#include "render/gl/driver.hpp"
#include "render/gl/quality.hpp"

namespace zombs::render::gl {

void FrameTimer::start(const Viewport& output) {
  // A driver may wait for the screen to give a buffer back when that is first drawn into, and
  // that wait is no part of the cost.
  output.bind();
  glClear(GL_COLOR_BUFFER_BIT);

  if (state_ == Query::awaited) {
    GLint is_ready = GL_FALSE;
    glGetQueryObjectiv(query_.name(), GL_QUERY_RESULT_AVAILABLE, &is_ready);
    if (is_ready == GL_TRUE) {
      GLuint64 nanoseconds = 0;
      glGetQueryObjectui64v(query_.name(), GL_QUERY_RESULT, &nanoseconds);
      card_seconds_ = static_cast<float>(nanoseconds) * 1e-9F;
      state_ = Query::idle;
    }
  }
  if (state_ == Query::idle) {
    glBeginQuery(GL_TIME_ELAPSED, query_.name());
    state_ = Query::running;
  }
  started_ = std::chrono::steady_clock::now();
}

float FrameTimer::stop() {
  if (state_ == Query::running) {
    glEndQuery(GL_TIME_ELAPSED);
    state_ = Query::awaited;
  }
  // A software renderer's queries miss most of its work. Showing the frame would wait for it
  // anyway.
  if (is_software(renderer_name())) finish_drawing();
  const std::chrono::duration<float> passed = std::chrono::steady_clock::now() - started_;
  return std::max(passed.count(), card_seconds_);
}

}  // namespace zombs::render::gl
