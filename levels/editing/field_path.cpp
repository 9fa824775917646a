#include "levels/editing/field_path.hpp"

#include <utility>

namespace zombs::editing {
namespace {

std::string key_of_item(const Value& parent, std::size_t index) {
  return parent.shape == Value::Shape::list ? std::to_string(index) : parent.items[index].key;
}

}  // namespace

FieldPath with_key(FieldPath path, std::string_view key) {
  path.emplace_back(key);
  return path;
}

FieldPath with_index(FieldPath path, std::size_t index) {
  path.push_back(std::to_string(index));
  return path;
}

Value* value_at(Value& root, const FieldPath& path) {
  Value* value = &root;
  for (const std::string& key : path) {
    std::size_t index = 0;
    while (index < value->items.size() && key_of_item(*value, index) != key) ++index;
    if (index == value->items.size()) return nullptr;
    value = &value->items[index];
  }
  return value;
}

void overwrite(Value& old, Value value) {
  value.key = old.key;
  value.place = old.place;
  old = std::move(value);
}

std::optional<FieldPath> path_where(const Value& root,
                                    const std::function<bool(const Value&)>& test) {
  for (std::size_t index = 0; index < root.items.size(); ++index) {
    std::optional<FieldPath> path = path_where(root.items[index], test);
    if (!path) continue;
    path->insert(path->begin(), key_of_item(root, index));
    return path;
  }
  return test(root) ? std::optional(FieldPath()) : std::nullopt;
}

}  // namespace zombs::editing
