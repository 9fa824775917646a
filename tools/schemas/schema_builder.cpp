#include "tools/schemas/schema_builder.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "messages/codec/json.hpp"

namespace zombs::schemas {
namespace {

Value json_integer(std::int64_t number) {
  return {Value::Shape::integer, number};
}

Value of_type(std::string_view type) {
  return json_object({{"type", json_text(type)}});
}

Value text_like(std::string_view expression) {
  return json_object({{"type", json_text("string")}, {"pattern", json_text(expression)}});
}

Value of_integer(const Schema& schema) {
  using Limits = std::numeric_limits<std::int64_t>;
  Value integer = of_type("integer");
  // Validators hold numbers as doubles, which cannot tell the widest integers apart.
  if (schema.least > Limits::min()) integer.set("minimum", json_integer(schema.least));
  if (schema.most < Limits::max()) integer.set("maximum", json_integer(schema.most));
  return integer;
}

Value or_range(Value exact, const Value& bound) {
  return any_of({std::move(exact),
                 table_of(split_names<2>("min, max"), 0, {{"min", bound}, {"max", bound}})});
}

}  // namespace

Value json_object(Members members) {
  Value object{Value::Shape::table};
  for (const auto& [key, value] : members) object.set(key, value);
  return object;
}

Value json_array(std::vector<Value> items) {
  return {.shape = Value::Shape::list, .items = std::move(items)};
}

Value json_text(std::string_view text) {
  return Value::of_text(std::string(text));
}

Value json_texts(std::span<const std::string_view> texts) {
  Value array = json_array({});
  for (const std::string_view text : texts) array.items.push_back(json_text(text));
  return array;
}

Value any_of(std::vector<Value> choices) {
  return json_object({{"anyOf", json_array(std::move(choices))}});
}

Value one_of_names(std::span<const std::string_view> names) {
  return json_object({{"enum", json_texts(names)}});
}

Value list_of(Value item) {
  return json_object({{"type", json_text("array")}, {"items", std::move(item)}});
}

Value with_key(std::string_view key) {
  return json_object({{"required", json_texts({&key, 1})}});
}

Value with_name(std::string_view key, std::span<const std::string_view> names) {
  Value condition = with_key(key);
  condition.set("properties", json_object({{key, one_of_names(names)}}));
  return condition;
}

Value table_of(std::span<const std::string_view> keys, std::size_t required, Members values) {
  const Value known = json_object(values);
  Value properties = json_object();
  for (const std::string_view key : keys)
    properties.set(key, known.find(key) != nullptr ? known.at(key) : json_object());
  Value table = of_type("object");
  table.set("properties", std::move(properties));
  if (required > 0) table.set("required", json_texts(keys.first(required)));
  table.set("additionalProperties", {Value::Shape::boolean});
  return table;
}

/// Taplo offers no keys for a table that has an `allOf` of its own, so that goes one level down.
void add_conditions(Value& table, std::vector<Value> conditions) {
  table.set("if", of_type("object"));
  table.set("then", json_object({{"allOf", json_array(std::move(conditions))}}));
}

Value SchemaBuilder::of(const Schema& schema, Form form) {
  Value literal = of_literal(schema, form);
  if (!allows_references || schema.type == Schema::Type::text) return literal;
  const bool is_address =
      schema.type == Schema::Type::address || schema.type == Schema::Type::address_pattern;
  const Value id = define("id", text_like("^@."));
  if (form == Form::pattern) return is_address ? any_of({std::move(literal), id}) : literal;
  if (schema.key.empty() && schema.type == Schema::Type::record) return literal;
  std::vector choices{std::move(literal), define("part_of_match", text_like(R"(^\$.)"))};
  if (is_address || schema.is_point()) choices.push_back(id);
  if (schema.is_point()) choices.push_back(of_address(KindSet().set(), false));
  return any_of(std::move(choices));
}

Value SchemaBuilder::of_literal(const Schema& schema, Form form) {
  const bool is_pattern = form == Form::pattern;
  switch (schema.type) {
    case Schema::Type::boolean: return of_type("boolean");
    case Schema::Type::integer:
    case Schema::Type::real: {
      const Value exact =
          schema.type == Schema::Type::real ? of_type("number") : of_integer(schema);
      return is_pattern ? define("number_or_range", or_range(exact, of_type("number"))) : exact;
    }
    case Schema::Type::text: return of_type("string");
    case Schema::Type::name: return one_of_names(schema.names);
    case Schema::Type::kind:
      return define(fmt::format("kind_of_{}", name_of(schema.family)),
                    kind_among(names_.in(schema.family)));
    case Schema::Type::address: return of_address(schema.kinds, is_pattern);
    case Schema::Type::address_pattern: return of_address(KindSet().set(), true);
    case Schema::Type::list: return of_list(schema, form);
    case Schema::Type::record: return of_record(schema, form);
    case Schema::Type::left_out:
    case Schema::Type::unknown: break;
  }
  return json_object();
}

Value SchemaBuilder::kind_among(std::span<const std::string_view> names) const {
  return allows_new_kinds ? any_of({one_of_names(names), of_type("string")}) : one_of_names(names);
}

Value SchemaBuilder::of_list(const Schema& list, Form form) {
  Value array = list_of(of(list.parts[0], form == Form::layer ? Form::whole : form));
  if (list.length > 0) {
    array.set("minItems", json_integer(static_cast<std::int64_t>(list.length)));
    array.set("maxItems", json_integer(static_cast<std::int64_t>(list.length)));
  }
  const Schema::Type item = list.parts[0].type;
  if (form != Form::pattern || (item != Schema::Type::real && item != Schema::Type::integer))
    return array;
  return define("numbers_or_range", or_range(std::move(array), of_list(list, Form::whole)));
}

Value SchemaBuilder::of_record(const Schema& record, Form form) {
  Value table = table_of({}, 0, {});
  std::vector<std::string_view> required;
  for (const Schema& field : record.parts) {
    table.find("properties")->set(field.key, of(field, form));
    if (field.is_required && form == Form::whole) required.push_back(field.key);
  }
  if (!required.empty()) table.set("required", json_texts(required));
  return table;
}

/// An editor offers the names of the list, and the expression admits every other number.
Value SchemaBuilder::of_address(const KindSet& kinds, bool has_wildcards) {
  Value offered = json_array({});
  const auto offer = [&](const std::string& text) { offered.items.push_back(json_text(text)); };
  std::vector<std::string_view> numbered;
  if (has_wildcards) offer("*");
  for (std::size_t i = 0; i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    if (!kinds[i] || kind == Kind::nobody) continue;
    if (kind == Kind::topic) {
      for (const std::string_view topic : names_of(Topic{})) offer(fmt::format("topic/{}", topic));
    } else {
      offer(Address(kind, is_numbered(kind) ? 1 : 0).text());
    }
    if (is_numbered(kind)) numbered.push_back(name_of(kind));
    if (has_wildcards && (is_numbered(kind) || kind == Kind::topic))
      offer(fmt::format("{}/*", name_of(kind)));
  }
  Value address = any_of({json_object({{"enum", std::move(offered)}})});
  if (!numbered.empty()) {
    address.find("anyOf")->items.push_back(
        text_like(fmt::format("^({})/[0-9]+$", fmt::join(numbered, "|"))));
  }
  return define(has_wildcards ? "address_pattern" : "address", std::move(address));
}

/// Taplo checks conditions, but does not look into them for what to offer. So the key also has
/// every case's fields, as a choice that admits nothing more.
void SchemaBuilder::add_cases(Value& table, std::string_view key,
                              std::span<const TableCase> cases) {
  std::vector<Value> conditions;
  Value offered = json_object();
  for (const TableCase& each : cases) {
    Value then = each.is_required ? with_key(key) : json_object();
    then.set("properties", json_object({{key, define(each.name, each.record)}}));
    conditions.push_back(json_object({{"if", each.condition}, {"then", then}}));

    for (const Value& field : each.record.at("properties").items) {
      if (offered.find(field.key) == nullptr) offered.set(field.key, any_of({}));
      std::vector<Value>& choices = offered.find(field.key)->find("anyOf")->items;
      const auto is_same = [&](const Value& other) { return to_json(other) == to_json(field); };
      if (std::ranges::none_of(choices, is_same)) choices.push_back(field);
    }
  }
  add_conditions(table, std::move(conditions));
  Value any_case = of_type("object");
  any_case.set("properties", std::move(offered));
  table.find("properties")->set(key, any_of({of_type("object"), std::move(any_case)}));
}

Value SchemaBuilder::define(std::string_view name, Value content) {
  std::string key(name);
  const std::string json = to_json(content);
  for (int number = 2; definitions_.find(key) != nullptr && to_json(definitions_.at(key)) != json;
       ++number) {
    key = fmt::format("{}_{}", name, number);
  }
  definitions_.set(key, std::move(content));
  return json_object({{"$ref", json_text("#/definitions/" + key)}});
}

Value SchemaBuilder::document(std::string_view title, Value root) && {
  Value whole = json_object({{"$schema", json_text("http://json-schema.org/draft-07/schema#")},
                             {"title", json_text(title)}});
  whole.items.insert(whole.items.end(), root.items.begin(), root.items.end());
  if (!definitions_.items.empty()) whole.set("definitions", std::move(definitions_));
  return whole;
}

}  // namespace zombs::schemas
