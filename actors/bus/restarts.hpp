#pragma once

// What supervision has in common for the actors in the rounds and for the services.

#include <cstddef>
#include <stdexcept>

#include "messages/envelope.hpp"

namespace zombs::bus {

/// This many restarts within a second retire an actor that the game can do without.
inline constexpr std::size_t restarts_to_retire = 3;

/// Every actor accepts `Crash`, and answers it by throwing.
inline void throw_if_crash(const Body& body) {
  if (body.as<Crash>() != nullptr) throw std::runtime_error("crashed on request");
}

}  // namespace zombs::bus
