#include "actors/game/director/scene.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "actors/game/orders/limits.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

/// A camera may stand outside the level and look in, but not so far off that floats grow coarse.
bool check_camera_point(std::string_view field, Vec3 point, const bus::Context& context) {
  constexpr float farthest = 10'000;
  return std::ranges::all_of(std::array{point.x, point.y, point.z}, [&](float coordinate) {
    return orders::check_between(field, coordinate, -farthest, farthest, context);
  });
}

}  // namespace

void Scene::begin(const BeginScene& command, const bus::Context& context) {
  if (is_playing()) return context.refuse(fmt::format("the scene \"{}\" is still playing", name));
  const Ticks longest = context.rules().scene.most_ticks;
  const Ticks ticks = command.ticks.value_or(longest);
  if (!orders::check_letters("name", command.name, most_label_letters, context) ||
      !orders::check_between("ticks", ticks, 0, longest, context)) {
    return;
  }
  *this = {.name = command.name,
           .began_at = context.tick(),
           .ends_at = context.tick() + ticks,
           .is_timed = command.ticks.has_value(),
           .cause = context.cause()};
  context.emit(SceneBegan{name, command.holds_zombies});
  context.subscribe(Topic::ticks);
}

void Scene::ask_to_skip(const bus::Context& context) {
  const auto player = PlayerId::from(context.handled().from);
  // A player learns of the end a tick late, which is no fault of his.
  if (!is_playing()) return player ? void() : context.refuse("no scene is playing");
  if (is_skipped) return;
  if (!player) return skip(context);
  const bool is_too_soon = context.tick() < began_at + context.rules().scene.skip_after_ticks;
  if (is_too_soon || std::ranges::count(skippers, player) > 0) return;
  skippers.push_back(player);
  context.emit(SkipAsked{player});
  skip_if_all_have_asked(context);
}

void Scene::skip(const bus::Context& context) {
  is_skipped = true;
  context.emit(SceneSkipped{name});
}

void Scene::skip_if_all_have_asked(const bus::Context& context) {
  const auto has_asked = [&](const PlayerStatus& player) {
    return std::ranges::count(skippers, player.id) > 0;
  };
  if (!is_skipped && !skippers.empty() && std::ranges::all_of(context.world().players, has_asked))
    skip(context);
}

void Scene::tick(const bus::Context& context) {
  if (!is_playing()) return;
  skip_if_all_have_asked(context);  // The last who had not asked may have left.
  if (context.tick() < ends_at) return;
  const bus::Context timed_out = context.because(cause);
  if (!is_timed) timed_out.refuse(fmt::format("nothing ended the scene \"{}\" in time", name));
  end(timed_out);
}

void Scene::end(const bus::Context& context) {
  if (!is_playing()) return;
  release_camera(is_skipped ? 0 : context.rules().scene.release_ticks, context);
  context.emit(SceneEnded{name, is_skipped});
  *this = {};
}

void Scene::move_camera(const MoveCamera& command, const bus::Context& context) {
  if (!is_playing()) return context.refuse("the camera moves only in a scene");
  if (command.look_at.has_value() == static_cast<bool>(command.target))
    return context.refuse("the camera needs either `look_at` or `target`");
  if (command.follows && !command.target) return context.refuse("the camera follows only a target");
  if (!check_camera_point("position", command.position, context) ||
      !check_camera_point("look_at", command.look_at.value_or(Vec3(0)), context) ||
      !orders::check_between("field_of_view_degrees", command.field_of_view_degrees,
                             CameraShot::narrowest_degrees, CameraShot::widest_degrees, context) ||
      !orders::check_ticks(command.ticks, context)) {
    return;
  }
  const Character* target = levels::find_character(context.world(), command.target);
  if (command.target && target == nullptr)
    return context.refuse(fmt::format("there is no {} to look at", command.target.text()));
  const Vec3 look_at = command.target ? levels::head_of(*target, context.rules().body).centre
                                      : command.look_at.value();
  has_camera = true;
  context.emit(CameraMoved{
      {command.position, look_at, command.target, command.follows, command.field_of_view_degrees},
      command.ticks});
}

void Scene::release_camera(Ticks ticks, const bus::Context& context) {
  if (orders::check_ticks(ticks, context) && std::exchange(has_camera, false))
    context.emit(CameraReleased{ticks});
}

}  // namespace zombs::game::director
