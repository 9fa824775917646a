#include "levels/editing/references.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "levels/triggers/level_names.hpp"
#include "messages/types/story.hpp"

namespace zombs::editing {
namespace {

using ReferenceMap = std::function<std::string(const std::string&)>;

void map_references_under(std::string_view key, Value& value, const ReferenceMap& map) {
  for (Value& item : value.items)
    map_references_under(value.shape == Value::Shape::list ? key : item.key, item, map);
  std::string field(key);
  std::size_t start = 0;
  if (key == "where") {
    field = value.text.substr(0, value.text.find_first_of(" <>!="));
    start = value.text.find_last_of(" =") + 1;
  }
  if (value.shape != Value::Shape::text || field == "text" || field == "name" || field == "label")
    return;
  std::string reference = value.text.substr(start);
  const bool is_bare = (field == "region" || field == "thing") && levels::is_name(reference);
  if (is_bare) reference.insert(0, "@");
  if (!reference.starts_with('@') && !reference.starts_with("door/")) return;
  value.text.replace(start, std::string::npos, map(reference).substr(is_bare ? 1 : 0));
}

void change_referrers(LevelDraft& draft, const std::function<void(Entity&)>& edit) {
  std::vector<EntityRef> refs;
  for (const EntityKind kind : {EntityKind::regions, EntityKind::triggers}) {
    for (EntityRef ref{kind}; draft.has(ref); ++ref.index) refs.push_back(ref);
  }
  draft.change(refs, edit);
}

/// `order` has the old indices of a list's entities, in their new order.
void renumber(LevelDraft& draft, EntityKind kind, std::size_t old_count,
              const std::vector<std::size_t>& order) {
  const auto new_index = [&](std::size_t old) {
    const auto found = std::ranges::find(order, old);
    return found != order.end() ? std::optional(found - order.begin()) : std::nullopt;
  };
  const auto renumber_door = [&](const std::string& reference) {
    const std::optional<Address> door = Address::parse(reference);
    if (!door || door->number() > old_count) return reference;
    const auto index = new_index(door->number() - 1);
    return index ? levels::name_of_door(*index) : "@deleted_door";
  };
  change_referrers(draft, [&](Entity& entity) {
    if (kind == EntityKind::doors) return map_references(entity.fields, renumber_door);
    const Value* awaited = awaited_objective(entity.fields);
    if (kind != EntityKind::objectives || awaited == nullptr ||
        std::cmp_greater_equal(awaited->integer, old_count)) {
      return;
    }
    const auto index = new_index(awaited->integer);
    entity.fields.find("when")->find("body")->set(
        "index", index ? Value{Value::Shape::integer, *index} : name_value("deleted objective"));
  });
}

std::vector<std::size_t> indices_up_to(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

void collect_ids(const Value& value, std::multiset<std::string>& ids) {
  if (const Value* id = value.find("id")) ids.insert(id->text);
  for (const Value& item : value.items) collect_ids(item, ids);
}

/// Those of the things that triggers and ambushes spawn too.
std::multiset<std::string> ids_in(const LevelDraft& draft) {
  std::multiset<std::string> ids;
  for (const EntityRef ref : draft.all_entities()) collect_ids(draft[ref].fields, ids);
  return ids;
}

}  // namespace

void map_references(Value& value, const ReferenceMap& map) {
  map_references_under({}, value, map);
}

const Value* awaited_objective(const Value& trigger) {
  const Value* when = trigger.find("when");
  const Value* type = when != nullptr ? when->find("type") : nullptr;
  const Value* body = when != nullptr ? when->find("body") : nullptr;
  const Value* index = body != nullptr ? body->find("index") : nullptr;
  if (type == nullptr || index == nullptr || index->shape != Value::Shape::integer) return nullptr;
  return type->text == ObjectiveMet::type_name || type->text == ObjectiveSet::type_name ? index
                                                                                        : nullptr;
}

std::string ensure_id(LevelDraft& draft, EntityRef ref, const KindNames& names) {
  std::string id = draft[ref]["id"].text;
  if (!id.empty()) return id;
  std::string stem = draft[ref].caption(names);
  stem.erase(0, stem.rfind(' ') + 1);
  if (!levels::is_name(stem + "_1000")) stem = "thing";
  const std::multiset<std::string> taken = ids_in(draft);
  for (int number = 1; id.empty() || taken.contains(id); ++number)
    id = fmt::format("{}_{}", stem, number);
  draft.change({&ref, 1}, [&](Entity& entity) { entity.set("id", name_value(id)); });
  return id;
}

void change_id(LevelDraft& draft, EntityRef ref, const std::string& id) {
  const std::string old = draft[ref]["id"].text;
  draft.change({&ref, 1}, [&](Entity& entity) { entity.set("id", name_value(id)); });
  if (old.empty() || id.empty() || ids_in(draft).contains(old)) return;
  change_referrers(draft, [&](Entity& entity) {
    map_references(entity.fields, [&](const std::string& reference) {
      return reference == "@" + old ? "@" + id : reference;
    });
  });
}

void remove_entities(LevelDraft& draft, std::span<const EntityRef> refs) {
  for (const EntityKind kind : {EntityKind::doors, EntityKind::objectives}) {
    std::vector<std::size_t> order = indices_up_to(draft.count(kind));
    for (const EntityRef ref : refs) {
      if (ref.kind == kind) std::erase(order, ref.index);
    }
    renumber(draft, kind, draft.count(kind), order);
  }
  draft.remove(refs);
}

void reorder_entity(LevelDraft& draft, EntityRef ref, std::size_t index) {
  std::vector<std::size_t> order = indices_up_to(draft.count(ref.kind));
  std::erase(order, ref.index);
  order.insert(order.begin() + index, ref.index);
  renumber(draft, ref.kind, order.size(), order);
  draft.reorder(ref, index);
}

}  // namespace zombs::editing
