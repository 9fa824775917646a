#include "messages/system/process.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <system_error>

#include <malloc.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "messages/text/bad_input.hpp"

namespace zombs::system {
namespace {

void check_libuv(int status, const char* doing) {
  if (status < 0) throw std::system_error(-status, std::generic_category(), doing);
}

}  // namespace

std::filesystem::path program_file() {
  std::array<char, 4096> path{};
  std::size_t size = path.size();
  check_libuv(uv_exepath(path.data(), &size), "finding the program's file");
  return path.data();
}

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

void set_environment_variable(const char* name, const std::string& value) {
  check_libuv(uv_os_setenv(name, value.c_str()), "changing the environment");
}

std::size_t heap_bytes_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

std::size_t peak_resident_bytes() {
  uv_rusage_t usage{};
  check_libuv(uv_getrusage(&usage), "measuring the memory");
  return usage.ru_maxrss * 1024;
}

void* module_function(std::filesystem::path path, const char* name) {
  path += ".so";
  std::error_code unreadable;
  if (!std::filesystem::exists(path, unreadable)) return nullptr;
  uv_lib_t library{};
  void* function = nullptr;
  if (uv_dlopen(path.c_str(), &library) == 0 && uv_dlsym(&library, name, &function) == 0)
    return function;
  const std::string reason = uv_dlerror(&library);
  uv_dlclose(&library);
  throw BadInput(path.string(), reason);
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

}  // namespace zombs::system
