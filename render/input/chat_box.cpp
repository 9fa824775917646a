#include "render/input/chat_box.hpp"

#include <SDL_events.h>

#include "messages/text/plain_text.hpp"

namespace zombs::render::input {

bool ChatBox::handle(const SDL_Event& event, bus::Outbox& game) {
  const bool is_press = event.type == SDL_KEYDOWN && event.key.repeat == 0;
  const SDL_Scancode key = is_press ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
  const bool enters = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
  if (!line_) {
    if (!enters && key != SDL_SCANCODE_T) return false;
    line_ = {.most_letters = most_chat_letters};
  } else if (enters || key == SDL_SCANCODE_ESCAPE) {
    if (enters && !line_->text.empty()) game.send(the_director, Say{.text = line_->text});
    line_.reset();
  } else {
    line_->handle(event);
    return event.type == SDL_KEYDOWN;
  }
  listen_for_letters(line_.has_value());
  return true;
}

}  // namespace zombs::render::input
