#include "actors/bus/workers/worker_pool.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "actors/bus/workers/connection_security.hpp"

namespace zombs::bus {
namespace {

PeerTransport::Deadline deadline_in(std::chrono::milliseconds time) {
  return PeerTransport::Deadline::clock::now() + time;
}

PeerAdmission refuse_worker(const std::string& reason) {
  spdlog::warn("turned a worker away: {}", reason);
  return {false, blob_of(WorkerOrder::refusal, reason)};
}

}  // namespace

WorkerPool::WorkerPool(const WorkerPoolOptions& options, std::string_view build)
    : options_(options),
      build_(build),
      keys_(worker_keys(options.secret)),
      address_{options.bind, options.port},
      free_places_(options.count),
      transport_(system::listen_on_tcp(address_), keys_,
                 [this](std::string_view greeting) { return admit(greeting); }) {}

WorkerPool::~WorkerPool() {
  std::erase_if(links_, [](const Link& link) { return link.is_lost; });
  for (const Link& link : links_) transport_.send(link.peer, blob_of(WorkerOrder::quit));
  // A worker disconnects when it has read that. Cutting it off sooner could lose the message.
  const auto deadline = deadline_in(std::chrono::milliseconds(options_.timeout_ms));
  while (!links_.empty()) {
    const std::optional<PeerEvent> event = transport_.receive(deadline);
    if (!event) return;
    std::erase_if(links_, [&](const Link& link) { return link.peer == event->peer; });
  }
}

PeerAdmission WorkerPool::admit(std::string_view greeting) {
  if (!greeting.starts_with(worker_greeting))
    return refuse_worker("this port is for 'zombs worker'");
  if (const std::string_view build = greeting.substr(worker_greeting.size()); build != build_) {
    return refuse_worker(fmt::format("the game has other rules code (build {}; the worker's is {})",
                                     build_, printable(build)));
  }
  if (free_places_ == 0) {
    return refuse_worker(
        fmt::format("the game has all its workers (--workers {})", options_.count));
  }
  --free_places_;
  return {true, blob_of(WorkerOrder::welcome)};
}

void WorkerPool::gather(const std::function<bool()>& is_cancelled) {
  constexpr std::chrono::milliseconds interval(50);
  spdlog::info("waiting for {} worker{} on {}", options_.count, options_.count == 1 ? "" : "s",
               address_.text());
  while (links_.size() < options_.count && !is_cancelled()) {
    const std::optional<PeerEvent> event = transport_.receive(deadline_in(interval));
    if (!event) continue;
    const auto link = find_link(event->peer);
    if (event->blob && link == links_.end()) {
      links_.push_back({event->peer});
      spdlog::info("worker {} has joined: {} of {}", event->peer, size(), options_.count);
    } else if (!event->blob && link != links_.end()) {
      links_.erase(link);
      ++free_places_;
      spdlog::warn("worker {} has left: {} of {}", event->peer, size(), options_.count);
    }
  }
}

bool WorkerPool::has_any_left() const {
  return std::any_of(links_.begin(), links_.end(), [](const Link& link) { return !link.is_lost; });
}

BlobWriter& WorkerPool::begin_order(std::size_t worker, WorkerOrder order) {
  links_[worker].out.put(order);
  return links_[worker].out;
}

void WorkerPool::send(std::size_t worker) {
  Link& link = links_[worker];
  Blob blob = link.out.take();
  ++traffic_.orders;
  traffic_.bytes_sent += blob.size();
  link.owes_answer = true;
  transport_.send(link.peer, std::move(blob));
}

void WorkerPool::collect(const std::function<void(std::size_t, BlobReader&)>& take,
                         std::chrono::seconds grace) {
  const auto patience = std::chrono::milliseconds(options_.timeout_ms) + grace;
  const auto deadline = deadline_in(patience);
  const auto owes_answer = [](const Link& link) { return link.owes_answer; };
  while (std::any_of(links_.begin(), links_.end(), owes_answer)) {
    std::optional<PeerEvent> event = transport_.receive(deadline);
    if (!event) break;
    const auto link = find_link(event->peer);
    if (link == links_.end()) continue;
    if (!event->blob) {
      lose(*link, "its connection has ended");
    } else if (!std::exchange(link->owes_answer, false)) {
      lose(*link, "it spoke out of turn");
    } else {
      traffic_.bytes_received += event->blob->size();
      link->in.open(*std::move(event->blob));
      take(link - links_.begin(), link->in);
    }
  }
  for (Link& link : links_) {
    if (link.owes_answer) lose(link, fmt::format("it has not answered in {} ms", patience.count()));
  }
}

std::vector<WorkerPool::Link>::iterator WorkerPool::find_link(const std::string& peer) {
  return std::find_if(links_.begin(), links_.end(),
                      [&](const Link& link) { return link.peer == peer && !link.is_lost; });
}

void WorkerPool::lose(Link& link, std::string_view reason) {
  link = {.peer = link.peer, .is_lost = true};
  transport_.cut(link.peer);
  spdlog::warn("worker {} is lost: {}. Its zombies go on {}", link.peer, reason,
               has_any_left() ? "with the other workers" : "here");
}

}  // namespace zombs::bus
