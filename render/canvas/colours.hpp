#pragma once

#include "render/canvas/canvas.hpp"

namespace zombs::render::canvas::colours {

inline constexpr Rgba bone{0.92F, 0.9F, 0.84F, 1};
inline constexpr Rgba dim{0.62F, 0.65F, 0.64F, 1};
inline constexpr Rgba thought{0.5F, 0.74F, 1, 1};
inline constexpr Rgba hint{1, 0.87F, 0.33F, 1};
inline constexpr Rgba blood{0.8F, 0.11F, 0.09F, 1};
inline constexpr Rgba alarm{1, 0.3F, 0.24F, 1};
inline constexpr Rgba frost{0.4F, 0.88F, 1, 1};
inline constexpr Rgba adrenaline{1, 0.62F, 0.2F, 1};
inline constexpr Rgba friendly{0.5F, 0.95F, 0.65F, 1};
inline constexpr Rgba black{0, 0, 0, 1};
inline constexpr Rgba shade{0, 0, 0, 0.55F};
/// Behind numbers that have to be read at a glance against any wall.
inline constexpr Rgba plate{0.02F, 0.03F, 0.045F, 0.82F};

}  // namespace zombs::render::canvas::colours
