#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "actors/bus/workers/peer_transport.hpp"
#include "actors/bus/workers/protocol.hpp"
#include "messages/system/socket.hpp"

namespace zombs::bus {

struct WorkerPoolOptions {
  static constexpr std::uint32_t max_count = 64;

  std::uint32_t count = 0;
  std::string bind = "127.0.0.1";
  std::uint16_t port = 0;           ///< 0 for any that is free.
  std::uint32_t timeout_ms = 2000;  ///< A worker that takes longer over a round is given up.
  std::string secret;               ///< If there is one, only workers that have it are admitted.
};

struct WorkerTraffic {
  std::uint64_t orders = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;
};

/// A game's connections to its workers, which are numbered from 0. It admits them, asks them, and
/// gives up on those that die or stall. It serves one game at a time, and any number in a row.
class WorkerPool {
public:
  /// Listens for workers of the given build. Throws BadInput.
  WorkerPool(const WorkerPoolOptions& options, std::string_view build);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  /// Tells the workers that the game has ended.
  ~WorkerPool();

  const system::TcpAddress& address() const { return address_; }
  /// Waits until all have joined, or until `is_cancelled`, which it asks several times a second.
  void gather(const std::function<bool()>& is_cancelled);

  std::size_t size() const { return links_.size(); }
  bool is_lost(std::size_t worker) const { return links_[worker].is_lost; }
  bool has_any_left() const;

  /// The caller writes the rest of the order, and then calls `send`.
  BlobWriter& begin_order(std::size_t worker, WorkerOrder order);
  void send(std::size_t worker);

  /// Waits until each worker that was sent an order has answered or is lost. They have `grace`
  /// beyond the usual time.
  void collect(const std::function<void(std::size_t worker, BlobReader& answer)>& take,
               std::chrono::seconds grace = {});

  /// Since the pool began.
  const WorkerTraffic& traffic() const { return traffic_; }

private:
  struct Link {
    std::string peer;
    BlobReader in{"worker " + peer};
    BlobWriter out;
    bool owes_answer = false;
    bool is_lost = false;
  };

  PeerAdmission admit(std::string_view greeting);
  /// The end of `links_` unless the peer is a worker that is still there.
  std::vector<Link>::iterator find_link(const std::string& peer);
  void lose(Link& link, std::string_view reason);

  const WorkerPoolOptions options_;
  const std::string build_;
  const KeyPair keys_;
  system::TcpAddress address_;
  std::atomic<std::uint32_t> free_places_;  ///< Only the transport's thread takes one.
  std::vector<Link> links_;
  WorkerTraffic traffic_;
  PeerTransport transport_;  ///< Last, since its thread uses the others.
};

}  // namespace zombs::bus
