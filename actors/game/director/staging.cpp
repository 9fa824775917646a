// The director's handlers for scenes, lines and the camera.

#include "actors/game/director/director.hpp"
#include "actors/game/orders/limits.hpp"

namespace zombs::game::director {

void Director::handle(const BeginScene& command, const bus::Context& context) {
  if (outcome != Outcome::running) return context.refuse("the game is over");
  scene.begin(command, context);
}

void Director::handle(const EndScene& /*command*/, const bus::Context& context) {
  if (!scene.is_playing()) return context.refuse("no scene is playing");
  scene.end(context);
}

void Director::handle(const SkipScene& /*command*/, const bus::Context& context) {
  scene.ask_to_skip(context);
}

void Director::handle(const Speak& command, const bus::Context& context) {
  dialogue.add(command, context);
}

void Director::handle(const MoveCamera& command, const bus::Context& context) {
  scene.move_camera(command, context);
}

void Director::handle(const ReleaseCamera& command, const bus::Context& context) {
  scene.release_camera(command.ticks, context);
}

void Director::handle(const ShakeCamera& command, const bus::Context& context) {
  if (orders::check_between("strength", command.strength, 0, 1, context) &&
      orders::check_ticks(command.ticks, context)) {
    context.emit(CameraShaken{command.strength, command.ticks});
  }
}

}  // namespace zombs::game::director
