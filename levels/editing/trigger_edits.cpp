#include "levels/editing/trigger_edits.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "levels/editing/references.hpp"
#include "messages/codec/toml.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::editing {
namespace {

/// What a trigger usually has to do with a thing, in TOML. `@it` stands for the thing.
struct UsualMessages {
  EntityKind kind;
  std::string_view when;
  std::string_view send;
};

constexpr std::string_view on_sight = "type = 'ThingSeen'\nbody = { thing = 'it' }";
constexpr std::string_view dismissal = "to = '@it'\ntype = 'Dismiss'";

constexpr auto usual_messages = std::to_array<UsualMessages>({
    {EntityKind::regions, "type = 'RegionEntered'\nbody = { region = 'it' }"},
    {EntityKind::objectives, "type = 'ObjectiveMet'\nbody = {}"},
    {EntityKind::doors, "type = 'DoorOpened'\nfrom = '@it'", "to = '@it'\ntype = 'ReleaseDoor'"},
    {EntityKind::breakables, "type = 'Broken'\nfrom = '@it'", "to = '@it'\ntype = 'Break'"},
    {EntityKind::pickups, "type = 'PickupTaken'\nfrom = '@it'", dismissal},
    {EntityKind::zombies, "type = 'Died'\nfrom = '@it'", dismissal},
    {EntityKind::survivors, "type = 'SurvivorFound'\nfrom = '@it'",
     "to = '@it'\ntype = 'Speak'\nbody = { text = 'Over here!' }"},
    {EntityKind::lamps, on_sight, "to = '@it'\ntype = 'SwitchLamp'\nbody = { state = 'blown' }"},
    {EntityKind::furniture, on_sight,
     "to = '@it'\ntype = 'MoveProp'\nbody = { tilt_degrees = 90 }"},
});

UsualMessages usual_messages_of(EntityKind kind) {
  const auto* found = std::ranges::find(usual_messages, kind, &UsualMessages::kind);
  return found != usual_messages.end() ? *found : UsualMessages{kind};
}

/// It has no place in the level's file, and so cannot be taken for an old item of a list.
Value new_message(std::string_view toml, const std::string& id) {
  Value message = to_value(parse_toml(toml, "a message"));
  map_references(message, [&](const std::string& /*it*/) { return "@" + id; });
  return message;
}

void keep_common_fields(Value& message, const MessageInfo& type) {
  const MessageInfo* old = type_named_in(message);
  message.set("type", name_value(type.name));
  Value* body = message.find("body");
  if (body == nullptr) return;
  std::erase_if(body->items, [&](const Value& field) {
    const Schema* now = type.schema.find(field.key);
    const Schema* before = old != nullptr ? old->schema.find(field.key) : now;
    return now == nullptr || before == nullptr || now->type != before->type ||
           now->family != before->family;
  });
  if (body->items.empty()) message.erase("body");
}

/// A receiver for a send of this type. It is empty if only one actor accepts it.
std::string usual_receiver_of(const MessageInfo& type) {
  if (type.accepted_by.count() > 1 && type.is_accepted_by(Kind::director))
    return the_director.text();
  for (std::size_t i = 0; i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    if (!type.accepted_by[i] || !is_numbered(kind)) continue;
    return CharacterId::admits(kind) ? fmt::format("{}/*", name_of(kind)) : "@";
  }
  return {};
}

}  // namespace

void shape_region(Entity& region, Vec3 corner, Vec3 other_corner) {
  const Vec3 middle = (corner + other_corner) / 2.0F;
  const Vec3 span = glm::abs(other_corner - corner);
  const float floor = region.position().value_or(corner).y;
  const float height = point_in(region["size"]).value_or(span).y;
  region.set("position", point_value({middle.x, floor, middle.z}));
  region.set("size", point_value({span.x, height, span.z}));
}

bool can_be_watched(EntityKind kind) {
  return !usual_messages_of(kind).when.empty();
}

bool can_be_commanded(EntityKind kind) {
  return !usual_messages_of(kind).send.empty();
}

void watch(LevelDraft& draft, EntityRef trigger, EntityRef thing, const KindNames& names) {
  const bool goes_by_index = thing.kind == EntityKind::objectives;
  Value when = new_message(usual_messages_of(thing.kind).when,
                           goes_by_index ? "" : ensure_id(draft, thing, names));
  if (goes_by_index) when.find("body")->set("index", to_value(thing.index));
  draft.change({&trigger, 1}, [&](Entity& entity) { entity.set("when", when); });
}

void add_send(LevelDraft& draft, EntityRef trigger, const FieldPath& sends,
              std::optional<EntityRef> thing, Vec3 place, const KindNames& names) {
  Value send =
      thing ? new_message(usual_messages_of(thing->kind).send, ensure_id(draft, *thing, names))
            : new_message("type = 'SpawnZombie'\nbody = { position = 0, hunting = true }", "");
  if (!thing) send.find("body")->set("position", point_value(place));
  draft.change({&trigger, 1}, [&](Entity& entity) {
    if (sends == FieldPath{"send"} && entity.fields.find("send") == nullptr)
      entity.fields.set("send", {Value::Shape::list});
    Value* list = value_at(entity.fields, sends);
    if (list != nullptr && list->shape == Value::Shape::list) list->items.push_back(send);
  });
}

const MessageInfo* type_named_in(const Value& message) {
  const Value* name = message.find("type");
  if (name == nullptr) return nullptr;
  const std::span<const MessageInfo> types = message_reference();
  const auto found = std::ranges::find(types, name->text, &MessageInfo::name);
  return found != types.end() ? &*found : nullptr;
}

Value fresh_value(const Schema& field, const KindNames& names, Vec3 near) {
  switch (field.type) {
    case Schema::Type::boolean: return flag_value(true);
    case Schema::Type::integer:
    case Schema::Type::real: return {Value::Shape::integer};
    case Schema::Type::name: return name_value(field.names.front());
    case Schema::Type::kind: return name_value(names.in(field.family).front());
    case Schema::Type::address: return name_value("player/1");
    case Schema::Type::address_pattern: return name_value("*");
    case Schema::Type::list: break;
    case Schema::Type::record: {
      Value record{Value::Shape::table};
      for (const Schema& part : field.parts) {
        if (part.is_required) record.set(part.key, fresh_value(part, names, near));
      }
      return record;
    }
    default: return name_value("");
  }
  if (field.is_point()) return point_value(is_a_place(field.key) ? near : Vec3(1, 0, 0));
  return {.shape = Value::Shape::list,
          .items = std::vector(std::max<std::size_t>(field.length, 1),
                               fresh_value(field.parts[0], names, near))};
}

void change_awaited_type(Value& when, const MessageInfo& type) {
  const MessageInfo* old = type_named_in(when);
  keep_common_fields(when, type);
  if (old == nullptr) return;  // It was misspelt, and the rest may be right.
  if ((old->sent_by & type.sent_by).none()) when.erase("from");
  if (old->accepted_by != type.accepted_by) when.erase("to");
}

void change_sent_type(Value& send, const MessageInfo& type, const KindNames& names, Vec3 near) {
  const MessageInfo* old = type_named_in(send);
  keep_common_fields(send, type);
  const bool keeps_receiver =
      send.find("to") != nullptr && (old == nullptr || (old->accepted_by & type.accepted_by).any());
  if (const std::string receiver = usual_receiver_of(type); receiver.empty()) {
    send.erase("to");
  } else if (!keeps_receiver) {
    send.set("to", name_value(receiver));
  }
  Value body = fresh_value(type.schema, names, near);
  if (const Value* kept = send.find("body")) {
    for (const Value& field : kept->items) body.set(field.key, field);
  }
  if (!body.items.empty()) send.set("body", std::move(body));
}

}  // namespace zombs::editing
