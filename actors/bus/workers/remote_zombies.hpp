#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "actors/bus/dispatcher.hpp"
#include "actors/bus/workers/worker_pool.hpp"

namespace zombs::bus {

/// The game's side of zombies that run on workers: which is where, and their part of each round.
///
/// Such a zombie keeps its seat here, with an idle host, and each answer brings the state in that
/// seat up to date. So keyframes and inspection know nothing of workers, and when a worker is lost,
/// only its last round has to be run again.
class RemoteZombies final : public RemoteDispatcher {
public:
  /// Waits until the workers have built the setting.
  RemoteZombies(std::shared_ptr<WorkerPool> pool, const Setting& setting);

  std::span<const ActorFault> deliver(const Round& round, std::span<Call> calls,
                                      Dispatcher& here) override;
  void forget(Address actor) override;

private:
  /// One worker's part of a round.
  struct WorkerShare {
    std::vector<Call*> calls;
    std::vector<const Call*> arrivals;
    std::vector<Address> departures;
    std::vector<std::uint32_t> messages;  ///< Indices into the log, in order.
  };

  std::optional<std::uint8_t>& home_of(Address zombie);
  void assign(Call& call);
  void send_round(std::size_t worker, const Round& round);
  void take_answer(WorkerShare& share, BlobReader& answer);

  std::shared_ptr<WorkerPool> pool_;
  std::vector<WorkerShare> shares_;                 ///< By worker.
  std::vector<std::optional<std::uint8_t>> homes_;  ///< The worker of each zombie, by its number.
  std::size_t last_home_ = 0;
  std::vector<ActorFault> faults_;
};

}  // namespace zombs::bus
