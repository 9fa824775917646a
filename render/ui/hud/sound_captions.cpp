#include "render/ui/hud/sound_captions.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "levels/physics/queries.hpp"
#include "render/canvas/sketch.hpp"

namespace zombs::render::ui {
namespace {

constexpr Ticks caption_ticks = 3 * ticks_per_second;

/// Beyond this share of its range, a sound does not stand out from the ambience.
constexpr float captioned_share_of_range = 0.9F;

struct HeardSound {
  /// The sound, and then those whose captions serve if it has none.
  std::vector<std::string_view> names;
  std::optional<Vec3> position;
  bool is_threat = false;
};

HeardSound sound_of_zombie(const Body& body, const Character& zombie, const Rules& rules) {
  const auto own = [&](std::string ZombieSounds::* key, bool is_threat = true) {
    return HeardSound{rules.sounds_of(zombie.zombie_kind, key), zombie.position, is_threat};
  };
  if (body.as<Groaned>() != nullptr) return own(&ZombieSounds::groan, false);
  if (body.as<Screamed>() != nullptr) return own(&ZombieSounds::scream);
  if (body.as<Exploded>() != nullptr) return own(&ZombieSounds::blast);
  if (body.as<Stunned>() != nullptr) return own(&ZombieSounds::crash, false);
  if (body.as<Severed>() != nullptr) return own(&ZombieSounds::sever, false);
  if (body.as<BodyLanded>() != nullptr) return {{"body_thud"}, zombie.position};
  if (const auto* mind = body.as<MindChanged>(); mind != nullptr && mind->mind == Mind::hunting)
    return own(&ZombieSounds::notice);
  const auto* change = body.as<ActivityChanged>();
  if (change == nullptr) return {};
  switch (change->activity) {
    case Activity::screaming: return own(&ZombieSounds::inhale);
    case Activity::attacking: return own(&ZombieSounds::attack);
    case Activity::lunging: return own(&ZombieSounds::lunge);
    case Activity::holding: return own(&ZombieSounds::grab);
    case Activity::charging: return own(&ZombieSounds::charge);
    case Activity::climbing: return {{"pile_scrabble"}, zombie.position, true};
    // It is held up, as only happens in a crowd.
    case Activity::reaching: return own(&ZombieSounds::crowd, false);
    default: return {};
  }
}

HeardSound sound_of_weapon(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                           const Rules& rules) {
  const Body& body = event.body;
  if (const auto* blast = body.as<Exploded>()) {
    if (!blast->with) return {{"explosion"}, blast->position};
    return {rules.sounds_of(*blast->with, &WeaponSounds::blast), blast->position};
  }
  if (const auto* bomb = body.as<GravityBombStuck>())
    return {rules.sounds_of(bomb->kind, &WeaponSounds::blast), bomb->position};
  if (const auto* bomb = body.as<GravityBombEnded>())
    return {rules.sounds_of(bomb->kind, &WeaponSounds::end), bomb->position};
  if (const auto* noise = body.as<NoiseMade>(); noise != nullptr && noise->lure) {
    const WeaponStatus* lure = levels::find_weapon(world, event.from);
    if (lure == nullptr) return {{"pager_beep"}, noise->position};
    return {rules.sounds_of(lure->kind, &WeaponSounds::beep), noise->position};
  }
  if (const auto* use = body.as<WeaponUsed>(); use != nullptr && use->owner != viewer) {
    return {rules.sounds_of(use->kind, &WeaponSounds::use), use->position,
            !levels::are_allies(world, viewer, use->owner)};
  }
  return {};
}

/// What the player does himself needs no caption.
HeardSound sound_of_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                          const levels::LevelPlan& plan, const Rules& rules) {
  const Body& body = event.body;
  if (event.from.kind() == Kind::zombie) {
    const Character* zombie = levels::find_character(world, event.from);
    return zombie != nullptr ? sound_of_zombie(body, *zombie, rules) : HeardSound{};
  }
  if (const auto* met = body.as<ObjectiveMet>();
      met != nullptr && met->index < plan.objectives.size()) {
    return {{plan.objectives[met->index].sound}, plan.objectives[met->index].position};
  }
  if (const auto* cry = body.as<Whimpered>())
    return {rules.sounds_of(cry->person, &SurvivorSounds::whimper), cry->position};
  if (const auto* blow = body.as<DoorBattered>()) return {{"door_batter"}, blow->position, true};
  if (const auto* play = body.as<PlaySound>()) return {{play->sound}, play->position};
  if (const auto* broken = body.as<Broken>()) {
    return {{broken->kind == BreakableKind::glass ? "window_breaks" : "wall_bursts"},
            broken->position};
  }
  if (const auto* lamp = body.as<LampSwitched>();
      lamp != nullptr && lamp->state == LampState::blown)
    return {{"lamp_pop"}, lamp->position};
  if (const auto* prop = body.as<PropArrived>(); prop != nullptr && prop->toppled)
    return {{"prop_topple"}, prop->position};
  if (const auto* door = body.as<DoorOpened>(); door != nullptr && door->by != viewer)
    return {{"door_open"}, door->position};
  if (const auto* landing = body.as<Slammed>(); landing != nullptr && event.from != viewer)
    return {{"heavy_landing"}, landing->position};
  if (body.as<GravityChanged>() != nullptr && event.from != viewer) {
    if (const Character* rival = levels::find_character(world, event.from))
      return {{"hook"}, rival->position};
  }
  return sound_of_weapon(event, world, viewer, rules);
}

const SoundRules* first_with_caption(const HeardSound& heard, const SoundTable& sounds) {
  for (const std::string_view name : heard.names) {
    const SoundRules* sound = sounds.find(name);
    if (sound != nullptr && !sound->caption.empty()) return sound;
  }
  return nullptr;
}

}  // namespace

void SoundCaptions::on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                             const levels::Level& level, const Rules& rules) {
  const HeardSound heard = sound_of_event(event, world, viewer, level.plan(), rules);
  const SoundRules* sound = first_with_caption(heard, rules.sounds);
  const Character* player = sound == nullptr ? nullptr : levels::find_character(world, viewer);
  if (player == nullptr) return;
  const std::optional<Vec3> position = sound->range > 0 ? heard.position : std::nullopt;
  const float range = captioned_share_of_range * sound->range;
  const float loudness = position ? 1 - glm::distance(player->position, *position) / range : 1;
  if (loudness > 0) add({sound->caption, position, loudness, heard.is_threat, event.tick});
}

void SoundCaptions::add(const Caption& heard) {
  constexpr std::size_t most_captions = 4;
  constexpr Ticks reading_ticks = ticks_per_second;
  std::erase_if(captions_,
                [&](const Caption& old) { return heard.heard_at - old.heard_at > caption_ticks; });
  const auto same = std::ranges::find(captions_, heard.text, &Caption::text);
  if (same == captions_.end()) {
    captions_.push_back(heard);
  } else if (heard.loudness >= same->loudness || heard.heard_at - same->heard_at > reading_ticks) {
    *same = heard;
  }
  if (captions_.size() <= most_captions) return;
  captions_.erase(std::ranges::min_element(
      captions_, {}, [](const Caption& each) { return std::pair(each.is_threat, each.loudness); }));
}

void SoundCaptions::draw(canvas::Canvas& canvas, const HudContext& context) const {
  constexpr float other_level_metres = 2.5F;
  canvas::Point pen{canvas.size().x - hud_margin - 12, canvas.size().y - 250};
  for (const Caption& caption : captions_) {
    const float opacity = context.freshness(caption.heard_at, caption_ticks * tick_seconds);
    if (opacity <= 0) continue;
    const Vec3 way = caption.position.value_or(context.gaze.feet) - context.gaze.feet;
    const float height = glm::dot(way, levels::direction_of(context.gaze.up));
    const char* level = height > other_level_metres    ? ", above"
                        : height < -other_level_metres ? ", below"
                                                       : "";
    const canvas::Rgba colour = canvas::faded(
        caption.is_threat ? canvas::colours::adrenaline : canvas::colours::bone, opacity);
    if (caption.position) {
      const canvas::Sketch arrow{
          canvas, pen - canvas::Point(0, 5), glm::mix(0.6F, 1.0F, caption.loudness),
          -levels::angle_between(context.gaze.forward, way, context.gaze.up)};
      canvas::Sketch{canvas, arrow.origin}.oval({}, canvas::Point(13),
                                                canvas::faded(canvas::colours::plate, opacity));
      arrow.shape({{0, -12}, {7, 9}, {0, 5}, {-7, 9}}, colour);
    }
    canvas.text(std::string(caption.text) + level, pen - canvas::Point(24, 0),
                {.size = 16, .colour = colour, .align = canvas::Align::right, .is_backed = true});
    pen.y -= 29;
  }
}

}  // namespace zombs::render::ui
