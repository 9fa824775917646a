#pragma once

// The JSON Schema of each kind of TOML file that people write. docs/players/schemas.md says how to
// use them.

#include "messages/rules/rules.hpp"
#include "tools/schemas/schema_builder.hpp"

namespace zombs::schemas {

ZOMBS_ENUM(TomlFile, level, scenario, rules, mod, settings, server)

/// It knows the kinds of `rules`.
Value json_schema_of(TomlFile file, const Rules& rules);

// The tables that are whole files, and that a scenario can also hold.
Value level_table(SchemaBuilder& builder);
Value rules_table(SchemaBuilder& builder, const Rules& rules);

Value scenario_table(SchemaBuilder& builder, const Rules& rules);

}  // namespace zombs::schemas
