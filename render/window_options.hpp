#pragma once

#include <filesystem>
#include <optional>

#include "messages/values/values.hpp"
#include "render/gl/quality.hpp"

namespace zombs::render::settings {
class SettingsFile;
}  // namespace zombs::render::settings

namespace zombs::render {

/// Those of every command that shows a game. They are all that `zombs` with no command has.
struct WindowOptions {
  std::optional<int> width;
  std::optional<int> height;
  std::optional<gl::Quality> quality;
  bool cel_shading = false;
  bool volumes = false;
};

/// Pictures of a game at even steps, each named by its tick.
struct FrameSeries {
  std::filesystem::path folder;  ///< Empty for none.
  Ticks from_tick = 1;
  Ticks every_ticks = 6;
};

/// The user's, overruled by these flags. What cannot be read of them is logged.
settings::SettingsFile users_settings(const WindowOptions& flags);

}  // namespace zombs::render
