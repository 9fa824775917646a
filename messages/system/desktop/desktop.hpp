#pragma once

// Hooks into the libraries that SDL and OpenAL use on Linux. Only the program that opens windows
// links this, so that the server needs none of them.

namespace zombs::system {

/// From now on a lost X server calls `end`, and the program exits with the status that it returns.
///
/// When a Wayland compositor goes, SDL sends a quit event, and the program ends by returning. When
/// an X server goes, Xlib calls a handler from the middle of whichever call noticed, and neither it
/// nor the OpenGL driver can go on from there. So the program has to end inside that handler.
void end_on_lost_display(int (*end)());

/// From now on ALSA and Wayland write to our log, at the level `debug`. They would otherwise print
/// on standard error each time that they find no sound card or no compositor, which is no fault.
void log_desktop_libraries();

}  // namespace zombs::system
