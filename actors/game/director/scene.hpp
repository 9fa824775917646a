#pragma once

#include <string>
#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// The scene that is playing, if one is. Players, survivors and zombies learn of it from the
/// snapshot.
///
/// To skip a scene changes nothing in the game. The application runs its remaining ticks fast, so
/// whatever it sets going comes out just as if it had been watched.
struct Scene {
  std::string name;
  Ticks began_at = 0;  ///< 0 if there is none.
  Ticks ends_at = 0;
  bool is_timed = false;  ///< Otherwise `ends_at` is the limit that the rules set.
  bool is_skipped = false;
  bool has_camera = false;
  std::vector<PlayerId> skippers;
  MessageId cause = no_cause;
  ZOMBS_FIELDS(name, began_at, ends_at, is_timed, is_skipped, has_camera, skippers, cause)

  bool is_playing() const { return began_at != 0; }

  void begin(const BeginScene& command, const bus::Context& context);
  /// The sender of the message being handled asks.
  void ask_to_skip(const bus::Context& context);
  void tick(const bus::Context& context);
  void end(const bus::Context& context);

  void move_camera(const MoveCamera& command, const bus::Context& context);
  void release_camera(Ticks ticks, const bus::Context& context);

private:
  void skip(const bus::Context& context);
  void skip_if_all_have_asked(const bus::Context& context);
};

}  // namespace zombs::game::director
