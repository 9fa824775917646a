#pragma once

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// Makes the next click in either view fill in a part of a trigger.
void begin_picking(EditorState& state, Picking picking);

/// Uses a click for that. It goes on waiting if the click was on nothing that fits.
void finish_picking(EditorState& state, const PointerHit& hit);

/// What the user is to click on.
std::string advice_for(const Picking& picking);

}  // namespace zombs::editor
