#pragma once

#include <filesystem>
#include <system_error>

namespace zombs {

/// Waits until the disk has a file or a folder, or returns why it has not.
std::error_code flush_to_disk(const std::filesystem::path& path);

}  // namespace zombs
