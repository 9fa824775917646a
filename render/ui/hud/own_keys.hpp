#pragma once

#include <string>
#include <string_view>

#include "render/settings/bindings.hpp"

namespace zombs::render::ui {

/// A level's hint names the default controls on a US keyboard. This is it with the player's own:
/// those of his layout, of his bindings or of his gamepad.
std::string in_own_keys(std::string_view hint, Mode mode,
                        const settings::ControlLabels& control_labels);

}  // namespace zombs::render::ui
