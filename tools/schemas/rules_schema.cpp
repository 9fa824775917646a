// A file of rules is a layer. messages/rules/rule_layers.cpp and kind_tables.cpp read one.

#include <algorithm>
#include <map>
#include <variant>

#include "messages/rules/rule_layers.hpp"
#include "tools/schemas/file_schemas.hpp"

namespace zombs::schemas {
namespace {

/// Gives a record the fields of another. Tables of one name, such as `look`, are joined too.
void add_fields(Schema& record, const Schema& more) {
  for (const Schema& field : more.parts) {
    const auto same = std::ranges::find(record.parts, field.key, &Schema::key);
    if (same == record.parts.end()) {
      record.parts.push_back(field);
    } else if (same->type == Schema::Type::record && field.type == Schema::Type::record) {
      add_fields(*same, field);
    } else if (same->type != field.type) {
      same->type = Schema::Type::unknown;
    }
  }
}

/// The kinds whose top-level tables take the same keys.
struct KindShape {
  Schema fields{Schema::Type::record};
  std::vector<std::string_view> names;
};

/// A name may stand for a kind in several families, such as a weapon and its pickup. Its table has
/// the keys of them all.
std::map<std::string, KindShape> shapes_in(const Rules& rules) {
  std::map<std::string_view, std::pair<std::string, Schema>> by_name;
  const auto add = [&](Family family, std::size_t index, std::string_view part, const Schema& row) {
    auto& [title, fields] = by_name[rules.names.in(family)[index]];
    title.append(part).append("_");
    fields.type = Schema::Type::record;
    add_fields(fields, row);
  };
  const auto add_all = [&](Family family, const Schema& row) {
    for (std::size_t i = 0; i < rules.names.in(family).size(); ++i)
      add(family, i, name_of(family), row);
  };
  for (std::size_t i = 0; i < rules.weapon_kinds.size(); ++i) {
    const auto add_behaviour = [&]<class Behaviour>(const Behaviour& /*values*/) {
      add(Family::weapon, i, Behaviour::behaviour_name, schema_of<Behaviour>());
    };
    std::visit(add_behaviour, rules.weapon_kinds[i].behaviour);
  }
  Schema weapon = schema_of<WeaponTraits>();
  add_fields(weapon, schema_of<TierRules>());
  add_fields(weapon, schema_of<ItemRules>());  // A new weapon is always a pickup too.
  add_all(Family::weapon, weapon);
  add_all(Family::zombie, schema_of<ZombieRules>());
  add_all(Family::survivor, schema_of<SurvivorKindRules>());
  add_all(Family::item, schema_of<ItemRules>());
  add_all(Family::furniture, schema_of<FurnitureRules>());

  std::map<std::string, KindShape> shapes;
  for (auto& [name, parts] : by_name) {
    KindShape& shape = shapes[parts.first + "table"];
    shape.fields = std::move(parts.second);
    shape.names.push_back(name);
  }
  return shapes;
}

template <class... Behaviours>
std::vector<std::string_view> behaviour_names(const std::variant<Behaviours...>& /*any*/) {
  return {Behaviours::behaviour_name...};
}

Value kind_table(SchemaBuilder& builder, Schema fields, const Value& like) {
  std::erase_if(fields.parts, [](const Schema& field) { return names_its_row(field.key); });
  Schema recipe = schema_of<Recipe>();
  std::ranges::find(recipe.parts, "weapon", &Schema::key)->is_required = false;

  Value table = builder.of(fields, Form::layer);
  Value& properties = *table.find("properties");
  properties.set("like", like);
  properties.set("family", one_of_names(table_families));
  properties.set("behaviour", one_of_names(behaviour_names(WeaponBehaviour())));
  properties.set("recipes", list_of(builder.of(recipe)));
  return table;
}

template <class Row>
Value rows_of(SchemaBuilder& builder, const RowList& list) {
  Value row = builder.of<Row>(Form::layer);
  row.set("required", json_texts({&list.kind_key, 1}));
  return list_of(std::move(row));
}

}  // namespace

Value rules_table(SchemaBuilder& builder, const Rules& rules) {
  const bool allowed_new_kinds = std::exchange(builder.allows_new_kinds, true);
  const std::map<std::string, KindShape> shapes = shapes_in(rules);
  KindShape all;
  for (const auto& [title, shape] : shapes) {
    add_fields(all.fields, shape.fields);
    all.names.insert(all.names.end(), shape.names.begin(), shape.names.end());
  }
  const Value like = builder.define("any_kind", builder.kind_among(all.names));

  // One that is like a kind of the same file can only be held to the keys that some kind has.
  Value new_kind = kind_table(builder, all.fields, like);
  std::vector<Value> conditions{
      json_object({{"if", with_key("family")}, {"else", with_key("like")}})};
  std::map<std::string_view, Value> own_tables;
  for (const auto& [title, shape] : shapes) {
    const Value own = builder.define(title, kind_table(builder, shape.fields, like));
    conditions.push_back(json_object({{"if", with_name("like", shape.names)}, {"then", own}}));
    for (const std::string_view name : shape.names) own_tables[name] = own;
  }
  add_conditions(new_kind, std::move(conditions));
  const Value heir = builder.define("new_kind", std::move(new_kind));

  Value table = builder.of<GeneralRules>(Form::layer);
  table.set("additionalProperties", heir);
  Value& properties = *table.find("properties");
  for (const auto& [name, own] : own_tables) {
    if (properties.find(name) != nullptr) continue;  // A general table hides a kind of its name.
    properties.set(name,
                   any_of({own, json_object({{"allOf", json_array({with_key("like"), heir})}})}));
  }
  properties.set("sounds", json_object({{"type", json_text("object")},
                                        {"additionalProperties", builder.of<SoundRules>()}}));
  properties.set(tier_list.key, rows_of<TierRules>(builder, tier_list));
  properties.set(item_list.key, rows_of<ItemRules>(builder, item_list));
  properties.set(furniture_list.key, rows_of<FurnitureRules>(builder, furniture_list));
  builder.allows_new_kinds = allowed_new_kinds;
  return table;
}

}  // namespace zombs::schemas
