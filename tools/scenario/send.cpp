#include "tools/scenario/send.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/level_file.hpp"
#include "messages/codec/read.hpp"
#include "messages/reference.hpp"

namespace zombs {

Input read_send(const Value& table, Address sender, const Level* level, const Rules& rules) {
  const auto to = decode<Address>(table.at("to"));
  const MessageInfo& type = message_named(table.at("type"));
  if (!is_in_rounds(to.kind()) && (to != the_bus || type.name != Tamper::type_name)) {
    table.at("to").reject(to.text() + " takes no such messages from outside");
  }
  if (type.starts || type.topic) {
    table.at("type").reject(fmt::format("only the game itself sends {}", type.name));
  }
  if (!type.is_accepted_by(to.kind())) {
    table.at("type").reject(fmt::format("{} does not accept {}", to.text(), type.name));
  }
  const Value no_fields{
      .shape = Value::Shape::table, .key = "body", .source = table.source, .place = table.place};
  const Value& fields = table.find("body") != nullptr ? table.at("body") : no_fields;
  const Body body = type.read(fields);
  if (body.as<Tamper>() != nullptr) type_to_tamper_with(fields.at("type"));
  if (level != nullptr) {
    if (body.as<SpawnPlayer>() != nullptr) check_room_for_player(*level, fields, rules);
    if (body.as<SpawnZombie>() != nullptr) check_room_for_zombie(*level, fields, rules);
    if (body.as<SpawnPickup>() != nullptr) check_room_for_pickup(*level, fields);
  }
  return {sender, to, body};
}

const MessageInfo& type_to_tamper_with(const Value& name) {
  constexpr auto never_from_actors = split_names<8>(
      "Tick, Despawned, PublishSnapshot, ActorRestarted, ActorRetired, DeadLetter, Dropped, "
      "Delayed");
  const MessageInfo& type = message_named(name);
  if (type.is_accepted_by(Kind::bus) ||
      std::find(never_from_actors.begin(), never_from_actors.end(), type.name) !=
          never_from_actors.end()) {
    name.reject(fmt::format("{} is the bus's own, and cannot be tampered with", type.name));
  }
  return type;
}

}  // namespace zombs
