#include "render/hud/hud.hpp"

#include <cctype>
#include <cmath>

#include <fmt/core.h>

#include "levels/queries.hpp"
#include "render/item_looks.hpp"

namespace zombs {
namespace {

constexpr float notice_seconds = 3.5F;

}  // namespace

void Hud::notice(const Envelope& event) {
  const Body& body = event.body;
  const bool is_own = event.from == first_player;
  if (const auto* rattle = body.as<DoorRattled>();
      rattle != nullptr && rattle->by == first_player) {
    say(fmt::format("Locked. It needs the {}.", look_of(rattle->lock).name));
  }
  if (const auto* pickup = body.as<PickupTaken>();
      pickup != nullptr && pickup->by == first_player) {
    say(fmt::format("{} the {}.", pickup->item == Item::medkit ? "Used" : "Took",
                    look_of(pickup->item).name));
  }
  if (const auto* refusal = body.as<Refused>();
      refusal != nullptr && (is_own || event.from.kind() == Kind::door))
    say(refusal->reason);
  if (const auto* wound = body.as<Hurt>()) {
    if (is_own) recent_.hurt = 1;
    if (wound->by == first_player) recent_.hit = 1;
  }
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
  recent_.hit = std::max(recent_.hit - 4 * seconds, 0.0F);
  recent_.ended_seconds = world.outcome == Outcome::running ? 0 : recent_.ended_seconds + seconds;
  if (const Figure* figure = find_figure(world, first_player)) {
    recent_.health = std::max(figure->health, recent_.health - 25 * seconds);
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
  if (is_paused) return {0.07F, 0, 0.6F};
  return {awake * (1 - 0.85F * ended),
          has_player ? std::max(0.8F * recent_.hurt, weakness * heartbeat) : 0,
          std::max({1 - awake, 0.6F * ended, has_player ? 0.4F * weakness : 0})};
}

void Hud::draw(Canvas& canvas, const Timeline& timeline, const Gaze& gaze, const Lens& lens,
               bool is_paused) const {
  const WorldSnapshot& world = timeline.world();
  const LevelPlan& plan = level_.plan();
  if (world.outcome != Outcome::running) {
    return draw_ending(canvas, world.outcome, plan.ending, can_restart_);
  }
  if (is_paused) return draw_pause(canvas, bindings_, can_restart_);
  draw_title(canvas, plan.name, 1 - glm::smoothstep(3.0F, 4.5F, timeline.seconds()));

  const Figure* figure = find_figure(world, first_player);
  const PlayerStatus* status = find_player(world, first_player);
  if (figure == nullptr || status == nullptr) return;
  const Situation now{level_, rules_, world, *figure, *status, bindings_, gaze, lens};
  draw_weapons(canvas, now);
  draw_vitals(canvas, now, recent_.health);
  if (world.objective && *world.objective < plan.objectives.size()) {
    const ObjectivePlan& objective = plan.objectives[*world.objective];
    draw_objective(canvas, objective, timeline.seconds_since(world.objective_since));
    draw_marker(canvas, now, objective);
  }
  if (!figure->is_alive()) return;

  const Vec3 aim =
      eyes_at(gaze.feet, gaze.up, rules_.body) + gaze.direction() / recent_.aim_nearness;
  if (const auto centre = point_of(aim, lens, canvas)) draw_crosshair(canvas, *centre, recent_.hit);
  draw_prompt(canvas, now);
  Point line{canvas.size().x / 2, 110};
  for (const Notice& notice : recent_.notices) {
    const float opacity = std::min(2 * (notice_seconds - notice.age_seconds), 1.0F);
    canvas.text(
        notice.text, line,
        {.size = 18, .ink = faded(inks::bone, opacity), .align = Align::centre, .is_backed = true});
    line.y += 28;
  }
}

}  // namespace zombs
