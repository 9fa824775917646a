#include "levels/triggers/objective_effects.hpp"

#include <algorithm>
#include <string>

#include "levels/triggers/level_names.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/reference.hpp"

namespace zombs::levels {

std::optional<Value> effects_as_trigger(const Level& level, std::size_t objective,
                                        const KindNames& kinds) {
  const std::vector<ObjectivePlan>& chain = level.plan().objectives;
  if (objective + 1 == chain.size()) return std::nullopt;
  const ObjectivePlan& met = chain[objective];

  TriggerPlan trigger{.when = {std::string(ObjectiveMet::type_name)}};
  trigger.when.body.set("index", to_value(objective));
  const auto send = [&](const std::string& to, const Body& body, Ticks delay) {
    trigger.send.push_back(
        {to, std::string(info_of(body).name), to_value(FieldsOf{body}, kinds), delay});
  };
  for (const Vec3 place : met.opens) send(name_of_door(*level.door_at(place)), ReleaseDoor{}, 0);
  if (met.alarm) send(the_director.text(), RaiseAwareness{*met.alarm}, 0);
  if (!met.ambush.empty()) send(the_director.text(), Ambush{met.ambush}, 0);
  // The zombies of an ambush arrive in the tick after it is sent.
  for (const ReinforcementPlan& later : met.reinforcements)
    send(the_director.text(), Ambush{later.zombies}, std::max(ticks_in(later.seconds) - 1, 0));
  return trigger.send.empty() ? std::nullopt : std::optional(to_value(trigger));
}

}  // namespace zombs::levels
