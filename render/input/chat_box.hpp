#pragma once

#include <optional>

#include "actors/bus/service.hpp"
#include "render/input/text_field.hpp"

namespace zombs::render::input {

/// T or Enter opens a line of chat, Enter sends it, and Escape drops it.
class ChatBox {
public:
  /// Returns whether the event is used up.
  bool handle(const SDL_Event& event, bus::Outbox& game);

  /// Null unless it is open.
  const TextField* line() const { return line_ ? &*line_ : nullptr; }

private:
  std::optional<TextField> line_;
};

}  // namespace zombs::render::input
