#pragma once

#include "assets/loaders/image.hpp"

namespace zombs {

/// A small picture that repeats, from which sprite.frag shapes clouds: swirls in red and green, and
/// billows in blue.
Image make_cloud_noise();

}  // namespace zombs
