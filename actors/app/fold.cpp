#include "actors/app/fold.hpp"

#include <exception>

#include "actors/game/roles.hpp"
#include "messages/reference.hpp"

namespace zombs {
namespace {

/// Like the supervisor, it leaves out an event whose handler throws, as the game itself did.
void publish_folded(Round& round, std::vector<std::uint32_t>& batch) {
  const auto index = all_roles().make(the_spatial_index, round.setting.seed);
  Delivery delivery{.batch = batch};
  do {
    delivery.guilty = nullptr;
    try {
      index->run(round, delivery);
    } catch (const std::exception&) {
      *delivery.guilty = Delivery::struck_out;
    }
  } while (delivery.guilty != nullptr);
  for (const Envelope& sent : delivery.outbox) {
    if (const auto* published = sent.body.as<SnapshotPublished>())
      round.world = published->snapshot;
  }
  batch.clear();
}

}  // namespace

Shared<WorldSnapshot> fold_into_snapshot(Round round) {
  std::vector<std::uint32_t> batch;
  for (std::uint32_t entry = 0; entry < round.log.size(); ++entry) {
    const Envelope& message = round.log[entry];
    if (message.body.as<PublishSnapshot>() != nullptr) {
      batch.push_back(entry);
      publish_folded(round, batch);
    } else if (message.to.kind() == Kind::topic &&
               info_of(message.body).is_accepted_by(Kind::spatial_index) &&
               message.body.as<FieldBuilt>() == nullptr) {  // A log leaves its field out.
      batch.push_back(entry);
    }
  }
  return round.world;
}

}  // namespace zombs
