#pragma once

// This process: its file, its environment, its memory, and the modules and children that it starts.

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace zombs::system {

/// The running program's file, whatever links it was started through.
std::filesystem::path program_file();

/// Empty if the variable is not set.
std::string environment_variable(const char* name);
/// No other thread may read the environment meanwhile.
void set_environment_variable(const char* name, const std::string& value);

/// What all threads together have allocated and not freed.
std::size_t heap_bytes_in_use();
/// The most that this process has held in memory so far.
std::size_t peak_resident_bytes();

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

  /// What all its threads have used so far.
  double cpu_milliseconds() const;

private:
  int id_ = 0;
};

}  // namespace zombs::system
