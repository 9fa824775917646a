#pragma once

// How triggers refer to the things of a level, and the edits that keep those references right.

#include <functional>
#include <span>
#include <string>

#include "levels/editing/level_draft.hpp"

namespace zombs::editing {

/// Replaces each reference to a thing in `value`. However it is written there, `map` takes and
/// returns it as `@id` or `door/3`.
void map_references(Value& value, const std::function<std::string(const std::string&)>& map);

/// The index of the objective that a trigger waits for, or null.
const Value* awaited_objective(const Value& trigger);

/// Returns the thing's id, after giving it one that nothing else has if it had none.
std::string ensure_id(LevelDraft& draft, EntityRef ref, const KindNames& names);

/// References follow the thing, unless others still have its old id.
void change_id(LevelDraft& draft, EntityRef ref, const std::string& id);

/// These keep the references to doors and objectives, which go by number. A reference to one that
/// is removed becomes a fault, and does not pass to the next.
void remove_entities(LevelDraft& draft, std::span<const EntityRef> refs);
void reorder_entity(LevelDraft& draft, EntityRef ref, std::size_t index);

}  // namespace zombs::editing
