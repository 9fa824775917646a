#pragma once

#include "messages/codec/fields.hpp"

namespace zombs {

/// Of the story and of Horde.
ZOMBS_ENUM(Difficulty, easy, normal, hard)

}  // namespace zombs
