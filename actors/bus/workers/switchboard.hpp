#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "actors/bus/crypto/keys.hpp"
#include "actors/bus/workers/parcel.hpp"

namespace zombs {

/// What has come from a peer, who goes by its `host:port`.
struct PeerNews {
  std::string peer;
  std::optional<Parcel> parcel;   ///< None if the connection has ended.
  bool has_other_secret = false;  ///< That is why it has ended.
};

struct PeerAdmission {
  bool is_granted = false;
  Parcel answer;
};

/// Carries encrypted parcels over TCP, with a broker of CAF's I/O module. It has an actor system of
/// its own, so a game without workers starts none of that module's threads.
class Switchboard {
public:
  using Deadline = std::chrono::steady_clock::time_point;
  /// Judges a caller by its first parcel. It runs on the broker's thread, so that a caller is
  /// answered whatever the game is doing.
  using Doorkeeper = std::function<PeerAdmission(std::string_view greeting)>;

  /// Takes over a listening socket. Only callers that are admitted make news, from their greeting
  /// on.
  Switchboard(int socket, const KeyPair& keys, Doorkeeper doorkeeper);
  /// Takes over a socket that is connected to `peer`, and greets it. Send nothing until it answers.
  Switchboard(int socket, const KeyPair& keys, std::string peer, std::string greeting);
  Switchboard(const Switchboard&) = delete;
  Switchboard& operator=(const Switchboard&) = delete;
  /// Cuts every connection, sent or unsent.
  ~Switchboard();

  /// Returns at once. A parcel must not be empty.
  void send(const std::string& peer, Parcel parcel);
  void cut(const std::string& peer);

  /// None if nothing has come by the deadline.
  std::optional<PeerNews> receive(Deadline deadline);

private:
  struct System;

  std::unique_ptr<System> system_;
};

}  // namespace zombs
