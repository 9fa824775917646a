#include "assets/model.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

#include <glm/common.hpp>

namespace zombs {
namespace {

std::string in_lower_case(std::string text) {
  for (char& letter : text) letter = std::tolower(static_cast<unsigned char>(letter));
  return text;
}

/// Skin names are often paths on their author's machine, in another letter case or format, or
/// missing. So only the stem counts, and the model's own stem is the last resort.
std::filesystem::path find_skin(const std::filesystem::path& model_path,
                                std::vector<std::string> names) {
  std::vector<std::filesystem::path> files;
  std::error_code unlisted;
  const std::filesystem::path folder = model_path.parent_path() / ".";
  for (const auto& entry : std::filesystem::directory_iterator(folder, unlisted)) {
    files.push_back(entry.path().filename());
  }
  std::ranges::sort(files);
  names.push_back(model_path.filename().string());
  for (std::string& name : names) {
    std::ranges::replace(name, '\\', '/');
    const std::string stem = in_lower_case(std::filesystem::path(name).stem().string());
    for (const char* extension : {".png", ".jpg", ".jpeg", ".bmp"}) {
      for (const std::filesystem::path& file : files) {
        if (in_lower_case(file.string()) == stem + extension)
          return model_path.parent_path() / file;
      }
    }
  }
  return {};
}

ModelPart load_part(const std::filesystem::path& path, std::string name) {
  Md2 file = load_md2(path);
  return {.name = std::move(name),
          .skin = find_skin(path, std::move(file.skins)),
          .mesh = std::move(file.mesh)};
}

std::vector<Clip> clips_from_names(const std::vector<Keyframe>& frames) {
  std::vector<Clip> clips;
  for (int index = 0; index < std::ssize(frames); ++index) {
    const std::string& frame = frames[index].name;
    const std::string name = frame.substr(0, frame.find_last_not_of("0123456789_ .") + 1);
    if (!clips.empty() && clips.back().name == name) {
      ++clips.back().frame_count;
    } else {
      clips.push_back({.name = name, .first_frame = index});
    }
  }
  return clips;
}

void measure_bounds(Model& model) {
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const DetailLevel& level : model.levels) {
    for (const ModelPart& part : level.parts) {
      for (const Keyframe& frame : part.mesh.frames) {
        for (const glm::vec3 position : frame.positions) {
          low = glm::min(low, position);
          high = glm::max(high, position);
        }
      }
    }
  }
  if (low.x > high.x) return;
  model.bounds_min = low;
  model.bounds_max = high;
}

Model load_plain_model(const std::filesystem::path& path) {
  Model model{.layers = {{.name = "body"}}};
  model.levels.emplace_back().parts.push_back(load_part(path, "body"));
  model.clips = clips_from_names(model.levels[0].parts[0].mesh.frames);
  return model;
}

}  // namespace

Model load_model(const std::filesystem::path& models_folder, std::string_view name) {
  Model model = load_plain_model(models_folder / (std::string(name) + ".md2"));
  measure_bounds(model);
  return model;
}

}  // namespace zombs
