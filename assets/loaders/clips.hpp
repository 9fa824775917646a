#pragma once

#include "assets/loaders/model.hpp"

namespace zombs {

/// Whether these are the 198 frames that the format's player models share, with perhaps some more.
bool has_usual_frames(std::span<const Md2Frame> frames);

/// The usual 21 if the frames are the usual ones, and otherwise one for each run of frames whose
/// names differ only in a number. No two have the same name.
std::vector<Clip> clips_of(std::span<const Md2Frame> frames);

}  // namespace zombs
