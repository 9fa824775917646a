#pragma once

#include <utility>
#include <vector>

#include "actors/bus/service.hpp"

namespace zombs::testing {

/// Stands in for a service's game: it hands over the news that a test wrote, and keeps what is
/// sent.
struct ScriptedGame final : bus::Subscription {
  explicit ScriptedGame(bus::Service* service = nullptr) : reader(service) {}

  bus::Service* reader;
  bus::News news;
  std::vector<Body> sent;          ///< Into the rounds.
  std::vector<Address> receivers;  ///< One for each of `sent`.
  std::vector<Envelope> second_lane;
  bool is_paused = true;  ///< As a game is when its window has just joined it.

  template <class T>
  std::size_t count() const {
    std::size_t found = 0;
    for (const Envelope& message : second_lane) found += message.body.as<T>() != nullptr ? 1 : 0;
    return found;
  }

  void take_mail() override { reader->observe(std::exchange(news, {}), *this); }
  MessageId post(Address to, Body body) override {
    if (is_in_rounds(to.kind())) {
      receivers.push_back(to);
      sent.push_back(std::move(body));
      return 0;
    }
    is_paused = body.as<Pause>() != nullptr || (is_paused && body.as<Resume>() == nullptr);
    const MessageId id = second_lane_ids + 1 + second_lane.size();
    second_lane.push_back({.id = id, .cause = cause(), .to = to, .body = std::move(body)});
    return id;
  }
  void wake_at(bus::WallTime /*time*/) override {}
  bool has_inputs_waiting() const override { return false; }
};

}  // namespace zombs::testing
