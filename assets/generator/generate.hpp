#pragma once

#include <filesystem>

namespace zombs::generator {

/// Each generator defines this. It writes its files, and throws if it cannot.
void generate(const std::filesystem::path& data_folder);

}  // namespace zombs::generator
