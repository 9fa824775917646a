#pragma once

namespace zombs {

/// What the person at the window wants of the game.
enum class Wish { play, pause, title, restart, quit, report, take_control };

}  // namespace zombs
