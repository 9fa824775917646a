#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs::editing {

/// The keys that lead to a value inside an entity. The key of a list's item is its index.
using FieldPath = std::vector<std::string>;

FieldPath with_key(FieldPath path, std::string_view key);
FieldPath with_index(FieldPath path, std::size_t index);

/// Null if there is no such value.
Value* value_at(Value& root, const FieldPath& path);

/// Replaces a value, and keeps the key and the place by which it is found in its table or list.
void overwrite(Value& old, Value value);

/// The path of the innermost value that passes `test`.
std::optional<FieldPath> path_where(const Value& root,
                                    const std::function<bool(const Value&)>& test);

}  // namespace zombs::editing
