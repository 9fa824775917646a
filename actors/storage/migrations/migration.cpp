#include "actors/storage/migrations/migration.hpp"

#include <array>

namespace zombs::storage {

std::span<const Migration> all_migrations() {
  static const std::array migrations{migration_from_1()};
  static_assert(migrations.size() == stored_version - 1);
  return migrations;
}

Value& field_of(Value& table, std::string_view name) {
  table.at(name);
  return *table.find(name);
}

std::vector<Value>& items_of(Value& table, std::string_view list) {
  table.at(list).as_list();
  return table.find(list)->items;
}

void rename_field(Value& table, std::string_view name, std::string_view new_name) {
  field_of(table, name).key = new_name;
}

void for_each_actor(Value& keyframe, std::string_view kind,
                    const std::function<void(Value& state)>& visit) {
  for (Value& actor : items_of(keyframe, "actors")) {
    const std::string_view address = actor.at("address").as_text();
    if (address.substr(0, address.find('/')) == kind)
      visit(field_of(field_of(actor, "behaviour"), "state"));
  }
}

void for_each_snapshot(Value& keyframe, const std::function<void(Value& world)>& visit) {
  Value& world = field_of(keyframe, "world");
  for (Value& earlier : items_of(world, "past")) visit(earlier);
  visit(world);
}

}  // namespace zombs::storage
