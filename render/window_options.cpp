#include "render/window_options.hpp"

#include <spdlog/spdlog.h>

#include "messages/system/user_folders.hpp"
#include "render/settings/settings_file.hpp"
#include "render/window/window.hpp"

namespace zombs::render {

settings::SettingsFile users_settings(const WindowOptions& flags) {
  const std::filesystem::path folder = system::users_config_folder();
  settings::SettingsFile file(folder.empty() ? folder : folder / "settings.toml");
  for (const std::string& fault : file.faults()) spdlog::warn("{}", fault);

  settings::UserSettings settings = file.settings();
  settings.window.size = window::fitted_to_screen(settings.window.size);
  if (flags.width && flags.height) {
    settings.window.mode = settings::WindowMode::windowed;
    settings.window.size = {*flags.width, *flags.height};
  }
  if (flags.quality) settings.quality = flags.quality;
  file.overrule(std::move(settings));
  return file;
}

}  // namespace zombs::render
