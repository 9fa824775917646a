#include "actors/bus/workers/switchboard.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/io/broker.hpp>
#include <caf/io/middleman.hpp>
#include <caf/scoped_actor.hpp>

#include "actors/bus/workers/tcp.hpp"
#include "messages/codec/files.hpp"

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::PeerNews)

namespace zombs {
namespace {

/// Goes before each parcel.
using ParcelSize = std::uint32_t;

constexpr std::size_t most_parcel_bytes = 256 * mebibyte;
constexpr std::size_t most_greeting_bytes = 256;
constexpr std::size_t most_connections = 256;
/// Peers take turns, but for a welcome and what follows it. This is what bounds the mailboxes.
constexpr int most_parcels_in_a_row = 2;

/// Its owner sends it the news that a peer is to get, and is sent the news that comes from peers.
class ParcelBroker final : public caf::io::broker {
public:
  ParcelBroker(caf::actor_config& config, caf::actor owner, int socket,
               Switchboard::Doorkeeper doorkeeper, std::string dialled)
      : caf::io::broker(config),
        owner_(std::move(owner)),
        socket_(socket),
        doorkeeper_(std::move(doorkeeper)),
        dialled_(std::move(dialled)) {}

  /// CAF would close each gracefully, and so wait for ever on a peer that is stopped.
  void on_exit() override {
    while (!lines_.empty()) cut(lines_.begin()->first);
    owner_ = nullptr;
  }

protected:
  caf::behavior make_behavior() override {
    if (doorkeeper_) {
      add_doorman(socket_);
    } else {
      open(add_scribe(socket_), {dialled_, Standing::admitted});
    }
    return {[this](const caf::io::new_connection_msg& call) {
              const TcpAddress caller{remote_addr(call.handle), remote_port(call.handle)};
              open(call.handle, {caller.text(), Standing::stranger});
            },
            [this](caf::io::new_data_msg& data) { take_bytes(data.handle, data.buf); },
            [this](const caf::io::connection_closed_msg& closed) { forget(closed.handle); },
            [this](const PeerNews& news) {
              const auto line = std::find_if(lines_.begin(), lines_.end(), [&](const auto& each) {
                return each.second.peer == news.peer;
              });
              if (line == lines_.end()) return;  // The owner is about to hear that it has ended.
              news.parcel ? write_parcel(line->first, *news.parcel) : cut(line->first);
            }};
  }

private:
  using Handle = caf::io::connection_handle;

  enum class Standing { stranger, admitted, refused };

  struct Line {
    std::string peer;
    Standing standing{};
    bool has_size = false;  ///< Of the parcel that is coming.
    int parcels_in_a_row = 0;
  };

  /// A handle is its socket's descriptor.
  static int socket_of(Handle handle) { return static_cast<int>(handle.id()); }

  void expect_bytes(Handle handle, std::size_t count) {
    configure_read(handle, caf::io::receive_policy::exactly(count));
  }

  void open(Handle handle, Line line) {
    lines_[handle] = std::move(line);
    watch_for_dead_peer(socket_of(handle));
    expect_bytes(handle, sizeof(ParcelSize));
    if (lines_.size() > most_connections) cut(handle);
  }

  void take_bytes(Handle handle, Parcel& bytes) {
    const auto found = lines_.find(handle);
    if (found == lines_.end()) return;
    Line& line = found->second;
    line.has_size = !line.has_size;
    if (!line.has_size) {
      expect_bytes(handle, sizeof(ParcelSize));
      return take_parcel(handle, line, std::exchange(bytes, {}));
    }
    ParcelSize size = 0;
    std::memcpy(&size, bytes.data(), sizeof size);
    const std::size_t most =
        line.standing == Standing::admitted ? most_parcel_bytes : most_greeting_bytes;
    const bool is_welcome = size > 0 && size <= most && line.standing != Standing::refused &&
                            ++line.parcels_in_a_row <= most_parcels_in_a_row;
    is_welcome ? expect_bytes(handle, size) : cut(handle);
  }

  void take_parcel(Handle handle, Line& line, Parcel parcel) {
    if (line.standing == Standing::stranger) {
      const PeerAdmission admission = doorkeeper_({parcel.data(), parcel.size()});
      line.standing = admission.is_granted ? Standing::admitted : Standing::refused;
      write_parcel(handle, admission.answer);
    }
    if (line.standing == Standing::admitted) send(owner_, PeerNews{line.peer, std::move(parcel)});
  }

  void write_parcel(Handle handle, const Parcel& parcel) {
    const auto size = static_cast<ParcelSize>(parcel.size());
    write(handle, sizeof size, &size);
    write(handle, size, parcel.data());
    flush(handle);
    lines_.at(handle).parcels_in_a_row = 0;
  }

  /// CAF's next read or write fails, and then it closes the socket.
  void cut(Handle handle) {
    caf::io::network::shutdown_both(socket_of(handle));
    forget(handle);
  }

  void forget(Handle handle) {
    const auto line = lines_.extract(handle);
    if (line && line.mapped().standing == Standing::admitted) {
      send(owner_, PeerNews{line.mapped().peer, std::nullopt});
    }
  }

  caf::actor owner_;
  int socket_;
  Switchboard::Doorkeeper doorkeeper_;
  std::string dialled_;
  std::map<Handle, Line> lines_;
};

caf::actor_system_config& with_io_module(caf::actor_system_config& config) {
  config.load<caf::io::middleman>();
  // The broker runs on the module's thread, so the scheduler has nothing to do.
  config.set("scheduler.policy", caf::atom("sharing"));
  return config.set("scheduler.max-threads", std::int64_t{1});
}

}  // namespace

struct Switchboard::System {
  System(int socket, Doorkeeper doorkeeper, std::string dialled) {
    caf::actor_config on_io_thread(&actors.middleman().backend());
    broker = actors.spawn_class<ParcelBroker, caf::no_spawn_options>(
        on_io_thread, caf::actor_cast<caf::actor>(self), socket, std::move(doorkeeper),
        std::move(dialled));
  }

  caf::actor_system_config config;
  caf::actor_system actors{with_io_module(config)};
  caf::scoped_actor self{actors};
  caf::actor broker;
};

Switchboard::Switchboard(int socket, Doorkeeper doorkeeper)
    : system_(std::make_unique<System>(socket, std::move(doorkeeper), "")) {}

Switchboard::Switchboard(int socket, std::string peer)
    : system_(std::make_unique<System>(socket, nullptr, std::move(peer))) {}

Switchboard::~Switchboard() {
  system_->self->send_exit(system_->broker, caf::exit_reason::user_shutdown);
}

void Switchboard::send(const std::string& peer, Parcel parcel) {
  system_->self->anon_send(system_->broker, PeerNews{peer, std::move(parcel)});
}

void Switchboard::cut(const std::string& peer) {
  system_->self->anon_send(system_->broker, PeerNews{peer, std::nullopt});
}

std::optional<PeerNews> Switchboard::receive(Deadline deadline) {
  using std::chrono::microseconds;
  const auto left = std::chrono::ceil<microseconds>(deadline - Deadline::clock::now());
  std::optional<PeerNews> received;
  system_->self->receive([&](PeerNews& news) { received = std::move(news); },
                         caf::after(std::max(left, microseconds(1))) >> [] {});
  return received;
}

}  // namespace zombs
