#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "actors/bus/workers/protocol.hpp"
#include "actors/bus/workers/switchboard.hpp"
#include "actors/bus/workers/tcp.hpp"
#include "actors/bus/workers/worker_pool_options.hpp"

namespace zombs {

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

  const TcpAddress& address() const { return address_; }
  /// Waits until all are there, or until `is_called_off`, which it asks several times a second.
  void gather(const std::function<bool()>& is_called_off);

  std::size_t size() const { return links_.size(); }
  bool is_lost(std::size_t worker) const { return links_[worker].is_lost; }
  bool has_any_left() const;

  /// Begins an order, for `send` to finish.
  ParcelWriter& draft(std::size_t worker, WorkerOrder order);
  void send(std::size_t worker);

  /// Waits until each worker that was sent an order has answered or is lost. They have `grace`
  /// beyond the usual time.
  void collect(const std::function<void(std::size_t worker, ParcelReader& answer)>& take,
               std::chrono::seconds grace = {});

  /// Since the pool began.
  const WorkerTraffic& traffic() const { return traffic_; }

private:
  struct Link {
    std::string peer;
    ParcelReader in{"worker " + peer};
    ParcelWriter out;
    bool owes_answer = false;
    bool is_lost = false;
  };

  PeerAdmission judge(std::string_view greeting);
  /// The end of `links_` unless the peer is a worker that is still there.
  std::vector<Link>::iterator find_link(const std::string& peer);
  void lose(Link& link, std::string_view reason);

  const WorkerPoolOptions options_;
  const std::string build_;
  const KeyPair keys_;
  TcpAddress address_;
  std::atomic<std::uint32_t> vacancies_;  ///< Only the switchboard's thread takes one.
  std::vector<Link> links_;
  WorkerTraffic traffic_;
  Switchboard switchboard_;  ///< Last, since its thread uses the others.
};

}  // namespace zombs
