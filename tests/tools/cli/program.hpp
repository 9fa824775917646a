#pragma once

#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <sys/wait.h>

#include "messages/system/files.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

struct Ran {
  int status = 0;
  std::string out;
  std::string errors;
};

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

/// Runs the real program as a user would, with no display, in a scratch folder that also holds
/// that user's `config`, `data` and `state`.
struct Terminal {
  ScratchFolder folder;

  /// `zombs` in `script` stands for the program.
  Ran shell(const std::string& script) const {
    const std::filesystem::path program = ZOMBS_PROGRAM;
    const std::string line = "cd '" + (folder / "").string() +
                             "' && unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR && export "
                             "XDG_CONFIG_HOME=\"$PWD/config\" "
                             "XDG_DATA_HOME=\"$PWD/data\" XDG_STATE_HOME=\"$PWD/state\" && PATH='" +
                             program.parent_path().string() + "':$PATH && { " + script +
                             "\n} >.out 2>.errors";
    const int result = std::system(line.c_str());
    // A shell that a signal has ended has no exit status, and must not seem to have succeeded.
    const int status = WIFEXITED(result) ? WEXITSTATUS(result) : 128 + WTERMSIG(result);
    return {status, read(".out"), read(".errors")};
  }

  void write(const std::string& name, const std::string& text) const {
    system::write_file(folder / name, text);
  }
  std::string read(const std::string& name) const {
    return system::read_file(folder / name, 256 * system::mebibyte);
  }

  void expect_bad_input(const std::string& script, const std::string& cause) const {
    const Ran ran = shell(script);
    INFO(script, " said ", ran.errors);
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK(lines_of(ran.errors).size() == 1);
    CHECK(has(ran.errors, cause));
  }
};

}  // namespace zombs::testing
