#pragma once

#include <string>
#include <string_view>

namespace zombs {

/// The font has this, so that it can be put where nothing is to be seen.
inline constexpr char16_t zero_width_space = u'\u200b';

/// A user's text as the label of a widget. ImGui would hide all from a `##` on, and take it for an
/// id.
std::string literal_label(std::string_view text);

}  // namespace zombs
