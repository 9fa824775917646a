#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "actors/bus/service.hpp"

namespace zombs::bus {

class Bus;

/// A journal has a keyframe this often, so no seek has more ticks to simulate.
inline constexpr Ticks keyframe_ticks = 5 * ticks_per_second;

/// Writes the values of a message's fields, one after another.
using FieldWriter = std::function<void(Writer&, const Body&)>;

/// Of all that a recording would show of these messages. It tells when two games part. With
/// `write_fields` it is of the fields that another build knew.
std::uint32_t hash_of_log(std::span<const Envelope> log, const KindNames& names,
                          const FieldWriter& write_fields = {});

/// For the tick that has just ended.
JournalEntry journal_entry_of(const Bus& bus);

}  // namespace zombs::bus
