#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// The lines that are still to be said. There is one queue for all speakers, so that lines never
/// overlap, and a conversation can be sent all at once.
struct Dialogue {
  static constexpr std::size_t most_lines = 64;

  struct Line {
    Speak command;
    CharacterId by;
    MessageId request = no_cause;  ///< The `Speak` as it was first sent.
    Ticks given_at = 0;
    Ticks until = 0;  ///< 0 while it waits.
    ZOMBS_FIELDS(command, by, request, given_at, until)
  };

  std::vector<Line> lines;
  ZOMBS_FIELDS(lines)

  /// A character that is told to speak passes the command on, and so is its sender.
  void add(const Speak& command, const bus::Context& context);
  void tick(const bus::Context& context);
};

}  // namespace zombs::game::director
