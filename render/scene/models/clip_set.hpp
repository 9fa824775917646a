#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "assets/loaders/model.hpp"
#include "messages/rules/looks.hpp"
#include "messages/values/values.hpp"

namespace zombs::render::scene {

/// A character's animation clips. A clip that the model lacks falls back to the most similar one,
/// and finally to the model's first. The model must outlive it.
struct ClipSet {
  /// Each of `names` that the model has is played in place of the usual clip.
  explicit ClipSet(const assets::Model& model, const ClipNames& names = {});

  const assets::Clip *idle, *walk, *run, *sprint, *jump, *fall, *pain, *death;
  // A zombie's.
  const assets::Clip *stalk, *search, *strain, *attack, *scream;
  // A zombie's in a crowd, off its feet, and in a grab or a charge. A model with no `flung`, `land`
  // or `rise` has `death` there, of which a part is played.
  const assets::Clip *press, *climb, *reach, *bear;
  const assets::Clip *tumble, *flung, *land, *rise;
  const assets::Clip *lunge, *bite, *brace, *charge, *stun;
  // A survivor's. A player is `held` too.
  const assets::Clip *cower, *held;
  // A player's.
  const assets::Clip *melee, *left_melee, *carry, *aim, *spray, *wind_up, *hurl;
  const assets::Clip *shove, *takedown, *limp, *slam;
};

/// Those of `names` that the model lacks.
std::vector<std::string> missing_clips(const assets::Model& model, const ClipNames& names);

/// The gait that was made for the speed most like this one. `playing`, which may be null, is
/// favoured a little, so that a speed between two does not flicker. A model that gives no speeds
/// gets the first.
const assets::Clip& gait_for(float speed, std::initializer_list<const assets::Clip*> gaits,
                             const assets::Clip* playing);

/// The phase of a clip whose blow, at `lands`, must fall at the end of the rules' wind-up.
float phase_of_blow(float seconds, float lands, float wind_up_seconds, float whole_seconds);

}  // namespace zombs::render::scene
