#include "render/ui/hud/hud.hpp"

#include <cmath>
#include <utility>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/arena_panels.hpp"
#include "render/ui/hud/awareness_face.hpp"
#include "render/ui/hud/bearings.hpp"
#include "render/ui/hud/crosshairs.hpp"
#include "render/ui/hud/horde_panels.hpp"
#include "render/ui/hud/kit_panels.hpp"
#include "render/ui/hud/maps.hpp"
#include "render/ui/hud/scoreboard.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/story_screens.hpp"
#include "render/ui/hud/text_panels.hpp"

namespace zombs {
namespace {

bool is_airborne(const Character* character) {
  return character != nullptr &&
         (character->activity == Activity::jumping || character->activity == Activity::falling);
}

}  // namespace

Hud::Hud(const Floors& floors, const Rules& rules)
    : floors_(floors), rules_(rules), explored_(level(), 0) {}

void Hud::set_viewer(PlayerId viewer) {
  const PlayerId last = std::exchange(viewer_, viewer);
  if (!last || last == viewer) return;
  bulletin_ = {};
  recent_ = {.entered_seconds = recent_.entered_seconds,
             .ended_seconds = recent_.ended_seconds,
             .ended_at = recent_.ended_at};
}

void Hud::enter(const Chapter& chapter) {
  const bool is_new_floor = std::exchange(chapter_, chapter).floor != chapter.floor;
  if (is_new_floor) explored_ = Exploration(level(), chapter_.floor);
  if (chapter.is_retry) bulletin_ = {};
  bulletin_.move_on();
  recent_ = {};
}

void Hud::forget() {
  chapter_ = {};
  explored_ = Exploration(level(), chapter_.floor);
  bulletin_ = {};
  chat_ = {};
  recent_ = {};
}

void Hud::notice(const Envelope& event, const WorldSnapshot& world) {
  recent_.combat.notice(event, world, viewer_);
  recent_.sounds.notice(event, world, viewer_, level());
  chat_.notice(event, viewer_);
  bulletin_.notice(event, world, viewer_, rules_);
  if (const auto* refusal = event.body.as<Refused>(); refusal != nullptr && tells_of(event)) {
    bulletin_.say(refusal->reason + '.');
  }
  if (event.from != viewer_) return;
  if (event.body.as<Hurt>() != nullptr) {
    recent_.hurt = 1;
    // Play goes on behind a floor's card, and whoever is bitten there needs to see.
    recent_.entered_seconds = std::max(recent_.entered_seconds, floor_card_seconds);
  }
  if (event.body.as<Respawned>() != nullptr) bulletin_.move_on();
}

bool Hud::tells_of(const Envelope& refusal) const {
  // Whoever hops about an arena presses jump early all the time, and needs no telling.
  if (is_arena(mode()) && recent_.airborne > 0.5F) return false;
  return refusal.from == viewer_ || refusal.from.kind() == Kind::door;
}

void Hud::advance(const Timeline& timeline, const Gaze& gaze, float seconds) {
  const WorldSnapshot& world = timeline.world();
  const Character* character = find_character(world, viewer_);
  recent_.entered_seconds += seconds;
  primer_seconds_ -= seconds;
  chat_.advance(seconds);
  // Nothing is read behind the card between two floors.
  if (!shows_floor_card()) bulletin_.advance(seconds);
  recent_.hurt *= 1 - easing(3.5F, seconds);
  recent_.airborne =
      glm::mix(recent_.airborne, is_airborne(character) ? 1.0F : 0.0F, easing(14, seconds));
  if (world.outcome != Outcome::running) {
    recent_.ended_seconds += seconds;
    recent_.ended_at = recent_.ended_at.value_or(world.tick);
  }
  explored_.recall(std::exchange(recalled_, {}));
  const Vec3 eyes = eyes_at(gaze.feet, gaze.up, rules_.body);
  if (character != nullptr) {
    recent_.health = std::max(character->health, recent_.health - 60 * seconds);
    if (!is_arena(mode())) explored_.look_round(eyes, world);
  }

  constexpr float farthest_aim = 40;
  const auto strike = trace_shot(level(), world, {eyes, eyes + gaze.direction() * farthest_aim},
                                 rules_.laser.bolt_radius, viewer_, rules_.body);
  const float metres = std::max(farthest_aim * (strike ? strike->contact.fraction : 1), 0.3F);
  recent_.aim_nearness = glm::mix(recent_.aim_nearness, 1 / metres, easing(20, seconds));
}

Mood Hud::mood(const Timeline& timeline, bool is_paused) const {
  const WorldSnapshot& world = timeline.world();
  const float ended = glm::smoothstep(0.2F, 1.8F, recent_.ended_seconds);
  // A story's hero comes round slowly. Even its first frame shows something.
  const float awake = mode() == Mode::story ? glm::smoothstep(-0.4F, 1.6F, timeline.seconds()) : 1;
  const float weakness = 1 - glm::smoothstep(0.1F, 0.4F, recent_.health / rules_.player.health);
  const float heartbeat = 0.3F + 0.12F * std::sin(7 * timeline.seconds());
  const bool has_player = find_player(world, viewer_) != nullptr;
  if (is_paused) return {is_arena(mode()) ? 0.02F : 0.07F, 0, 0.6F};
  return {awake * (1 - 0.85F * ended),
          has_player ? std::max(0.8F * recent_.hurt, weakness * heartbeat) : 0,
          std::max({1 - awake, 0.6F * ended, has_player ? 0.4F * weakness : 0})};
}

void Hud::draw(Canvas& canvas, const Timeline& timeline, const Gaze& gaze, const Lens& lens,
               const Controls& controls, const Toggles& toggles, bool uses_gamepad) const {
  const WorldSnapshot& world = timeline.world();
  const Character* character = find_character(world, viewer_);
  const PlayerStatus* status = find_player(world, viewer_);
  if (character == nullptr || status == nullptr) return;
  const Situation now{level(),
                      rules_,
                      timeline,
                      world,
                      *character,
                      *status,
                      recent_.combat,
                      controls.settings(),
                      {controls.bindings(), uses_gamepad},
                      gaze,
                      lens};
  if (world.outcome != Outcome::running) return draw_outcome(canvas, now);
  if (toggles.is_on(Toggle::controls)) return draw_controls_card(canvas, now.legend);
  if (toggles.is_on(Toggle::map)) return draw_floor_map(canvas, now, explored_);
  draw_panels(canvas, now, controls);
  if (mode() == Mode::hook && controls.shows_scores())
    draw_scoreboard(canvas, world, viewer_, canvas.size().y / 2 - 190);
  draw_curtain(canvas);
}

void Hud::draw_curtain(Canvas& canvas) const {
  if (shows_floor_card()) {
    draw_floor_card(canvas, floors_[chapter_.floor - 1]->plan(), level().plan(),
                    recent_.entered_seconds);
  } else if (chapter_.is_retry) {
    const float opacity = 1 - glm::smoothstep(0.0F, 0.45F, recent_.entered_seconds);
    canvas.rectangle({0, 0}, canvas.size(), faded(inks::black, opacity));
  }
}

bool Hud::shows_floor_card() const {
  return chapter_.floor > 0 && !chapter_.is_retry && recent_.entered_seconds < floor_card_seconds;
}

void Hud::draw_outcome(Canvas& canvas, const Situation& now) const {
  if (mode() == Mode::hook || mode() == Mode::horde)
    return draw_ending(canvas, now.world, viewer_, level().plan());
  if (now.world.outcome == Outcome::lost)
    return draw_death(canvas, now, recent_.recap, recent_.ended_seconds);
  if (mode() == Mode::practice) return draw_ending(canvas, now.world, viewer_, level().plan());
  draw_story_ending(canvas, floors_, now.world.chapter, recent_.ended_at.value_or(now.world.tick));
}

void Hud::draw_panels(Canvas& canvas, const Situation& now, const Controls& controls) const {
  const Canvas::Zoom zoom(canvas, canvas.fitting_zoom(now.settings.text_zoom()));
  if (now.status.kit.has(WeaponKind::hook) && is_airborne(&now.character)) {
    draw_landings(canvas, now, recent_.airborne);
  }
  if (const ObjectivePlan* objective = now.objective()) draw_marker(canvas, now, *objective);
  is_arena(mode()) ? draw_arena(canvas, now, controls) : draw_story(canvas, now);
  if (!now.character.is_alive()) return;
  if (now.settings.sound_captions) recent_.sounds.draw(canvas, now);
  if (const Bulletin::Paper* paper = bulletin_.paper()) draw_paper(canvas, now, *paper);
  if (primer_seconds_ > 0 && (mode() == Mode::hook || mode() == Mode::horde))
    draw_primer(canvas, now.legend);
  draw_prompt(canvas, now);
  draw_notices(canvas, bulletin_, is_arena(mode()) ? canvas.size().y / 2 + 170 : 160);

  if (const std::optional<Spoke>& line = bulletin_.last_line()) draw_caption(canvas, now, *line);
}

void Hud::draw_story(Canvas& canvas, const Situation& now) const {
  draw_level_name(canvas, level().plan().name,
                  1 - glm::smoothstep(3.0F, 4.5F, now.timeline.seconds()));
  draw_weapons(canvas, now);
  draw_supplies(canvas, now);
  draw_vitals(canvas, now, recent_.health);
  if (mode() == Mode::story) draw_minimap(canvas, now, explored_);
  if (const ObjectivePlan* objective = now.objective()) draw_objective(canvas, now, *objective);
  Point compass = canvas.size() - hud_margin - Point(awareness_face_size.x / 2, 36);
  if (const std::optional<Awareness> awareness = now.world.chapter.awareness) {
    draw_awareness_face(canvas, now, *awareness);
    compass.y -= awareness_face_size.y + 12;
  }
  if (now.status.kit.has(WeaponKind::hook)) draw_compass(canvas, now, compass, 0.6F);
  if (mode() == Mode::horde) {
    draw_horde_tally(canvas, now);
    draw_wave_banner(canvas, now);
  }
  if (is_cooperative(mode()) && !now.world.people.empty()) {
    draw_allies(canvas, now);
    if (!now.character.is_alive()) draw_own_fall(canvas, now);
  }
  draw_wounds(canvas, now);
  const Vec3 aim = eyes_at(now.gaze.feet, now.gaze.up, rules_.body) +
                   now.gaze.direction() / recent_.aim_nearness;
  if (const auto centre = point_of(aim, now.lens, canvas); centre && now.character.is_alive()) {
    draw_crosshair(canvas, *centre, Crosshair::cross);
    draw_hit_marks(canvas, *centre, now);
  }
}

void Hud::draw_arena(Canvas& canvas, const Situation& now, const Controls& controls) const {
  const bool is_match = mode() == Mode::hook;
  const Point middle = canvas.size() / 2.0F;
  if (const ObjectivePlan* objective = now.objective()) draw_lesson(canvas, now, *objective);
  draw_gauges(canvas, now, recent_.health);
  if (now.status.kit.has(WeaponKind::hook)) draw_compass(canvas, now, {hud_margin + 50, 50}, 1);
  if (is_match) {
    draw_match_score(canvas, now);
    draw_kill_feed(canvas, now);
    if (controls.shows_scores()) return;
    if (!now.character.is_alive()) return draw_own_death(canvas, now);
  }
  draw_wounds(canvas, now);
  draw_heat_arc(canvas, now);
  draw_crosshair(canvas, middle, controls.crosshair());
  draw_hit_marks(canvas, middle, now);
  draw_own_kill(canvas, now);
}

}  // namespace zombs
