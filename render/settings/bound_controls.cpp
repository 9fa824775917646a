// The part of the bindings that calls SDL, for its events and its names of keys. It stands apart so
// that `zombs-server` can link the rest, and describe the settings.

#include <algorithm>
#include <array>

#include <SDL_events.h>
#include <fmt/format.h>

#include "render/settings/setting_fields.hpp"

namespace zombs::render::settings {
namespace {

std::string controls_to_toml(const std::vector<Control>& controls) {
  std::vector<std::string> names;
  for (const Control control : controls) {
    const std::string name = stored_name_of(control);
    names.push_back(name == "\\" ? "'\\'" : '"' + name + '"');
  }
  return fmt::format("[{}]", fmt::join(names, ", "));
}

std::vector<Control> controls_in(const Value& list) {
  constexpr std::size_t most_controls = 6;
  if (list.as_list().size() > most_controls)
    list.reject(fmt::format("has more than {} controls", most_controls));
  std::vector<Control> controls;
  for (const Value& item : list.as_list()) {
    const std::optional<Control> control = control_named(item.as_text());
    if (!control) item.reject(fmt::format("'{}' is not a key or a button", item.text));
    if (!can_be_bound(*control)) item.reject(fmt::format("'{}' has a use of its own", item.text));
    controls.push_back(*control);
  }
  return controls;
}

std::vector<SettingGroup> with_stored_bindings(std::vector<SettingGroup> groups) {
  for (SettingGroup& group : groups) {
    if (!group.bindings_of) continue;
    const Mode mode = *group.bindings_of;
    for (std::size_t index = 0; index < group.fields.size(); ++index) {
      group.fields[index].to_toml = [=](const UserSettings& from) {
        return controls_to_toml(from.bindings_in(mode)[index].controls);
      };
      group.fields[index].read = [=](const Value& value, UserSettings& into) {
        into.bindings_in(mode)[index].controls = controls_in(value);
      };
    }
  }
  return groups;
}

}  // namespace

const std::vector<SettingGroup>& setting_groups() {
  static const std::vector<SettingGroup> groups = with_stored_bindings(declared_settings());
  return groups;
}

bool asks_for(InputCommand command, const SDL_Event& event, std::span<const Binding> bindings) {
  const std::optional<Control> control = pressed_in(event);
  return control && std::ranges::count(commands_of(*control, bindings), command) > 0;
}

bool can_be_bound(Control control) {
  constexpr std::array reserved{on_key(SDL_SCANCODE_ESCAPE), on_key(SDL_SCANCODE_F1),
                                on_key(SDL_SCANCODE_F2),     on_key(SDL_SCANCODE_F6),
                                on_key(SDL_SCANCODE_F9),     on_pad(SDL_CONTROLLER_BUTTON_START)};
  return std::ranges::count(reserved, control) == 0 &&
         control_named(stored_name_of(control)) == control;
}

std::vector<std::string> ControlLabels::labels_of(const Binding& binding) const {
  std::vector<std::string> labels;
  for (const Control control : binding.controls) {
    if (control.is_on_gamepad() == is_for_gamepad) labels.push_back(settings::label_of(control));
  }
  return labels;
}

std::string ControlLabels::label_of(InputCommand command) const {
  const auto binding = std::ranges::find(bindings, command, &Binding::command);
  if (binding == bindings.end()) return {};
  const std::vector<std::string> labels = labels_of(*binding);
  return labels.empty() ? "" : labels.front();
}

}  // namespace zombs::render::settings
