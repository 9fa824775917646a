#include "levels/editing/level_draft.hpp"

#include <map>
#include <utility>

#include "levels/editing/toml_formatting.hpp"
#include "levels/format/layers.hpp"
#include "levels/geometry/space.hpp"

namespace zombs::editing {

LevelDraft::LevelDraft(const Value& file, const levels::Grid& grid)
    : as_read_(std::make_shared<const Value>(file)) {
  set_cells(grid);
  lists_.fill(std::make_shared<const List>());
  Value settings = file;
  settings.find("layers")->items.clear();
  for (Value& entry : settings.items) {
    const std::optional<EntityKind> kind = kind_of_list(entry.key);
    if (!kind || entry.shape != Value::Shape::list) continue;
    List list;
    for (Value& fields : std::exchange(entry.items, {})) {
      list.push_back(std::make_shared<const Entity>(Entity{*kind, std::move(fields)}));
    }
    set_list(*kind, std::move(list));
  }
  set_settings(std::move(settings));
}

Value LevelDraft::layer(int y) const {
  std::string cells;
  for (int z = 0; z < size_.z; ++z) {
    for (const levels::Fill each : *row_of({0, y, z}))
      cells += levels::fill_legend[static_cast<int>(each)];
    cells += '\n';
  }
  const std::vector<Value>& layers = as_read_->at("layers").items;
  if (y >= std::ssize(layers)) return Value::of_text(std::move(cells));
  // An unchanged layer keeps its indentation and its blank lines.
  Value layer = layers[y];
  std::string as_read;
  for (const levels::LayerRow& row : levels::rows_of(layer)) as_read.append(row.cells) += '\n';
  if (as_read != cells) layer.text = std::move(cells);
  return layer;
}

Value LevelDraft::file() const {
  Value file = *settings_;
  // New settings go with the others, above the cells.
  std::stable_partition(std::ranges::find(file.items, "layers", &Value::key), file.items.end(),
                        [](const Value& entry) { return entry.place.line == 0; });
  file.set("cell", {.shape = Value::Shape::real, .real = cell_metres_});
  for (int y = 0; y < size_.y; ++y) file.find("layers")->items.push_back(layer(y));
  for (const std::string_view key : names_of(EntityKind{})) {
    const List& entities = list_of(*kind_of_list(key));
    if (entities.empty()) {
      const Value* before = as_read_->find(key);
      if (before != nullptr && before->shape == Value::Shape::list && !before->items.empty())
        file.erase(key);
      continue;
    }
    Value& list = file.set(key, {.shape = Value::Shape::list});
    for (const Shared<Entity>& entity : entities) list.items.push_back(entity->fields);
  }
  return file;
}

Cell LevelDraft::cell_at(Vec3 position, Axis up) const {
  return Cell(
      glm::floor((position + levels::direction_of(up) * levels::Space::tolerance) / cell_metres_));
}

Vec3 LevelDraft::floor_of(Cell cell, Axis up) const {
  return (Vec3(cell) + (Vec3(1) - levels::direction_of(up)) * 0.5F) * cell_metres_;
}

void LevelDraft::paint(Cell corner, Cell other_corner, levels::Fill fill) {
  const Cell first = glm::max(glm::min(corner, other_corner), Cell(0));
  const Cell last = glm::min(glm::max(corner, other_corner), size_ - 1);
  if (first.x > last.x) return;
  levels::for_each_cell(first, {first.x, last.y, last.z}, [&](Cell cell) {
    Shared<Row>& shared = rows_[cell.y * size_.z + cell.z];
    Row row = *shared;
    std::fill(row.begin() + first.x, row.begin() + last.x + 1, fill);
    if (row != *shared) shared = std::make_shared<const Row>(std::move(row));
  });
}

void LevelDraft::set_cells(const levels::Grid& grid) {
  size_ = grid.size();
  cell_metres_ = grid.cell_metres();
  rows_.clear();
  levels::for_each_cell(Cell(0), {0, size_.y - 1, size_.z - 1}, [&](Cell cell) {
    Row row(size_.x);
    for (; cell.x < size_.x; ++cell.x) row[cell.x] = grid.fill(cell);
    rows_.push_back(std::make_shared<const Row>(std::move(row)));
  });
}

std::vector<EntityRef> LevelDraft::all_entities() const {
  std::vector<EntityRef> refs;
  for (const std::string_view key : names_of(EntityKind{})) {
    for (EntityRef ref{*kind_of_list(key)}; has(ref); ++ref.index) refs.push_back(ref);
  }
  return refs;
}

void LevelDraft::set_list(EntityKind kind, List list) {
  lists_[static_cast<std::size_t>(kind)] = std::make_shared<const List>(std::move(list));
}

EntityRef LevelDraft::add(Entity entity) {
  const EntityRef ref{entity.kind, count(entity.kind)};
  entity.fields.place = {};  // It may be a copy, and the comments stay with the original.
  List list = list_of(ref.kind);
  list.push_back(std::make_shared<const Entity>(std::move(entity)));
  set_list(ref.kind, std::move(list));
  return ref;
}

void LevelDraft::change(std::span<const EntityRef> refs, const std::function<void(Entity&)>& edit) {
  std::map<EntityKind, List> changed;
  for (const EntityRef ref : refs) {
    Entity entity = (*this)[ref];
    edit(entity);
    if (same_value(entity.fields, (*this)[ref].fields)) continue;
    entity.fields.place = (*this)[ref].fields.place;
    List& list = changed.try_emplace(ref.kind, list_of(ref.kind)).first->second;
    list[ref.index] = std::make_shared<const Entity>(std::move(entity));
  }
  for (auto& [kind, list] : changed) set_list(kind, std::move(list));
}

void LevelDraft::remove(std::span<const EntityRef> refs) {
  std::map<EntityKind, List> changed;
  for (const EntityRef ref : refs) {
    changed.try_emplace(ref.kind, list_of(ref.kind)).first->second[ref.index] = nullptr;
  }
  for (auto& [kind, list] : changed) {
    std::erase(list, nullptr);
    set_list(kind, std::move(list));
  }
}

void LevelDraft::reorder(EntityRef ref, std::size_t index) {
  if (index == ref.index) return;
  List list = list_of(ref.kind);
  Shared<Entity> entity = std::move(list[ref.index]);
  list.erase(list.begin() + ref.index);
  list.insert(list.begin() + index, std::move(entity));
  set_list(ref.kind, std::move(list));
}

void LevelDraft::set_settings(Value settings) {
  if (settings_ && same_value(settings, *settings_)) return;
  settings_ = std::make_shared<const Value>(std::move(settings));
}

void LevelDraft::set(std::string_view setting, Value value) {
  Value settings = *settings_;
  level_schema().set(settings, setting, std::move(value));
  set_settings(std::move(settings));
}

bool LevelDraft::is_copy_of(const LevelDraft& other) const {
  return rows_ == other.rows_ && lists_ == other.lists_ && settings_ == other.settings_;
}

}  // namespace zombs::editing
