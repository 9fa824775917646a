#include "tools/platform/program.hpp"

#include <dlfcn.h>

#include "messages/bad_input.hpp"

namespace zombs {

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

void* module_function(std::filesystem::path path, const char* name) {
  path += ".so";
  std::error_code unreadable;
  if (!std::filesystem::exists(path, unreadable)) return nullptr;
  void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) throw BadInput(path.string(), dlerror());
  return function;
}

}  // namespace zombs
