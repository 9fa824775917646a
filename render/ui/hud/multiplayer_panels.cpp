#include "render/ui/hud/multiplayer_panels.hpp"

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/scoreboard.hpp"

namespace zombs::render::ui {

void ChatLog::on_event(const Envelope& event, PlayerId viewer) {
  if (const auto* said = event.body.as<Said>()) {
    add(said->name + ": " + said->text, canvas::colours::bone);
  } else if (const auto* joined = event.body.as<PlayerJoined>()) {
    add(joined->player == viewer ? "You have joined as " + joined->name + ". T to chat."
                                 : joined->name + " has joined.",
        canvas::colours::friendly);
  } else if (const auto* left = event.body.as<PlayerLeft>()) {
    add(left->name + (left->may_return ? " has lost the connection." : " has left."),
        canvas::colours::dim);
  }
}

void ChatLog::add(std::string text, canvas::Rgba colour) {
  constexpr std::size_t most_entries = 5;
  if (entries_.size() == most_entries) entries_.pop_front();
  entries_.push_back({std::move(text), colour});
}

void ChatLog::advance(float seconds) {
  for (Entry& entry : entries_) entry.seconds += seconds;
}

void ChatLog::draw(canvas::Canvas& canvas, const input::TextField* typed) const {
  constexpr float width = 400;
  constexpr float lasts_seconds = 12;
  canvas::Point pen{hud_margin + 6, canvas.size().y - 300};
  const auto draw_above = [&](const std::string& text, canvas::Rgba colour) {
    const canvas::TextStyle style{.size = 16, .colour = colour, .is_backed = true};
    pen.y -= canvas.height_of(text, width, style) + 3;
    canvas.paragraph(text, pen, width, style);
  };
  if (typed != nullptr) draw_above("Say: " + typed->shown() + "_", canvas::colours::hint);
  for (std::size_t i = entries_.size(); i-- > 0 && pen.y > 200;) {
    const float opacity =
        typed != nullptr ? 1 : std::min(lasts_seconds - entries_[i].seconds, 1.0F);
    if (opacity > 0) draw_above(entries_[i].text, canvas::faded(entries_[i].colour, opacity));
  }
}

void draw_allies(canvas::Canvas& canvas, const HudContext& context) {
  constexpr canvas::Point size{190, 34};
  constexpr std::size_t most_listed = 5;
  std::size_t listed = 0;
  canvas::Point corner{canvas.size().x - hud_margin - size.x, canvas.size().y / 2 - 30};
  for (const Character& ally : levels::player_characters(context.world)) {
    if (ally.id == context.viewer()) continue;
    if (++listed > most_listed) return;
    const std::string name = nickname_of(ally.id, context.world, context.viewer());
    const canvas::Rgba colour =
        ally.is_alive() ? canvas::colours::friendly : canvas::colours::alarm;
    canvas.rectangle(corner, size, canvas::colours::plate);
    canvas.text(name, corner + canvas::Point(8, 20), {14, colour});
    canvas.text(ally.is_alive() ? ping_of(ally.id, context.world) : "down",
                corner + canvas::Point(size.x - 8, 20),
                {12, canvas::colours::dim, canvas::Face::plain, canvas::Align::right});
    const float health = std::clamp(ally.health / context.rules.player.health, 0.0F, 1.0F);
    canvas.rectangle(corner + canvas::Point(0, size.y - 5), {size.x * health, 5},
                     canvas::colours::blood);
    corner.y += size.y + 4;

    const Vec3 over_head = context.timeline.gaze_of(ally).feet +
                           levels::direction_of(ally.up) * (context.rules.body.height + 0.25F);
    if (const std::optional<canvas::Point> place = point_of(over_head, context.view, canvas))
      canvas.text(name, *place,
                  {14, canvas::faded(colour, 0.85F), canvas::Face::bold, canvas::Align::centre});
  }
}

void draw_own_fall(canvas::Canvas& canvas, const HudContext& context) {
  constexpr canvas::Point size{440, 100};
  const canvas::Point top = canvas.size() / 2.0F - canvas::Point(0, 200);
  const int wait =
      context.seconds_until(context.character.activity_since + context.rules.company.revive_ticks);
  canvas.rectangle(top - canvas::Point(size.x / 2, 0), size, canvas::colours::plate);
  canvas.text("You are down", top + canvas::Point(0, 42),
              {25, canvas::colours::alarm, canvas::Face::bold, canvas::Align::centre});
  canvas.text(fmt::format("Back in {}, if an ally lives", std::max(wait, 1)),
              top + canvas::Point(0, 76),
              {19, canvas::colours::bone, canvas::Face::plain, canvas::Align::centre});
}

}  // namespace zombs::render::ui
