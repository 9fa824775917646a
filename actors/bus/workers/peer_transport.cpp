#include "actors/bus/workers/peer_transport.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/io/broker.hpp>
#include <caf/io/middleman.hpp>
#include <caf/scoped_actor.hpp>

#include "actors/bus/caf_0_17.hpp"
#include "actors/bus/workers/connection_security.hpp"
#include "messages/system/files.hpp"
#include "messages/system/socket.hpp"

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::bus::PeerEvent)

namespace zombs::bus {
namespace {

/// Goes before each blob.
using BlobSize = std::uint32_t;

constexpr std::size_t most_blob_bytes = 256 * system::mebibyte;
constexpr std::size_t most_greeting_bytes = 256;
constexpr std::size_t most_connections = 256;
/// The two ends take turns, except that a proof or a welcome is followed by one more blob. Holding
/// peers to that bounds the mailboxes.
constexpr int most_blobs_in_a_row = 2;

/// With `admit`, the socket is a listening one. Without it, the socket is connected to `server`.
struct BrokerStart {
  int socket = -1;
  KeyPair keys;
  PeerTransport::Admit admit;
  std::string server;
  std::string greeting;
};

std::string_view view_of(const Blob& blob) {
  return {blob.data(), blob.size()};
}

/// Writes the blobs that its owner sends it to their peers, and sends its owner those that come.
class BlobBroker final : public caf::io::broker {
public:
  BlobBroker(caf::actor_config& config, caf::actor owner, BrokerStart start)
      : caf::io::broker(config), owner_(std::move(owner)), start_(std::move(start)) {}

  /// CAF would close each connection gracefully, and so wait for ever on a peer that is stopped.
  void on_exit() override {
    while (!connections_.empty()) cut(connections_.begin()->first);
    owner_ = nullptr;
  }

protected:
  caf::behavior make_behavior() override {
    if (start_.admit) {
      add_doorman(start_.socket);
    } else {
      const Handle handle = add_scribe(start_.socket);
      open(handle, start_.server, Trust::admitted);
      write_bytes(handle, connections_.at(handle).security.offer());
    }
    return {
        [this](const caf::io::new_connection_msg& opened) {
          const system::TcpAddress peer{remote_addr(opened.handle), remote_port(opened.handle)};
          open(opened.handle, peer.text(), Trust::unknown);
        },
        [this](const caf::io::new_data_msg& data) { take_bytes(data.handle, data.buf); },
        [this](const caf::io::connection_closed_msg& closed) { forget(closed.handle); },
        [this](const PeerEvent& event) {
          const auto connection =
              std::find_if(connections_.begin(), connections_.end(),
                           [&](const auto& each) { return each.second.peer == event.peer; });
          // The connection has ended, as the owner is about to hear. A new one may have the
          // same address, and must not be sent this.
          if (connection == connections_.end() || connection->second.security.cipher() == nullptr)
            return;
          event.blob ? write_blob(connection->first, view_of(*event.blob)) : cut(connection->first);
        }};
  }

private:
  using Handle = caf::io::connection_handle;

  enum class Trust { unknown, admitted, refused };

  struct PeerConnection {
    std::string peer;
    Trust trust{};
    ConnectionSecurity security;
    bool has_size = false;  ///< Of the blob that is coming.
    int blobs_in_a_row = 0;
  };

  /// A handle is its socket's descriptor.
  static int socket_of(Handle handle) { return static_cast<int>(handle.id()); }

  void expect_bytes(Handle handle, std::size_t count) {
    configure_read(handle, caf::io::receive_policy::exactly(count));
  }

  void open(Handle handle, std::string peer, Trust trust) {
    connections_.insert_or_assign(
        handle, PeerConnection{std::move(peer), trust, ConnectionSecurity(start_.keys)});
    system::watch_for_dead_peer(socket_of(handle));
    expect_bytes(handle, sizeof(BlobSize));
    if (connections_.size() > most_connections) cut(handle);
  }

  void take_bytes(Handle handle, const Blob& bytes) {
    const auto found = connections_.find(handle);
    if (found == connections_.end()) return;
    PeerConnection& connection = found->second;
    connection.has_size = !connection.has_size;
    if (!connection.has_size) {
      expect_bytes(handle, sizeof(BlobSize));
      return connection.security.cipher() != nullptr
                 ? take_blob(handle, connection, view_of(bytes))
                 : exchange_keys(handle, connection, view_of(bytes));
    }
    BlobSize size = 0;
    std::memcpy(&size, bytes.data(), sizeof size);
    const bool is_trusted =
        connection.trust == Trust::admitted && connection.security.cipher() != nullptr;
    const std::size_t most = is_trusted ? most_blob_bytes : most_greeting_bytes;
    const bool is_allowed = size > 0 && size <= most && connection.trust != Trust::refused &&
                            ++connection.blobs_in_a_row <= most_blobs_in_a_row;
    is_allowed ? expect_bytes(handle, size) : cut(handle);
  }

  void exchange_keys(Handle handle, PeerConnection& connection, std::string_view bytes) {
    const auto [reply, fault] = connection.security.take(bytes);
    if (fault != ConnectionSecurity::Fault::none)
      return cut(handle, fault == ConnectionSecurity::Fault::other_secret);
    if (!reply.empty()) write_bytes(handle, reply);
    if (!start_.admit) write_blob(handle, start_.greeting);
  }

  void take_blob(Handle handle, PeerConnection& connection, std::string_view sealed) {
    const std::optional<std::string> blob = connection.security.cipher()->open(sealed);
    // TCP will not send it again, so the connection cannot go on without it.
    if (!blob) return cut(handle);
    if (connection.trust == Trust::unknown) {
      const PeerAdmission admission = start_.admit(*blob);
      connection.trust = admission.is_granted ? Trust::admitted : Trust::refused;
      write_blob(handle, view_of(admission.answer));
    }
    if (connection.trust == Trust::admitted)
      send(owner_, PeerEvent{connection.peer, Blob(blob->begin(), blob->end())});
  }

  void write_blob(Handle handle, std::string_view blob) {
    write_bytes(handle, connections_.at(handle).security.cipher()->seal(blob));
  }

  void write_bytes(Handle handle, std::string_view blob) {
    const auto size = static_cast<BlobSize>(blob.size());
    write(handle, sizeof size, &size);
    write(handle, size, blob.data());
    flush(handle);
    connections_.at(handle).blobs_in_a_row = 0;
  }

  /// CAF's next read or write fails, and then it closes the socket.
  void cut(Handle handle, bool has_other_secret = false) {
    caf::io::network::shutdown_both(socket_of(handle));
    forget(handle, has_other_secret);
  }

  void forget(Handle handle, bool has_other_secret = false) {
    const auto connection = connections_.extract(handle);
    if (connection && connection.mapped().trust == Trust::admitted) {
      send(owner_, PeerEvent{connection.mapped().peer, std::nullopt, has_other_secret});
    }
  }

  caf::actor owner_;
  BrokerStart start_;
  std::map<Handle, PeerConnection> connections_;
};

caf::actor_system_config& with_io_module(caf::actor_system_config& config) {
  config.load<caf::io::middleman>();
  // The broker runs on the module's thread, so the scheduler has nothing to do.
  return with_scheduler(config, Scheduler::work_sharing, 1);
}

}  // namespace

struct PeerTransport::System {
  explicit System(BrokerStart start) {
    caf::actor_config on_io_thread(&actors.middleman().backend());
    broker = actors.spawn_class<BlobBroker, caf::no_spawn_options>(
        on_io_thread, caf::actor_cast<caf::actor>(self), std::move(start));
  }

  caf::actor_system_config config;
  caf::actor_system actors{with_io_module(config)};
  caf::scoped_actor self{actors};
  caf::actor broker;
};

PeerTransport::PeerTransport(system::Descriptor socket, const KeyPair& keys, Admit admit)
    : system_(std::make_unique<System>(BrokerStart{socket.release(), keys, std::move(admit)})) {}

PeerTransport::PeerTransport(system::Descriptor socket, const KeyPair& keys, std::string peer,
                             std::string greeting)
    : system_(std::make_unique<System>(
          BrokerStart{socket.release(), keys, nullptr, std::move(peer), std::move(greeting)})) {}

PeerTransport::~PeerTransport() {
  system_->self->send_exit(system_->broker, caf::exit_reason::user_shutdown);
}

void PeerTransport::send(const std::string& peer, Blob blob) {
  system_->self->anon_send(system_->broker, PeerEvent{peer, std::move(blob)});
}

void PeerTransport::cut(const std::string& peer) {
  system_->self->anon_send(system_->broker, PeerEvent{peer, std::nullopt});
}

std::optional<PeerEvent> PeerTransport::receive(Deadline deadline) {
  using std::chrono::microseconds;
  const auto left = std::chrono::ceil<microseconds>(deadline - Deadline::clock::now());
  std::optional<PeerEvent> received;
  system_->self->receive([&](PeerEvent& event) { received = std::move(event); },
                         caf::after(std::max(left, microseconds(1))) >> [] {});
  return received;
}

}  // namespace zombs::bus
