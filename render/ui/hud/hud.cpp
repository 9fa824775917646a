#include "render/ui/hud/hud.hpp"

#include <cmath>
#include <utility>

#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"
#include "render/ui/hud/letterbox.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/scoreboard.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/story_screens.hpp"

namespace zombs::render::ui {
namespace {

bool is_airborne(const Character* character) {
  return character != nullptr &&
         (character->activity == Activity::jumping || character->activity == Activity::falling);
}

}  // namespace

Hud::Hud(const levels::Floors& floors, const Rules& rules)
    : floors_(floors), rules_(rules), explored_(level(), 0) {}

void Hud::set_viewer(PlayerId viewer) {
  const PlayerId last = std::exchange(viewer_, viewer);
  if (!last || last == viewer) return;
  notifications_ = {};
  recent_ = {.entered_seconds = recent_.entered_seconds,
             .ended_seconds = recent_.ended_seconds,
             .ended_at = recent_.ended_at};
}

void Hud::enter(const Chapter& chapter) {
  const bool is_new_floor = std::exchange(chapter_, chapter).floor != chapter.floor;
  if (is_new_floor) explored_ = Exploration(level(), chapter_.floor);
  if (chapter.is_retry) notifications_ = {};
  notifications_.move_on();
  recent_ = {};
}

void Hud::forget() {
  chapter_ = {};
  explored_ = Exploration(level(), chapter_.floor);
  notifications_ = {};
  chat_ = {};
  recent_ = {};
}

void Hud::on_event(const Envelope& event, const WorldSnapshot& world) {
  recent_.combat.on_event(event, world, viewer_);
  recent_.sounds.on_event(event, world, viewer_, level(), rules_);
  chat_.on_event(event, viewer_);
  notifications_.on_event(event, world, viewer_, rules_);
  if (const auto* refusal = event.body.as<Refused>(); refusal != nullptr && shows_refusal(event)) {
    notifications_.say(refusal->reason + '.');
  }
  if (const auto* dose = event.body.as<EffectBegan>(); dose != nullptr && dose->owner == viewer_) {
    std::erase(recent_.doses, dose->kind);
    recent_.doses.push_back(dose->kind);
  }
  if (event.from != viewer_) return;
  if (event.body.as<Hurt>() != nullptr) {
    recent_.hurt = 1;
    // Play goes on behind a floor's card, and whoever is bitten there needs to see.
    recent_.entered_seconds = std::max(recent_.entered_seconds, floor_card_seconds);
  }
  if (event.body.as<Respawned>() != nullptr) notifications_.move_on();
}

bool Hud::shows_refusal(const Envelope& refusal) const {
  // Players in an arena often press jump before they land, so refusals in the air are not shown.
  if (mode().pace == PlayerPace::arena && recent_.airborne > 0.5F) return false;
  return refusal.from == viewer_ || refusal.from.kind() == Kind::door;
}

void Hud::advance(const scene::Timeline& timeline, const scene::Gaze& gaze, float seconds) {
  const WorldSnapshot& world = timeline.world();
  const Character* character = levels::find_character(world, viewer_);
  recent_.entered_seconds += seconds;
  basic_controls_seconds_ -= seconds;
  chat_.advance(seconds);
  // Nothing is read behind the card between two floors, or during a scene.
  if (!shows_floor_card() && !world.staging.is_in_scene()) notifications_.advance(seconds);
  recent_.hurt *= 1 - scene::easing(3.5F, seconds);
  recent_.airborne =
      glm::mix(recent_.airborne, is_airborne(character) ? 1.0F : 0.0F, scene::easing(14, seconds));
  if (world.outcome != Outcome::running) {
    recent_.ended_seconds += seconds;
    recent_.ended_at = recent_.ended_at.value_or(world.tick);
  }
  explored_.recall(std::exchange(recalled_, {}));
  const Vec3 eyes = levels::eyes_at(gaze.feet, gaze.up, rules_.body);
  if (character != nullptr) {
    recent_.health = std::max(character->health, recent_.health - 60 * seconds);
    if (mode().hud == HudLayout::survival) explored_.look_round(eyes, world);
  }

  constexpr float farthest_aim = 40;
  constexpr float aim_radius = 0.04F;  // About a bolt's.
  const auto strike =
      levels::trace_shot(level(), world, {eyes, eyes + gaze.direction() * farthest_aim}, aim_radius,
                         viewer_, rules_.body);
  const float metres = std::max(farthest_aim * (strike ? strike->contact.fraction : 1), 0.3F);
  recent_.aim_nearness = glm::mix(recent_.aim_nearness, 1 / metres, scene::easing(20, seconds));
}

world::ColourGrade Hud::colour_grade(const scene::Timeline& timeline, bool is_paused) const {
  const WorldSnapshot& world = timeline.world();
  const float ended = glm::smoothstep(0.2F, 1.8F, recent_.ended_seconds);
  // A story fades in slowly as its hero wakes, but even the first frame is not black.
  const float awake = mode().is_cinematic ? glm::smoothstep(-0.4F, 1.6F, timeline.seconds()) : 1;
  const float weakness = 1 - glm::smoothstep(0.1F, 0.4F, recent_.health / rules_.player.health);
  const float heartbeat = 0.3F + 0.12F * std::sin(7 * timeline.seconds());
  const bool has_player = levels::find_player(world, viewer_) != nullptr;
  if (is_paused) return {mode().theme == Theme::arena ? 0.02F : 0.07F, 0, 0.6F};
  return {awake * (1 - 0.85F * ended),
          has_player ? std::max(0.8F * recent_.hurt, weakness * heartbeat) : 0,
          std::max({1 - awake, 0.6F * ended, has_player ? 0.4F * weakness : 0})};
}

void Hud::draw(canvas::Canvas& canvas, const scene::Timeline& timeline, const scene::Gaze& gaze,
               const scene::CameraView& view, const input::Controls& controls,
               const input::Toggles& toggles, bool uses_gamepad) const {
  const WorldSnapshot& world = timeline.world();
  const Character* character = levels::find_character(world, viewer_);
  const PlayerStatus* status = levels::find_player(world, viewer_);
  if (character == nullptr || status == nullptr) return;
  const HudContext context{level(),
                           rules_,
                           timeline,
                           world,
                           *character,
                           *status,
                           recent_.combat,
                           controls.settings(),
                           {controls.bindings(), uses_gamepad},
                           gaze,
                           view};
  if (world.outcome != Outcome::running) return draw_outcome(canvas, context);
  if (world.staging.is_in_scene()) {
    draw_scene(canvas, context);
    return draw_transition(canvas);
  }
  if (toggles.is_on(settings::Toggle::controls))
    return draw_controls_card(canvas, context.control_labels);
  if (toggles.is_on(settings::Toggle::map)) return draw_floor_map(canvas, context, explored_);
  draw_panels(canvas, context, controls);
  if (mode().is_match() && controls.shows_scores())
    draw_scoreboard(canvas, world, viewer_, canvas.size().y / 2 - 190);
  draw_letterbox(canvas, timeline);
  draw_transition(canvas);
}

void Hud::draw_transition(canvas::Canvas& canvas) const {
  if (shows_floor_card()) {
    draw_floor_card(canvas, floors_[chapter_.floor - 1]->plan(), level().plan(),
                    recent_.entered_seconds);
  } else if (chapter_.is_retry) {
    const float opacity = 1 - glm::smoothstep(0.0F, 0.45F, recent_.entered_seconds);
    canvas.rectangle({0, 0}, canvas.size(), canvas::faded(canvas::colours::black, opacity));
  }
}

bool Hud::shows_floor_card() const {
  return chapter_.floor > 0 && !chapter_.is_retry && recent_.entered_seconds < floor_card_seconds;
}

void Hud::draw_outcome(canvas::Canvas& canvas, const HudContext& context) const {
  const WorldSnapshot& world = context.world;
  const bool is_scored = mode().is_match() || mode().has_waves();
  if (world.outcome == Outcome::lost && !is_scored)
    return draw_death(canvas, context, recent_.recap, recent_.ended_seconds);
  // An arena is too bright to read against while it fades.
  if (mode().theme == Theme::arena) canvas.rectangle({0, 0}, canvas.size(), canvas::colours::plate);
  switch (mode().goal) {
    case ModeGoal::kills: return draw_match_ending(canvas, world, viewer_);
    case ModeGoal::waves: return draw_horde_ending(canvas, world, viewer_);
    case ModeGoal::none:
    case ModeGoal::objectives:
      if (mode().hud == HudLayout::arena) return draw_lesson_ending(canvas, level().plan());
      return draw_story_ending(canvas, floors_, world.chapter,
                               recent_.ended_at.value_or(world.tick));
  }
}

void Hud::draw_panels(canvas::Canvas& canvas, const HudContext& context,
                      const input::Controls& controls) const {
  const canvas::Canvas::Zoom zoom(canvas, canvas.fitting_zoom(context.settings.text_zoom()));
  if (has_hook(context.status.kit, rules_) && is_airborne(&context.character)) {
    draw_landings(canvas, context, recent_.airborne);
  }
  if (const levels::ObjectivePlan* objective = context.objective())
    draw_marker(canvas, context, *objective);
  switch (mode().hud) {
    case HudLayout::survival: draw_survival(canvas, context); break;
    case HudLayout::arena: draw_arena(canvas, context, controls); break;
  }
  if (!context.character.is_alive()) return;
  if (context.settings.sound_captions) recent_.sounds.draw(canvas, context);
  if (const Notifications::Paper* paper = notifications_.paper())
    draw_paper(canvas, context, *paper);
  if (basic_controls_seconds_ > 0 && (mode().is_match() || mode().has_waves()))
    draw_basic_controls(canvas, context.control_labels);
  draw_held_friends(canvas, context);
  context.character.activity == Activity::held ? draw_struggle(canvas, context)
                                               : draw_prompt(canvas, context);
  if (mode().hud == HudLayout::survival) draw_gravity_hint(canvas, context);
  draw_notices(canvas, notifications_,
               mode().hud == HudLayout::arena ? canvas.size().y / 2 + 170 : 160);
  draw_caption(canvas, context, 122);
}

void Hud::draw_scene(canvas::Canvas& canvas, const HudContext& context) const {
  draw_letterbox(canvas, context.timeline);
  const canvas::Canvas::Zoom zoom(canvas, canvas.fitting_zoom(context.settings.text_zoom()));
  if (context.settings.sound_captions && !context.world.staging.is_skipping())
    recent_.sounds.draw(canvas, context);
  draw_scene_text(canvas, context);
}

void Hud::draw_survival(canvas::Canvas& canvas, const HudContext& context) const {
  draw_level_name(canvas, level().plan().name,
                  1 - glm::smoothstep(3.0F, 4.5F, context.timeline.seconds()));
  draw_weapons(canvas, context);
  draw_supplies(canvas, context);
  draw_vitals(canvas, context, recent_.health, recent_.doses);
  if (mode().has_minimap) draw_minimap(canvas, context, explored_);
  if (const levels::ObjectivePlan* objective = context.objective())
    draw_objective(canvas, context, *objective);
  canvas::Point compass = canvas.size() - hud_margin - canvas::Point(awareness_face_size.x / 2, 36);
  if (const std::optional<Awareness> awareness = context.world.chapter.awareness) {
    draw_awareness_face(canvas, context, *awareness);
    compass.y -= awareness_face_size.y + 12;
  }
  if (has_hook(context.status.kit, rules_)) draw_compass(canvas, context, compass, 0.6F);
  if (mode().has_waves()) {
    draw_horde_tally(canvas, context);
    draw_wave_banner(canvas, context);
  }
  if (mode().is_cooperative() && !context.world.people.empty()) {
    draw_allies(canvas, context);
    if (!context.character.is_alive()) draw_own_fall(canvas, context);
  }
  draw_wounds(canvas, context);
  const Vec3 aim = levels::eyes_at(context.gaze.feet, context.gaze.up, rules_.body) +
                   context.gaze.direction() / recent_.aim_nearness;
  if (const auto centre = point_of(aim, context.view, canvas);
      centre && context.character.is_alive()) {
    draw_crosshair(canvas, *centre, settings::Crosshair::cross);
    draw_hit_marks(canvas, *centre, context);
  }
}

void Hud::draw_arena(canvas::Canvas& canvas, const HudContext& context,
                     const input::Controls& controls) const {
  const canvas::Point middle = canvas.size() / 2.0F;
  if (const levels::ObjectivePlan* objective = context.objective())
    draw_lesson(canvas, context, *objective);
  draw_gauges(canvas, context, recent_.health);
  if (has_hook(context.status.kit, rules_)) draw_compass(canvas, context, {hud_margin + 50, 50}, 1);
  if (mode().is_match()) {
    draw_match_score(canvas, context);
    draw_kill_feed(canvas, context);
    if (controls.shows_scores()) return;
    if (!context.character.is_alive()) return draw_own_death(canvas, context);
  }
  draw_wounds(canvas, context);
  draw_heat_arc(canvas, context);
  draw_crosshair(canvas, middle, controls.crosshair());
  draw_hit_marks(canvas, middle, context);
  draw_own_kill(canvas, context);
}

}  // namespace zombs::render::ui
