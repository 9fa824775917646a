#pragma once

// The tables that name a message's `type`, on which their `body` depends.

#include "tools/schemas/schema_builder.hpp"

namespace zombs::schemas {

/// The name of any type of message.
Value any_message_type(SchemaBuilder& builder);

/// Gives `table` the `type`, `to` and `body` of a message from a script or the triggers.
Value as_send(SchemaBuilder& builder, Kind sender, Value table);

/// Gives `table` the `type`, `from`, `to`, `body` and `where` that match messages.
Value as_match(SchemaBuilder& builder, Value table);

}  // namespace zombs::schemas
