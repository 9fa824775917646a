#pragma once

// A migration rewrites what one format version stored into what the next one does. It works on the
// generic value tree, before any struct reads it, so structs know only today's fields.
// docs/architecture.md says when one is needed.

#include <functional>
#include <span>
#include <string>

#include "messages/codec/value_writer.hpp"

namespace zombs::storage {

/// Of saves and recordings alike, since they hold the same setting, keyframes and messages.
inline constexpr int stored_version = 2;

/// Each part may be null. All throw BadInput where the tree is not as that version wrote it.
struct Migration {
  /// A table with `seed`, `rules`, `level` and `later_floors`.
  void (*setting)(Value& setting) = nullptr;
  /// `setting` has been through this migration. The keyframe's timers then go through `message`.
  void (*keyframe)(Value& keyframe, const Value& setting) = nullptr;
  /// `body` is a table of the fields.
  void (*message)(std::string& type, Value& body) = nullptr;
};

/// The first leads from version 1 to 2, and the last to `stored_version`.
std::span<const Migration> all_migrations();

Migration migration_from_1();

// What migrations are written with. They throw BadInput.

/// `Value::at`, for a field that is to be changed.
Value& field_of(Value& table, std::string_view name);
std::vector<Value>& items_of(Value& table, std::string_view list);
void rename_field(Value& table, std::string_view name, std::string_view new_name);

template <class T>
void set_field(Value& table, std::string_view name, const T& value) {
  table.set(name, to_value(value, table.source ? *table.source : std::string(name)));
}

/// Visits the state of every actor of a kind, which is named as in an address.
void for_each_actor(Value& keyframe, std::string_view kind,
                    const std::function<void(Value& state)>& visit);
/// Visits the keyframe's snapshot, and the earlier ones that it keeps.
void for_each_snapshot(Value& keyframe, const std::function<void(Value& world)>& visit);

}  // namespace zombs::storage
