#include "actors/game/director/dialogue.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "actors/game/orders/limits.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {

void Dialogue::add(const Speak& command, const bus::Context& context) {
  if (!orders::check_letters("text", command.text, most_line_letters, context) ||
      !orders::check_letters("name", command.name, most_label_letters, context) ||
      !orders::check_letters("label", command.label, most_label_letters, context) ||
      !orders::check_ticks(command.ticks.value_or(0), context)) {
    return;
  }
  if (lines.size() == most_lines)
    return context.refuse(fmt::format("at most {} lines can wait", most_lines));
  // Lines that are passed on arrive in the order of their speakers' addresses, so they are put back
  // in the order in which they were sent.
  const auto by = CharacterId::from(context.handled().from);
  const MessageId request = by ? context.handled().cause : context.cause();
  const auto later = std::ranges::find_if(
      lines, [&](const Line& line) { return line.until == 0 && line.request > request; });
  lines.insert(later, {command, by, request, context.tick()});
  context.subscribe(Topic::ticks);
}

void Dialogue::tick(const bus::Context& context) {
  if (lines.empty()) return;
  if (const Line& said = lines.front(); said.until != 0) {
    if (context.tick() < said.until) return;
    context.because(said.request).emit(LineEnded{said.command.text, said.by, said.command.label});
    lines.erase(lines.begin());
  }
  // It waits for the rest of its tick's lines, and for what a survivor says unbidden.
  if (lines.empty() || lines.front().given_at == context.tick() ||
      context.world().staging.is_speaking_at(context.tick())) {
    return;
  }
  Line& line = lines.front();
  const Speak& command = line.command;
  line.until =
      context.tick() + command.ticks.value_or(context.rules().survivor.ticks_to_say(command.text));
  const Character* speaker = levels::find_character(context.world(), line.by);
  context.because(line.request)
      .emit(Spoke{command.name, command.text, command.voice,
                  speaker != nullptr ? speaker->position : Vec3(0), line.until, line.by});
}

}  // namespace zombs::game::director
