#pragma once

// The edits that make regions and triggers. A thing that one of them refers to is given an id.

#include <optional>

#include "levels/editing/field_path.hpp"
#include "levels/editing/level_draft.hpp"
#include "messages/reference.hpp"

namespace zombs::editing {

/// Makes a region cover the floor between two corners. It keeps its floor and its height.
void shape_region(Entity& region, Vec3 corner, Vec3 other_corner);

/// Whether a trigger can wait for something to happen to an entity of this kind.
bool can_be_watched(EntityKind kind);
/// Whether a send can go to it.
bool can_be_commanded(EntityKind kind);

/// Makes a trigger wait for what is most often wanted of a thing, such as that a door opens.
void watch(LevelDraft& draft, EntityRef trigger, EntityRef thing, const KindNames& names);

/// Adds a send to the trigger's list at `sends`. It is the usual command for the thing or, with no
/// thing, it spawns a zombie at the place.
void add_send(LevelDraft& draft, EntityRef trigger, const FieldPath& sends,
              std::optional<EntityRef> thing, Vec3 place, const KindNames& names);

/// The type that a `when` or a send names, or null.
const MessageInfo* type_named_in(const Value& message);

/// A value to begin with for a field that has no default. A position is put at `near`.
Value fresh_value(const Schema& field, const KindNames& names, Vec3 near);

/// These two give a message another type, and keep the fields that it has too.
void change_awaited_type(Value& when, const MessageInfo& type);
void change_sent_type(Value& send, const MessageInfo& type, const KindNames& names, Vec3 near);

}  // namespace zombs::editing
