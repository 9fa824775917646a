#pragma once

// The seam between an actor's rules, which are a plain struct, and the bus that runs them.

#include <array>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>

#include "actors/bus/blob.hpp"
#include "actors/bus/context.hpp"
#include "actors/bus/restarts.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/write.hpp"

namespace zombs::bus {

/// One actor's part in one round: a batch in, an outbox out.
struct Delivery {
  static constexpr std::uint32_t struck_out = std::numeric_limits<std::uint32_t>::max();

  std::span<std::uint32_t> batch;  ///< Indices into the round's log.
  std::vector<Envelope> outbox;
  std::uint32_t* guilty = nullptr;  ///< The entry of the batch whose handler threw.
};

constexpr bool runs_on_workers(Kind kind) {
  return kind == Kind::zombie;
}

/// An actor's state and handlers, with their type erased.
class Behaviour {
public:
  virtual ~Behaviour() = default;

  /// Handles a whole batch. If a handler throws, this undoes the batch, notes the guilty message
  /// and lets the exception go on.
  virtual void run(const Round& round, Delivery& delivery) = 0;

  virtual std::unique_ptr<Behaviour> copy() const = 0;
  virtual void write_to(Writer& out) const = 0;
  virtual void read_from(const Value& from, const KindNames& names) = 0;

  /// The quick way, for the kinds that run on workers. The others are spared compiling it.
  virtual void pack(BlobWriter& out) const = 0;
  virtual void unpack(BlobReader& in) = 0;
};

/// The fields of the struct that plays an actor.
Value state_in(const Behaviour& behaviour, Address actor, const KindNames& names);

template <Kind K, class State>
class BehaviourOf final : public Behaviour {
public:
  BehaviourOf(Address self, Random random) : self_(self), actor_{random, {}} {}

  void run(const Round& round, Delivery& delivery) override {
    // Cheap even for a large service, because a copy leaves each Cache out.
    const Actor before = actor_;
    for (std::uint32_t& entry : delivery.batch) {
      if (entry == Delivery::struck_out) continue;
      const Envelope& envelope = round.log[entry];
      try {
        dispatch(envelope.body, {round, envelope, self_, actor_.random, delivery.outbox}, inbox<K>);
      } catch (...) {
        actor_ = before;
        delivery.outbox.clear();
        delivery.guilty = &entry;
        throw;
      }
    }
  }

  std::unique_ptr<Behaviour> copy() const override { return std::make_unique<BehaviourOf>(*this); }
  void write_to(Writer& out) const override { write(out, actor_); }
  void read_from(const Value& from, const KindNames& names) override { read(from, actor_, names); }

  void pack(BlobWriter& out) const override {
    if constexpr (runs_on_workers(K)) return out.put(actor_);
    throw std::logic_error(self_.text() + " cannot go to a worker");
  }
  void unpack(BlobReader& in) override {
    if constexpr (runs_on_workers(K)) return in.get(actor_);
    throw std::logic_error(self_.text() + " cannot come from a worker");
  }

private:
  struct Actor {
    Random random;
    State state;
    ZOMBS_FIELDS(random, state)
  };

  template <class... Messages>
  void dispatch(const Body& body, const Context& context, TypeList<Messages...> /*inbox*/) {
    if constexpr (K == Kind::triggers) {
      actor_.state.observe(context);
      if (context.handled().to != self_) return;
    }
    const auto handle = [&](const auto* message) {
      if (message != nullptr) actor_.state.handle(*message, context);
      return message != nullptr;
    };
    if ((handle(body.as<Messages>()) || ...)) return;
    throw_if_crash(body);
    throw std::logic_error("got a message that it does not accept");
  }

  Address self_;
  Actor actor_;
};

/// Which struct plays each kind of actor.
class Roles {
public:
  template <Kind K, class State>
  Roles& with() {
    makers_[static_cast<std::size_t>(K)] = [](Address self, Random random) {
      return std::unique_ptr<Behaviour>(std::make_unique<BehaviourOf<K, State>>(self, random));
    };
    return *this;
  }

  std::unique_ptr<Behaviour> make(Address self, std::uint64_t seed) const {
    const Maker maker = makers_.at(static_cast<std::size_t>(self.kind()));
    if (maker == nullptr) throw std::logic_error("nothing plays " + self.text());
    return maker(self, Random::stream_of(seed, self));
  }

private:
  using Maker = std::unique_ptr<Behaviour> (*)(Address, Random);

  std::array<Maker, kind_count> makers_{};
};

}  // namespace zombs::bus
