#pragma once

#include "render/ui/hud/hud.hpp"
#include "render/window/display.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

/// A part of the canvas, in its units. Negative ones count from the right or the bottom.
struct Patch {
  render::canvas::Point min;
  render::canvas::Point max;
};

inline constexpr Patch whole_canvas{{0, 0}, {-1, -1}};

/// A picture of the HUD alone, over black.
struct HudPicture {
  assets::Image image;
  render::canvas::Point units;

  /// Round the pixels for which `test(index)` holds, in units from the top left.
  template <class Test>
  std::optional<Patch> extent_where(Patch within, Test test) const {
    const render::canvas::Point from = glm::mod(within.min, units);
    const render::canvas::Point to = glm::mod(within.max, units);
    std::optional<Patch> extent;
    for (int index = 0; index < image.width * image.height; ++index) {
      const render::canvas::Point place =
          render::canvas::Point(index % image.width, index / image.width) * (units.x / image.width);
      if (!test(index) || place != glm::clamp(place, from, to)) continue;
      const Patch old = extent.value_or(Patch{place, place});
      extent = {glm::min(old.min, place), glm::max(old.max, place)};
    }
    return extent;
  }

  Vec3 colour_at(int index) const {
    const std::uint8_t* pixel = &image.rgba[4 * static_cast<std::size_t>(index)];
    return Vec3(pixel[0], pixel[1], pixel[2]) / 255.0F;
  }

  bool has(Vec3 colour, Patch within = whole_canvas) const {
    return extent_where(within,
                        [&](int index) { return glm::length(colour_at(index) - colour) < 0.07F; })
        .has_value();
  }

  std::optional<Patch> change_from(const HudPicture& other, Patch within = whole_canvas) const {
    return extent_where(within,
                        [&](int index) { return colour_at(index) != other.colour_at(index); });
  }

  /// Whether the two differ, and nowhere but in `patch`.
  bool differs_only_in(Patch patch, const HudPicture& other) const {
    const std::optional<Patch> all = change_from(other);
    const std::optional<Patch> inside = change_from(other, patch);
    return all && inside && all->min == inside->min && all->max == inside->max;
  }
};

/// One hall of 45 by 30 m and four layers, with a store behind a door in its corner at the origin.
inline Shared<levels::Level> story_hall(const std::string& more, const std::string& label = "") {
  std::string layer = "'''\n";
  for (int row = 0; row < 20; ++row) {
    layer += (row == 1   ? "....."
              : row < 4  ? "....#"
              : row == 4 ? "#####"
                         : ".....") +
             std::string(25, '.') + '\n';
  }
  layer += "''',";
  const std::string file = "mode = 'story'\ncell = 1.5\nlayers = [" + layer + layer + layer +
                           layer +
                           "]\nstarts = [{ position = [21, 0, 15] }]\ndoors = [{ position = [6.75, "
                           "0, 2.25], label = '" +
                           label + "' }]\n" + more;
  return levels::read_level(parse_toml(file, "hall"), shipped_rules());
}

/// A story of two floors, ten seconds in. A test changes `world`, and takes pictures.
struct StoryHud {
  explicit StoryHud(glm::ivec2 pixels = {854, 480}) : display(ZOMBS_DATA_DIR, pixels, true) {
    world.characters.push_back({first_player, {21, 0, 15}, {1, 0, 0}, {}, 100});
    world.players.push_back({.id = first_player, .kit = {.weapons = {basic_weapon}, .tiers = {1}}});
    world.chapter.awareness = Awareness::calm;
    hud.set_viewer(first_player);
  }

  PlayerStatus& player() { return world.players.front(); }
  void tell(Address from, Body body) {
    hud.on_event({.tick = world.tick, .from = from, .body = std::move(body)}, world);
  }

  HudPicture picture(float seconds_later = 0) {
    render::scene::Timeline timeline;
    timeline.take({.snapshot = std::make_shared<const WorldSnapshot>(world)});
    timeline.catch_up();
    const render::scene::Gaze gaze = timeline.gaze_of(world.characters.front());
    hud.advance(timeline, gaze, seconds_later);

    const render::gl::Target target(display.picture_size(), render::gl::TexelFormat::colour);
    render::canvas::Canvas& canvas = display.canvas();
    canvas.begin(target.viewport());
    canvas.rectangle({0, 0}, canvas.size(), render::canvas::colours::black);
    hud.draw(canvas, timeline, gaze, {.position = {20, 1.6F, 15}}, controls, toggles);
    canvas.finish();
    return {target.viewport().read(), canvas.size()};
  }

  render::window::Display display;
  Rules rules = shipped_rules();
  levels::Floors floors{story_hall(R"(name = 'Wards'
ending = 'The stairs go up.'
objectives = [
  { deed = 'reach', position = [27, 0, 15], text = 'Go on', thought = 'Where is she?', hint = 'Walk.' },
  { deed = 'wait', position = [44, 0, 15], text = 'Hold out', seconds = 60 },
  { deed = 'reach', position = [44, 0, 15], text = 'Hold out' },
  { deed = 'reach', position = [44, 6, 15], up = '-Y', text = 'Hold out' },
])",
                                   "STORE"),
                        story_hall(R"(name = 'Roof'
ending = "It is over.\n\nWe fly."
objectives = [{ deed = 'reach', position = [27, 0, 15], text = 'Go on' }])")};
  render::ui::Hud hud{floors, rules};
  render::settings::UserSettings settings;
  render::input::Controls controls{settings, rules, Mode::story};
  render::input::Toggles toggles;
  WorldSnapshot world{.tick = 600, .doors = {{.id = DoorId(1)}}, .objective_since = 300};
};

}  // namespace zombs::testing
