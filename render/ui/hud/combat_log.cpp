#include "render/ui/hud/combat_log.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::render::ui {
namespace {

template <class Entry>
void keep_latest(std::deque<Entry>& entries, const Entry& entry) {
  constexpr std::size_t most_entries = 5;
  if (entries.size() == most_entries) entries.pop_front();
  entries.push_back(entry);
}

}  // namespace

void CombatLog::on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer) {
  if (const auto* hit = event.body.as<Hit>(); hit != nullptr && hit->head) {
    keep_latest(head_hits_, {.tick = event.tick, .victim = hit->victim});
  }
  if (const auto* hurt = event.body.as<Hurt>()) {
    if (hurt->by == viewer) own_hit_ = blow_of(event, hurt->by);
    const Character* attacker =
        event.from == viewer ? levels::find_character(world, hurt->by) : nullptr;
    if (attacker != nullptr) keep_latest(wounds_, {event.tick, attacker->position});
  }
  if (const auto* died = event.body.as<Died>()) {
    const Blow blow = blow_of(event, died->by);
    if (blow.by == viewer) own_kill_ = blow;
    if (blow.victim == viewer) own_death_ = blow;
    if (blow.victim.kind() == Kind::player) keep_latest(deaths_, blow);
  }
}

Blow CombatLog::blow_of(const Envelope& event, CharacterId by) const {
  const bool head = std::ranges::any_of(head_hits_, [&](const Blow& hit) {
    return hit.tick == event.tick && hit.victim == event.from;
  });
  return {event.tick, by, CharacterId::from(event.from), head};
}

}  // namespace zombs::render::ui
