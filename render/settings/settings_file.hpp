#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "render/settings/user_settings.hpp"

namespace zombs::render::settings {

inline constexpr int settings_version = 1;

/// The settings in force, and the TOML file that keeps them. Each of its lines is read by itself,
/// so a bad one costs no other, and is written by itself, so what the user typed stays.
class SettingsFile {
public:
  /// With no path, nothing is read and nothing kept.
  explicit SettingsFile(std::filesystem::path path = {});

  const UserSettings& settings() const { return settings_; }
  /// What could not be read, each with its file, line and cause.
  const std::vector<std::string>& faults() const { return faults_; }

  /// For this run alone, as a flag asks.
  void overrule(UserSettings settings) { settings_ = std::move(settings); }
  /// Stores those that differ from the ones in force. Throws BadInput if it cannot, and then they
  /// hold for this run.
  void change(UserSettings settings);

private:
  std::filesystem::path path_;
  UserSettings settings_;
  std::vector<std::string> faults_;
};

}  // namespace zombs::render::settings
