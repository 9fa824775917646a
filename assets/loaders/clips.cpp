#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "assets/loaders/model.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::assets {
namespace {

struct UsualClip {
  std::string_view name;
  int frame_count;
  float frames_per_second;
  bool loops = true;
};

constexpr int usual_frame_count = 198;
constexpr auto usual_clips = std::to_array<UsualClip>({
    {"stand", 40, 9},        {"run", 6, 10},          {"attack", 8, 10},
    {"pain", 4, 7},          {"pain2", 4, 7},         {"pain3", 4, 7},
    {"jump", 6, 7},          {"flip", 12, 7},         {"salute", 11, 7},
    {"taunt", 17, 10},       {"wave", 11, 7},         {"point", 12, 6},
    {"crstnd", 19, 10},      {"crwalk", 6, 7},        {"crattak", 9, 10},
    {"crpain", 4, 7},        {"crdeth", 5, 5, false}, {"death", 6, 7, false},
    {"death2", 6, 7, false}, {"death3", 8, 7, false}, {"boom", 1, 5, false},
});

/// What to play where a model lacks a clip that the game asks for, in order of preference.
constexpr auto clip_stand_ins = std::to_array<std::array<std::string_view, 2>>({
    {"idle", "stand"},
    {"walk", "run"},
    {"run", "walk"},
    {"sprint", "run"},
    {"sprint", "walk"},
    {"fall", "jump"},
    {"melee", "attack"},
});

struct FrameName {
  std::string_view stem;
  std::int64_t number = 0;

  explicit FrameName(std::string_view name)
      : stem(name.substr(0, name.find_last_not_of("0123456789_ .") + 1)) {
    const std::string_view digits = name.substr(name.find_last_not_of("0123456789") + 1);
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
  }

  /// Variants of a clip are numbered by the hundred: pain101 to pain104, then pain201.
  bool follows(const FrameName& last) const {
    const bool begins_variant = number % 100 <= 1 && number > last.number + 10;
    return stem == last.stem && !begins_variant;
  }
};

std::vector<Clip> named_runs(std::span<const Md2Frame> frames, int first_frame) {
  std::vector<Clip> runs;
  for (int index = first_frame; index < std::ssize(frames); ++index) {
    const FrameName name(frames[index].name);
    if (!runs.empty() && name.follows(FrameName(frames[index - 1].name))) {
      ++runs.back().frame_count;
    } else {
      runs.push_back({std::string(name.stem.empty() ? "frame" : name.stem), index});
    }
  }
  return runs;
}

/// A model that lacks the one frame of `boom` makes do with the frame before it.
std::vector<Clip> usual_clips_within(int frame_count) {
  std::vector<Clip> clips;
  int first_frame = 0;
  for (const auto& [name, count, frames_per_second, loops] : usual_clips) {
    clips.push_back({std::string(name), std::min(first_frame, frame_count - 1), count,
                     frames_per_second, loops});
    first_frame += count;
  }
  return clips;
}

void number_duplicates(std::vector<Clip>& clips) {
  std::map<std::string, int> uses;
  for (Clip& clip : clips) {
    const std::string stem = clip.name;
    // `pain2` may be taken already, by one of the usual clips.
    while (++uses[clip.name] > 1) {
      clip.name = stem + std::to_string(clip.name == stem ? uses[stem] : ++uses[stem]);
    }
  }
}

const Clip* find_in_any_case(const Model& model, std::string_view name) {
  const auto clip = std::ranges::find_if(
      model.clips, [&](const Clip& each) { return in_lower_case(each.name) == name; });
  return clip == model.clips.end() ? nullptr : &*clip;
}

}  // namespace

bool has_usual_frames(std::span<const Md2Frame> frames) {
  // Authors name the clips as they like and often run variants together, or name nothing at all.
  constexpr std::size_t fewest_runs = 10;
  if (frames.size() < usual_frame_count) return false;
  const std::vector<Clip> runs = named_runs(frames.first(usual_frame_count), 0);
  if (runs.size() == 1) return frames.size() <= usual_frame_count + 1;
  const std::vector<Clip> usual = usual_clips_within(usual_frame_count + 1);
  return runs.size() >= fewest_runs && std::ranges::all_of(runs, [&](const Clip& run) {
           return std::ranges::count(usual, run.first_frame, &Clip::first_frame) > 0;
         });
}

std::vector<Clip> clips_of(std::span<const Md2Frame> frames) {
  std::vector<Clip> clips;
  if (has_usual_frames(frames)) clips = usual_clips_within(static_cast<int>(frames.size()));
  const std::vector<Clip> rest = named_runs(frames, clips.empty() ? 0 : usual_frame_count + 1);
  clips.insert(clips.end(), rest.begin(), rest.end());
  number_duplicates(clips);
  return clips;
}

const Clip* find_clip(const Model& model, std::string_view name) {
  const auto clip = std::ranges::find(model.clips, name, &Clip::name);
  return clip == model.clips.end() ? nullptr : &*clip;
}

const Clip* find_likeliest_clip(const Model& model, std::string_view name) {
  if (const Clip* clip = find_in_any_case(model, name)) return clip;
  for (const auto& [lacking, stand_in] : clip_stand_ins) {
    const Clip* clip = lacking == name ? find_in_any_case(model, stand_in) : nullptr;
    if (clip != nullptr) return clip;
  }
  return nullptr;
}

}  // namespace zombs::assets
