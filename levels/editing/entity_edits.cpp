#include <cmath>

#include "levels/editing/edits.hpp"
#include "levels/editing/references.hpp"
#include "levels/editing/trigger_edits.hpp"
#include "levels/geometry/plan.hpp"

namespace zombs::editing {
namespace {

/// The kind of objective that targets an entity of this kind.
std::optional<levels::ObjectiveKind> objective_kind_for(EntityKind kind) {
  switch (kind) {
    case EntityKind::pickups: return levels::ObjectiveKind::take;
    case EntityKind::doors: return levels::ObjectiveKind::open;
    case EntityKind::survivors: return levels::ObjectiveKind::find;
    default: return std::nullopt;
  }
}

/// Opens a cell of wall, as high as a body and in the style of the room beside it.
void cut_doorway(LevelDraft& draft, Cell cell, const BodyRules& body) {
  if (!draft.is_solid(cell)) return;
  const Cell top = cell + Cell(0, std::ceil(body.height / draft.cell_metres()) - 1, 0);
  for (const Axis side : {Axis::minus_x, Axis::plus_x, Axis::minus_z, Axis::plus_z}) {
    const levels::Fill beside = draft.fill(cell + levels::step_of(side));
    if (beside != levels::Fill::solid) return draft.paint(cell, top, beside);
  }
}

void aim_objective(const LevelDraft& draft, Entity& objective, const KindNames& names) {
  constexpr float snug_radius = 0.5F;
  const Cell cell = draft.cell_at(*objective.position(), objective.up());
  for (const EntityRef ref : draft.all_entities()) {
    const Entity& target = draft[ref];
    const std::optional<levels::ObjectiveKind> deed = objective_kind_for(ref.kind);
    if (!deed || !target.position() || draft.cell_at(*target.position(), target.up()) != cell) {
      continue;
    }
    const std::string verb = deed == levels::ObjectiveKind::take   ? "Take"
                             : deed == levels::ObjectiveKind::open ? "Open"
                                                                   : "Find";
    objective.set("deed", name_value(name_of(*deed)));
    objective.set("text", name_value(verb + " the " + target.caption(names)));
    objective.set("position",
                  point_value(deed == levels::ObjectiveKind::open ? draft.floor_of(cell)
                                                                  : *target.position()));
    objective.set("radius", rounded_value(snug_radius));
    objective.set("up", name_value(name_of(target.up())));
    return;
  }
}

const FurnitureRules* rules_for(const Entity& piece, const Rules& rules) {
  const auto kind = rules.names.find<FurnitureKind>(piece["kind"].text);
  return kind ? &rules.of(*kind) : nullptr;
}

Vec3 backed_onto_wall(const LevelDraft& draft, const Entity& piece, const FurnitureRules& kind) {
  const Vec3 position = *piece.position();
  const Axis ahead = levels::nearest_axis(*piece.forward());
  const Cell cell = draft.cell_at(position);
  if (*piece.forward() != levels::direction_of(ahead) ||
      !draft.is_solid(cell - levels::step_of(ahead)))
    return position;
  const float off_wall =
      glm::dot(position - draft.floor_of(cell, ahead), levels::direction_of(ahead));
  return position + levels::direction_of(ahead) * (kind.size.x / 2 - off_wall);
}

Vec3 lifted_onto_furniture(const LevelDraft& draft, Vec3 position, const Rules& rules) {
  for (EntityRef ref{EntityKind::furniture}; draft.has(ref); ++ref.index) {
    const Entity& piece = draft[ref];
    const FurnitureRules* kind = rules_for(piece, rules);
    if (kind == nullptr || !kind->solid || !piece.position() || !piece.forward()) continue;
    const Vec3 offset = position - *piece.position();
    const Vec3 across = glm::cross(*piece.forward(), levels::direction_of(levels::level_up));
    if (offset.y >= 0 && offset.y < kind->size.y &&
        std::abs(glm::dot(offset, *piece.forward())) <= kind->size.x / 2 &&
        std::abs(glm::dot(offset, across)) <= kind->size.z / 2) {
      position.y += kind->size.y - offset.y;
    }
  }
  return position;
}

bool is_for_a_wall(const Entity& entity) {
  return entity.kind == EntityKind::stains &&
         std::ranges::any_of(
             std::array{levels::StainKind::splash, levels::StainKind::handprints,
                        levels::StainKind::drawings},
             [&](levels::StainKind kind) { return entity["kind"].text == name_of(kind); });
}

void append_to(Entity& entity, std::string_view field, Value item) {
  Value list = entity[field];
  if (list.shape != Value::Shape::list) list = {.shape = Value::Shape::list};
  item.place = {};
  list.items.push_back(std::move(item));
  entity.set(field, std::move(list));
}

}  // namespace

std::vector<Entity> palette_of(const Rules& rules) {
  std::vector<Entity> palette;
  const auto offer = [&](EntityKind kind) -> Entity& {
    return palette.emplace_back(Entity::of(kind));
  };
  const auto offer_each = [&](EntityKind kind, std::string_view field, std::string_view text_field,
                              std::string_view text) {
    const FieldSchema& schema = *Entity{kind}.schema().find(field);
    const bool is_kind = schema.type == FieldSchema::Type::kind;
    const auto names = is_kind ? rules.names.in(schema.family) : schema.choices;
    for (const std::string_view name : names) {
      Entity& entity = offer(kind);
      const bool goes_unsaid = is_kind && !schema.is_required && name == names.front();
      if (!goes_unsaid) entity.set(field, name_value(name));
      if (!text.empty()) entity.set(text_field, name_value(text));
    }
  };
  offer(EntityKind::starts);
  offer(EntityKind::objectives).set("text", name_value("Get there"));
  offer(EntityKind::regions);
  offer(EntityKind::triggers);
  offer(EntityKind::stairs);
  offer(EntityKind::gates);
  offer(EntityKind::doors);
  for (const ItemRules& key : rules.items) {
    if (key.role == ItemRole::key)
      offer(EntityKind::doors).set("lock", name_value(rules.names.of(key.item)));
  }
  offer(EntityKind::doors).set("sealed", flag_value(true));
  offer_each(EntityKind::breakables, "kind", {}, {});
  offer_each(EntityKind::zombies, "kind", {}, {});
  offer_each(EntityKind::pickups, "item", {}, {});
  offer_each(EntityKind::survivors, "person", "name", "Survivor");
  offer_each(EntityKind::lamps, "kind", {}, {});
  offer_each(EntityKind::furniture, "kind", {}, {});
  offer_each(EntityKind::signs, "kind", "text", "EXIT");
  offer_each(EntityKind::stains, "kind", {}, {});
  return palette;
}

EntityRef add_trigger(LevelDraft& draft, EntityRef watched, const Rules& rules) {
  const EntityRef trigger = draft.add(Entity::of(EntityKind::triggers));
  watch(draft, trigger, watched, rules.names);
  return trigger;
}

EntityRef place(LevelDraft& draft, Entity entity, Placement where, const Rules& rules) {
  if (entity.kind == EntityKind::triggers)
    return add_trigger(draft, place(draft, Entity::of(EntityKind::regions), where, rules), rules);
  constexpr float off_the_wall_metres = 0.3F;
  const Cell cell = draft.cell_at(where.position, where.up);
  const std::optional<Vec3> forward = entity.forward();
  if (entity.can_have("up")) {
    entity.set("up", name_value(name_of(where.up)));
    if (forward) entity.set("forward", point_value(levels::level_direction(*forward, where.up)));
  } else if (where.up != levels::level_up) {
    // It has to stand upright, so it turns its back on the wall.
    if (forward)
      entity.set("forward", point_value(levels::level_direction(levels::direction_of(where.up),
                                                                levels::level_up)));
    where = {is_for_a_wall(entity)
                 ? where.position + levels::direction_of(where.up) * off_the_wall_metres
                 : draft.floor_of(cell)};
  }
  if (fills_a_gap(entity.kind)) {
    where.position = draft.floor_of(cell);
    cut_doorway(draft, cell, rules.body);
  }
  entity.set("position", point_value(where.position));
  if (entity.kind == EntityKind::objectives) {
    if (entity["deed"].text == name_of(levels::ObjectiveKind::reach))
      aim_objective(draft, entity, rules.names);
    if (level_schema().get(draft.settings(), "mode").text == name_of(Mode::sandbox)) {
      draft.set("mode", name_value(name_of(Mode::story)));
    }
  }
  if (entity.kind != EntityKind::regions) return draft.add(std::move(entity));
  entity.set("id", name_value(""));
  const EntityRef region = draft.add(std::move(entity));
  ensure_id(draft, region, rules.names);
  return region;
}

void snap_into_place(LevelDraft& draft, EntityRef ref, const Rules& rules) {
  draft.change({&ref, 1}, [&](Entity& entity) {
    if (!entity.position()) return;
    Vec3 position = *entity.position();
    const Cell cell = draft.cell_at(position);
    const FurnitureRules* kind = rules_for(entity, rules);
    if (ref.kind == EntityKind::furniture && kind != nullptr && entity.forward()) {
      position = backed_onto_wall(draft, entity, *kind);
    } else if (ref.kind == EntityKind::pickups && entity.up() == levels::level_up) {
      position = lifted_onto_furniture(draft, position, rules);
    } else if (is_for_a_wall(entity) && position.y == draft.floor_of(cell).y) {
      position.y += rules.body.eye_height;
    }
    entity.set("position", point_value(position));
  });
}

void move_entities(LevelDraft& draft, std::span<const EntityRef> refs, Vec3 offset) {
  std::vector<EntityRef> moved(refs.begin(), refs.end());
  const auto is_target = [&](const Value& place, std::string_view deed) {
    const std::optional<Vec3> point = point_in(place);
    return point && std::ranges::any_of(refs, [&](EntityRef ref) {
             const std::optional<levels::ObjectiveKind> fitting = objective_kind_for(ref.kind);
             return fitting && name_of(*fitting) == deed && draft[ref].position() == point;
           });
  };
  for (EntityRef ref{EntityKind::objectives}; draft.has(ref); ++ref.index) {
    if (is_target(draft[ref]["position"], draft[ref]["deed"].text)) moved.push_back(ref);
    draft.change({&ref, 1}, [&](Entity& objective) {
      Value* opens = objective.fields.find("opens");
      if (opens == nullptr) return;
      for (Value& door : opens->items) {
        if (is_target(door, name_of(levels::ObjectiveKind::open)))
          door = point_value(*point_in(door) + offset);
      }
    });
  }
  draft.change(moved, [&](Entity& entity) {
    if (entity.position()) entity.set("position", point_value(*entity.position() + offset));
  });
}

void turn(Entity& entity, float degrees) {
  if (const std::optional<Vec3> forward = entity.forward()) {
    entity.set("forward",
               point_value(levels::turned(*forward, entity.up(), levels::radians(degrees))));
  }
}

std::vector<EntityRef> paste(LevelDraft& draft, std::span<const Entity> entities, Vec3 offset) {
  std::vector<EntityRef> copies;
  for (Entity entity : entities) {
    entity.move_all([&](Vec3 place) { return place + offset; });
    copies.push_back(draft.add(std::move(entity)));
  }
  return copies;
}

void attach_to_objective(LevelDraft& draft, EntityRef objective, std::span<const EntityRef> refs) {
  std::vector<EntityRef> zombies;
  draft.change({&objective, 1}, [&](Entity& entity) {
    for (const EntityRef ref : refs) {
      if (ref.kind == EntityKind::doors) append_to(entity, "opens", draft[ref]["position"]);
      if (ref.kind != EntityKind::zombies) continue;
      append_to(entity, "ambush", draft[ref].fields);
      zombies.push_back(ref);
    }
  });
  draft.remove(zombies);
}

EntityRef end_at_stairs(LevelDraft& draft, EntityRef stairs, const Rules& rules) {
  Entity objective = Entity::of(EntityKind::objectives);
  objective.set("text", name_value("Take the stairs"));
  const Vec3 back = -draft[stairs].forward().value_or(Vec3(0)) * (draft.cell_metres() / 2);
  return place(draft, objective, {draft[stairs].position().value_or(Vec3(0)) + back}, rules);
}

}  // namespace zombs::editing
