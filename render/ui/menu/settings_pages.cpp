#include "render/ui/menu/settings_pages.hpp"

#include <algorithm>

#include "messages/codec/toml.hpp"
#include "render/settings/knob.hpp"

namespace zombs {
namespace {

/// It is copied into each row that it makes.
struct SettingsPages {
  Menu& menu;
  SettingsFile& file;

  template <class Edit>
  void change(const Edit& edit) const try {
    UserSettings settings = file.settings();
    edit(settings);
    file.change(std::move(settings));
  } catch (const BadInput& error) {
    menu.tell({std::string("This holds only until you quit. ") + error.what(), true});
  }

  MenuRow row_of(const Knob& knob) const {
    MenuRow row{.label = knob.label, .note = knob.note, .value = knob.caption(file.settings())};
    row.turn = [*this, &knob](int step) {
      change([&](UserSettings& settings) { knob.turn(settings, step); });
    };
    if (!knob.slide) return row;
    row.share = knob.share(file.settings());
    row.slide = [*this, &knob](float share) {
      change([&](UserSettings& settings) { knob.slide(settings, share); });
    };
    return row;
  }

  MenuRow row_of_binding(Mode mode, std::size_t index) const {
    const Binding& binding = file.settings().bindings_in(mode)[index];
    const auto take = [*this, mode, index](Control control) {
      change([&](UserSettings& settings) { rebind(settings.bindings_in(mode), index, control); });
    };
    MenuRow row{std::string(binding.label),
                "Choose it, and press what you want. If that is taken, the two change places.",
                [*this, take] { menu.await_control(take); }};
    row.key_caps = Legend{}.labels_of(binding);
    for (const std::string& button : Legend{.is_for_gamepad = true}.labels_of(binding))
      row.key_caps.push_back("Pad " + button);
    return row;
  }

  void restore(const KnobPanel& panel) const {
    menu.tell({"This page is as it was at first."});
    change([&](UserSettings& settings) {
      const UserSettings defaults;
      for (const Knob& knob : panel.knobs)
        knob.read(parse_toml("value = " + knob.to_toml(defaults), {}).at("value"), settings);
    });
  }

  std::vector<MenuRow> rows_of(const KnobPanel& panel) const {
    std::vector<MenuRow> rows;
    rows.reserve(panel.knobs.size());
    for (const Knob& knob : panel.knobs) {
      rows.push_back(panel.bindings_of ? row_of_binding(*panel.bindings_of, rows.size())
                                       : row_of(knob));
    }
    rows.push_back({"Restore the defaults", "Of this page.", [*this, &panel] { restore(panel); }});
    return rows;
  }

  std::vector<MenuRow> panels() const {
    std::vector<MenuRow> rows;
    for (const KnobPanel& panel : knob_panels()) {
      const MenuPage page{.heading = panel.heading,
                          .rows = [*this, &panel] { return rows_of(panel); },
                          .shows_game = panel.is_of_picture};
      rows.push_back({panel.heading, panel.note, [*this, page] { menu.open(page); }});
    }
    return rows;
  }
};

}  // namespace

MenuRow settings_row(Menu& menu, SettingsFile& file) {
  const SettingsPages pages{menu, file};
  return {"Settings", "Picture, sound, comfort and controls.", [pages] {
            pages.menu.open({.heading = "Settings",
                             .rows = [pages] { return pages.panels(); },
                             .width = MenuPage::narrow});
          }};
}

}  // namespace zombs
