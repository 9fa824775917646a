#pragma once

// The colours of the plan, and of the panels that explain it.

#include <imgui.h>

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

inline constexpr ImU32 selection_colour = IM_COL32(255, 255, 255, 255);
inline constexpr ImU32 cursor_colour = IM_COL32(255, 235, 150, 230);
inline constexpr ImU32 fault_colour = IM_COL32(255, 96, 80, 255);
inline constexpr ImU32 route_colour = IM_COL32(80, 230, 255, 255);
inline constexpr ImU32 outline_colour = IM_COL32(12, 12, 14, 255);

inline constexpr Vec3 unreached_colour{0.24F, 0.24F, 0.25F};
inline constexpr Vec3 region_colour{0.35F, 0.95F, 0.75F};
inline constexpr Vec3 trigger_colour{1, 0.5F, 0.8F};
inline constexpr Vec3 sealed_colour{0.68F, 0.42F, 0.82F};

ImU32 packed_colour(Vec3 colour, float opacity = 1);

Vec3 colour_of(levels::Fill fill);
Vec3 colour_of(editing::Access access, const Rules& rules);
Vec3 colour_of(const editing::Entity& entity, const Rules& rules);
Vec3 colour_of_area(std::uint32_t area);
ImU32 packed_colour_of(editing::LevelProblem::Severity severity);

/// Turns "red_key" into "red key".
std::string in_words(std::string_view name);

}  // namespace zombs::editor
