#include "actors/bus/history.hpp"

#include <algorithm>
#include <iterator>

namespace zombs::bus {
namespace {

bool is_worth_keeping(const Envelope& message) {
  const Body& body = message.body;
  return message.to != Address(Topic::motion) && body.as<FoldEvents>() == nullptr &&
         body.as<EventsFolded>() == nullptr && body.as<PublishSnapshot>() == nullptr &&
         body.as<SnapshotPublished>() == nullptr && body.as<Inspect>() == nullptr &&
         body.as<Inspected>() == nullptr && body.as<Explain>() == nullptr &&
         body.as<Explained>() == nullptr;
}

/// Old snapshots, route fields and keyframes must be free to go.
void drop_bulk(Body& body) {
  if (body.as<Tick>() != nullptr) body = Tick{};
  if (const auto* built = body.as<FieldBuilt>()) body = FieldBuilt{built->chase};
  if (body.as<KeyframeTaken>() != nullptr) body = KeyframeTaken{};
  if (body.as<RememberMap>() != nullptr) body = RememberMap{};
}

}  // namespace

void History::add(std::span<const Envelope> log) {
  for (const Envelope& message : log) {
    if (!is_worth_keeping(message)) continue;
    std::deque<Envelope>& lane = is_second_lane(message.id) ? second_lane_ : first_lane_;
    if (lane.size() == capacity) lane.pop_front();
    drop_bulk(lane.emplace_back(message).body);
  }
}

std::deque<Envelope>::const_iterator History::first_from(MessageId id) const {
  return std::partition_point(first_lane_.begin(), first_lane_.end(),
                              [id](const Envelope& message) { return message.id < id; });
}

const Envelope* History::find(MessageId id) const {
  if (is_second_lane(id)) {
    const auto found = std::ranges::find(second_lane_, id, &Envelope::id);
    return found != second_lane_.end() ? &*found : nullptr;
  }
  const auto found = first_from(id);
  return found != first_lane_.end() && found->id == id ? &*found : nullptr;
}

Explanation History::explain(MessageId id) const {
  Explanation explanation;
  std::vector<MessageId> links;
  for (const Envelope* link = find(id); link != nullptr; link = find(link->cause)) {
    explanation.chain.push_back(*link);
    links.push_back(link->id);
  }
  if (links.empty()) return explanation;
  std::ranges::reverse(explanation.chain);
  std::ranges::sort(links);
  const auto is_effect = [&](const Envelope& message) {
    return std::ranges::binary_search(links, message.cause);
  };
  const auto to_effects = std::back_inserter(explanation.effects);
  std::copy_if(first_from(links.front()), first_lane_.end(), to_effects, is_effect);
  std::ranges::copy_if(second_lane_, to_effects, is_effect);
  return explanation;
}

std::vector<Envelope> History::last_involving(Address actor, std::size_t most) const {
  std::vector<Envelope> last;
  const std::deque<Envelope>& lane = is_service(actor.kind()) ? second_lane_ : first_lane_;
  for (auto each = lane.rbegin(); each != lane.rend() && last.size() < most; ++each) {
    if (each->from == actor || each->to == actor) last.push_back(*each);
  }
  std::ranges::reverse(last);
  return last;
}

}  // namespace zombs::bus
