#include "render/scene/models/cast.hpp"

#include "levels/physics/queries.hpp"
#include "render/scene/models/acting.hpp"
#include "render/scene/style/chance.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs {
namespace {

/// It is a hospital, so patients are the most common.
constexpr auto walker_models = std::to_array<std::string_view>(
    {"walker", "walker", "walker_doctor", "walker_surgeon", "walker_visitor"});

}  // namespace

std::string_view model_for(const Character& character, const WorldSnapshot& world) {
  if (character.is_survivor()) {
    const auto status =
        std::ranges::find(world.survivors, SurvivorId::from(character.id), &SurvivorStatus::id);
    return name_of(status != world.survivors.end() ? status->person : Person::nurse);
  }
  if (character.zombie_kind != ZombieKind::walker) return name_of(character.zombie_kind);
  return walker_models[Chance(~character.id.bits()).below(walker_models.size())];
}

Cast::Cast(ModelBatches& batches, Impostors& impostors, const Rules& rules, Mode mode)
    : batches_(batches),
      impostors_(impostors),
      rules_(rules),
      has_troopers_(is_arena(mode)),
      zombie_glow_(mode == Mode::horde ? 0.22F : 0) {
  // Here zombies arrive in the thick of play, which is no time to read a file.
  if (mode != Mode::story && mode != Mode::horde) return;
  for (const std::string_view walker : walker_models) role_of(walker);
  role_of(name_of(ZombieKind::crawler));
  if (mode != Mode::story) return;
  for (const std::string_view kind : names_of(ZombieKind{})) role_of(kind);
}

const Cast::Role& Cast::role_of(std::string_view model) {
  const ModelId id = batches_.load(model);
  const auto known = roles_.find(id);
  if (known != roles_.end()) return known->second;
  return roles_.emplace(id, Role{id, Repertoire(batches_.model(id))}).first->second;
}

Cast::Member Cast::join(const Character& character, const Gaze& gaze, const WorldSnapshot& world) {
  if (character.is_player()) {
    puppets_.insert_or_assign(character.id, PlayerPuppet(has_troopers_));
    return {character.id, &role_of(has_troopers_ ? "trooper" : "player"), gaze};
  }
  Member member{character.id, &role_of(model_for(character, world)), gaze};
  Chance chance(character.id.bits());
  member.body.start_at(chance.between(0, 1));
  // Screamers and brutes must be known at a glance, so they are all alike.
  const bool is_common = character.zombie_kind == ZombieKind::walker || character.is_crawler();
  if (!character.is_zombie() || !is_common) return member;
  constexpr auto complexions = std::to_array<Vec3>({{1, 1, 1},
                                                    {0.8F, 0.95F, 0.75F},
                                                    {1, 0.85F, 0.68F},
                                                    {0.75F, 0.82F, 0.98F},
                                                    {1, 0.8F, 0.82F}});
  member.size = chance.between(0.96F, 1.05F);
  member.tint = complexions[chance.below(complexions.size())];
  member.tint *= chance.between(0.72F, 1);
  return member;
}

void Cast::notice(const Envelope& event) {
  const auto* use = event.body.as<WeaponUsed>();
  if (use == nullptr) return;
  const auto puppet = puppets_.find(use->owner);
  if (puppet != puppets_.end()) puppet->second.notice_use(use->kind);
}

void Cast::forget() {
  members_.clear();
  puppets_.clear();
}

void Cast::advance(const Timeline& timeline, const Gaze& viewer_gaze, float seconds) {
  members_.swap(earlier_members_);
  members_.clear();
  auto earlier = earlier_members_.begin();
  for (const Character& character : timeline.world().characters) {
    while (earlier != earlier_members_.end() && earlier->id < character.id) ++earlier;
    // One who lives again does so elsewhere, and starts afresh.
    const bool is_known = earlier != earlier_members_.end() && earlier->id == character.id &&
                          (earlier->is_alive || !character.is_alive());
    const Gaze gaze = character.id == timeline.viewer() ? viewer_gaze : timeline.gaze_of(character);
    Member& member = members_.emplace_back(is_known ? std::move(*earlier)
                                                    : join(character, gaze, timeline.world()));
    const Vec3 travel =
        gaze.up == member.gaze.up ? flattened(gaze.feet - member.gaze.feet, gaze.up) : Vec3(0);
    member.gaze = gaze;
    member.is_alive = character.is_alive();
    member.stance =
        member.tumble.follow(gaze, rules_.body.of(character.zombie_kind).height, seconds);
    if (seconds > 0) {
      member.speed = glm::mix(member.speed, glm::length(travel) / seconds, easing(10, seconds));
    }
    animate(member, character, timeline, travel, seconds);
  }
}

void Cast::animate(Member& member, const Character& character, const Timeline& timeline,
                   Vec3 travel, float seconds) {
  const Repertoire& clips = member.role->clips;
  if (character.is_player()) {
    return puppets_.at(character.id)
        .advance(character, {member.gaze, travel, member.speed, seconds}, timeline, clips, rules_);
  }
  // Those of different sizes keep different time, and so drift out of step.
  const Beat beat{
      .seconds = seconds / member.size,
      .activity_seconds = std::max(timeline.seconds_since(character.activity_since), 0.0F),
      .metres = glm::dot(travel, member.gaze.forward) / member.size,
      .speed = member.speed / member.size};
  if (character.is_survivor()) return act_survivor(member.body, clips, character, beat);
  act_zombie(member.body, clips, character, rules_.zombie(character.zombie_kind), beat);
}

float Cast::glow_of(const Character& character, const Timeline& timeline) const {
  // A follower must not be lost in the dark.
  if (character.is_survivor()) return 0.04F;
  if (character.activity != Activity::screaming) return zombie_glow_;
  // Nor may the breath that there is so little time to stop.
  const float drawn = timeline.seconds_since(character.activity_since) * ticks_per_second /
                      std::max(rules_.zombie(character.zombie_kind).scream_ticks, 1);
  return zombie_glow_ +
         0.3F * glm::smoothstep(0.0F, 0.7F, drawn) * (1 - glm::smoothstep(1.2F, 1.6F, drawn));
}

void Cast::find_in_sight(const Timeline& timeline, const Sight& sight) {
  const WorldSnapshot& world = timeline.world();
  // A crowd parts round the camera, but never so far that one who is at the player goes unseen.
  const Character* viewer = find_character(world, timeline.viewer());
  const float boom =
      viewer != nullptr ? sight.distance_to(head_of(*viewer, rules_.body).centre) : 0;
  const Sphere clearing{sight.lens().position, std::clamp(boom - 1.3F, 0.15F, 0.8F)};
  in_sight_.clear();
  for (std::uint32_t index = 0; index < members_.size(); ++index) {
    const Member& member = members_[index];
    const Gaze& gaze = member.gaze;
    const float reach = member.is_alive ? rules_.body.height / 2 : rules_.body.height;
    if (!sight.sees(Box::standing(gaze.feet, gaze.up, reach, rules_.body.height))) continue;

    // One who walks through the camera would show his insides.
    const Box girth = Box::standing(gaze.feet, gaze.up, rules_.body.radius,
                                    rules_.body.of(world.characters[index].zombie_kind).height);
    if (member.is_alive && overlap(girth, clearing)) continue;
    in_sight_.push_back({sight.distance_to(member.stance.feet + member.stance.up), index});
  }
  std::ranges::sort(in_sight_, {}, &Sighting::distance);
}

// One keeps what he has a little longer than he would get it, or two who jostle would flicker.
Cast::Detail Cast::detail_at(std::size_t rank, Detail before) const {
  if (!batches_.savings().detail_levels) return Detail::finest;
  const QualityPreset preset = preset_of(batches_.quality());
  const auto is_within = [&](Detail detail, float value, float limit) {
    return value < (before <= detail ? 1.2F * limit : limit);
  };
  if (is_within(Detail::finest, rank, preset.finest_characters)) return Detail::finest;
  const bool is_meshed = is_within(Detail::mesh, rank, preset.meshed_characters) ||
                         is_within(Detail::mesh, in_sight_[rank].distance, preset.impostor_metres);
  return is_meshed ? Detail::mesh : Detail::card;
}

void Cast::show(const Timeline& timeline, const Sight& sight, bool with_viewer, Sprites& sprites) {
  const WorldSnapshot& world = timeline.world();
  find_in_sight(timeline, sight);
  // Farther back in a crowd, no floor shows between the feet.
  const std::size_t shadows = 2 * preset_of(batches_.quality()).meshed_characters;
  const float shadow_metres =
      std::min(18.0F, shadows < in_sight_.size() ? in_sight_[shadows].distance : 18);
  for (std::size_t rank = 0; rank < in_sight_.size(); ++rank) {
    const auto [distance, index] = in_sight_[rank];
    Member& member = members_[index];
    const Character& character = world.characters[index];
    const bool is_airborne =
        character.activity == Activity::jumping || character.activity == Activity::falling;
    const float shadow = character.is_player() ? 1 : std::min(shadow_metres - distance, 1.0F);
    if (member.is_alive && !is_airborne && shadow > 0) {
      const float radius = 0.62F * shadow;
      sprites.add_shadow(member.gaze.feet, member.gaze.forward * radius,
                         member.gaze.right() * radius, 0);
    }
    if (!character.is_player()) {
      member.detail = character.is_zombie() ? detail_at(rank, member.detail) : Detail::finest;
      show_body(member, {.distance = distance,
                         .tint = member.tint,
                         .glow = glow_of(character, timeline),
                         .subject = character.id});
    } else if (with_viewer || member.id != timeline.viewer()) {
      show_player(member, timeline, distance);
    }
  }
}

void Cast::show_body(const Member& member, Appearance appearance) {
  const auto& [feet, forward, up] = member.stance;
  const glm::mat4 placement = placement_at(feet, forward, up, Vec3(member.size));
  const ModelId model = member.role->model;
  if (member.detail == Detail::card &&
      impostors_.add(model, member.body.rough_keyframe(), placement, appearance)) {
    return;
  }
  appearance.least_level = static_cast<int>(member.detail);
  const PosedLayer body{placement, member.body.pose()};
  batches_.add(model, {&body, 1}, appearance);
}

void Cast::show_player(const Member& member, const Timeline& timeline, float distance) const {
  const PlayerPuppet& puppet = puppets_.at(member.id);
  const std::vector gear = puppet.gear();
  Appearance appearance{
      .distance = distance, .bears_torch = member.id == timeline.viewer(), .held = gear};
  if (appearance.bears_torch) appearance.least_level = preset_of(batches_.quality()).viewer_level;
  const PlayerStatus* status = find_player(timeline.world(), PlayerId::from(member.id));
  if (has_troopers_ && status != nullptr) {
    // The dead go dull, so that nobody wastes bolts on them.
    const Vec3 armour = colour_of(*status) * colour_of(*status);
    appearance.tint = member.is_alive ? armour : glm::mix(armour, Vec3(0.15F), 0.65F);
    appearance.glow = member.is_alive ? 0.08F : 0;
    static constexpr Accent rifle{"laser"};
    appearance.accents = {&rifle, 1};
  }
  const ModelId model = member.role->model;
  batches_.add(model, puppet.layers(batches_.model(model), member.stance, rules_.body.height),
               appearance);
}

}  // namespace zombs
