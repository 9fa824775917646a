#include "actors/bus/bus.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "actors/bus/restarts.hpp"
#include "levels/triggers/trigger.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::bus {
namespace {

bool can_retire(Kind kind) {
  return kind == Kind::zombie || kind == Kind::door || kind == Kind::pickup;
}

}  // namespace

Bus::Bus(Runtime& runtime, const Roles& roles, Setting setting,
         std::optional<std::uint64_t> shuffle_seed)
    : roles_(roles),
      dispatcher_(runtime, shuffle_seed),
      round_{.setting = std::move(setting), .world = std::make_shared<WorldSnapshot>()} {}

Bus::~Bus() = default;

void Bus::step(std::span<const Input> inputs) {
  ++round_.tick;
  round_.log.clear();
  addressed_ = 0;
  dispatcher_.forget_time_spent();
  std::erase_if(tamperings_, [&](const Tamper& each) {
    return each.count == 0U || each.until.value_or(tick()) < tick();
  });
  for (const Input& input : inputs) {
    if (input.from.kind() == Kind::setup) post_input(input);
  }
  if (!round_.log.empty()) {
    const MessageId setup = last_id_;
    run_rounds();
    close(setup);
  }
  open_tick(inputs);
  const MessageId tick = last_id_;
  run_rounds();
  close(tick);
}

std::optional<Value> Bus::state_of(Address actor) const {
  const Seat* seat = actors_.find(actor);
  return seat != nullptr ? std::optional(state_in(*seat->behaviour, actor, names())) : std::nullopt;
}

void Bus::open_tick(std::span<const Input> inputs) {
  for (const Input& input : inputs) {
    if (input.from.kind() != Kind::setup) post_input(input);
  }
  if (auto due = timers_.extract(tick())) {
    for (Envelope& envelope : due.mapped()) {
      // An actor's reminders to itself end with it.
      if (envelope.from != envelope.to || actors_.find(envelope.to) != nullptr)
        post(std::move(envelope));
    }
  }
  post({.from = the_bus, .to = Address(Topic::ticks), .body = Tick{round_.world}});
}

void Bus::post_input(const Input& input) {
  const std::optional<Kind> starts = reference_[input.body.type()].starts;
  post({.from = input.from, .to = starts ? Address(*starts, 0) : input.to, .body = input.body});
}

/// Inputs and the bus's own orders are never tampered with, so a recording still holds every input.
void Bus::post_unless_tampered_with(Envelope&& envelope) {
  const std::string_view type = reference_[envelope.body.type()].name;
  const auto caught = std::find_if(tamperings_.begin(), tamperings_.end(), [&](const Tamper& each) {
    return each.type == type && each.count != 0U && envelope.to != the_bus &&
           each.from.matches(envelope.from.text()) && each.to.matches(envelope.to.text());
  });
  if (caught == tamperings_.end()) return post(std::move(envelope));
  if (caught->count) --*caught->count;
  const Address faults(Topic::faults);
  if (caught->delay <= 0) {
    return post(
        {0, envelope.cause, 0, the_bus, faults, Dropped{envelope.from, envelope.to, caught->type}});
  }
  envelope.tick += std::min(caught->delay, std::numeric_limits<Ticks>::max() - envelope.tick);
  post({0, envelope.cause, 0, the_bus, faults,
        Delayed{envelope.from, envelope.to, caught->type, envelope.tick}});
  post(std::move(envelope));
}

/// The one door into the log.
void Bus::post(Envelope&& envelope) {
  if (envelope.tick > tick() || (out_of_rounds_ && envelope.to != the_bus)) {
    envelope.tick = std::max(envelope.tick, tick() + 1);
    timers_[envelope.tick].push_back(std::move(envelope));
    return;
  }
  envelope.id = ++last_id_;
  envelope.tick = tick();
  if (envelope.to == the_bus) {
    orders_.push_back(round_.log.size());
  } else if (is_in_rounds(envelope.to.kind()) && envelope.to.number() == 0) {
    envelope.to = newcomers_.emplace_back(actors_.reserve(envelope.to.kind()));
  }
  round_.log.push_back(std::move(envelope));
}

void Bus::run_rounds() {
  for (int round = 1; round <= max_rounds && addressed_ < round_.log.size(); ++round) {
    obey_orders();
    address_messages();
    out_of_rounds_ = round == max_rounds;
    deliver_batches();
  }
  obey_orders();
  out_of_rounds_ = false;
}

/// Spawns, despawns and subscriptions take effect here, between rounds.
void Bus::obey_orders() {
  std::vector<Seat*> seats;
  seats.reserve(newcomers_.size());
  for (const Address address : newcomers_) {
    seats.push_back(&actors_.seat(address, roles_.make(address, round_.setting.seed)));
  }
  dispatcher_.start(seats);
  newcomers_.clear();
  for (const std::uint32_t index : orders_) obey(round_.log[index]);
  orders_.clear();
}

void Bus::obey(const Envelope& order) {
  if (const auto* subscribe = order.body.as<Subscribe>()) {
    actors_.subscribe(order.from, subscribe->topic);
  } else if (const auto* unsubscribe = order.body.as<Unsubscribe>()) {
    actors_.unsubscribe(order.from, unsubscribe->topic);
  } else if (const auto* folded = order.body.as<EventsFolded>()) {
    draft_ = folded->draft;
  } else if (const auto* published = order.body.as<SnapshotPublished>()) {
    if (published->snapshot) round_.world = published->snapshot;
  } else if (const auto* tamper = order.body.as<Tamper>()) {
    tamperings_.push_back(*tamper);
  } else if (order.body.as<Despawn>() != nullptr && actors_.find(order.from) != nullptr) {
    actors_.remove(order.from);
    if (workers_) workers_->forget(order.from);
    post({0, order.id, 0, the_bus, Address(Despawned::type_topic), Despawned{order.from}});
  }
}

void Bus::address_messages() {
  const std::span<const KindSet> watched = watched_senders();
  // Dead letters join the end of the log, and so are addressed in this same pass.
  for (; addressed_ < round_.log.size(); ++addressed_) {
    const Envelope& envelope = round_.log[addressed_];
    const MessageInfo& info = reference_[envelope.body.type()];
    const auto index = static_cast<std::uint32_t>(addressed_);
    if (!watched.empty() && envelope.to != the_triggers &&
        watched[envelope.body.type()][static_cast<std::size_t>(envelope.from.kind())]) {
      batches_.add(the_triggers, index);
    }
    if (envelope.to.kind() == Kind::topic) {
      if (info.is_accepted_by(Kind::world_state)) changes_.push_back(index);
      for (const Address subscriber : actors_.subscribers(envelope.to.topic())) {
        if (info.is_accepted_by(subscriber.kind())) batches_.add(subscriber, index);
      }
    } else if (actors_.find(envelope.to) != nullptr) {
      batches_.add(envelope.to, index);
    } else if (envelope.to != the_bus && !is_outside(envelope.to.kind())) {
      post({0, envelope.id, 0, the_bus, Address(DeadLetter::type_topic),
            DeadLetter{envelope.to, std::string(info.name)}});
    }
  }
}

/// They follow from the floor, so a keyframe needs nothing of them.
std::span<const KindSet> Bus::watched_senders() const {
  if (actors_.find(the_triggers) == nullptr) return {};
  return levels::triggers_of(*setting().floors[world()->chapter.floor]).watched;
}

void Bus::deliver_batches() {
  const std::span<Call> calls = batches_.take(actors_);
  std::span<const ActorFault> remote_faults;
  if (workers_) {
    remote_faults = workers_->deliver(round_, calls, dispatcher_);
  } else {
    dispatcher_.deliver(round_, calls);
  }
  auto remote_fault = remote_faults.begin();
  for (Call& call : calls) {
    constexpr std::ptrdiff_t ahead = 8;  // Another core has written most of the outboxes.
    if (&calls.back() - &call >= ahead)
      __builtin_prefetch((&call)[ahead].delivery.outbox.data(), 1);
    while (remote_fault != remote_faults.end() && remote_fault->actor == call.address) {
      note_restart(*remote_fault++);
    }
    while (call.delivery.guilty != nullptr) {
      note_restart(dispatcher_.restart(round_, *actors_.find(call.address), call));
    }
    for (Envelope& envelope : call.delivery.outbox) {
      tamperings_.empty() ? post(std::move(envelope))
                          : post_unless_tampered_with(std::move(envelope));
    }
    call.delivery.outbox.clear();
  }
}

void Bus::note_restart(const ActorFault& fault) {
  const MessageId cause = round_.log[fault.guilty].id;
  const bool was_asked_for = round_.log[fault.guilty].body.as<Crash>() != nullptr;
  spdlog::log(was_asked_for ? spdlog::level::debug : spdlog::level::warn,
              "tick {}: restarted {}, which threw: {}", tick(), fault.actor.text(),
              printable(fault.reason));
  Seat& seat = *actors_.find(fault.actor);
  std::erase_if(seat.recent_restarts, [&](Ticks at) { return at <= tick() - ticks_per_second; });
  seat.recent_restarts.push_back(tick());

  const Address faults(Topic::faults);
  post({0, cause, 0, the_supervisor, faults, ActorRestarted{fault.actor, fault.reason}});
  if (seat.recent_restarts.size() == restarts_to_retire && can_retire(fault.actor.kind())) {
    post({0, cause, 0, the_supervisor, faults, ActorRetired{fault.actor}});
    post({0, cause, 0, fault.actor, the_bus, Despawn{}});
  }
}

/// The world state gets all of the tick's changes in one batch. That makes it a function from one
/// snapshot to the next, with no state to copy or to lose. The spatial index then completes and
/// publishes its draft.
void Bus::close(MessageId cause) {
  if (actors_.find(the_world_state) != nullptr) {
    for (const std::uint32_t index : changes_) batches_.add(the_world_state, index);
    run_closing_round({0, cause, 0, the_bus, the_world_state, FoldEvents{}});
  }
  if (draft_) {
    run_closing_round(
        {0, cause, 0, the_bus, the_spatial_index, PublishSnapshot{std::exchange(draft_, nullptr)}});
  }
  changes_.clear();
  addressed_ = round_.log.size();
}

/// Of what is sent in such a round, all but orders to the bus waits for the next tick.
void Bus::run_closing_round(Envelope&& command) {
  post(std::move(command));
  address_messages();
  out_of_rounds_ = true;
  deliver_batches();
  obey_orders();
  out_of_rounds_ = false;
}

}  // namespace zombs::bus
