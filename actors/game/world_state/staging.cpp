// The world state's handlers for scenes, lines, clips and the camera.

#include <algorithm>
#include <utility>

#include "actors/game/world_state/world_state.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::game::world_state {
namespace {

/// A move that has been completed hides all those before it, so they are forgotten.
void add_camera_move(std::vector<CameraMove>& moves, const CameraMove& move) {
  moves.push_back(move);
  const auto completed = std::find_if(moves.rbegin(), moves.rend(), [&](const CameraMove& each) {
    return each.since + each.ticks <= move.since;
  });
  if (completed != moves.rend()) moves.erase(moves.begin(), completed.base() - 1);
  if (moves.size() > Staging::most_camera_moves) moves.erase(moves.begin());
}

}  // namespace

void WorldState::handle(const SceneBegan& event, const bus::Context& context) {
  next(context).staging.scene = {event.name, event.holds_zombies, context.tick()};
}

void WorldState::handle(const SkipAsked& event, const bus::Context& context) {
  if (auto& scene = next(context).staging.scene) scene->skippers.push_back(event.by);
}

void WorldState::handle(const SceneSkipped& /*event*/, const bus::Context& context) {
  if (auto& scene = next(context).staging.scene) scene->skipped_at = context.tick();
}

void WorldState::handle(const SceneEnded& /*event*/, const bus::Context& context) {
  if (auto& scene = next(context).staging.scene) scene->ended_at = context.tick();
}

void WorldState::handle(const Spoke& event, const bus::Context& context) {
  next(context).staging.line = {event.by, plain_text(event.name, most_label_letters),
                                plain_text(event.text, most_line_letters), event.until};
}

void WorldState::handle(const ClipBegan& event, const bus::Context& context) {
  std::vector<ClipStatus>& clips = next(context).staging.clips;
  if (clips.size() == Staging::most_clips) return;
  clips.push_back(
      {CharacterId::from(context.handled().from), event.clip, event.loops, context.tick()});
}

void WorldState::handle(const ClipEnded& /*event*/, const bus::Context& context) {
  end_clip_of(context.handled().from, context);
}

void WorldState::end_clip_of(Address character, const bus::Context& context) {
  std::erase_if(next(context).staging.clips,
                [&](const ClipStatus& clip) { return clip.id == character; });
}

void WorldState::handle(const CameraMoved& event, const bus::Context& context) {
  add_camera_move(next(context).staging.camera, {event.shot, context.tick(), event.ticks});
}

void WorldState::handle(const CameraReleased& event, const bus::Context& context) {
  add_camera_move(next(context).staging.camera, {std::nullopt, context.tick(), event.ticks});
}

void WorldState::handle(const CameraShaken& event, const bus::Context& context) {
  next(context).staging.shake = {event.strength, context.tick(), event.ticks};
}

}  // namespace zombs::game::world_state
