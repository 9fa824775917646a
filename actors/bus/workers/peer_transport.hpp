#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "actors/bus/blob.hpp"
#include "actors/bus/crypto/keys.hpp"
#include "messages/system/streams.hpp"

namespace zombs::bus {

/// A blob from a peer, or the end of its connection. A peer is named by its `host:port`.
struct PeerEvent {
  std::string peer;
  std::optional<Blob> blob;       ///< None if the connection has ended.
  bool has_other_secret = false;  ///< It ended because the secrets differ.
};

struct PeerAdmission {
  bool is_granted = false;
  Blob answer;
};

/// Carries encrypted blobs over TCP, with a broker of CAF's I/O module. It has an actor system of
/// its own, so a game without workers starts none of that module's threads.
class PeerTransport {
public:
  using Deadline = std::chrono::steady_clock::time_point;
  /// Admits or refuses a peer by its first blob. It runs on the broker's thread, so that the peer
  /// is answered whatever the game is doing.
  using Admit = std::function<PeerAdmission(std::string_view greeting)>;

  /// Takes over a listening socket. Only admitted peers cause events, and the first is their
  /// greeting.
  PeerTransport(system::Descriptor socket, const KeyPair& keys, Admit admit);
  /// Takes over a socket that is connected to `peer`, and greets it. Send nothing until it answers.
  PeerTransport(system::Descriptor socket, const KeyPair& keys, std::string peer,
                std::string greeting);
  PeerTransport(const PeerTransport&) = delete;
  PeerTransport& operator=(const PeerTransport&) = delete;
  /// Cuts every connection, sent or unsent.
  ~PeerTransport();

  /// Returns at once. A blob must not be empty.
  void send(const std::string& peer, Blob blob);
  void cut(const std::string& peer);

  /// None if nothing has come by the deadline.
  std::optional<PeerEvent> receive(Deadline deadline);

private:
  struct System;

  std::unique_ptr<System> system_;
};

}  // namespace zombs::bus
