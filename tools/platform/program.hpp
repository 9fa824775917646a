#pragma once

#include <filesystem>

namespace zombs {

/// Where the running program's file is, whatever links it was started through.
std::filesystem::path program_folder();

/// A function of the module at `path`, which is given without the system's extension. Null if there
/// is no such module. The module stays loaded. Throws BadInput.
void* module_function(std::filesystem::path path, const char* name);

}  // namespace zombs
