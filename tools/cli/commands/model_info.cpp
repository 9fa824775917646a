#include <fmt/format.h>

#include "assets/loaders/model.hpp"
#include "messages/codec/json.hpp"
#include "messages/text/bad_input.hpp"
#include "tools/cli/commands/asset_commands.hpp"

namespace zombs::cli {
namespace {

struct ModelBounds {
  Vec3 min;
  Vec3 max;
  ZOMBS_FIELDS(min, max)
};

struct ModelReport {
  std::int32_t frames = 0;
  std::int32_t vertices = 0;
  std::int32_t triangles = 0;
  std::int32_t skins = 0;
  std::vector<std::string> clips;
  ModelBounds bounds;
  ZOMBS_FIELDS(frames, vertices, triangles, skins, clips, bounds)
};

void print_model_report(const ModelReport& report, const std::vector<assets::Clip>& clips,
                        const std::filesystem::path& skin) {
  const auto& [low, high] = report.bounds;
  fmt::print("frames     {}\nvertices   {}\ntriangles  {}\n", report.frames, report.vertices,
             report.triangles);
  fmt::print("skins      {} named; found {}\n", report.skins,
             skin.empty() ? "none" : printable(skin.string()));
  fmt::print("bounds     ({:g}, {:g}, {:g}) to ({:g}, {:g}, {:g})\n", low.x, low.y, low.z, high.x,
             high.y, high.z);
  fmt::print("clips      {}\n", clips.size());
  for (const assets::Clip& clip : clips) {
    fmt::print("  {:<16} frames {} to {}\n", clip.name, clip.first_frame,
               clip.first_frame + clip.frame_count - 1);
  }
}

}  // namespace

ExitStatus run(const ModelInfoOptions& options, const Invocation& invocation) {
  const assets::Md2 model = assets::load_md2(options.file);
  const std::vector<assets::Clip> clips = assets::clips_of(model.mesh.frames);
  ModelReport report{.frames = static_cast<int>(model.mesh.frames.size()),
                     .vertices = model.stored.vertices,
                     .triangles = static_cast<int>(model.mesh.indices.size() / 3),
                     .skins = static_cast<int>(model.skins.size()),
                     .bounds = {model.stored.first_min, model.stored.first_max}};
  for (const assets::Clip& clip : clips) report.clips.push_back(clip.name);
  if (invocation.json) {
    fmt::print("{}\n", to_json(report));
  } else {
    print_model_report(
        report, clips,
        assets::find_skin(assets::folder_of(options.file), options.file, model.skins));
  }
  return ExitStatus::success;
}

}  // namespace zombs::cli
