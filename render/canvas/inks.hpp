#pragma once

#include "render/canvas/canvas.hpp"

namespace zombs::inks {

inline constexpr Ink bone{0.92F, 0.9F, 0.84F, 1};
inline constexpr Ink dim{0.62F, 0.65F, 0.64F, 1};
inline constexpr Ink thought{0.5F, 0.74F, 1, 1};
inline constexpr Ink hint{1, 0.87F, 0.33F, 1};
inline constexpr Ink blood{0.8F, 0.11F, 0.09F, 1};
inline constexpr Ink alarm{1, 0.3F, 0.24F, 1};
inline constexpr Ink frost{0.4F, 0.88F, 1, 1};
inline constexpr Ink adrenaline{1, 0.62F, 0.2F, 1};
inline constexpr Ink friendly{0.5F, 0.95F, 0.65F, 1};
inline constexpr Ink black{0, 0, 0, 1};
inline constexpr Ink shade{0, 0, 0, 0.55F};
/// Behind numbers that have to be read at a glance against any wall.
inline constexpr Ink plate{0.02F, 0.03F, 0.045F, 0.82F};

}  // namespace zombs::inks
