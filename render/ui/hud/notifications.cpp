#include "render/ui/hud/notifications.hpp"

#include <fmt/format.h>

#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {

void Notifications::on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                             const Rules& rules) {
  const Body& body = event.body;
  if (const auto* rattle = body.as<DoorRattled>(); rattle != nullptr && rattle->by == viewer) {
    const DoorStatus* door = levels::find_door(world, event.from);
    const bool is_sealed = door != nullptr && door->sealed;
    say(is_sealed || !rattle->lock
            ? "Sealed. It will not open from here."
            : fmt::format("Locked. It needs the {}.", rules.of(*rattle->lock).name));
  }
  if (const auto* pickup = body.as<PickupTaken>(); pickup != nullptr && pickup->by == viewer) {
    take(*pickup, rules);
  }
  if (const auto* combined = body.as<Combined>(); combined != nullptr && event.from == viewer) {
    combine(*combined, rules);
  }
  if (body.as<CheckpointReached>() != nullptr) say("Checkpoint.");
}

void Notifications::say(std::string text, std::string detail) {
  constexpr std::size_t most_notices = 4;
  if (text.empty()) return;
  text = capitalised(std::move(text));
  std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  if (notices_.size() == most_notices) notices_.pop_front();
  const float seconds = detail.empty() ? 3.5F : 6;
  notices_.push_back({std::move(text), std::move(detail), seconds});
}

void Notifications::advance(float seconds) {
  for (Notice& notice : notices_) notice.seconds_left -= seconds;
  std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
  if (papers_.empty()) return;
  Paper& paper = papers_.front();
  paper.age_seconds += seconds;
  // A paper goes three times as fast while another is waiting.
  paper.seconds_left -= papers_.size() > 1 ? 3 * seconds : seconds;
  if (paper.seconds_left <= 0) papers_.pop_front();
}

void Notifications::move_on() {
  notices_.clear();
}

void Notifications::take(const PickupTaken& pickup, const Rules& rules) {
  constexpr float letters_per_second = 15;
  const ItemRules& item = rules.of(pickup.item);
  if (!pickup.text.empty()) {
    papers_.push_back({pickup.item, pickup.text, 5 + pickup.text.size() / letters_per_second});
    if (item.role == ItemRole::memento) return;
  }
  say(fmt::format("{} the {}.", item.look.past_verb, item.name));
}

void Notifications::combine(const Combined& combined, const Rules& rules) {
  std::vector<std::string_view> parts;
  parts.reserve(combined.components.size());
  for (const Item item : combined.components) parts.push_back(rules.of(item).name);
  say(combined.name, fmt::format("Made from {}", fmt::join(parts, " + ")));
}

}  // namespace zombs::render::ui
