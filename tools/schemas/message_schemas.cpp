#include "tools/schemas/message_schemas.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/triggers/send.hpp"
#include "messages/patterns/message_ends.hpp"
#include "messages/reference.hpp"

namespace zombs::schemas {
namespace {

using MessageTypes = std::vector<const MessageInfo*>;

MessageTypes all_message_types() {
  MessageTypes types;
  for (const MessageInfo& type : message_reference()) types.push_back(&type);
  return types;
}

/// Taplo shows each name's summary from its own extension, which other editors pass over.
Value one_of_types(const MessageTypes& types) {
  std::vector<std::string_view> names;
  std::vector<std::string_view> summaries;
  for (const MessageInfo* type : types) {
    names.push_back(type->name);
    summaries.push_back(type->summary);
  }
  Value choice = one_of_names(names);
  choice.set("x-taplo",
             json_object({{"docs", json_object({{"enumValues", json_texts(summaries)}})}}));
  return choice;
}

void add_bodies(SchemaBuilder& builder, Value& table, const MessageTypes& types, Form form) {
  std::vector<TableCase> cases;
  for (const MessageInfo* type : types) {
    cases.push_back(
        {with_name("type", {&type->name, 1}),
         fmt::format("{}{}", type->name, form == Form::pattern ? "_pattern" : ""),
         builder.of(type->schema, form),
         form == Form::whole && std::ranges::any_of(type->schema.parts, &Schema::is_required)});
  }
  builder.add_cases(table, "body", cases);
}

}  // namespace

Value any_message_type(SchemaBuilder& builder) {
  return builder.define("message_type", one_of_types(all_message_types()));
}

Value as_send(SchemaBuilder& builder, Kind sender, Value table) {
  MessageTypes types = all_message_types();
  std::erase_if(types, [&](const MessageInfo* type) {
    if (sender == Kind::triggers) return !levels::can_be_sent_by_trigger(*type);
    return !scenario_senders_of(*type)[static_cast<std::size_t>(Kind::script)];
  });
  Value& properties = *table.find("properties");
  properties.set("type", builder.define("command_type", one_of_types(types)));
  // A trigger can send to all of a kind.
  properties.set("to",
                 sender == Kind::triggers ? builder.of<AddressPattern>() : builder.of<Address>());
  add_bodies(builder, table, types, Form::whole);
  return table;
}

Value as_match(SchemaBuilder& builder, Value table) {
  Value& properties = *table.find("properties");
  properties.set("type", any_message_type(builder));
  properties.set("from", builder.of<AddressPattern>(Form::pattern));
  properties.set("to", builder.of<AddressPattern>(Form::pattern));
  properties.set("where", list_of(builder.of<std::string>()));
  add_bodies(builder, table, all_message_types(), Form::pattern);
  return table;
}

}  // namespace zombs::schemas
