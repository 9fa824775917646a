#include "render/ui/hud/multiplayer_panels.hpp"

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/scoreboard.hpp"

namespace zombs {

void ChatLog::on_event(const Envelope& event, PlayerId viewer) {
  if (const auto* said = event.body.as<Said>()) {
    add(said->name + ": " + said->text, colours::bone);
  } else if (const auto* joined = event.body.as<PlayerJoined>()) {
    add(joined->player == viewer ? "You have joined as " + joined->name + ". T to chat."
                                 : joined->name + " has joined.",
        colours::friendly);
  } else if (const auto* left = event.body.as<PlayerLeft>()) {
    add(left->name + (left->may_return ? " has lost the connection." : " has left."), colours::dim);
  }
}

void ChatLog::add(std::string text, Rgba colour) {
  constexpr std::size_t most_entries = 5;
  if (entries_.size() == most_entries) entries_.pop_front();
  entries_.push_back({std::move(text), colour});
}

void ChatLog::advance(float seconds) {
  for (Entry& entry : entries_) entry.seconds += seconds;
}

void ChatLog::draw(Canvas& canvas, const TextField* typed) const {
  constexpr float width = 400;
  constexpr float lasts_seconds = 12;
  Point pen{hud_margin + 6, canvas.size().y - 300};
  const auto draw_above = [&](const std::string& text, Rgba colour) {
    const TextStyle style{.size = 16, .colour = colour, .is_backed = true};
    pen.y -= canvas.height_of(text, width, style) + 3;
    canvas.paragraph(text, pen, width, style);
  };
  if (typed != nullptr) draw_above("Say: " + typed->shown() + "_", colours::hint);
  for (std::size_t i = entries_.size(); i-- > 0 && pen.y > 200;) {
    const float opacity =
        typed != nullptr ? 1 : std::min(lasts_seconds - entries_[i].seconds, 1.0F);
    if (opacity > 0) draw_above(entries_[i].text, faded(entries_[i].colour, opacity));
  }
}

void draw_allies(Canvas& canvas, const HudContext& context) {
  constexpr Point size{190, 34};
  constexpr std::size_t most_listed = 5;
  std::size_t listed = 0;
  Point corner{canvas.size().x - hud_margin - size.x, canvas.size().y / 2 - 30};
  for (const Character& ally : player_characters(context.world)) {
    if (ally.id == context.viewer()) continue;
    if (++listed > most_listed) return;
    const std::string name = nickname_of(ally.id, context.world, context.viewer());
    const Rgba colour = ally.is_alive() ? colours::friendly : colours::alarm;
    canvas.rectangle(corner, size, colours::plate);
    canvas.text(name, corner + Point(8, 20), {14, colour});
    canvas.text(ally.is_alive() ? ping_of(ally.id, context.world) : "down",
                corner + Point(size.x - 8, 20), {12, colours::dim, Face::plain, Align::right});
    const float health = std::clamp(ally.health / context.rules.player.health, 0.0F, 1.0F);
    canvas.rectangle(corner + Point(0, size.y - 5), {size.x * health, 5}, colours::blood);
    corner.y += size.y + 4;

    const Vec3 over_head = context.timeline.gaze_of(ally).feet +
                           direction_of(ally.up) * (context.rules.body.height + 0.25F);
    if (const std::optional<Point> place = point_of(over_head, context.view, canvas))
      canvas.text(name, *place, {14, faded(colour, 0.85F), Face::bold, Align::centre});
  }
}

void draw_own_fall(Canvas& canvas, const HudContext& context) {
  constexpr Point size{440, 100};
  const Point top = canvas.size() / 2.0F - Point(0, 200);
  const int wait =
      context.seconds_until(context.character.activity_since + context.rules.company.revive_ticks);
  canvas.rectangle(top - Point(size.x / 2, 0), size, colours::plate);
  canvas.text("You are down", top + Point(0, 42), {25, colours::alarm, Face::bold, Align::centre});
  canvas.text(fmt::format("Back in {}, if an ally lives", std::max(wait, 1)), top + Point(0, 76),
              {19, colours::bone, Face::plain, Align::centre});
}

}  // namespace zombs
