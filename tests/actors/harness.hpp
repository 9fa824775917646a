#pragma once

#include <memory>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "actors/bus/bus.hpp"
#include "actors/game/roles.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/msgpack.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

inline Input scripted(Address to, Body body) {
  return {Address(Kind::script), to, std::move(body)};
}

template <class T>
std::vector<Envelope> all_of_type(std::span<const Envelope> messages) {
  std::vector<Envelope> found;
  for (const Envelope& message : messages) {
    if (message.body.as<T>() != nullptr) found.push_back(message);
  }
  return found;
}

/// Bots may ask the way, and otherwise send only what a keyboard and a mouse can.
inline void check_that_bots_only_play(std::span<const Envelope> log) {
  for (const Envelope& message : log) {
    const Body& body = message.body;
    const bool is_fair = body.as<Press>() || body.as<Release>() || body.as<Look>() ||
                         body.as<SelectWeapon>() || body.as<FindRoute>() || body.as<Subscribe>();
    if (message.from.kind() == Kind::bot && !is_fair)
      FAIL("a bot sent ", to_json(body, shipped_names()));
  }
}

/// A whole game on a real bus, which keeps all of its log.
class Playthrough {
public:
  Playthrough(Shared<levels::Level> level, const StartGame& start, std::uint64_t seed = 1,
              unsigned threads = 1, std::optional<std::uint64_t> shuffle_seed = {},
              Shared<Rules> rules = shipped_rules())
      : Playthrough(levels::Floors{std::move(level)}, start, seed, threads, shuffle_seed,
                    std::move(rules)) {}

  Playthrough(levels::Floors floors, const StartGame& start, std::uint64_t seed = 1,
              unsigned threads = 1, std::optional<std::uint64_t> shuffle_seed = {},
              Shared<Rules> rules = shipped_rules())
      : runtime_(threads),
        bus_(runtime_, game::all_roles(), {std::move(floors), std::move(rules), seed},
             shuffle_seed),
        inputs_(game::setup_inputs(start)) {}

  /// In the next tick.
  void send(Address to, Body body) { inputs_.push_back(scripted(to, std::move(body))); }
  void send(Input input) { inputs_.push_back(std::move(input)); }

  void run(Ticks ticks) {
    for (Ticks i = 0; i < ticks; ++i) {
      bus_.step(std::exchange(inputs_, {}));
      log_.insert(log_.end(), bus_.log().begin(), bus_.log().end());
    }
  }

  void load(const std::string& keyframe) {
    inputs_.clear();
    bus_.load(parse_msgpack(keyframe, "a keyframe"));
  }

  void employ(std::unique_ptr<bus::RemoteDispatcher> workers) { bus_.employ(std::move(workers)); }

  void forget_log() { log_.clear(); }

  const bus::Bus& bus() const { return bus_; }
  const WorldSnapshot& world() const { return *bus_.world(); }
  const std::vector<Envelope>& log() const { return log_; }

  template <class T>
  std::vector<Envelope> all() const {
    return all_of_type<T>(log_);
  }

private:
  bus::Runtime runtime_;
  bus::Bus bus_;
  std::vector<Input> inputs_;
  std::vector<Envelope> log_;
};

/// One actor's rules on their own, with no bus and no CAF.
template <class State>
class Solo {
public:
  Solo(Address self, Shared<levels::Level> level)
      : self_(self),
        round_{{{std::move(level)}, shipped_rules()}, 1, std::make_shared<WorldSnapshot>()} {}

  /// Returns the types of what it sends in answer.
  template <class T>
  std::string tell(const T& message, Address from = Address(Kind::script)) {
    std::vector<Envelope> outbox;
    const Envelope envelope{.id = 1, .from = from, .to = self_, .body = message};
    state_.handle(message, bus::Context(round_, envelope, self_, random_, outbox));
    std::string types;
    for (const Envelope& sent : outbox)
      types.append(types.empty() ? "" : " ").append(info_of(sent.body).name);
    return types;
  }

private:
  Address self_;
  bus::Round round_;
  bus::Random random_;
  State state_;
};

}  // namespace zombs::testing
