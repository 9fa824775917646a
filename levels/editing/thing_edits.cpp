#include "levels/editing/thing_edits.hpp"

#include <cmath>

#include "levels/geometry/plan.hpp"

namespace zombs {
namespace {

/// What an objective asks for that is about a thing of this kind.
std::optional<Deed> deed_for(ThingKind kind) {
  switch (kind) {
    case ThingKind::pickups: return Deed::take;
    case ThingKind::doors: return Deed::open;
    case ThingKind::survivors: return Deed::find;
    default: return std::nullopt;
  }
}

/// Opens a cell of wall, as high as a body and in the style of the room beside it.
void cut_doorway(Draft& draft, Cell cell, const BodyRules& body) {
  if (!draft.is_solid(cell)) return;
  const Cell top = cell + Cell(0, std::ceil(body.height / draft.cell_metres()) - 1, 0);
  for (const Axis side : {Axis::minus_x, Axis::plus_x, Axis::minus_z, Axis::plus_z}) {
    const Fill beside = draft.fill(cell + step_of(side));
    if (beside != Fill::solid) return draft.paint(cell, top, beside);
  }
}

void aim_objective(const Draft& draft, Thing& objective) {
  constexpr float snug_radius = 0.5F;
  const Cell cell = draft.cell_at(*objective.position(), objective.up());
  for (const ThingRef ref : draft.all_things()) {
    const Thing& target = draft[ref];
    const std::optional<Deed> deed = deed_for(ref.kind);
    if (!deed || !target.position() || draft.cell_at(*target.position(), target.up()) != cell) {
      continue;
    }
    const std::string verb = deed == Deed::take ? "Take" : deed == Deed::open ? "Open" : "Find";
    objective.set("deed", name_value(name_of(*deed)));
    objective.set("text", name_value(verb + " the " + target.caption()));
    objective.set("position",
                  point_value(deed == Deed::open ? draft.floor_of(cell) : *target.position()));
    objective.set("radius", rounded_value(snug_radius));
    objective.set("up", name_value(name_of(target.up())));
    return;
  }
}

const FurnitureRules* rules_for(const Thing& piece, const Rules& rules) {
  const auto found = std::ranges::find(rules.furniture, piece["kind"].text, &FurnitureRules::kind);
  return found != rules.furniture.end() ? &*found : nullptr;
}

Vec3 backed_onto_wall(const Draft& draft, const Thing& piece, const FurnitureRules& kind) {
  const Vec3 position = *piece.position();
  const Axis ahead = nearest_axis(*piece.forward());
  const Cell cell = draft.cell_at(position);
  if (*piece.forward() != direction_of(ahead) || !draft.is_solid(cell - step_of(ahead)))
    return position;
  const float off_wall = glm::dot(position - draft.floor_of(cell, ahead), direction_of(ahead));
  return position + direction_of(ahead) * (kind.size.x / 2 - off_wall);
}

Vec3 lifted_onto_furniture(const Draft& draft, Vec3 position, const Rules& rules) {
  for (ThingRef ref{ThingKind::furniture}; draft.has(ref); ++ref.index) {
    const Thing& piece = draft[ref];
    const FurnitureRules* kind = rules_for(piece, rules);
    if (kind == nullptr || !kind->solid || !piece.position() || !piece.forward()) continue;
    const Vec3 offset = position - *piece.position();
    const Vec3 across = glm::cross(*piece.forward(), direction_of(level_up));
    if (offset.y >= 0 && offset.y < kind->size.y &&
        std::abs(glm::dot(offset, *piece.forward())) <= kind->size.x / 2 &&
        std::abs(glm::dot(offset, across)) <= kind->size.z / 2) {
      position.y += kind->size.y - offset.y;
    }
  }
  return position;
}

bool is_for_a_wall(const Thing& thing) {
  return thing.kind == ThingKind::stains &&
         std::ranges::any_of(
             std::array{StainKind::splash, StainKind::handprints, StainKind::drawings},
             [&](StainKind kind) { return thing["kind"].text == name_of(kind); });
}

void append_to(Thing& thing, std::string_view field, Value item) {
  Value list = thing[field];
  if (list.shape != Value::Shape::list) list = {.shape = Value::Shape::list};
  item.place = {};
  list.items.push_back(std::move(item));
  thing.set(field, std::move(list));
}

}  // namespace

std::vector<Thing> palette_of(const Rules& rules) {
  std::vector<Thing> palette;
  const auto offer = [&](ThingKind kind) -> Thing& {
    return palette.emplace_back(Thing::of(kind));
  };
  const auto offer_each = [&](ThingKind kind, std::string_view field, std::string_view text_field,
                              std::string_view text) {
    for (const std::string_view name : Thing{kind}.form().find(field)->choices) {
      Thing& thing = offer(kind);
      thing.set(field, name_value(name));
      if (!text.empty()) thing.set(text_field, name_value(text));
    }
  };
  offer(ThingKind::starts);
  offer(ThingKind::objectives).set("text", name_value("Get there"));
  offer(ThingKind::stairs);
  offer(ThingKind::gates);
  offer(ThingKind::doors);
  for (const Item key : {Item::red_key, Item::blue_key, Item::yellow_key}) {
    offer(ThingKind::doors).set("lock", name_value(name_of(key)));
  }
  offer(ThingKind::doors).set("sealed", flag_value(true));
  offer_each(ThingKind::zombies, "kind", {}, {});
  offer_each(ThingKind::pickups, "item", {}, {});
  offer_each(ThingKind::survivors, "person", "name", "Survivor");
  offer_each(ThingKind::lamps, "kind", {}, {});
  for (const FurnitureRules& piece : rules.furniture) {
    offer(ThingKind::furniture).set("kind", name_value(piece.kind));
  }
  offer_each(ThingKind::signs, "kind", "text", "EXIT");
  offer_each(ThingKind::stains, "kind", {}, {});
  return palette;
}

ThingRef place(Draft& draft, Thing thing, Foothold where, const Rules& rules) {
  constexpr float off_the_wall_metres = 0.3F;
  const Cell cell = draft.cell_at(where.position, where.up);
  const std::optional<Vec3> forward = thing.forward();
  if (thing.can_have("up")) {
    thing.set("up", name_value(name_of(where.up)));
    if (forward) thing.set("forward", point_value(level_direction(*forward, where.up)));
  } else if (where.up != level_up) {
    // It has to stand upright, so it turns its back on the wall.
    if (forward)
      thing.set("forward", point_value(level_direction(direction_of(where.up), level_up)));
    where = {is_for_a_wall(thing) ? where.position + direction_of(where.up) * off_the_wall_metres
                                  : draft.floor_of(cell)};
  }
  if (thing.kind == ThingKind::doors) {
    where.position = draft.floor_of(cell);
    cut_doorway(draft, cell, rules.body);
  }
  thing.set("position", point_value(where.position));
  if (thing.kind == ThingKind::objectives) {
    if (thing["deed"].text == name_of(Deed::reach)) aim_objective(draft, thing);
    if (level_form().get(draft.settings(), "mode").text == name_of(Mode::sandbox)) {
      draft.set("mode", name_value(name_of(Mode::story)));
    }
  }
  return draft.add(std::move(thing));
}

void settle_in(Draft& draft, ThingRef ref, const Rules& rules) {
  draft.change({&ref, 1}, [&](Thing& thing) {
    Vec3 position = *thing.position();
    const Cell cell = draft.cell_at(position);
    const FurnitureRules* kind = rules_for(thing, rules);
    if (ref.kind == ThingKind::furniture && kind != nullptr && thing.forward()) {
      position = backed_onto_wall(draft, thing, *kind);
    } else if (ref.kind == ThingKind::pickups && thing.up() == level_up) {
      position = lifted_onto_furniture(draft, position, rules);
    } else if (is_for_a_wall(thing) && position.y == draft.floor_of(cell).y) {
      position.y += rules.body.eye_height;
    }
    thing.set("position", point_value(position));
  });
}

void move_things(Draft& draft, std::span<const ThingRef> refs, Vec3 offset) {
  std::vector<ThingRef> moved(refs.begin(), refs.end());
  const auto is_target = [&](const Value& place, std::string_view deed) {
    const std::optional<Vec3> point = point_in(place);
    return point && std::ranges::any_of(refs, [&](ThingRef ref) {
             const std::optional<Deed> fitting = deed_for(ref.kind);
             return fitting && name_of(*fitting) == deed && draft[ref].position() == point;
           });
  };
  for (ThingRef ref{ThingKind::objectives}; draft.has(ref); ++ref.index) {
    if (is_target(draft[ref]["position"], draft[ref]["deed"].text)) moved.push_back(ref);
    draft.change({&ref, 1}, [&](Thing& objective) {
      Value* opens = objective.fields.find("opens");
      if (opens == nullptr) return;
      for (Value& door : opens->items) {
        if (is_target(door, name_of(Deed::open))) door = point_value(*point_in(door) + offset);
      }
    });
  }
  draft.change(moved, [&](Thing& thing) {
    if (thing.position()) thing.set("position", point_value(*thing.position() + offset));
  });
}

void turn(Thing& thing, float degrees) {
  if (const std::optional<Vec3> forward = thing.forward()) {
    thing.set("forward", point_value(turned(*forward, thing.up(), radians(degrees))));
  }
}

std::vector<ThingRef> paste(Draft& draft, std::span<const Thing> things, Vec3 offset) {
  std::vector<ThingRef> copies;
  for (Thing thing : things) {
    thing.move_all([&](Vec3 place) { return place + offset; });
    copies.push_back(draft.add(std::move(thing)));
  }
  return copies;
}

void attach_to_objective(Draft& draft, ThingRef objective, std::span<const ThingRef> refs) {
  std::vector<ThingRef> zombies;
  draft.change({&objective, 1}, [&](Thing& thing) {
    for (const ThingRef ref : refs) {
      if (ref.kind == ThingKind::doors) append_to(thing, "opens", draft[ref]["position"]);
      if (ref.kind != ThingKind::zombies) continue;
      append_to(thing, "ambush", draft[ref].fields);
      zombies.push_back(ref);
    }
  });
  draft.remove(zombies);
}

ThingRef end_at_stairs(Draft& draft, ThingRef stairs, const Rules& rules) {
  Thing objective = Thing::of(ThingKind::objectives);
  objective.set("text", name_value("Take the stairs"));
  const Vec3 back = -draft[stairs].forward().value_or(Vec3(0)) * (draft.cell_metres() / 2);
  return place(draft, objective, {draft[stairs].position().value_or(Vec3(0)) + back}, rules);
}

}  // namespace zombs
