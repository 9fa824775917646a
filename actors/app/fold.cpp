#include "actors/app/fold.hpp"

#include <cstdint>
#include <exception>
#include <span>
#include <utility>
#include <vector>

#include "actors/game/roles.hpp"
#include "levels/physics/character_index.hpp"
#include "messages/reference.hpp"

namespace zombs::app {
namespace {

/// Like the supervisor, it leaves out an event whose handler throws, as the game itself did.
std::vector<Envelope> run_world_state(const bus::Round& round, std::span<std::uint32_t> batch) {
  const auto world_state = game::all_roles().make(the_world_state, round.setting.seed);
  bus::Delivery delivery{.batch = batch};
  do {
    delivery.guilty = nullptr;
    try {
      world_state->run(round, delivery);
    } catch (const std::exception&) {
      *delivery.guilty = bus::Delivery::struck_out;
    }
  } while (delivery.guilty != nullptr);
  return std::move(delivery.outbox);
}

void fold_batch(bus::Round& round, std::span<std::uint32_t> batch) {
  for (const Envelope& sent : run_world_state(round, batch)) {
    const auto* folded = sent.body.as<EventsFolded>();
    if (folded == nullptr) continue;
    levels::index_characters(round.setting.floors[folded->draft->chapter.floor]->grid(),
                             *folded->draft, round.setting.rules->body);
    round.world = folded->draft;
  }
}

}  // namespace

Shared<WorldSnapshot> fold_into_snapshot(bus::Round round) {
  std::vector<std::uint32_t> batch;
  for (std::uint32_t entry = 0; entry < round.log.size(); ++entry) {
    Envelope& message = round.log[entry];
    // This marks the end of a snapshot's events in the recordings of every format version.
    if (message.from == the_bus && message.body.as<PublishSnapshot>() != nullptr) {
      message.body = FoldEvents{};
      batch.push_back(entry);
      fold_batch(round, batch);
      batch.clear();
    } else if (message.to.kind() == Kind::topic &&
               info_of(message.body).is_accepted_by(Kind::world_state) &&
               message.body.as<FieldBuilt>() == nullptr) {  // A log leaves its field out.
      batch.push_back(entry);
    }
  }
  return round.world;
}

}  // namespace zombs::app
