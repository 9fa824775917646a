#include "render/scene/models/character_renderer.hpp"

#include <utility>

#include "levels/physics/queries.hpp"
#include "render/scene/models/character_animation.hpp"
#include "render/scene/style/chance.hpp"
#include "render/scene/style/palette.hpp"
#include "render/scene/view/clearing.hpp"

namespace zombs::render::scene {
namespace {

float dissolving_goal(Hindrance hindrance) {
  return hindrance == Hindrance::none ? 0 : hindrance == Hindrance::beside_him ? 0.72F : 1;
}

}  // namespace

CharacterRenderer::CharacterRenderer(ModelBatches& batches, Impostors& impostors,
                                     const Rules& rules, Mode mode)
    : batches_(batches),
      impostors_(impostors),
      rules_(rules),
      has_troopers_(traits_of(mode).theme == Theme::arena),
      zombie_glow_(traits_of(mode).theme == Theme::dusk ? 0.22F : 0) {
  // The models of zombies that spawn during play are loaded now, to avoid a stall.
  const ModeTraits traits = traits_of(mode);
  if (traits.has_pacing || traits.has_waves()) rigs_.load_all_zombies();
}

const Rig& CharacterRenderer::rig_of(const Character& character, const WorldSnapshot& world) {
  if (character.is_player()) return rigs_.of_player(has_troopers_);
  if (character.is_zombie())
    return rigs_.of(character.zombie_kind, variant_of(character.id, character.zombie_kind, rules_));
  const auto status =
      std::ranges::find(world.survivors, SurvivorId::from(character.id), &SurvivorStatus::id);
  return rigs_.of(status != world.survivors.end() ? status->person : SurvivorKind{});
}

CharacterRenderer::Instance CharacterRenderer::make_instance(const Character& character,
                                                             const Gaze& gaze,
                                                             const WorldSnapshot& world) {
  const Rig& rig = rig_of(character, world);
  Instance instance{
      .id = character.id, .rig = &rig, .gaze = gaze, .size = rig.scale, .tint = rig.tint};
  if (character.is_player()) {
    animators_.insert_or_assign(character.id, PlayerAnimator(has_troopers_));
    return instance;
  }
  Chance chance(character.id.bits());
  instance.body.start_at(chance.between(0, 1));
  instance.quirk = Chance(character.id.bits() * 7).between(0, 1);
  if (!character.is_zombie() || !rules_.of(character.zombie_kind).look.varies) return instance;
  constexpr auto complexions = std::to_array<Vec3>({{1, 1, 1},
                                                    {0.8F, 0.95F, 0.75F},
                                                    {1, 0.85F, 0.68F},
                                                    {0.75F, 0.82F, 0.98F},
                                                    {1, 0.8F, 0.82F}});
  instance.size *= chance.between(0.96F, 1.05F);
  instance.tint *= complexions[chance.below(complexions.size())];
  instance.tint *= chance.between(0.72F, 1);
  return instance;
}

void CharacterRenderer::on_event(const Envelope& event) {
  const auto tell = [&](CharacterId player, const auto& what) {
    if (const auto found = animators_.find(player); found != animators_.end()) what(found->second);
  };
  if (const auto* use = event.body.as<WeaponUsed>()) {
    tell(use->owner, [&](PlayerAnimator& owner) { owner.on_weapon_used(use->kind, rules_); });
  } else if (const auto* death = event.body.as<Died>(); death != nullptr && death->quietly) {
    tell(death->by, [&](PlayerAnimator& killer) { killer.on_quiet_kill(event.tick); });
  } else if (event.body.as<Slammed>() != nullptr) {
    tell(CharacterId::from(event.from),
         [&](PlayerAnimator& faller) { faller.on_slam(event.tick); });
  } else if (event.body.as<Stunned>() != nullptr) {
    const auto stunned =
        std::ranges::find(instances_, CharacterId::from(event.from), &Instance::id);
    if (stunned != instances_.end()) stunned->stunned_at = event.tick;
  }
}

void CharacterRenderer::forget() {
  instances_.clear();
  animators_.clear();
  unshown_seconds_ = 1;
}

void CharacterRenderer::advance(const Timeline& timeline, const Gaze& viewer_gaze, float seconds) {
  unshown_seconds_ += seconds;
  piles_.update(timeline.world().characters, rules_.body);
  instances_.swap(earlier_instances_);
  instances_.clear();
  auto earlier = earlier_instances_.begin();
  for (const Character& character : timeline.world().characters) {
    while (earlier != earlier_instances_.end() && earlier->id < character.id) ++earlier;
    // A character that respawns does so elsewhere, so its animation starts again.
    const bool is_known = earlier != earlier_instances_.end() && earlier->id == character.id &&
                          (earlier->is_alive || !character.is_alive());
    const Gaze gaze = character.id == timeline.viewer() ? viewer_gaze : timeline.gaze_of(character);
    Instance& instance = instances_.emplace_back(
        is_known ? std::move(*earlier) : make_instance(character, gaze, timeline.world()));
    const bool has_walked =
        gaze.up == instance.gaze.up && !is_jump(instance.gaze.feet, gaze.feet, seconds);
    const Vec3 travel =
        has_walked ? levels::flattened(gaze.feet - instance.gaze.feet, gaze.up) : Vec3(0);
    instance.gaze = gaze;
    instance.is_alive = character.is_alive();
    place(instance, character, timeline, seconds);
    if (seconds > 0) {
      instance.speed = glm::mix(instance.speed, glm::length(travel) / seconds, easing(10, seconds));
    }
    animate(instance, character, timeline, travel, seconds);
  }
}

void CharacterRenderer::place(Instance& instance, const Character& character,
                              const Timeline& timeline, float seconds) {
  const float height = rules_.body.of(character.posture).height;
  instance.stance = instance.tumble.follow(instance.gaze, height, seconds);
  if (!character.is_zombie()) return;
  const bool is_piled = is_in_pile(character.activity);
  const bool lies_dead = !character.is_alive() && !instance.spin.is_in_flight();
  instance.pile = is_piled    ? piles_.place_of(character)
                  : lies_dead ? piles_.lay(character)
                              : PilePlace{};
  instance.stance = instance.lean.follow(character.id, instance.pile, instance.stance,
                                         timeline.seconds(), seconds);
  // A stun lasts until the zombie does anything but come down from it.
  if (instance.stunned_at && character.activity_since > *instance.stunned_at &&
      character.activity != Activity::downed)
    instance.stunned_at.reset();
  if (!instance.stunned_at)
    instance.stance = instance.spin.follow(character, instance.stance,
                                           instance.wounds.died_upright(character)
                                               ? rules_.body_of(character.zombie_kind).height
                                               : height,
                                           seconds);
}

void CharacterRenderer::animate(Instance& instance, const Character& character,
                                const Timeline& timeline, Vec3 travel, float seconds) {
  const ClipSet& clips = instance.rig->clips;
  if (const auto staged =
          staged_clips_.find(character, batches_.model(instance.rig->model), timeline)) {
    if (!character.is_player()) return staged->play_on(instance.body, seconds);
    return animators_.at(character.id).perform(*staged, character, timeline, rules_, seconds);
  }
  if (character.is_player()) {
    return animators_.at(character.id)
        .advance(character, {instance.gaze, travel, instance.speed, seconds}, timeline, clips,
                 rules_);
  }
  // A clip's speed depends on the character's size, so that a crowd drifts out of step.
  const AnimationStep step{
      .seconds = seconds / instance.size,
      .activity_seconds = std::max(timeline.seconds_since(character.activity_since), 0.0F),
      .metres = glm::dot(travel, instance.gaze.forward) / instance.size,
      .speed = instance.speed / instance.size,
      .pile = instance.pile,
      .is_in_flight = instance.spin.is_in_flight(),
      .lying_seconds = instance.spin.lying_seconds(),
      .stunned_seconds =
          instance.stunned_at
              ? std::optional(std::max(timeline.seconds_since(*instance.stunned_at), 0.0F))
              : std::nullopt,
      .quirk = instance.quirk};
  if (character.is_survivor()) return animate_survivor(instance.body, clips, character, step);
  const ZombieRules& kind = rules_.of(character.zombie_kind);
  if (instance.wounds.play(instance.body, instance.rig->wound_clips, character, kind, step)) return;
  animate_zombie(instance.body, clips, character, rules_, step);
}

float CharacterRenderer::glow_of(const Character& character, const Timeline& timeline) const {
  // A follower must not be lost in the dark.
  if (character.is_survivor()) return 0.04F;
  if (character.activity != Activity::screaming) return zombie_glow_;
  // A screamer glows as it draws breath, because the player has little time to stop it.
  const float drawn = timeline.seconds_since(character.activity_since) * ticks_per_second /
                      std::max(rules_.of(character.zombie_kind).scream_ticks, 1);
  return zombie_glow_ +
         0.3F * glm::smoothstep(0.0F, 0.7F, drawn) * (1 - glm::smoothstep(1.2F, 1.6F, drawn));
}

void CharacterRenderer::find_in_sight(const Timeline& timeline, const Visibility& visibility) {
  const WorldSnapshot& world = timeline.world();
  const Character* viewer = levels::find_character(world, timeline.viewer());
  const Clearing clearing(visibility.view(), viewer, rules_.body);
  // A camera can fly round a game that is paused, so each frame counts for something.
  const float dissolving = std::max(std::exchange(unshown_seconds_, 0.0F), 0.004F) / 0.18F;
  bool is_hemmed_in = viewer != nullptr && viewer->activity == Activity::held;
  in_sight_.clear();
  for (std::uint32_t index = 0; index < instances_.size(); ++index) {
    Instance& instance = instances_[index];
    const Character& character = world.characters[index];
    const Gaze& gaze = instance.gaze;
    const bool is_upright = instance.is_alive && character.activity != Activity::downed;
    const float reach = is_upright ? 0.6F * rules_.body.height : rules_.body.height;
    if (!visibility.is_visible(
            levels::Box::standing(gaze.feet, gaze.up, reach, 1.25F * rules_.body.height))) {
      // It would otherwise flash as it comes into view from beside the camera.
      instance.dissolved = dissolving_goal(clearing.hindrance_of(character));
      continue;
    }
    const Hindrance hindrance = instance.spin.is_in_flight() || is_upright
                                    ? clearing.hindrance_of(character)
                                    : Hindrance::none;
    const float goal = dissolving_goal(hindrance);
    instance.dissolved += hindrance == Hindrance::round_camera
                              ? 1 - instance.dissolved
                              : std::clamp(goal - instance.dissolved, -dissolving, dissolving);
    is_hemmed_in |= hindrance != Hindrance::none;
    if (instance.dissolved > 0.99F) continue;
    in_sight_.push_back({visibility.distance_to(instance.stance.feet + instance.stance.up), index});
  }
  hemmed_in_ = std::clamp(hemmed_in_ + (is_hemmed_in ? dissolving : -dissolving) / 4, 0.0F, 1.0F);
  std::ranges::sort(in_sight_, {}, &Sighting::distance);
}

// A character keeps its level of detail a little past the limit. Otherwise two at about the same
// distance would flicker between levels.
CharacterRenderer::Detail CharacterRenderer::detail_at(std::size_t rank, float distance,
                                                       Detail before) const {
  if (!batches_.optimisations().detail_levels) return Detail::finest;
  const gl::QualityPreset preset = gl::preset_of(batches_.quality());
  const auto is_within = [&](Detail detail, float value, float limit) {
    return value < (before <= detail ? 1.2F * limit : limit);
  };
  if (is_within(Detail::finest, rank, preset.finest_characters)) return Detail::finest;
  const bool is_meshed = is_within(Detail::mesh, rank, preset.meshed_characters) ||
                         is_within(Detail::mesh, distance, preset.impostor_metres);
  return is_meshed ? Detail::mesh : Detail::card;
}

void CharacterRenderer::show(const Timeline& timeline, const Visibility& visibility,
                             OwnBody own_body, Sprites& sprites) {
  const WorldSnapshot& world = timeline.world();
  find_in_sight(timeline, visibility);
  // Farther back in a crowd, no floor shows between the feet.
  const std::size_t shadows = 2 * gl::preset_of(batches_.quality()).meshed_characters;
  const float shadow_metres =
      std::min(18.0F, shadows < in_sight_.size() ? in_sight_[shadows].distance : 18);
  std::size_t rank = 0;
  for (const auto [distance, index] : in_sight_) {
    Instance& instance = instances_[index];
    const Character& character = world.characters[index];
    const bool is_airborne =
        character.activity == Activity::jumping || character.activity == Activity::falling ||
        character.activity == Activity::tumbling || character.activity == Activity::climbing ||
        instance.pile.over_floor > 0.3F;
    const float shadow = character.is_player() ? 1 : std::min(shadow_metres - distance, 1.0F);
    if (instance.is_alive && !is_airborne && shadow > 0) {
      const float radius = 0.62F * shadow;
      sprites.add_shadow(instance.gaze.feet, instance.gaze.forward * radius,
                         instance.gaze.right() * radius, 0);
    }
    if (!character.is_player()) {
      // The inside of a pile leaves the models to its surface.
      instance.detail = !character.is_zombie() ? Detail::finest
                        : instance.pile.is_buried && batches_.optimisations().detail_levels
                            ? Detail::card
                            : detail_at(rank++, distance, instance.detail);
      show_body(instance, {.distance = distance,
                           .tint = instance.tint,
                           .glow = glow_of(character, timeline),
                           .subject = character.id,
                           .dissolved = instance.dissolved,
                           .hidden = has_gore_ ? regions_lost(character.wounds) : Regions{0}});
    } else if (own_body != OwnBody::hidden || instance.id != timeline.viewer()) {
      show_player(instance, timeline, distance, own_body);
    }
  }
}

glm::mat4 CharacterRenderer::placement_of(const Instance& instance) const {
  const auto& [feet, forward, up] = instance.stance;
  return instance.wounds.tipped(
      placement_at(feet, forward, up, Vec3(1, 1, instance.rig->width) * instance.size),
      rules_.body.height);
}

std::optional<DrawnBody> CharacterRenderer::drawn_body(CharacterId zombie) const {
  const auto found = std::ranges::partition_point(
      instances_, [&](const Instance& each) { return each.id < zombie; });
  if (zombie.kind() != Kind::zombie || found == instances_.end() || found->id != zombie)
    return std::nullopt;
  return DrawnBody{found->rig->model,
                   found->body.pose().playing.from,
                   placement_of(*found),
                   found->gaze.feet + levels::direction_of(found->gaze.up) * rules_.body.radius,
                   found->tint,
                   zombie_glow_};
}

void CharacterRenderer::show_body(const Instance& instance, Appearance appearance) {
  const glm::mat4 placement = placement_of(instance);
  const ModelId model = instance.rig->model;
  if (instance.detail == Detail::card && instance.dissolved < 0.01F &&
      impostors_.add(model, instance.body.rough_keyframe(), placement, appearance)) {
    return;
  }
  appearance.least_level = static_cast<int>(instance.detail);
  const PosedLayer body{placement, instance.body.pose()};
  batches_.add(model, {&body, 1}, appearance);
}

void CharacterRenderer::show_player(const Instance& instance, const Timeline& timeline,
                                    float distance, OwnBody own_body) const {
  const PlayerAnimator& animator = animators_.at(instance.id);
  const std::vector gear = animator.gear(rules_);
  const bool bears_torch = instance.id == timeline.viewer() && own_body == OwnBody::bears_torch;
  Appearance appearance{.distance = distance, .bears_torch = bears_torch, .accents = gear};
  if (appearance.bears_torch) {
    appearance.least_level = gl::preset_of(batches_.quality()).viewer_level;
    // His own torch does not light him, and he must not be lost in a crowd.
    appearance.glow = 0.6F * hemmed_in_;
  }
  const PlayerStatus* status = levels::find_player(timeline.world(), PlayerId::from(instance.id));
  if (has_troopers_ && status != nullptr) {
    // The dead go dull, so that nobody wastes bolts on them.
    const Vec3 armour = colour_of(*status) * colour_of(*status);
    appearance.tint = instance.is_alive ? armour : glm::mix(armour, Vec3(0.15F), 0.65F);
    appearance.glow = instance.is_alive ? 0.08F : 0;
  }
  const ModelId model = instance.rig->model;
  batches_.add(model, animator.layers(batches_.model(model), instance.stance, rules_.body.height),
               appearance);
}

}  // namespace zombs::render::scene
