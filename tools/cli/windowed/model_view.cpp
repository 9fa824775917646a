#include <algorithm>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "messages/codec/json.hpp"
#include "messages/system/interrupt.hpp"
#include "messages/text/bad_input.hpp"
#include "tools/cli/windowed/sdl_commands.hpp"
#include "tools/viewer/model_viewer.hpp"

namespace zombs::cli {
namespace {

struct LastShown {
  std::string clip;
  std::int32_t frame = 0;
  ZOMBS_FIELDS(clip, frame)
};

/// A name that is no file is looked for as the game would, so its parts may lie in several mods.
assets::Model model_named(const std::filesystem::path& typed, const app::DataFolder& data) {
  const assets::AssetFolders models = data.assets().within("models");
  const std::string name = typed.string();
  std::error_code missing;
  if (!exists(typed, missing) && (models.has(name + ".toml") || models.has(name + ".md2")))
    return assets::load_model(models, name);
  return assets::load_model_file(typed);
}

const assets::Clip& clip_asked_for(const ModelViewOptions& options, const assets::Model& model) {
  if (!options.clip) {
    const auto has_begun = [&](const assets::Clip& clip) {
      return clip.first_frame <= options.frame.value_or(0);
    };
    return *std::prev(std::ranges::partition_point(model.clips, has_begun));
  }
  if (const assets::Clip* clip = assets::find_clip(model, *options.clip)) return *clip;
  std::vector<std::string_view> names;
  names.reserve(model.clips.size());
  for (const assets::Clip& clip : model.clips) names.push_back(clip.name);
  throw BadInput(options.file.string(),
                 fmt::format("has no clip '{}'; there are {}", printable(*options.clip),
                             fmt::join(names, ", ")));
}

viewer::ClipPlayer transport_asked_for(const ModelViewOptions& options,
                                       const assets::Model& model) {
  const assets::Clip& clip = clip_asked_for(options, model);
  viewer::ClipPlayer playback(model.clips);
  playback.choose(static_cast<int>(&clip - model.clips.data()));
  if (!options.frame) return playback;
  const int before = options.clip ? 0 : clip.first_frame;
  if (*options.frame >= before + clip.frame_count) {
    throw BadInput(
        options.file.string(),
        fmt::format("has no frame {}{}; the last is {}", *options.frame,
                    options.clip ? " in " + clip.name : "", before + clip.frame_count - 1));
  }
  playback.seek(*options.frame - before);
  return playback;
}

}  // namespace

ExitStatus SdlCommands::run(const ModelViewOptions& options, const Invocation& invocation) {
  const assets::Model model = model_named(options.file, invocation.data);
  viewer::ClipPlayer start = transport_asked_for(options, model);

  const bool offscreen = !options.screenshot.empty();
  if (!offscreen && !has_screen()) {
    throw BadInput("model view", "there is no display; without one it needs --screenshot");
  }
  render::window::Display display(invocation.data.assets(), {options.width, options.height},
                                  offscreen);
  viewer::ModelViewer viewer(display, options.file.filename().string(), model, std::move(start));
  if (offscreen) {
    assets::save_png(options.screenshot, viewer.screenshot());
    spdlog::info("saved {}", printable(options.screenshot.string()));
  } else {
    system::catch_interrupts();
    while (!system::was_interrupted() && viewer.frame()) {
    }
  }
  if (invocation.json) {
    fmt::print("{}\n",
               to_json(LastShown{viewer.playback().clip().name, viewer.playback().frame()}));
  }
  return ExitStatus::success;
}

}  // namespace zombs::cli
