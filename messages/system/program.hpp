#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace zombs {

/// The running program's own, whatever links it was started through.
std::filesystem::path program_file();

/// A function of the module at `path`, which is given without the system's extension. Null if there
/// is no such module. The module stays loaded. Throws BadInput.
void* module_function(std::filesystem::path path, const char* name);

/// This program, run again. The destructor waits for it to end.
class ChildProgram {
public:
  /// Throws std::system_error.
  explicit ChildProgram(std::vector<std::string> arguments);
  ChildProgram(const ChildProgram&) = delete;
  ChildProgram& operator=(const ChildProgram&) = delete;
  ~ChildProgram();

  /// So far, on all its threads.
  double cpu_milliseconds() const;

private:
  int id_ = 0;
};

}  // namespace zombs
