#include "actors/io/remote/send.hpp"

#include <fmt/core.h>

#include "levels/format/level_file.hpp"
#include "messages/codec/read.hpp"
#include "messages/patterns/message_ends.hpp"
#include "messages/reference.hpp"

namespace zombs::remote {

Input read_send(const Value& table, Address sender, const levels::Level* level,
                const Rules& rules) {
  const auto to = decode<Address>(table.at("to"));
  const MessageInfo& type = message_named(table.at("type"));
  const bool is_open_to_scripts = is_in_rounds(to.kind()) ||
                                  (is_service(to.kind()) && type.is_service_command) ||
                                  (to == the_bus && type.name == Tamper::type_name);
  if (!is_open_to_scripts) {
    table.at("to").reject(to.text() + " takes no such messages from outside");
  }
  if (type.starts || type.topic) {
    table.at("type").reject(fmt::format("only the game itself sends {}", type.name));
  }
  if (!type.is_accepted_by(to.kind())) {
    table.at("type").reject(fmt::format("{} does not accept {}", to.text(), type.name));
  }
  // Only a script that runs beside the game could undo a pause.
  if (to == the_app && sender.kind() == Kind::script && type.name != Crash::type_name)
    table.at("to").reject("app takes this from zombs inject, and not from a file");
  const Value no_fields{
      .shape = Value::Shape::table, .key = "body", .source = table.source, .place = table.place};
  const Value& fields = table.find("body") != nullptr ? table.at("body") : no_fields;
  const Body body = type.read(fields, rules.names);
  if (body.as<Tamper>() != nullptr) check_fault(fields);
  if (level != nullptr) levels::check_room_for_spawns(*level, body, fields, rules);
  return {sender, to, body};
}

void check_fault(const Value& fault) {
  const MessageInfo& type = message_named(fault.at("type"));
  const KindSet senders = actors_that_send(type);
  if (type.is_accepted_by(Kind::bus) || senders.none()) {
    fault.at("type").reject(fmt::format(
        "{} cannot be tampered with, since it is the bus's own or an outside input", type.name));
  }
  if (const Value* from = fault.find("from")) {
    const auto pattern = decode<AddressPattern>(*from);
    if (pattern.text() == name_of(Kind::script))
      from->reject("a script's sends cannot be tampered with");
    if (const auto why = why_never_from(type, pattern, senders)) from->reject(*why);
  }
  if (const Value* to = fault.find("to")) {
    if (const auto why = why_never_to(type, decode<AddressPattern>(*to))) to->reject(*why);
  }
}

}  // namespace zombs::remote
