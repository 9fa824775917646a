#include "render/ui/hud/sound_captions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "levels/physics/queries.hpp"
#include "render/canvas/sketch.hpp"

namespace zombs::render::ui {
namespace {

constexpr Ticks caption_ticks = 3 * ticks_per_second;

struct HeardSound {
  std::string_view text;
  Vec3 position{};
  float range_metres = 0;  ///< Within which it stands out from the ambience.
  bool is_threat = false;
};

using ByZombieKind = std::array<std::string_view, 4>;
constexpr ByZombieKind idle_sounds{"Groaning", "Hissing", "Sobbing", "Deep growling"};
constexpr ByZombieKind hunting_sounds{"A hunter shrieks", "A screech", "A yelp", "A roar"};

constexpr auto set_piece_sounds = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"alarm", "An alarm rings"},
    {"crash", "A crash"},
    {"generator_starts", "A generator starts"},
    {"glass", "Glass breaks"},
    {"helicopter", "A helicopter starts"},
    {"lift_bell", "A lift's bell"},
    {"phone", "A phone rings"},
    {"power_on", "The power returns"},
});

HeardSound sound_of_zombie(const Body& body, const Character& zombie) {
  const auto kind = static_cast<std::size_t>(zombie.zombie_kind);
  if (body.as<Groaned>() != nullptr) return {idle_sounds.at(kind), zombie.position, 22};
  if (body.as<Screamed>() != nullptr) return {"A piercing scream", zombie.position, 80, true};
  if (const auto* mind = body.as<MindChanged>(); mind != nullptr && mind->mind == Mind::hunting)
    return {hunting_sounds.at(kind), zombie.position, 32, true};
  const auto* change = body.as<ActivityChanged>();
  if (change != nullptr && change->activity == Activity::screaming)
    return {"A long breath in", zombie.position, 40, true};
  if (change != nullptr && change->activity == Activity::attacking)
    return {"Snarling", zombie.position, 16, true};
  return {};
}

HeardSound sound_of_objective(const ObjectiveMet& met, const levels::LevelPlan& plan) {
  if (met.index >= plan.objectives.size()) return {};
  const levels::ObjectivePlan& objective = plan.objectives[met.index];
  for (const auto& [name, text] : set_piece_sounds) {
    if (name == objective.sound) return {text, objective.position, 70};
  }
  return {};
}

/// What the player does himself needs no caption.
HeardSound sound_of_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                          const levels::Level& level) {
  const Body& body = event.body;
  if (event.from.kind() == Kind::zombie) {
    const Character* zombie = levels::find_character(world, event.from);
    return zombie != nullptr ? sound_of_zombie(body, *zombie) : HeardSound{};
  }
  if (const auto* met = body.as<ObjectiveMet>()) return sound_of_objective(*met, level.plan());
  if (const auto* cry = body.as<Whimpered>()) return {"Somebody whimpers", cry->position, 18};
  if (const auto* blast = body.as<Exploded>()) return {"An explosion", blast->position, 100};
  if (const auto* broken = body.as<Broken>()) {
    return {broken->kind == BreakableKind::glass ? "Glass breaks" : "A wall bursts",
            broken->position, 70};
  }
  if (const auto* lamp = body.as<LampSwitched>();
      lamp != nullptr && lamp->state == LampState::blown)
    return {"A lamp bursts", lamp->position, 36};
  if (const auto* prop = body.as<PropArrived>(); prop != nullptr && prop->toppled)
    return {"Something falls over", prop->position, 44};
  if (const auto* blow = body.as<DoorBattered>())
    return {"A door is battered", blow->position, 36, true};
  if (const auto* door = body.as<DoorOpened>(); door != nullptr && door->by != viewer)
    return {"A door opens", door->position, 20};
  if (const auto* noise = body.as<NoiseMade>(); noise != nullptr && noise->lure)
    return {"A pager beeps", noise->position, 32};
  if (const auto* use = body.as<WeaponUsed>();
      use != nullptr && use->owner != viewer && use->kind == WeaponKind::laser) {
    return {"Laser fire", use->position, 40, !levels::are_allies(world, viewer, use->owner)};
  }
  if (body.as<GravityChanged>() != nullptr && event.from != viewer) {
    if (const Character* rival = levels::find_character(world, event.from))
      return {"A hook", rival->position, 32};
  }
  return {};
}

}  // namespace

void SoundCaptions::on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                             const levels::Level& level) {
  const HeardSound sound = sound_of_event(event, world, viewer, level);
  const Character* player = sound.text.empty() ? nullptr : levels::find_character(world, viewer);
  if (player == nullptr) return;
  const float loudness = 1 - glm::distance(player->position, sound.position) / sound.range_metres;
  if (loudness > 0) add({sound.text, sound.position, loudness, sound.is_threat, event.tick});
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
    const Vec3 way = caption.position - context.gaze.feet;
    const float height = glm::dot(way, levels::direction_of(context.gaze.up));
    const char* level = height > other_level_metres    ? ", above"
                        : height < -other_level_metres ? ", below"
                                                       : "";
    const canvas::Rgba colour = canvas::faded(
        caption.is_threat ? canvas::colours::adrenaline : canvas::colours::bone, opacity);
    const canvas::Sketch arrow{canvas, pen - canvas::Point(0, 5),
                               glm::mix(0.6F, 1.0F, caption.loudness),
                               -levels::angle_between(context.gaze.forward, way, context.gaze.up)};
    canvas::Sketch{canvas, arrow.origin}.oval({}, canvas::Point(13),
                                              canvas::faded(canvas::colours::plate, opacity));
    arrow.shape({{0, -12}, {7, 9}, {0, 5}, {-7, 9}}, colour);
    canvas.text(std::string(caption.text) + level, pen - canvas::Point(24, 0),
                {.size = 16, .colour = colour, .align = canvas::Align::right, .is_backed = true});
    pen.y -= 29;
  }
}

}  // namespace zombs::render::ui
