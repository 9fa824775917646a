#pragma once

#include <cstdint>
#include <span>

#include "actors/bus/observer.hpp"

namespace zombs {

class Bus;

/// A journal has a keyframe this often, so no seek has more ticks to simulate.
inline constexpr Ticks keyframe_ticks = 5 * ticks_per_second;

/// Of all that a recording would show of these messages. It tells when two games part.
std::uint32_t hash_of_log(std::span<const Envelope> log);

/// For the tick that has just ended.
JournalEntry journal_entry_of(const Bus& bus);

}  // namespace zombs
