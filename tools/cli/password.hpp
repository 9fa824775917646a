#pragma once

#include <filesystem>
#include <string>

namespace zombs {

/// The one line of a file or a pipe, without the blanks around it. Throws BadInput, which never
/// quotes the file's contents.
std::string read_password_file(const std::filesystem::path& file);

}  // namespace zombs
