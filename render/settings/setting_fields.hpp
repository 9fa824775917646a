#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/schema.hpp"
#include "render/settings/user_settings.hpp"

namespace zombs::render::settings {

/// One setting, as the file spells it and as the menu shows it.
struct SettingField {
  std::string name;
  std::string label;
  std::string note;
  Schema values;

  std::function<std::string(const UserSettings&)> to_toml;
  /// Throws BadInput, and then has changed nothing.
  std::function<void(const Value&, UserSettings&)> read;

  // A binding has none of these.
  std::function<std::string(const UserSettings&)> caption;
  std::function<void(UserSettings&, int step)> turn;

  // Only a number has these: how far along its range it is, from 0 to 1.
  std::function<float(const UserSettings&)> share;
  std::function<void(UserSettings&, float share)> slide;
};

/// The settings that share a page of the menu.
struct SettingGroup {
  std::string heading;
  std::string note;
  std::vector<SettingField> fields;
  bool is_of_picture = false;
  std::optional<Mode> bindings_of;  ///< Then there is a field for each binding, in their order.
};

/// Every setting. docs/players/settings.md is the reference.
const std::vector<SettingGroup>& setting_groups();
/// The same for a program without SDL. The bindings among them cannot be read or written.
std::vector<SettingGroup> declared_settings();

}  // namespace zombs::render::settings
