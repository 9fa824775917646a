#include "actors/game/triggers/runaway.hpp"

#include <utility>

#include <fmt/core.h>

namespace zombs::game::triggers {
namespace {

/// How a message came about, as far as this tick's log shows it.
struct Ancestry {
  bool is_chained = false;  ///< It follows from a trigger's send.
  bool is_looped = false;   ///< That send followed from a message that this trigger matches.
};

Ancestry ancestry_of(const Envelope& match, const levels::Trigger& trigger, const Things& things,
                     const bus::Context& context) {
  const auto has_name = [&](Address actor, std::string_view name) {
    return things.has_name(actor, name);
  };
  Ancestry ancestry;
  for (const Envelope* message = &match; message != nullptr && !ancestry.is_looped;) {
    const bool is_a_send = message->from == the_triggers && message->to.kind() != Kind::topic;
    ancestry.is_chained = ancestry.is_chained || is_a_send;
    message = context.find_in_log(message->cause);
    if (!is_a_send || message == nullptr || message->body.type() != match.body.type()) continue;
    SeenMessage cause(*message, context.rules().names);
    ancestry.is_looped = trigger.when.matches(cause, has_name);
  }
  return ancestry;
}

bool overfills(const Body& body, const WorldSnapshot& world) {
  if (body.as<SpawnPlayer>() != nullptr) return world.players.size() > StartGame::max_bots;
  const bool adds = body.as<SpawnZombie>() != nullptr || body.as<Ambush>() != nullptr ||
                    body.as<SpawnPickup>() != nullptr;
  return adds && world.characters.size() + world.pickups.size() > RunawayGuard::most_things;
}

}  // namespace

void RunawayGuard::move_to(Ticks now) {
  if (std::exchange(tick, now) != now) chained = sent = 0;
}

std::optional<std::string> RunawayGuard::note_firing(const levels::Trigger& trigger,
                                                     const Envelope& match, const Things& things,
                                                     const bus::Context& context) {
  move_to(context.tick());
  const Ancestry ancestry = ancestry_of(match, trigger, things, context);
  if (ancestry.is_chained && ++chained > most_chained) {
    return fmt::format("triggers set it off more than {} times in one tick", most_chained);
  }
  // A loop with a number of times ends by itself.
  if (!ancestry.is_looped || trigger.times != 0 || looped_at == tick) return std::nullopt;
  looping_ticks = std::exchange(looped_at, tick) == tick - 1 ? looping_ticks + 1 : 1;
  if (looping_ticks < most_looping_ticks) return std::nullopt;
  return "what it sends sets it off again at once, without end; give it a delay";
}

std::optional<std::string> RunawayGuard::note_send(const Body& body, std::size_t receivers,
                                                   bool is_repeat, Traffic& all,
                                                   const bus::Context& context) {
  move_to(context.tick());
  if (all.sent >= most_sent && sent + receivers > fair_share)
    return fmt::format("triggers sent {} messages in one tick, and {} were its own", all.sent,
                       sent);
  if (is_repeat && overfills(body, context.world()))
    return "it keeps adding to a world that is full";
  sent += receivers;
  all.sent += receivers;
  return std::nullopt;
}

}  // namespace zombs::game::triggers
