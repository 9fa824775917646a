#include <algorithm>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "messages/codec/json.hpp"
#include "messages/system/interrupt.hpp"
#include "messages/text/bad_input.hpp"
#include "tools/cli/windowed/sdl_commands.hpp"
#include "tools/viewer/model_viewer.hpp"

namespace zombs {
namespace {

struct LastShown {
  std::string clip;
  std::int32_t frame = 0;
  ZOMBS_FIELDS(clip, frame)
};

const Clip& clip_asked_for(const ModelViewOptions& options, const Model& model) {
  if (!options.clip) {
    const auto has_begun = [&](const Clip& clip) {
      return clip.first_frame <= options.frame.value_or(0);
    };
    return *std::prev(std::ranges::partition_point(model.clips, has_begun));
  }
  if (const Clip* clip = find_clip(model, *options.clip)) return *clip;
  std::vector<std::string_view> names;
  names.reserve(model.clips.size());
  for (const Clip& clip : model.clips) names.push_back(clip.name);
  throw BadInput(options.file.string(),
                 fmt::format("has no clip '{}'; there are {}", printable(*options.clip),
                             fmt::join(names, ", ")));
}

ClipPlayer transport_asked_for(const ModelViewOptions& options, const Model& model) {
  const Clip& clip = clip_asked_for(options, model);
  ClipPlayer playback(model.clips);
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
  const Model model = load_model_file(options.file);
  ClipPlayer start = transport_asked_for(options, model);

  const bool offscreen = !options.screenshot.empty();
  if (!offscreen && !has_screen()) {
    throw BadInput("model view", "there is no display; without one it needs --screenshot");
  }
  Display display(invocation.data.assets(), {options.width, options.height}, offscreen);
  ModelViewer viewer(display, options.file.filename().string(), model, std::move(start));
  if (offscreen) {
    save_png(options.screenshot, viewer.screenshot());
    spdlog::info("saved {}", printable(options.screenshot.string()));
  } else {
    catch_interrupts();
    while (!was_interrupted() && viewer.frame()) {
    }
  }
  if (invocation.json) {
    fmt::print("{}\n",
               to_json(LastShown{viewer.playback().clip().name, viewer.playback().frame()}));
  }
  return ExitStatus::success;
}

}  // namespace zombs
