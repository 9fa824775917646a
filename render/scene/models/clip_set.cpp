#include "render/scene/models/clip_set.hpp"

#include <algorithm>
#include <cmath>

#include "messages/text/plain_text.hpp"
#include "render/scene/models/playhead.hpp"

namespace zombs::render::scene {
namespace {

const assets::Clip* clip_or(const assets::Model& model, std::string_view name,
                            const assets::Clip* stand_in) {
  if (name.empty()) return stand_in;
  const assets::Clip* clip = assets::find_likeliest_clip(model, in_lower_case(std::string(name)));
  return clip != nullptr ? clip : stand_in;
}

}  // namespace

ClipSet::ClipSet(const assets::Model& model, const ClipNames& names)
    : idle(clip_or(model, names.idle, &clip_or_first(model, "idle"))),
      walk(clip_or(model, names.walk, clip_or(model, "walk", idle))),
      run(clip_or(model, names.run, clip_or(model, "run", walk))),
      sprint(clip_or(model, names.sprint, clip_or(model, "sprint", run))),
      jump(clip_or(model, "jump", idle)),
      fall(clip_or(model, names.fall, clip_or(model, "fall", clip_or(model, "climb", idle)))),
      pain(clip_or(model, names.pain, clip_or(model, "pain", idle))),
      death(clip_or(model, names.death, clip_or(model, "death", idle))),
      stalk(clip_or(model, names.stalk, clip_or(model, "stalk", walk))),
      search(clip_or(model, names.search, clip_or(model, "search", idle))),
      strain(clip_or(model, names.strain, clip_or(model, "strain", search))),
      attack(clip_or(model, names.attack, clip_or(model, "attack", idle))),
      scream(clip_or(model, names.scream, clip_or(model, "scream", attack))),
      press(clip_or(model, names.press, clip_or(model, "press", stalk))),
      climb(clip_or(model, names.climb, clip_or(model, "climb", strain))),
      reach(clip_or(model, names.reach, clip_or(model, "reach", strain))),
      bear(clip_or(model, names.bear, clip_or(model, "bear", climb))),
      tumble(clip_or(model, names.tumble, clip_or(model, "tumble", fall))),
      flung(clip_or(model, names.flung, clip_or(model, "flung", death))),
      land(clip_or(model, names.land, clip_or(model, "land", death))),
      rise(clip_or(model, names.rise, clip_or(model, "rise", death))),
      lunge(clip_or(model, names.lunge, clip_or(model, "lunge", attack))),
      bite(clip_or(model, names.bite, clip_or(model, "bite", attack))),
      brace(clip_or(model, names.brace, clip_or(model, "brace", scream))),
      charge(clip_or(model, names.charge, clip_or(model, "charge", sprint))),
      stun(clip_or(model, names.stun, clip_or(model, "stun", pain))),
      cower(clip_or(model, names.cower, clip_or(model, "cower", idle))),
      held(clip_or(model, names.held, clip_or(model, "held", pain))),
      melee(clip_or(model, "melee", attack)),
      left_melee(clip_or(model, "left_melee", melee)),
      carry(clip_or(model, "carry", idle)),
      aim(clip_or(model, "aim", idle)),
      spray(clip_or(model, "spray", aim)),
      wind_up(clip_or(model, "wind_up", aim)),
      hurl(clip_or(model, "throw", melee)),
      shove(clip_or(model, "shove", melee)),
      takedown(clip_or(model, "takedown", idle)),
      limp(clip_or(model, "limp", walk)),
      slam(clip_or(model, "slam", idle)) {}

std::vector<std::string> missing_clips(const assets::Model& model, const ClipNames& names) {
  std::vector<std::string> missing;
  const auto check = [&](const std::string& name) {
    if (!name.empty() && clip_or(model, name, nullptr) == nullptr) missing.push_back(name);
  };
  names.visit_fields([&](const auto&... each) { (check(each), ...); });
  return missing;
}

const assets::Clip& gait_for(float speed, std::initializer_list<const assets::Clip*> gaits,
                             const assets::Clip* playing) {
  constexpr float loyalty = 1.12F;
  if (const assets::Clip* usual = *gaits.begin(); usual->metres_per_cycle == 0) return *usual;
  return **std::ranges::min_element(gaits, {}, [&](const assets::Clip* gait) {
    const float ratio =
        std::max(gait->metres_per_cycle / gait->seconds(), 0.01F) / std::max(speed, 0.01F);
    return std::max(ratio, 1 / ratio) / (gait == playing ? loyalty : 1);
  });
}

float phase_of_blow(float seconds, float lands, float wind_up_seconds, float whole_seconds) {
  if (seconds < wind_up_seconds) return lands * seconds / wind_up_seconds;
  return lands + (1 - lands) * (seconds - wind_up_seconds) /
                     std::max(whole_seconds - wind_up_seconds, tick_seconds);
}

}  // namespace zombs::render::scene
