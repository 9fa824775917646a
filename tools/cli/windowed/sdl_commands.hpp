#pragma once

#include <optional>

#include "render/window/window.hpp"
#include "tools/cli/commands/windowed_commands.hpp"

namespace zombs::cli {

class SdlCommands final : public WindowedCommands {
public:
  bool has_screen() override;
  void show_error(const std::string& text) override;

  ExitStatus run(const render::WindowOptions& options, const Invocation& invocation) override;
  ExitStatus run(const PlayOptions& options, const Invocation& invocation) override;
  ExitStatus run(const EditOptions& options, const Invocation& invocation) override;
  ExitStatus run(const ModelViewOptions& options, const Invocation& invocation) override;

  void join(const JoinOptions& options, const Invocation& invocation) override;
  void watch(const ReplayOptions& options, const Invocation& invocation) override;
  std::vector<bench::BenchRow> bench_render(const Invocation& invocation) override;
  void decode_sound(const std::filesystem::path& file) override;

private:
  std::optional<render::window::ScreenLink> screen_;  ///< None until a command asks for the screen.
};

}  // namespace zombs::cli
