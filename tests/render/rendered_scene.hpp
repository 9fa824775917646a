#pragma once

#include <GL/glew.h>

#include "levels/physics/queries.hpp"
#include "render/window/display.hpp"
#include "render/world/world_renderer.hpp"
#include "tests/render/fixtures.hpp"
#include "tests/render/pixels.hpp"

namespace zombs::testing {

/// A world renderer for which a test writes the snapshots. The player stands in the first of the
/// two rooms, and faces the wall between them. The only lamp is far behind that wall.
struct RenderedScene {
  explicit RenderedScene(render::gl::Quality quality = render::gl::Quality::low,
                         const std::string& mod = "",
                         const assets::AssetFolders& folders = ZOMBS_DATA_DIR)
      : rules(rules_with(mod)), renderer(folders, *level, rules, display.font(), quality) {
    world.characters.push_back({first_player, {2.5F, 0, 3}, {1, 0, 0}, {}, 100});
    run(0.1F);
  }

  ZombieId add_zombie(Vec3 feet) {
    const ZombieId id(world.characters.size());
    world.characters.push_back({id, feet, {-1, 0, 0}, {}, 100});
    return id;
  }

  void tell(Address from, Body event) {
    renderer.on_event({.from = from, .body = std::move(event)}, world, viewer);
  }

  void run(float seconds) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
      ++world.tick;
      timeline.take({.snapshot = std::make_shared<const WorldSnapshot>(world), .viewer = viewer});
      timeline.catch_up();
      renderer.advance(timeline, timeline.gaze_of(*levels::find_character(world, viewer)),
                       tick_seconds, tick_seconds);
    }
  }

  void spray(WeaponKind kind) {
    for (int puff = 0; puff < 7; ++puff) {
      tell(WeaponId(1), WeaponUsed{first_player, kind, {2.5F, 1.6F, 3}, {1, 0, 0}});
      run(0.1F);
    }
  }

  assets::Image picture() {
    renderer.draw(timeline, {}, film.viewport());
    return film.viewport().read();
  }

  Vec3 colour(Vec3 point) {
    return colour_at(picture(), renderer.view(film.viewport().aspect()), point);
  }

  Rules rules;
  Shared<levels::Level> level = two_rooms("lamps = [{ position = [13, 0, 5.5] }]");
  render::window::Display display{ZOMBS_DATA_DIR, {160, 90}, true};
  render::world::WorldRenderer renderer;
  render::gl::Target film{{160, 90}, render::gl::TexelFormat::colour};
  WorldSnapshot world{.players = {{first_player}}, .doors = {{}}};
  PlayerId viewer = first_player;
  render::scene::Timeline timeline;
};

/// Counts the triangles that OpenGL is given while it lives.
class TriangleCounter {
public:
  TriangleCounter() { glBeginQuery(GL_PRIMITIVES_GENERATED, query_.name()); }

  GLuint finish() {
    glEndQuery(GL_PRIMITIVES_GENERATED);
    GLuint count = 0;
    glGetQueryObjectuiv(query_.name(), GL_QUERY_RESULT, &count);
    return count;
  }

private:
  render::gl::GlObject query_{render::gl::GlKind::query};
};

}  // namespace zombs::testing
