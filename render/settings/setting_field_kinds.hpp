#pragma once

// Makes a SettingField for each kind of value. `member` takes settings, constant or not, and
// returns a reference to the value in them.

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/core.h>

#include "render/settings/setting_fields.hpp"

namespace zombs::render::settings {

struct SettingRange {
  int least;
  int most;
  int step;
  const char* unit = "%";
};

template <class Member>
SettingField switch_field(SettingField field, Member member) {
  field.values = schema_of<bool>();
  field.to_toml = [=](const UserSettings& from) { return member(from) ? "true" : "false"; };
  field.read = [=](const Value& value, UserSettings& into) { member(into) = value.as_boolean(); };
  field.caption = [=](const UserSettings& from) { return member(from) ? "On" : "Off"; };
  field.turn = [=](UserSettings& settings, int /*step*/) { member(settings) = !member(settings); };
  return field;
}

template <class Member>
SettingField number_field(SettingField field, Member member, SettingRange range) {
  field.values = {.type = Schema::Type::integer, .least = range.least, .most = range.most};
  field.to_toml = [=](const UserSettings& from) { return std::to_string(member(from)); };
  field.read = [=](const Value& value, UserSettings& into) {
    member(into) = static_cast<int>(value.as_integer(range.least, range.most));
  };
  field.caption = [=](const UserSettings& from) {
    return std::to_string(member(from)) + range.unit;
  };
  field.turn = [=](UserSettings& settings, int step) {
    member(settings) = std::clamp(member(settings) + step * range.step, range.least, range.most);
  };
  field.share = [=](const UserSettings& from) {
    return static_cast<float>(member(from) - range.least) / (range.most - range.least);
  };
  field.slide = [=](UserSettings& settings, float share) {
    const auto steps = std::lround(share * (range.most - range.least) / range.step);
    member(settings) = range.least + static_cast<int>(steps) * range.step;
  };
  return field;
}

/// `values` are what `names` stand for. The names must last as long as the field.
template <class Member, class T>
SettingField choice_field(SettingField field, Member member,
                          std::span<const std::string_view> names, const std::vector<T>& values) {
  field.values = {.type = Schema::Type::name, .names = names};
  const auto index_in = [=](const UserSettings& from) {
    return static_cast<std::size_t>(std::ranges::find(values, member(from)) - values.begin());
  };
  field.to_toml = [=](const UserSettings& from) {
    return fmt::format("\"{}\"", names[index_in(from)]);
  };
  field.read = [=](const Value& value, UserSettings& into) {
    member(into) = values[value.as_one_of(names)];
  };
  field.caption = [=](const UserSettings& from) {
    std::string caption(names[index_in(from)]);
    caption[0] = static_cast<char>(std::toupper(caption[0]));
    return caption;
  };
  field.turn = [=](UserSettings& settings, int step) {
    member(settings) = values[(index_in(settings) + values.size() + step) % values.size()];
  };
  return field;
}

template <class Member>
SettingField enum_field(SettingField field, Member member) {
  using Enum = std::remove_cvref_t<std::invoke_result_t<Member, UserSettings&>>;
  const std::span<const std::string_view> names = names_of(Enum{});
  std::vector<Enum> values;
  while (values.size() < names.size()) values.push_back(static_cast<Enum>(values.size()));
  return choice_field(std::move(field), member, names, values);
}

}  // namespace zombs::render::settings
