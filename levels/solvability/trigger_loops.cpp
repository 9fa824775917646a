#include "levels/solvability/trigger_loops.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "levels/solvability/occurrence.hpp"
#include "messages/codec/json.hpp"

namespace zombs::levels {
namespace {

/// A command that puts something in a state, and so is answered only if it was in another.
struct Switching {
  std::string subject;
  std::string state;
};

std::optional<Switching> switching_by(const Send& send, const When& when, const KindNames& kinds) {
  const auto field = [&](std::string_view name) {
    return to_json(known_field(send, name, when, kinds).value_or(Value()));
  };
  const std::string_view type = send.type->name;
  const std::string receiver = name_meant_by(send.to, when).value_or(send.to.text);
  if (type == SetFlag::type_name) return Switching{field("flag"), field("value")};
  if (type == ReleaseDoor::type_name || type == OpenDoor::type_name)
    return Switching{receiver, "open"};
  if (type == CloseDoor::type_name) return Switching{receiver, "shut"};
  if (type == SwitchLamp::type_name) return Switching{receiver, field("state")};
  if (type == SwitchPower::type_name) return Switching{receiver, field("on")};
  return std::nullopt;
}

std::vector<const Send*> endless_sends_of(const Trigger& trigger) {
  std::vector<const Send*> sends;
  if (trigger.times != 0 || trigger.cooldown > 0 || trigger.chance < 1 || !trigger.only_if.empty())
    return sends;
  for (const Send& send : std::span(trigger.sends).first(trigger.always.end)) {
    if (send.delay == 0 && send.only_if.empty()) sends.push_back(&send);
  }
  return sends;
}

/// An event that comes only after some ticks paces a loop as a delay does.
bool comes_at_once(std::string_view type) {
  return type != PropArrived::type_name && type != SceneEnded::type_name &&
         type != LineEnded::type_name && type != WalkEnded::type_name &&
         type != ClipEnded::type_name;
}

using Successors = std::vector<std::set<std::size_t>>;

Successors successors_among(std::span<const Trigger> triggers, const KindNames& kinds) {
  std::map<std::string, std::set<std::string>> states;
  for (const Trigger& trigger : triggers) {
    for (const Send* send : endless_sends_of(trigger)) {
      if (const auto switching = switching_by(*send, trigger.when, kinds))
        states[switching->subject].insert(switching->state);
    }
  }
  Successors successors(triggers.size());
  for (std::size_t from = 0; from < triggers.size(); ++from) {
    const When& when = triggers[from].when;
    for (const Send* send : endless_sends_of(triggers[from])) {
      std::vector<Occurrence> occurrences = occurrences_from(*send, when, kinds);
      const std::optional<Switching> switching = switching_by(*send, when, kinds);
      if (switching && states[switching->subject].size() < 2) occurrences.resize(1);
      for (const Occurrence& occurrence : occurrences) {
        for (std::size_t to = 0; to < triggers.size() && comes_at_once(occurrence.type); ++to) {
          if (match_of(triggers[to].when, occurrence) == Match::yes) successors[from].insert(to);
        }
      }
    }
  }
  return successors;
}

/// The shortest way from `first` back to itself, or none.
std::vector<std::size_t> ring_through(std::size_t first, const Successors& successors) {
  std::vector<std::optional<std::size_t>> came_from(successors.size());
  std::vector<std::size_t> queue{first};
  for (std::size_t next = 0; next < queue.size() && !came_from[first]; ++next) {
    for (const std::size_t to : successors[queue[next]]) {
      if (came_from[to]) continue;
      came_from[to] = queue[next];
      queue.push_back(to);
    }
  }
  if (!came_from[first]) return {};
  std::vector<std::size_t> ring{first};
  for (std::size_t at = *came_from[first]; at != first; at = *came_from[at]) ring.push_back(at);
  std::reverse(ring.begin() + 1, ring.end());
  return ring;
}

}  // namespace

std::vector<std::vector<std::size_t>> endless_loops_in(std::span<const Trigger> triggers,
                                                       const KindNames& kinds) {
  Successors successors = successors_among(triggers, kinds);
  std::vector<std::vector<std::size_t>> loops;
  for (std::size_t first = 0; first < triggers.size(); ++first) {
    std::vector<std::size_t> ring = ring_through(first, successors);
    successors[first].clear();
    for (const std::size_t member : ring) successors[member].clear();
    if (!ring.empty()) loops.push_back(std::move(ring));
  }
  return loops;
}

}  // namespace zombs::levels
