#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace zombs {

/// Makes a file that only its owner can read, and its folders, unless something has that name
/// already, which is no error. Others see it whole or not at all, and of two that make it at once,
/// one wins.
std::error_code create_private_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace zombs
