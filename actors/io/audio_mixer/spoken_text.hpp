#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace zombs::audio_mixer {

/// The longest piece that is synthesised at once. It takes about half a second.
inline constexpr std::size_t most_spoken_letters = 200;

/// Cuts any UTF-8, sound or broken, into pieces of plain ASCII that flite says well. A piece ends
/// with the first sentence that brings it to `least_letters`. What has no word in it gives none.
std::vector<std::string> spoken_pieces(std::string_view text, std::size_t least_letters);

}  // namespace zombs::audio_mixer
