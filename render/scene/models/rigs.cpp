#include "render/scene/models/rigs.hpp"

#include <spdlog/spdlog.h>

#include "messages/text/bad_input.hpp"
#include "render/scene/models/kind_models.hpp"
#include "render/scene/style/chance.hpp"

namespace zombs::render::scene {

std::size_t variant_of(CharacterId zombie, ZombieKind kind, const Rules& rules) {
  return Chance(~zombie.bits()).below(rules.variant_count(kind));
}

Rig Rigs::make_rig(ModelId model, std::string_view kind, const auto& look) const {
  const assets::Model& loaded = batches_.model(model);
  // A placeholder has no file, and has been warned of.
  const std::filesystem::path& file = loaded.levels.front().parts.front().file;
  for (const std::string& clip : missing_clips(loaded, look.clips)) {
    if (file.empty()) break;
    spdlog::warn(
        "{}", located(file.string(), {},
                      fmt::format("has no clip `{}` for {}; the usual one is played", clip, kind)));
  }
  return {model,      ClipSet(loaded, look.clips),   look.tint, look.scale,
          look.width, WoundClips(loaded, look.clips)};
}

levels::Box Rigs::stand_in(float height) const {
  return standing_box({rules_.body.radius, height, 2 * rules_.body.radius});
}

const Rig& Rigs::of(ZombieKind kind, std::size_t variant) {
  const std::pair key(kind, variant);
  if (const auto known = zombies_.find(key); known != zombies_.end()) return known->second;
  const ModelId model = batches_.load(model_choices(kind, rules_.models_of(kind, variant), rules_),
                                      stand_in(rules_.body_of(kind).height));
  // Variants may share a model, whose faults are then not warned of again.
  for (const auto& [other, rig] : zombies_) {
    if (other.first == kind && rig.model == model) return zombies_.emplace(key, rig).first->second;
  }
  return zombies_.emplace(key, make_rig(model, rules_.names.of(kind), rules_.of(kind).look))
      .first->second;
}

const Rig& Rigs::of(SurvivorKind kind) {
  if (const auto known = survivors_.find(kind); known != survivors_.end()) return known->second;
  const ModelId model = load_model_of(kind, rules_, stand_in(rules_.body.height), batches_);
  return survivors_.emplace(kind, make_rig(model, rules_.names.of(kind), rules_.of(kind).look))
      .first->second;
}

const Rig& Rigs::of_player(bool is_trooper) {
  const ModelId model =
      batches_.load(is_trooper ? "trooper" : "player", stand_in(rules_.body.height));
  return players_.try_emplace(model, Rig{model, ClipSet(batches_.model(model))}).first->second;
}

void Rigs::load_all_zombies() {
  for (const ZombieRules& zombie : rules_.zombie_kinds) {
    for (std::size_t variant = 0; variant < rules_.variant_count(zombie.kind); ++variant)
      of(zombie.kind, variant);
  }
}

}  // namespace zombs::render::scene
