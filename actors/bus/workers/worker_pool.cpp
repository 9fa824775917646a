#include "actors/bus/workers/worker_pool.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "actors/bus/workers/line_security.hpp"

namespace zombs {
namespace {

Switchboard::Deadline deadline_in(std::chrono::milliseconds time) {
  return Switchboard::Deadline::clock::now() + time;
}

PeerAdmission turn_away(const std::string& reason) {
  spdlog::warn("turned a worker away: {}", reason);
  return {false, parcel_of(WorkerOrder::refusal, reason)};
}

}  // namespace

WorkerPool::WorkerPool(const WorkerPoolOptions& options, std::string_view build)
    : options_(options),
      build_(build),
      keys_(worker_keys(options.secret)),
      address_{options.bind, options.port},
      vacancies_(options.count),
      switchboard_(listen_on_tcp(address_), keys_,
                   [this](std::string_view greeting) { return judge(greeting); }) {}

WorkerPool::~WorkerPool() {
  std::erase_if(links_, [](const Link& link) { return link.is_lost; });
  for (const Link& link : links_) switchboard_.send(link.peer, parcel_of(WorkerOrder::farewell));
  // A worker hangs up when it has heard. To cut it off sooner could lose the farewell.
  const auto deadline = deadline_in(std::chrono::milliseconds(options_.timeout_ms));
  while (!links_.empty()) {
    const std::optional<PeerNews> news = switchboard_.receive(deadline);
    if (!news) return;
    std::erase_if(links_, [&](const Link& link) { return link.peer == news->peer; });
  }
}

PeerAdmission WorkerPool::judge(std::string_view greeting) {
  if (!greeting.starts_with(worker_greeting)) return turn_away("this port is for 'zombs worker'");
  if (const std::string_view build = greeting.substr(worker_greeting.size()); build != build_) {
    return turn_away(fmt::format("the game has other rules code (build {}; the worker's is {})",
                                 build_, printable(build)));
  }
  if (vacancies_ == 0) {
    return turn_away(fmt::format("the game has all its workers (--workers {})", options_.count));
  }
  --vacancies_;
  return {true, parcel_of(WorkerOrder::welcome)};
}

void WorkerPool::gather(const std::function<bool()>& is_called_off) {
  constexpr std::chrono::milliseconds glance(50);
  spdlog::info("waiting for {} worker{} on {}", options_.count, options_.count == 1 ? "" : "s",
               address_.text());
  while (links_.size() < options_.count && !is_called_off()) {
    const std::optional<PeerNews> news = switchboard_.receive(deadline_in(glance));
    if (!news) continue;
    const auto link = find_link(news->peer);
    if (news->parcel && link == links_.end()) {
      links_.push_back({news->peer});
      spdlog::info("worker {} has joined: {} of {}", news->peer, size(), options_.count);
    } else if (!news->parcel && link != links_.end()) {
      links_.erase(link);
      ++vacancies_;
      spdlog::warn("worker {} has left: {} of {}", news->peer, size(), options_.count);
    }
  }
}

bool WorkerPool::has_any_left() const {
  return std::any_of(links_.begin(), links_.end(), [](const Link& link) { return !link.is_lost; });
}

ParcelWriter& WorkerPool::draft(std::size_t worker, WorkerOrder order) {
  links_[worker].out.put(order);
  return links_[worker].out;
}

void WorkerPool::send(std::size_t worker) {
  Link& link = links_[worker];
  Parcel parcel = link.out.take();
  ++traffic_.orders;
  traffic_.bytes_sent += parcel.size();
  link.owes_answer = true;
  switchboard_.send(link.peer, std::move(parcel));
}

void WorkerPool::collect(const std::function<void(std::size_t, ParcelReader&)>& take,
                         std::chrono::seconds grace) {
  const auto patience = std::chrono::milliseconds(options_.timeout_ms) + grace;
  const auto deadline = deadline_in(patience);
  const auto owes_answer = [](const Link& link) { return link.owes_answer; };
  while (std::any_of(links_.begin(), links_.end(), owes_answer)) {
    std::optional<PeerNews> news = switchboard_.receive(deadline);
    if (!news) break;
    const auto link = find_link(news->peer);
    if (link == links_.end()) continue;
    if (!news->parcel) {
      lose(*link, "its connection has ended");
    } else if (!std::exchange(link->owes_answer, false)) {
      lose(*link, "it spoke out of turn");
    } else {
      traffic_.bytes_received += news->parcel->size();
      link->in.open(*std::move(news->parcel));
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
  switchboard_.cut(link.peer);
  spdlog::warn("worker {} is lost: {}. Its zombies go on {}", link.peer, reason,
               has_any_left() ? "with the other workers" : "here");
}

}  // namespace zombs
