#include "messages/system/program.hpp"

#include <algorithm>
#include <ctime>
#include <system_error>

#include <dlfcn.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "messages/codec/bad_input.hpp"

namespace zombs {

std::filesystem::path program_file() {
  return std::filesystem::read_symlink("/proc/self/exe");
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

ChildProgram::ChildProgram(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program_file().string());
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  if (const int error = posix_spawn(&id_, words[0], nullptr, nullptr, words.data(), environ))
    throw std::system_error(error, std::generic_category(), "starting " + arguments[0]);
}

ChildProgram::~ChildProgram() {
  waitpid(id_, nullptr, 0);
}

double ChildProgram::cpu_milliseconds() const {
  clockid_t clock{};
  if (const int error = clock_getcpuclockid(id_, &clock))
    throw std::system_error(error, std::generic_category(), "timing another process");
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

}  // namespace zombs
