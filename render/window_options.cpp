#include "render/window_options.hpp"

#include <spdlog/spdlog.h>

#include "messages/system/user_folders.hpp"
#include "render/settings/settings_file.hpp"
#include "render/window/window.hpp"

namespace zombs {

SettingsFile users_settings(const WindowOptions& flags) {
  const std::filesystem::path folder = users_config_folder();
  SettingsFile file(folder.empty() ? folder : folder / "settings.toml");
  for (const std::string& fault : file.faults()) spdlog::warn("{}", fault);

  UserSettings settings = file.settings();
  settings.window.size = fitted_to_screen(settings.window.size);
  if (flags.width && flags.height) {
    settings.window.mode = WindowMode::windowed;
    settings.window.size = {*flags.width, *flags.height};
  }
  if (flags.quality) settings.quality = flags.quality;
  file.overrule(std::move(settings));
  return file;
}

}  // namespace zombs
