#pragma once

// The commands that ask about a game, or test it.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "actors/io/remote/message_filter.hpp"
#include "messages/values/values.hpp"
#include "render/window_options.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs::cli {

struct TestOptions {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path junit;
  std::filesystem::path record;
  std::optional<std::uint64_t> seed;  ///< In place of each scenario's own.
  bool every_type = false;            ///< It fails unless each message type is expected.
  bool watch = false;
  render::WindowOptions window;
};

ZOMBS_ENUM(TraceFormat, lines, perfetto, mermaid)

struct TraceOptions {
  std::filesystem::path recording;
  remote::FilterOptions filter;
  std::optional<std::int64_t> why;
  std::optional<std::int64_t> effects;
  std::string state;
  std::optional<Ticks> tick;
  TraceFormat format = TraceFormat::lines;
  bool statistics = false;
  bool follow = false;
};

struct ReplayOptions {
  std::filesystem::path recording;
  bool verify = false;
  render::WindowOptions window;
  std::optional<Ticks> tick;         ///< To open at, paused.
  std::string inspect;               ///< An actor to open the inspector on.
  std::filesystem::path screenshot;  ///< Of that tick, in place of a window.
  std::filesystem::path record;      ///< For every message, once control is taken.
};

struct DiffOptions {
  std::filesystem::path left;
  std::filesystem::path right;
};

struct InjectOptions {
  std::filesystem::path socket;
  int wait_seconds = 0;  ///< For a game to begin listening.
  bool pause = false;
  std::optional<Ticks> step;
  bool resume = false;
  bool follow = false;
  remote::FilterOptions filter;
};

inline constexpr int usual_shrink_tries = 3000;

struct ShrinkOptions {
  std::filesystem::path recording;
  remote::FilterOptions message;  ///< The condition, unless it is a broken invariant.
  bool invariants = false;        ///< It is that.
  bool forbid = false;            ///< The scenario is to fail for as long as the message occurs.
  std::filesystem::path out;
  int tries = usual_shrink_tries;
};

struct SoakOptions {
  std::vector<std::string> levels;  ///< None for all that are shipped.
  std::uint64_t seed = 1;           ///< The first.
  std::uint32_t runs = 1;           ///< Of each level.
  Ticks ticks = 60 * ticks_per_second;
  std::filesystem::path with;  ///< A scenario whose rules, faults and sends every run has too.
  std::filesystem::path out = ".";
};

struct MessagesOptions {
  bool markdown = false;
};

ExitStatus run(const TestOptions& options, const Invocation& invocation);
ExitStatus run(const TraceOptions& options, const Invocation& invocation);
ExitStatus run(const ReplayOptions& options, const Invocation& invocation);
ExitStatus run(const DiffOptions& options, const Invocation& invocation);
ExitStatus run(const InjectOptions& options, const Invocation& invocation);
ExitStatus run(const ShrinkOptions& options, const Invocation& invocation);
ExitStatus run(const SoakOptions& options, const Invocation& invocation);
ExitStatus run(const MessagesOptions& options, const Invocation& invocation);

}  // namespace zombs::cli
