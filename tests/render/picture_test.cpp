#include <doctest/doctest.h>

#include "render/render_actor.hpp"
#include "render/window/display.hpp"
#include "tests/render/fixtures.hpp"
#include "tests/render/pixels.hpp"

namespace zombs::testing {

using namespace assets;
using namespace render::gl;

namespace {

/// Photographs a player who stands in the first of the two rooms, and faces the wall between them.
struct Studio {
  explicit Studio(const std::string& lamps, Quality quality = Quality::low)
      : render(display, {two_rooms(lamps)}, std::make_shared<const Rules>(shipped_rules()),
               {.quality = quality}) {}

  Image picture(const std::vector<Vec3>& zombies = {}, const std::vector<Envelope>& events = {}) {
    WorldSnapshot world{.tick = 600, .players = {{first_player}}, .doors = {{}}};
    world.characters.push_back({first_player, {2.5F, 0, 3.5F}, {1, 0, 0}, {}, 100});
    for (const Vec3 feet : zombies) {
      world.characters.push_back({ZombieId(world.characters.size()), feet, {-1, 0, 0}, {}, 100});
    }
    return picture_of(world, events, first_player);
  }

  Image picture_of(const WorldSnapshot& world, const std::vector<Envelope>& events,
                   PlayerId viewer) {
    render.begin_again();
    ScriptedGame game{&render};
    const bus::News news{.snapshot = std::make_shared<const WorldSnapshot>(world),
                         .viewer = viewer};
    game.news = news;
    render.follow(game);
    game.news = news;
    game.news.events = events;
    render.follow(game);
    return render.screenshot();
  }

  render::window::Display display{ZOMBS_DATA_DIR, {160, 90}, true};
  render::RenderActor render;
};

}  // namespace

TEST_CASE("a pixel has changed if any of its channels has") {
  Image black;
  black.rgba.assign(16, 0);
  Image other = black;
  for (std::size_t pixel = 0; pixel < 4; ++pixel) other.rgba[4 * pixel + pixel] = 255;
  CHECK(pixels_changed(black, other) == 4);
}

TEST_CASE("a zombie in view changes the picture, and one behind a wall does not") {
  for (const Quality quality : {Quality::low, Quality::high}) {
    CAPTURE(static_cast<int>(quality));
    Studio studio("", quality);
    const Image empty = studio.picture();
    CHECK(pixels_changed(empty, studio.picture({{4.5F, 0, 4.5F}})) > 100);
    CHECK(pixels_changed(empty, studio.picture({{8, 0, 4.5F}})) == 0);
    // This level has no lamps.
    CHECK(mean_of(empty, 1) > 40);
  }
}

TEST_CASE("a lamp lights its own room and not the next") {
  const auto under = [](const std::string& lamp) {
    return Studio("lamps = [" + lamp + "]").picture();
  };
  const Image dark = under("{ position = [7.8, 0, 5] }");
  const Image next_door = under("{ position = [7.8, 0, 5], kind = 'red' }");
  const Image own = under("{ position = [4, 0, 3], kind = 'red' }");
  CHECK(pixels_changed(dark, next_door) == 0);
  CHECK(mean_of(own, 0) > mean_of(dark, 0) + 20);
}

TEST_CASE("the camera and the HUD are those of the viewer, whatever his address") {
  Studio studio("");
  const auto picture_for = [&](PlayerId viewer, PlayerId other) {
    WorldSnapshot world{.tick = 600, .players = {{PlayerId(1)}, {PlayerId(2)}}, .doors = {{}}};
    world.characters.resize(2);
    world.characters[viewer.number() - 1] = {viewer, {2.5F, 0, 3.5F}, {1, 0, 0}, {}, 30};
    world.characters[other.number() - 1] = {other, {12, 0, 3.5F}, {-1, 0, 0}, {}, 100};
    const Envelope wound{.tick = 600, .from = viewer, .body = Hurt{70, 30, other}};
    return studio.picture_of(world, {wound}, viewer);
  };
  const Image of_first = picture_for(PlayerId(1), PlayerId(2));
  CHECK(pixels_changed(of_first, studio.picture()) > 1000);
  CHECK(pixels_changed(of_first, picture_for(PlayerId(2), PlayerId(1))) == 0);
}

TEST_CASE("a wound reddens the picture only if it is the viewer's own") {
  Studio studio("");
  const auto redness_after = [&](Address victim) {
    const Image picture = studio.picture({}, {{.from = victim, .body = Hurt{10, 90}}});
    return mean_of(picture, 0) - mean_of(picture, 1);
  };
  CHECK(redness_after(first_player) > redness_after(ZombieId(1)) + 10);
}

}  // namespace zombs::testing
