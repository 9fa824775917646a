#include "actors/game/roles.hpp"
#include "messages/rules/rule_layers.hpp"
#include "tools/scenario/scenario_keys.hpp"
#include "tools/schemas/file_schemas.hpp"
#include "tools/schemas/message_schemas.hpp"

namespace zombs::schemas {
namespace {

Value span_of_ticks(SchemaBuilder& builder) {
  return builder.of(list_schema(schema_of<Ticks>(), 2));
}

Value fault_table(SchemaBuilder& builder) {
  return table_of(scenario::fault_keys, 1,
                  {{"type", any_message_type(builder)},
                   {"from", builder.of<AddressPattern>()},
                   {"to", builder.of<AddressPattern>()},
                   {"ticks", span_of_ticks(builder)},
                   {"count", builder.of<std::uint32_t>()},
                   {"delay", builder.of<Ticks>()}});
}

Value expect_table(SchemaBuilder& builder) {
  return as_match(builder, table_of(scenario::expect_keys, 1,
                                    {{"ticks", span_of_ticks(builder)},
                                     {"count", builder.of<std::int64_t>()},
                                     {"tolerance", builder.of<float>()},
                                     {"name", builder.of<std::string>()},
                                     {"after", builder.of<std::string>()},
                                     {"within", builder.of<Ticks>()}}));
}

/// Its `state` is that of the actor's kind.
Value check_table(SchemaBuilder& builder) {
  Value table = table_of(scenario::state_check_keys, 1,
                         {{"actor", builder.of<Address>()},
                          {"tick", builder.of<Ticks>()},
                          {"exists", builder.of<bool>()},
                          {"tolerance", builder.of<float>()}});
  std::vector<TableCase> cases;
  for (std::size_t i = 0; i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    if (!is_in_rounds(kind)) continue;
    const std::string name(name_of(kind));
    const Value actor = json_object({{"pattern", json_text("^" + name + "(/|$)")}});
    cases.push_back({json_object({{"properties", json_object({{"actor", actor}})}}),
                     name + "_state", builder.of(game::state_schema(kind), Form::pattern)});
  }
  builder.add_cases(table, "state", cases);
  return table;
}

Value game_table(SchemaBuilder& builder) {
  const Schema start = schema_of<StartGame>();
  Value table = table_of(scenario::game_keys, 0, {});
  for (const std::string_view key : scenario::game_keys) {
    if (const Schema* field = start.find(key))
      table.find("properties")->set(key, builder.of(*field));
  }
  return table;
}

/// The keys whose values can name kinds.
Value keys_with_kinds(SchemaBuilder& builder) {
  const Value level = builder.define("level", level_table(builder));
  const Value send = as_send(builder, Kind::script,
                             table_of(scenario::send_keys, 3, {{"tick", builder.of<Ticks>()}}));
  return json_object({{"level", any_of({builder.of<std::string>(), level})},
                      {"later_floors", list_of(level)},
                      {"send", list_of(builder.define("send", send))},
                      {"expect", list_of(builder.define("expect", expect_table(builder)))},
                      {"check", list_of(builder.define("check", check_table(builder)))}});
}

}  // namespace

/// No key is required, since a file may be a part of a scenario, or a script.
Value scenario_table(SchemaBuilder& builder, const Rules& rules) {
  const Value text = builder.of<std::string>();
  const Value seed = builder.of<std::uint64_t>();
  Value table = table_of(
      scenario::scenario_keys, 0,
      {{"ticks", builder.of<Ticks>()},
       {"start",
        table_of(scenario::start_keys, 1, {{"recording", text}, {"tick", builder.of<Ticks>()}})},
       {"name", text},
       {"seed", seed},
       {"seeds", any_of({list_of(seed),
                         table_of(scenario::seed_range_keys, 2, {{"min", seed}, {"max", seed}})})},
       {"mode", builder.of<Mode>()},
       {"game", game_table(builder)},
       {"mods", list_of(text)},
       {"rules", rules_table(builder, rules)},
       {"tolerance", builder.of<float>()},
       {"ordered", builder.of<bool>()},
       {"invariants", builder.of<bool>()},
       {"include", any_of({text, list_of(text)})},
       {"fault", list_of(fault_table(builder))}});

  // Only a scenario that can bring no kinds of its own is held to the known ones.
  table.set("if",
            any_of({with_key("mods"), with_key("rules"), with_key("include"), with_key("start")}));
  table.set("else", json_object({{"properties", keys_with_kinds(builder)}}));
  builder.allows_new_kinds = true;
  lay_over(*table.find("properties"), keys_with_kinds(builder));
  return table;
}

}  // namespace zombs::schemas
