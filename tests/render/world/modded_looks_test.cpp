#include <algorithm>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include "tests/render/rendered_scene.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {
namespace {

/// A folder of the user's own art, and the warnings that are logged while it lives.
class OwnArt {
public:
  OwnArt() {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>(
        "art", std::make_shared<spdlog::sinks::ostream_sink_st>(log_)));
  }
  OwnArt(const OwnArt&) = delete;
  OwnArt& operator=(const OwnArt&) = delete;
  ~OwnArt() { spdlog::set_default_logger(usual_logger_); }

  void add_broken(const std::string& file) const {
    std::filesystem::create_directories((folder_ / file).parent_path());
    std::ofstream(folder_ / file) << "This is no art.";
  }

  /// Of one zombie of this kind, close by.
  assets::Image picture_of(std::string_view kind, const std::string& mod = "") const {
    RenderedScene scene(render::gl::Quality::low, mod, {ZOMBS_DATA_DIR, folder_ / ""});
    scene.add_zombie({4.5F, 0, 4});
    scene.world.characters.back().zombie_kind = *scene.rules.names.find<ZombieKind>(kind);
    scene.run(0.1F);
    return scene.picture();
  }

  std::ptrdiff_t warnings() const { return std::ranges::count(log_.str(), '\n'); }
  bool has_warned_of(std::string_view text) const {
    return log_.str().find(text) != std::string::npos;
  }

private:
  ScratchFolder folder_;
  std::ostringstream log_;
  std::shared_ptr<spdlog::logger> usual_logger_ = spdlog::default_logger();
};

int magenta_pixels(const assets::Image& image) {
  int count = 0;
  for (std::size_t at = 0; at < image.rgba.size(); at += 4)
    count += std::min(image.rgba[at], image.rgba[at + 2]) > image.rgba[at + 1] + 80 ? 1 : 0;
  return count;
}

}  // namespace

TEST_CASE_FIXTURE(OwnArt,
                  "a kind with no model is its parent's, in its own tint, with no warning") {
  const assets::Image brute = picture_of("brute");
  CHECK(pixels_changed(brute, picture_of("ogre", "ogre.like = 'brute'")) == 0);
  CHECK(pixels_changed(brute, picture_of("ogre", "[ogre]\nlike = 'brute'\nlook.tint = [0, 3, 0]")) >
        50);
  CHECK(warnings() == 0);
}

TEST_CASE_FIXTURE(OwnArt, "a model that is broken or missing gives way to the parent's") {
  const assets::Image brute = picture_of("brute");
  add_broken("models/ogre.md2");
  CHECK(pixels_changed(brute, picture_of("ogre", "ogre.like = 'brute'")) == 0);
  CHECK(has_warned_of("ogre.md2: "));
  CHECK(pixels_changed(brute, picture_of("troll", "[troll]\nlike = 'brute'\nmodel = 'lost'")) == 0);
  CHECK(has_warned_of("lost.md2: "));
  CHECK(warnings() == 2);
}

TEST_CASE_FIXTURE(OwnArt, "a kind with no model to fall back on is a placeholder that stands out") {
  CHECK(magenta_pixels(picture_of("brute")) == 0);
  CHECK(magenta_pixels(picture_of("brute", "brute.model = 'lost'")) > 50);
  CHECK(warnings() == 1);
}

TEST_CASE_FIXTURE(OwnArt, "a broken replacement of a model or a texture leaves the shipped one") {
  const assets::Image shipped = picture_of("brute");
  add_broken("models/brute.md2");
  add_broken("textures/grime.png");
  CHECK(pixels_changed(shipped, picture_of("brute")) == 0);
  CHECK(has_warned_of("grime.png: "));
  CHECK(warnings() == 2);
}

TEST_CASE_FIXTURE(OwnArt, "a kind that is like any shipped weapon has a model for its pickup") {
  std::string mod = "hatchet.like = 'new_melee'\n";
  for (const std::string_view weapon : shipped_names().in(Family::weapon))
    mod += fmt::format("new_{0}.like = '{0}'\n", weapon);
  picture_of("walker", mod);
  CHECK(warnings() == 0);
}

TEST_CASE_FIXTURE(OwnArt, "a clip that a model lacks is warned of") {
  picture_of("brute", "brute.look.clips.idle = 'dance'");
  CHECK(has_warned_of("has no clip `dance` for brute"));
}

TEST_CASE("a bolt has its weapon's colour") {
  RenderedScene scene(render::gl::Quality::low, "laser.look.effect_colour = [1, 0, 1]");
  scene.world.weapons = {{.owner = PlayerId(2),
                          .kind = weapon_named("laser"),
                          .bolts = {{{5, 1.5F, 4.5F}, {0, 0, 1}}}}};
  CHECK(magenta_pixels(scene.picture()) == 0);
  scene.run(tick_seconds);
  CHECK(magenta_pixels(scene.picture()) > 3);
}

TEST_CASE_FIXTURE(RenderedScene, "a zombie that bursts throws blood, and makes no flash") {
  const ZombieId zombie = add_zombie({4.6F, 0, 3.9F});
  run(0.1F);
  const assets::Image before = picture();
  tell(zombie, Exploded{{4.6F, 1, 3.9F}, 3});
  run(0.1F);
  CHECK(pixels_changed(before, picture()) > 500);
  CHECK(mean_of(picture(), 1) <= mean_of(before, 1));
}

}  // namespace zombs::testing
