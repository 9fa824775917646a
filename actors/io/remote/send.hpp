#pragma once

#include "actors/bus/context.hpp"
#include "messages/envelope.hpp"
#include "messages/reference.hpp"

namespace zombs {

/// The message that a table's `to`, `type` and `body` spell. What it spawns must have room in
/// `level`, unless that is null. Throws BadInput.
Input read_send(const Value& table, Address sender, const Level* level, const Rules& rules);

/// Throws BadInput unless actors send others such messages as a table's `type`, `from` and `to`
/// name.
void check_fault(const Value& fault);

}  // namespace zombs
