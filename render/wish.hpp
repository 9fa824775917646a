#pragma once

namespace zombs {

/// What the person at the window wants of the game. `step` is for one tick, so that there is
/// something to show.
enum class Wish { play, pause, step, title, load, restart, quit, save, report, take_control };

/// Whether it is done on the side, while the game stays running or paused.
constexpr bool is_errand(Wish wish) {
  return wish == Wish::save || wish == Wish::report;
}

}  // namespace zombs
