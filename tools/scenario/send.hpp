#pragma once

#include "actors/bus/context.hpp"
#include "actors/bus/input.hpp"
#include "messages/reference.hpp"

namespace zombs {

/// The message that a table's `to`, `type` and `body` spell. What it spawns must have room in
/// `level`, unless that is null. Throws BadInput.
Input read_send(const Value& table, Address sender, const Level* level, const Rules& rules);

/// The type that a text value names. Throws BadInput unless it is one that actors send to others.
const MessageInfo& type_to_tamper_with(const Value& name);

}  // namespace zombs
