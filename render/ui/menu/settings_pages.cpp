#include "render/ui/menu/settings_pages.hpp"

#include <algorithm>

#include "messages/codec/toml.hpp"
#include "render/settings/setting_fields.hpp"

namespace zombs::render::ui {
namespace {

/// It is copied into each row that it makes.
struct SettingsPages {
  Menu& menu;
  settings::SettingsFile& file;

  template <class Edit>
  void change(const Edit& edit) const try {
    settings::UserSettings settings = file.settings();
    edit(settings);
    file.change(std::move(settings));
  } catch (const BadInput& error) {
    menu.tell({std::string("This holds only until you quit. ") + error.what(), true});
  }

  MenuRow row_of(const settings::SettingField& field) const {
    MenuRow row{.label = field.label, .note = field.note, .value = field.caption(file.settings())};
    row.turn = [*this, &field](int step) {
      change([&](settings::UserSettings& settings) { field.turn(settings, step); });
    };
    if (!field.slide) return row;
    row.share = field.share(file.settings());
    row.slide = [*this, &field](float share) {
      change([&](settings::UserSettings& settings) { field.slide(settings, share); });
    };
    return row;
  }

  MenuRow row_of_binding(Mode mode, std::size_t index) const {
    const settings::Binding& binding = file.settings().bindings_in(mode)[index];
    const auto take = [*this, mode, index](settings::Control control) {
      change([&](settings::UserSettings& settings) {
        settings::rebind(settings.bindings_in(mode), index, control);
      });
    };
    MenuRow row{std::string(binding.label),
                "Choose it, and press what you want. If that is taken, the two change places.",
                [*this, take] { menu.await_control(take); }};
    row.key_caps = settings::ControlLabels{}.labels_of(binding);
    for (const std::string& button :
         settings::ControlLabels{.is_for_gamepad = true}.labels_of(binding))
      row.key_caps.push_back("Pad " + button);
    return row;
  }

  void restore(const settings::SettingGroup& group) const {
    menu.tell({"This page is as it was at first."});
    change([&](settings::UserSettings& settings) {
      const settings::UserSettings defaults;
      for (const settings::SettingField& field : group.fields)
        field.read(parse_toml("value = " + field.to_toml(defaults), {}).at("value"), settings);
    });
  }

  std::vector<MenuRow> rows_of(const settings::SettingGroup& group) const {
    std::vector<MenuRow> rows;
    rows.reserve(group.fields.size());
    for (const settings::SettingField& field : group.fields) {
      rows.push_back(group.bindings_of ? row_of_binding(*group.bindings_of, rows.size())
                                       : row_of(field));
    }
    rows.push_back({"Restore the defaults", "Of this page.", [*this, &group] { restore(group); }});
    return rows;
  }

  std::vector<MenuRow> groups() const {
    std::vector<MenuRow> rows;
    for (const settings::SettingGroup& group : settings::setting_groups()) {
      const MenuPage page{.heading = group.heading,
                          .rows = [*this, &group] { return rows_of(group); },
                          .shows_game = group.is_of_picture};
      rows.push_back({group.heading, group.note, [*this, page] { menu.open(page); }});
    }
    return rows;
  }
};

}  // namespace

MenuRow settings_row(Menu& menu, settings::SettingsFile& file) {
  const SettingsPages pages{menu, file};
  return {"Settings", "Picture, sound, comfort and controls.", [pages] {
            pages.menu.open({.heading = "Settings",
                             .rows = [pages] { return pages.groups(); },
                             .width = MenuPage::narrow});
          }};
}

}  // namespace zombs::render::ui
