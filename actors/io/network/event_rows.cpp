#include "actors/io/network/event_rows.hpp"

#include "actors/io/network/tracers.hpp"
#include "messages/reference.hpp"

namespace zombs::network {
namespace {

/// These are not sent: a client's snapshot has the same facts, or the client does not need them.
using NotSent =
    TypeList<Steered, InventoryChanged, AttractionChanged, TallyChanged, PickupPlaced, DoorHung,
             PlayerSpawned, ZombieSpawned, SurvivorSpawned, GameStarted, LampHung, PropPlaced,
             PropSetOff, BreakablePlaced, FloorBegan, RegionEntered, RegionLeft, ThingSeen,
             FlagChanged, SkipAsked, LineEnded, WalkEnded, ClipBegan, ClipEnded, CameraMoved,
             CameraReleased, CameraShaken>;

template <class T>
constexpr bool is_sent() {
  if constexpr (Event<T> && !NotSent::contains<T>) {
    return std::is_same_v<T, Refused> ||
           (T::type_topic != Topic::ticks && T::type_topic != Topic::motion &&
            T::type_topic != Topic::routes && T::type_topic != Topic::faults &&
            !is_second_lane(T::type_topic));
  }
  return std::is_same_v<T, PlaySound>;
}

struct EventCodec {
  void (*append)(WireRow&, const Body&) = nullptr;
  Body (*take)(RowReader&) = nullptr;
};

template <class T>
constexpr EventCodec codec_of() {
  if constexpr (is_sent<T>()) {
    return {[](WireRow& out, const Body& body) { append(out, *body.as<T>(), Precision::usual); },
            [](RowReader& in) { return Body(in.take<T>()); }};
  }
  return {};
}

/// By `MessageType`.
constexpr auto event_codecs = []<class... Types>(TypeList<Types...>) {
  return std::array{codec_of<Types>()...};
}(AllMessages{});

bool is_predicted(const Envelope& event, PlayerId viewer, const Rules& rules) {
  const Body& body = event.body;
  if (const auto* use = body.as<WeaponUsed>())
    return use->owner == viewer && is_fire_predicted(rules.of(use->kind));
  if (const auto* hit = body.as<Hit>()) return !hit->victim && rules.of(hit->kind).is<BoltRules>();
  return event.from == viewer && (body.as<Jumped>() != nullptr || body.as<Landed>() != nullptr ||
                                  body.as<GravityChanged>() != nullptr);
}

bool must_arrive(const Envelope& event) {
  const Body& body = event.body;
  if (event.to == the_audio_mixer) return true;
  const Topic topic = event.to.topic();
  if (topic == Topic::story || topic == Topic::things) return body.as<DoorBattered>() == nullptr;
  // A kill is known for a headshot by the hit before it.
  if (const auto* hit = body.as<Hit>()) return hit->head && hit->victim.kind() == Kind::player;
  return event.from.kind() == Kind::player &&
         (body.as<Died>() != nullptr || body.as<Respawned>() != nullptr ||
          body.as<Combined>() != nullptr);
}

}  // namespace

std::optional<Transport::Reliability> reliability_of(const Envelope& event, PlayerId viewer,
                                                     const Rules& rules) {
  const auto* noise = event.body.as<NoiseMade>();
  const bool is_anothers_refusal = event.body.as<Refused>() != nullptr && event.from != viewer &&
                                   event.from.kind() != Kind::door;
  // Its row has its new up, and a thousand of these would crowd out the events that are shown.
  const bool is_zombies_turn =
      event.body.as<GravityChanged>() != nullptr && event.from.kind() == Kind::zombie;
  if (event_codecs[event.body.type()].append == nullptr || is_zombies_turn ||
      is_predicted(event, viewer, rules) || is_anothers_refusal ||
      (noise != nullptr && !noise->lure)) {
    return std::nullopt;
  }
  return must_arrive(event) ? Transport::Reliability::reliable : Transport::Reliability::unreliable;
}

void append_event(WireRow& out, const Envelope& event, Ticks now) {
  out.insert(out.end(), {event.body.type(), now - event.tick, quantise(event.from)});
  event_codecs[event.body.type()].append(out, event.body);
}

std::vector<Envelope> take_events(const WireRow& row, Ticks now, const KindNames& names) {
  std::vector<Envelope> events;
  for (RowReader in(row, &names); !in.is_done();) {
    const EventCodec& codec = event_codecs[in.next_between(0, std::ssize(event_codecs) - 1)];
    if (codec.take == nullptr) reject_packet("has a message that is no event");
    Envelope& event = events.emplace_back();
    event.tick = now - in.next_between(0, now);
    in.take(event.from);
    event.body = codec.take(in);
    const std::optional<Topic> topic = info_of(event.body).topic;
    event.to = topic ? Address(*topic) : Address(the_audio_mixer);
  }
  return events;
}

}  // namespace zombs::network
