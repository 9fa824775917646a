#pragma once

#include "messages/codec/fields.hpp"

namespace zombs {

/// `low` is for software renderers: it draws the world at a reduced resolution and with fewer
/// effects.
ZOMBS_ENUM(Quality, low, high)

}  // namespace zombs
