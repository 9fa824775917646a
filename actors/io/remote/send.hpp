#pragma once

#include "actors/bus/context.hpp"
#include "messages/envelope.hpp"
#include "messages/reference.hpp"

namespace zombs::remote {

/// Reads the message that a table's `to`, `type` and `body` describe. Unless `level` is null,
/// whatever the message spawns must have room in it. Throws BadInput.
Input read_send(const Value& table, Address sender, const levels::Level* level, const Rules& rules);

/// Throws BadInput unless some message between actors could match a fault's `type`, `from` and
/// `to`.
void check_fault(const Value& fault);

}  // namespace zombs::remote
