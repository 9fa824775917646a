#pragma once

#include <array>

#include "levels/editing/entity.hpp"
#include "levels/geometry/grid.hpp"

namespace zombs::editing {

/// A level that is being edited, which may have faults. Copies share every row and entity that they
/// have in common, and shared data never changes. So the undo history is a list of drafts, and
/// another thread may validate one while the next is made.
class LevelDraft {
public:
  /// `grid` has the cells of `file`.
  LevelDraft(const Value& file, const levels::Grid& grid);

  /// The whole content of the level's file.
  Value file() const;

  Cell size() const { return size_; }
  float cell_metres() const { return cell_metres_; }
  bool contains(Cell cell) const { return glm::clamp(cell, Cell(0), size_ - 1) == cell; }
  levels::Fill fill(Cell cell) const {
    return contains(cell) ? (*row_of(cell))[cell.x] : levels::Fill::solid;
  }
  bool is_solid(Cell cell) const { return fill(cell) == levels::Fill::solid; }
  /// The cell of something that rests at `position`, on the surface with this up.
  Cell cell_at(Vec3 position, Axis up = levels::level_up) const;
  /// The middle of the face that one stands on with this up.
  Vec3 floor_of(Cell cell, Axis up = levels::level_up) const;

  /// Fills the block between two corners, as far as it lies in the level.
  void paint(Cell corner, Cell other_corner, levels::Fill fill);
  /// Replaces the cells. The entities stay where they are.
  void set_cells(const levels::Grid& grid);

  std::size_t count(EntityKind kind) const { return list_of(kind).size(); }
  bool has(EntityRef ref) const { return ref.index < count(ref.kind); }
  const Entity& operator[](EntityRef ref) const { return *list_of(ref.kind)[ref.index]; }
  std::vector<EntityRef> all_entities() const;

  EntityRef add(Entity entity);
  /// These two copy each list that they touch once, however many of its entities they change.
  void change(std::span<const EntityRef> refs, const std::function<void(Entity&)>& edit);
  void remove(std::span<const EntityRef> refs);
  /// Moves an entity to another place in its list.
  void reorder(EntityRef ref, std::size_t index);

  /// The keys of the file, in which the cells and the entities are left empty.
  const Value& settings() const { return *settings_; }
  void set_settings(Value settings);
  void set(std::string_view setting, Value value);

  /// Whether `other` is an unchanged copy of this draft.
  bool is_copy_of(const LevelDraft& other) const;

private:
  using Row = std::vector<levels::Fill>;
  using List = std::vector<Shared<Entity>>;

  const Shared<Row>& row_of(Cell cell) const { return rows_[cell.y * size_.z + cell.z]; }
  const List& list_of(EntityKind kind) const { return *lists_[static_cast<std::size_t>(kind)]; }
  void set_list(EntityKind kind, List list);
  Value layer(int y) const;

  Cell size_{};
  float cell_metres_ = 0;
  std::vector<Shared<Row>> rows_;
  std::array<Shared<List>, entity_kind_count> lists_;
  Shared<Value> settings_;
  Shared<Value> as_read_;
};

}  // namespace zombs::editing
