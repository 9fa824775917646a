#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "messages/rules/rules.hpp"
#include "render/scene/models/clip_set.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/models/wound_animator.hpp"

namespace zombs::render::scene {

/// A model as one kind of character wears it.
struct Rig {
  ModelId model;
  ClipSet clips;
  Vec3 tint{1};
  float scale = 1;
  float width = 1;
  WoundClips wound_clips;
};

/// Which of its kind's variants a zombie shows. Its address decides.
std::size_t variant_of(CharacterId zombie, ZombieKind kind, const Rules& rules);

/// The rigs of a game's characters. Each is loaded when it is first asked for, and never moves.
class Rigs {
public:
  Rigs(ModelBatches& batches, const Rules& rules) : batches_(batches), rules_(rules) {}

  const Rig& of(ZombieKind kind, std::size_t variant);
  const Rig& of(SurvivorKind kind);
  const Rig& of_player(bool is_trooper);

  void load_all_zombies();

private:
  /// `look` is a zombie's or a survivor's.
  Rig make_rig(ModelId model, std::string_view kind, const auto& look) const;
  levels::Box stand_in(float height) const;

  ModelBatches& batches_;
  const Rules& rules_;
  std::map<std::pair<ZombieKind, std::size_t>, Rig> zombies_;
  std::map<SurvivorKind, Rig> survivors_;
  std::map<ModelId, Rig> players_;
};

}  // namespace zombs::render::scene
