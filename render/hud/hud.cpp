#include "render/hud/hud.hpp"

#include <cctype>
#include <cmath>

#include <fmt/core.h>

#include "levels/queries.hpp"
#include "render/hud/arena_panels.hpp"
#include "render/hud/bearings.hpp"
#include "render/hud/crosshairs.hpp"
#include "render/hud/horde_panels.hpp"
#include "render/hud/panels.hpp"
#include "render/hud/scoreboard.hpp"
#include "render/hud/screens.hpp"
#include "render/item_looks.hpp"

namespace zombs {
namespace {

constexpr float notice_seconds = 3.5F;

bool is_airborne(const Figure* figure) {
  return figure != nullptr &&
         (figure->activity == Activity::jumping || figure->activity == Activity::falling);
}

bool has_hook(const PlayerStatus& player) {
  return std::ranges::count(player.kit.weapons, WeaponKind::hook) > 0;
}

const ObjectivePlan* objective_in(const Situation& now) {
  const std::vector<ObjectivePlan>& objectives = now.level.plan().objectives;
  const std::size_t index = now.world.objective.value_or(objectives.size());
  return index < objectives.size() ? &objectives[index] : nullptr;
}

}  // namespace

void Hud::notice(const Envelope& event, const WorldSnapshot& world) {
  recent_.combat.notice(event, world);
  const Body& body = event.body;
  const bool is_own = event.from == first_player;
  if (const auto* rattle = body.as<DoorRattled>();
      rattle != nullptr && rattle->by == first_player) {
    say(rattle->lock ? fmt::format("Locked. It needs the {}.", look_of(*rattle->lock).name)
                     : "Sealed.");
  }
  if (const auto* pickup = body.as<PickupTaken>();
      pickup != nullptr && pickup->by == first_player) {
    say(fmt::format("{} the {}.", pickup->item == Item::medkit ? "Used" : "Took",
                    look_of(pickup->item).name));
  }
  // Whoever hops about an arena presses jump early all the time, and needs no telling.
  const bool is_hopping = is_arena(level_.plan().mode) && recent_.airborne > 0.5F;
  if (const auto* refusal = body.as<Refused>();
      refusal != nullptr && !is_hopping && (is_own || event.from.kind() == Kind::door)) {
    say(refusal->reason);
  }
  if (is_own && body.as<Hurt>() != nullptr) recent_.hurt = 1;
  if (is_own && body.as<Respawned>() != nullptr) recent_.notices.clear();
}

void Hud::say(std::string text) {
  constexpr std::size_t most_notices = 3;
  if (text.empty()) return;
  text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  std::erase_if(recent_.notices, [&](const Notice& notice) { return notice.text == text; });
  if (recent_.notices.size() == most_notices) recent_.notices.pop_front();
  recent_.notices.push_back({std::move(text)});
}

void Hud::advance(const Timeline& timeline, const Gaze& gaze, float seconds) {
  const WorldSnapshot& world = timeline.world();
  for (Notice& notice : recent_.notices) notice.age_seconds += seconds;
  std::erase_if(recent_.notices,
                [](const Notice& notice) { return notice.age_seconds > notice_seconds; });
  recent_.hurt *= 1 - easing(3.5F, seconds);
  const float airborne = is_airborne(find_figure(world, first_player)) ? 1 : 0;
  recent_.airborne = glm::mix(recent_.airborne, airborne, easing(14, seconds));
  recent_.ended_seconds = world.outcome == Outcome::running ? 0 : recent_.ended_seconds + seconds;
  if (const Figure* figure = find_figure(world, first_player)) {
    recent_.health = std::max(figure->health, recent_.health - 60 * seconds);
  }

  constexpr float farthest_aim = 40;
  const Vec3 eyes = eyes_at(gaze.feet, gaze.up, rules_.body);
  const auto strike = trace_shot(level_, world, {eyes, eyes + gaze.direction() * farthest_aim},
                                 rules_.laser.bolt_radius, first_player, rules_.body);
  const float metres = std::max(farthest_aim * (strike ? strike->contact.fraction : 1), 0.3F);
  recent_.aim_nearness = glm::mix(recent_.aim_nearness, 1 / metres, easing(20, seconds));
}

Mood Hud::mood(const Timeline& timeline, bool is_paused) const {
  const WorldSnapshot& world = timeline.world();
  const float ended = glm::smoothstep(0.2F, 1.8F, recent_.ended_seconds);
  // A story's hero comes round slowly. Even its first frame shows something.
  const float awake =
      level_.plan().mode == Mode::story ? glm::smoothstep(-0.4F, 1.6F, timeline.seconds()) : 1;
  const float weakness = 1 - glm::smoothstep(0.1F, 0.4F, recent_.health / rules_.player.health);
  const float heartbeat = 0.3F + 0.12F * std::sin(7 * timeline.seconds());
  const bool has_player = !world.players.empty();
  if (is_paused) return {is_arena(level_.plan().mode) ? 0.02F : 0.07F, 0, 0.6F};
  return {awake * (1 - 0.85F * ended),
          has_player ? std::max(0.8F * recent_.hurt, weakness * heartbeat) : 0,
          std::max({1 - awake, 0.6F * ended, has_player ? 0.4F * weakness : 0})};
}

void Hud::draw(Canvas& canvas, const Timeline& timeline, const Gaze& gaze, const Lens& lens,
               const Controls& controls) const {
  const WorldSnapshot& world = timeline.world();
  const LevelPlan& plan = level_.plan();
  if (world.outcome != Outcome::running) return draw_ending(canvas, world, plan);
  // In an arena there is no time to read round a name.
  if (!is_arena(plan.mode)) {
    draw_level_name(canvas, plan.name, 1 - glm::smoothstep(3.0F, 4.5F, timeline.seconds()));
  }

  const Figure* figure = find_figure(world, first_player);
  const PlayerStatus* status = find_player(world, first_player);
  if (figure == nullptr || status == nullptr) return;
  const Situation now{level_,  rules_,  timeline,       world,
                      *figure, *status, recent_.combat, controls.bindings(),
                      gaze,    lens};
  if (has_hook(*status) && is_airborne(figure)) draw_landings(canvas, now, recent_.airborne);
  if (const ObjectivePlan* objective = objective_in(now)) {
    const float age = timeline.seconds_since(world.objective_since);
    (is_arena(plan.mode) ? draw_lesson : draw_objective)(canvas, *objective, age);
    draw_marker(canvas, now, *objective);
  }
  if (figure->is_alive()) {
    draw_prompt(canvas, now);
    draw_notices(canvas);
  }
  is_arena(plan.mode) ? draw_arena(canvas, now, controls) : draw_story(canvas, now);
}

void Hud::draw_story(Canvas& canvas, const Situation& now) const {
  draw_weapons(canvas, now);
  draw_vitals(canvas, now, recent_.health);
  if (has_hook(now.status))
    draw_compass(canvas, now, canvas.size() - Point(50, 36) - hud_margin, 0.6F);
  if (level_.plan().mode == Mode::horde) {
    draw_horde_tally(canvas, now);
    draw_wave_banner(canvas, now);
    draw_wounds(canvas, now);
  }
  const Vec3 aim = eyes_at(now.gaze.feet, now.gaze.up, rules_.body) +
                   now.gaze.direction() / recent_.aim_nearness;
  if (const auto centre = point_of(aim, now.lens, canvas); centre && now.figure.is_alive()) {
    draw_crosshair(canvas, *centre, Crosshair::cross);
    draw_hit_marks(canvas, *centre, now);
  }
}

void Hud::draw_arena(Canvas& canvas, const Situation& now, const Controls& controls) const {
  const bool is_match = level_.plan().mode == Mode::hook;
  const Point middle = canvas.size() / 2.0F;
  draw_gauges(canvas, now, recent_.health);
  if (has_hook(now.status)) draw_compass(canvas, now, {hud_margin + 50, 50}, 1);
  if (is_match) {
    draw_match_score(canvas, now);
    draw_kill_feed(canvas, now);
    if (controls.shows_scores()) return draw_scoreboard(canvas, now.world, middle.y - 190);
    if (!now.figure.is_alive()) return draw_own_death(canvas, now);
  }
  draw_wounds(canvas, now);
  draw_heat_arc(canvas, now);
  draw_crosshair(canvas, middle, controls.crosshair());
  draw_hit_marks(canvas, middle, now);
  draw_own_kill(canvas, now);
}

void Hud::draw_notices(Canvas& canvas) const {
  Point line{canvas.size().x / 2, is_arena(level_.plan().mode) ? canvas.size().y / 2 + 170 : 110};
  for (const Notice& notice : recent_.notices) {
    const float opacity = std::min(2 * (notice_seconds - notice.age_seconds), 1.0F);
    canvas.text(
        notice.text, line,
        {.size = 18, .ink = faded(inks::bone, opacity), .align = Align::centre, .is_backed = true});
    line.y += 28;
  }
}

}  // namespace zombs
