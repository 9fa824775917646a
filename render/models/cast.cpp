#include "render/models/cast.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "levels/queries.hpp"
#include "render/chance.hpp"
#include "render/player_colours.hpp"

namespace zombs {
namespace {

// How far into their clips the blows land.
constexpr float attack_lands = 0.6F;
constexpr float melee_lands = 0.35F;

/// The phase of a clip whose blow, at `lands`, must fall at the end of the rules' wind-up.
float phase_of_blow(float seconds, float lands, Ticks wind_up, Ticks whole) {
  const float ticks = seconds * ticks_per_second;
  if (ticks < wind_up) return lands * ticks / std::max(wind_up, 1);
  return lands + (1 - lands) * (ticks - wind_up) / std::max(whole - wind_up, 1);
}

glm::mat4 turn_about(Vec3 pivot, Vec3 axis, float angle) {
  return glm::translate(glm::rotate(glm::translate(glm::mat4(1), pivot), angle, axis), -pivot);
}

}  // namespace

Cast::Repertoire::Repertoire(ModelBatches& batches, std::string_view name)
    : id(batches.load(name)),
      idle(&clip_or_first(batches.model(id), "idle")),
      walk(&clip_or_first(batches.model(id), "walk")),
      run(&clip_or_first(batches.model(id), "run")),
      sprint(&clip_or_first(batches.model(id), "sprint")),
      jump(&clip_or_first(batches.model(id), "jump")),
      fall(&clip_or_first(batches.model(id), "fall")),
      attack(&clip_or_first(batches.model(id), "attack")),
      melee(&clip_or_first(batches.model(id), "melee")),
      aim(&clip_or_first(batches.model(id), "aim")),
      pain(&clip_or_first(batches.model(id), "pain")),
      death(&clip_or_first(batches.model(id), "death")) {}

Cast::Cast(ModelBatches& batches, const Rules& rules, Mode mode)
    : batches_(batches),
      rules_(rules),
      has_troopers_(is_arena(mode)),
      zombie_glow_(mode == Mode::horde ? 0.22F : 0),
      player_(batches, has_troopers_ ? "trooper" : "player"),
      walker_(batches, "walker"),
      crawler_(batches, "crawler") {}

Cast::Member Cast::join(const Figure& figure, const Gaze& gaze) {
  Member member{figure.id, gaze};
  if (figure.is_player()) return member;
  constexpr auto complexions = std::to_array<Vec3>({{1, 1, 1},
                                                    {0.8F, 0.95F, 0.75F},
                                                    {1, 0.85F, 0.68F},
                                                    {0.75F, 0.82F, 0.98F},
                                                    {1, 0.8F, 0.82F}});
  Chance chance(figure.id.bits());
  member.size = chance.between(0.96F, 1.05F);
  member.tint = complexions[chance.below(complexions.size())];
  member.tint *= chance.between(0.72F, 1);
  member.legs.start_at(chance.between(0, 1));
  return member;
}

void Cast::advance(const Timeline& timeline, const Gaze& viewer, float seconds) {
  members_.swap(earlier_members_);
  members_.clear();
  auto earlier = earlier_members_.begin();
  for (const Figure& figure : timeline.world().figures) {
    while (earlier != earlier_members_.end() && earlier->id < figure.id) ++earlier;
    // One who lives again does so elsewhere, and starts afresh.
    const bool is_known = earlier != earlier_members_.end() && earlier->id == figure.id &&
                          (earlier->is_alive || !figure.is_alive());
    const Gaze gaze = figure.id == first_player ? viewer : timeline.gaze_of(figure);
    Member& member = members_.emplace_back(is_known ? std::move(*earlier) : join(figure, gaze));
    const Vec3 travel =
        gaze.up == member.gaze.up ? flattened(gaze.feet - member.gaze.feet, gaze.up) : Vec3(0);
    member.gaze = gaze;
    member.is_alive = figure.is_alive();
    member.stance = member.tumble.follow(gaze, rules_.body.of(figure.zombie_kind).height, seconds);
    if (seconds > 0) {
      member.speed = glm::mix(member.speed, glm::length(travel) / seconds, easing(10, seconds));
    }
    if (figure.is_player()) {
      animate_player(member, figure, timeline, travel, seconds);
    } else {
      animate_zombie(member, figure, timeline, travel, seconds);
    }
  }
}

void Cast::animate_zombie(Member& member, const Figure& figure, const Timeline& timeline,
                          Vec3 travel, float seconds) const {
  const ZombieRules& rules = rules_.zombie(figure.zombie_kind);
  const float since = std::max(timeline.seconds_since(figure.activity_since), 0.0F);
  const float metres = glm::dot(travel, member.gaze.forward) / member.size;
  const Repertoire& clips = repertoire_of(figure);
  Playhead& body = member.legs;
  switch (figure.activity) {
    case Activity::dead: return body.hold(*clips.death, since / clips.death->seconds(), seconds);
    case Activity::flinching:
      return body.hold(*clips.pain, since * ticks_per_second / std::max(rules.flinch_ticks, 1),
                       seconds);
    case Activity::attacking:
      return body.hold(*clips.attack,
                       phase_of_blow(since, attack_lands, rules.wind_up_ticks, rules.attack_ticks),
                       seconds);
    case Activity::falling:
      if (!figure.is_crawler()) break;
      return body.hold(*clips.fall, since / clips.fall->seconds(), seconds);
    case Activity::walking:
    case Activity::running:
    case Activity::sprinting:
      // One that is stuck in a crowd would otherwise freeze in mid-stride.
      if (member.speed < 0.12F) break;
      return body.loop(figure.activity == Activity::walking ? *clips.walk : *clips.run, seconds,
                       metres);
    default: break;
  }
  body.loop(*clips.idle, seconds * member.size, 0);
}

void Cast::animate_player(Member& member, const Figure& figure, const Timeline& timeline,
                          Vec3 travel, float seconds) const {
  // Beyond a sidestep the legs face away from where he goes, and the gait plays backwards.
  const bool is_moving = member.speed > 0.2F && figure.is_alive();
  float heading = is_moving && length_squared(travel) > 0
                      ? angle_between(member.gaze.forward, travel, member.gaze.up)
                      : 0;
  const bool is_backing = std::abs(heading) > radians(105);
  if (is_backing) heading -= std::copysign(pi, heading);
  member.hip_turn = glm::mix(member.hip_turn, std::clamp(heading, radians(-75), radians(75)),
                             easing(11, seconds));

  const float since = std::max(timeline.seconds_since(figure.activity_since), 0.0F);
  const auto once = [&](const Clip* clip) {
    member.legs.hold(*clip, since / clip->seconds(), seconds);
  };
  const auto stride = [&](const Clip* clip) {
    member.legs.loop(is_moving ? *clip : *player_.idle, seconds,
                     glm::length(travel) * (is_backing ? -1 : 1));
  };
  // At an arena's pace each gait is the next one up.
  switch (figure.activity) {
    case Activity::dead: once(player_.death); break;
    case Activity::jumping: once(player_.jump); break;
    case Activity::falling: once(player_.fall); break;
    case Activity::walking: stride(has_troopers_ ? player_.run : player_.walk); break;
    case Activity::sprinting: stride(player_.sprint); break;
    default: stride(has_troopers_ ? player_.sprint : player_.run); break;
  }

  const PlayerStatus* status = find_player(timeline.world(), PlayerId::from(figure.id));
  const auto seconds_since = [&](Ticks PlayerStatus::*deed) {
    constexpr float long_ago = 1e6F;
    const bool has_happened = status != nullptr && status->*deed > 0 && figure.is_alive();
    return has_happened ? std::max(timeline.seconds_since(status->*deed), 0.0F) : long_ago;
  };
  const float swing =
      phase_of_blow(seconds_since(&PlayerStatus::swung_at), melee_lands, rules_.melee.wind_up_ticks,
                    ticks_in(1 / rules_.weapon(WeaponKind::melee).cooldown_weight));
  const bool is_aiming = seconds_since(&PlayerStatus::fired_at) < 1.2F;
  if (swing < 1) {
    member.torso.hold(*player_.melee, swing, seconds);
  } else if (is_aiming && !(has_troopers_ && figure.activity == Activity::flinching)) {
    member.torso.loop(*player_.aim, seconds, 0);
  } else if (figure.activity == Activity::flinching) {
    member.torso.hold(*player_.pain, since / player_.pain->seconds(), seconds);
  } else {
    member.torso.mirror(member.legs, seconds);
  }
  const float pitch_share = has_troopers_ ? 0.85F : is_aiming ? 0.6F : 0.15F;
  const float lean = figure.is_alive() ? member.gaze.pitch * pitch_share : 0;
  member.lean = glm::mix(member.lean, lean, easing(14, seconds));
}

void Cast::show(const Timeline& timeline, const Sight& sight, bool with_viewer,
                Sprites& sprites) const {
  constexpr float shadow_metres = 18;
  const WorldSnapshot& world = timeline.world();
  // A crowd parts round the camera, but never so far that one who is at the player goes unseen.
  const Figure* viewer = find_figure(world, first_player);
  const float boom =
      viewer != nullptr ? sight.distance_to(head_of(*viewer, rules_.body).centre) : 0;
  const Sphere clearing{sight.lens().position, std::clamp(boom - 1.3F, 0.15F, 0.8F)};
  for (std::size_t index = 0; index < members_.size(); ++index) {
    const Member& member = members_[index];
    const Gaze& gaze = member.gaze;
    const Figure& figure = world.figures[index];
    const bool is_alive = figure.is_alive();
    const float reach = is_alive ? rules_.body.height / 2 : rules_.body.height;
    if (!sight.sees(Box::standing(gaze.feet, gaze.up, reach, rules_.body.height))) continue;

    // One who walks through the camera would show his insides.
    const Box girth = Box::standing(gaze.feet, gaze.up, rules_.body.radius,
                                    rules_.body.of(figure.zombie_kind).height);
    if (is_alive && overlap(girth, clearing)) continue;

    const Stance& stance = member.stance;
    const float distance = sight.distance_to(stance.feet + stance.up);
    const bool is_airborne =
        figure.activity == Activity::jumping || figure.activity == Activity::falling;
    if (is_alive && !is_airborne && (distance < shadow_metres || figure.is_player())) {
      sprites.add_shadow(gaze.feet, gaze.forward * 0.62F, gaze.right() * 0.62F, 0);
    }
    if (!figure.is_player()) {
      const PosedLayer body{placement_at(stance.feet, stance.forward, stance.up, Vec3(member.size)),
                            member.legs.pose()};
      batches_.add(
          repertoire_of(figure).id, {&body, 1},
          {.distance = distance, .tint = member.tint, .glow = zombie_glow_, .subject = figure.id});
    } else if (with_viewer || member.id != first_player) {
      show_player(member, world, distance);
    }
  }
}

void Cast::show_player(const Member& member, const WorldSnapshot& world, float distance) const {
  const Model& model = batches_.model(player_.id);
  std::vector<LayerPose> poses(model.layers.size(), member.torso.pose());
  poses.front() = member.legs.pose();

  const Stance& stance = member.stance;
  const glm::mat4 hips =
      glm::rotate(placement_at(stance.feet, stance.forward, stance.up), member.hip_turn, {0, 1, 0});
  const Vec3 waist{0, 0.56F * rules_.body.height, 0};
  const glm::mat4 twist =
      turn_about(waist, {0, 1, 0}, (has_troopers_ ? -1 : -0.85F) * member.hip_turn) *
      turn_about(waist, {0, 0, 1}, member.lean);
  std::vector<PosedLayer> layers{{hips, poses.front()}};
  for (std::size_t layer = 1; layer < poses.size(); ++layer) {
    layers.push_back({hips * twist * place_layer(model, layer, poses), poses[layer]});
  }

  static constexpr std::array<std::string_view, 2> gear{"pipe", "laser"};
  const PlayerStatus* status = find_player(world, PlayerId::from(member.id));
  const bool has_laser = status != nullptr && status->kit.in_hand == WeaponKind::laser;
  Appearance appearance{.distance = distance,
                        .bears_torch = member.id == first_player,
                        .held = std::span(gear).first(has_laser ? 2 : 1)};
  if (has_troopers_ && status != nullptr) {
    // The dead go dull, so that nobody wastes bolts on them.
    const Vec3 armour = colour_of(*status) * colour_of(*status);
    appearance.tint = member.is_alive ? armour : glm::mix(armour, Vec3(0.15F), 0.65F);
    appearance.glow = member.is_alive ? 0.08F : 0;
    static constexpr Accent rifle{"laser"};
    appearance.accents = {&rifle, 1};
  }
  batches_.add(player_.id, layers, appearance);
}

}  // namespace zombs
