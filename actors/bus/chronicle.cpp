#include "actors/bus/chronicle.hpp"

#include <algorithm>

namespace zombs {

void Chronicle::add(std::span<const Envelope> log) {
  for (const Envelope& message : log) {
    if (message.to == Address(Topic::motion) || message.from == the_spatial_index ||
        message.to == the_spatial_index) {
      continue;
    }
    if (messages_.size() == capacity) messages_.pop_front();
    // Old snapshots and route fields must be free to go.
    Body& body = messages_.emplace_back(message).body;
    if (body.as<Tick>() != nullptr) body = Tick{};
    if (const auto* built = body.as<FieldBuilt>()) body = FieldBuilt{built->chase};
  }
}

std::deque<Envelope>::const_iterator Chronicle::first_from(MessageId id) const {
  return std::partition_point(messages_.begin(), messages_.end(),
                              [id](const Envelope& message) { return message.id < id; });
}

std::vector<Envelope> Chronicle::chain_to(MessageId id) const {
  std::vector<Envelope> chain;
  for (auto found = first_from(id); found != messages_.end() && found->id == id;
       found = first_from(id)) {
    chain.push_back(*found);
    id = found->cause;
  }
  std::reverse(chain.begin(), chain.end());
  return chain;
}

std::vector<Envelope> Chronicle::effects_of(MessageId id, std::size_t most) const {
  std::vector<Envelope> effects;
  for (auto later = first_from(id); later != messages_.end() && effects.size() < most; ++later) {
    if (later->cause == id) effects.push_back(*later);
  }
  return effects;
}

std::vector<Envelope> Chronicle::last_involving(Address actor, std::size_t most) const {
  std::vector<Envelope> last;
  for (auto each = messages_.rbegin(); each != messages_.rend() && last.size() < most; ++each) {
    if (each->from == actor || each->to == actor) last.push_back(*each);
  }
  std::reverse(last.begin(), last.end());
  return last;
}

}  // namespace zombs
