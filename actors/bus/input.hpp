#pragma once

#include "messages/envelope.hpp"

namespace zombs {

/// A message from outside the rounds. A game is its setting and these; all else follows.
struct Input {
  Address from;
  Address to;
  Body body;
};

}  // namespace zombs
