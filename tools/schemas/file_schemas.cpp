#include "tools/schemas/file_schemas.hpp"

#include <limits>

#include "actors/app/mods/mod.hpp"
#include "actors/app/server_config.hpp"
#include "levels/geometry/plan.hpp"
#include "render/settings/setting_fields.hpp"
#include "tools/schemas/message_schemas.hpp"

namespace zombs::schemas {
namespace {

Value settings_table(SchemaBuilder& builder) {
  constexpr std::string_view version = "version";
  Value table = table_of({&version, 1}, 0,
                         {{version, builder.of({.type = Schema::Type::integer,
                                                .least = 1,
                                                .most = std::numeric_limits<int>::max()})}});
  for (const render::settings::SettingGroup& group : render::settings::declared_settings()) {
    for (const render::settings::SettingField& field : group.fields) {
      Value& setting = table.find("properties")->set(field.name, builder.of(field.values));
      setting.set("description",
                  json_text(field.label + (field.note.empty() ? "" : ". ") + field.note));
    }
  }
  return table;
}

Value trigger_table(SchemaBuilder& builder) {
  Value trigger = builder.of<levels::TriggerPlan>();
  Value when = builder.of<levels::WhenPlan>();
  Value send = builder.of<levels::SendPlan>();
  builder.allows_references = true;
  when = builder.define("when", as_match(builder, std::move(when)));
  send = builder.define("triggered_send", as_send(builder, Kind::triggers, std::move(send)));
  builder.allows_references = false;

  Value& properties = *trigger.find("properties");
  properties.set("when", when);
  properties.set("send", list_of(send));
  properties.set("one_of", list_of(list_of(send)));
  return trigger;
}

}  // namespace

Value level_table(SchemaBuilder& builder) {
  Value level = builder.of<levels::LevelPlan>();
  level.find("properties")->set("triggers", list_of(trigger_table(builder)));
  return level;
}

Value json_schema_of(TomlFile file, const Rules& rules) {
  SchemaBuilder builder(rules.names);
  const auto titled = [&](std::string_view title, Value root) {
    return std::move(builder).document(title, std::move(root));
  };
  switch (file) {
    case TomlFile::level: return titled("A level of Zombs", level_table(builder));
    case TomlFile::scenario: return titled("A scenario of Zombs", scenario_table(builder, rules));
    case TomlFile::rules: return titled("Rules of Zombs", rules_table(builder, rules));
    case TomlFile::mod: return titled("The label of a mod of Zombs", builder.of<app::ModLabel>());
    case TomlFile::settings: return titled("The settings of Zombs", settings_table(builder));
    case TomlFile::server: break;
  }
  return titled("The settings of a Zombs server", builder.of<app::ServerConfig>());
}

}  // namespace zombs::schemas
