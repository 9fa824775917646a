#pragma once

#include <filesystem>
#include <system_error>

namespace zombs {

/// Waits until the disk has a file or a folder, or returns why it has not.
std::error_code flush_to_disk(const std::filesystem::path& path);

/// Whether two names lead to one file that exists. Unlike `equivalent`, it knows pipes too.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

}  // namespace zombs
