#pragma once

#include <cstdint>
#include <span>

#include "messages/envelope.hpp"

namespace zombs {

/// Of all that a recording would show of these messages. It tells when two games part.
std::uint32_t hash_of_log(std::span<const Envelope> log);

}  // namespace zombs
