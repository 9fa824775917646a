#include "actors/bus/workers/switchboard.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/io/broker.hpp>
#include <caf/io/middleman.hpp>
#include <caf/scoped_actor.hpp>

#include "actors/bus/workers/line_security.hpp"
#include "actors/bus/workers/tcp.hpp"
#include "messages/system/files.hpp"

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::PeerNews)

namespace zombs {
namespace {

/// Goes before each parcel.
using ParcelSize = std::uint32_t;

constexpr std::size_t most_parcel_bytes = 256 * mebibyte;
constexpr std::size_t most_greeting_bytes = 256;
constexpr std::size_t most_connections = 256;
/// Peers take turns, but for a proof or a welcome and what follows it. This bounds the mailboxes.
constexpr int most_parcels_in_a_row = 2;

/// How a broker begins: it listens if it has a doorkeeper, and has dialled if not.
struct BrokerStart {
  int socket = -1;
  KeyPair keys;
  Switchboard::Doorkeeper doorkeeper;
  std::string dialled;
  std::string greeting;
};

std::string_view view_of(const Parcel& parcel) {
  return {parcel.data(), parcel.size()};
}

/// Its owner sends it the news that a peer is to get, and is sent the news that comes from peers.
class ParcelBroker final : public caf::io::broker {
public:
  ParcelBroker(caf::actor_config& config, caf::actor owner, BrokerStart start)
      : caf::io::broker(config), owner_(std::move(owner)), start_(std::move(start)) {}

  /// CAF would close each gracefully, and so wait for ever on a peer that is stopped.
  void on_exit() override {
    while (!lines_.empty()) cut(lines_.begin()->first);
    owner_ = nullptr;
  }

protected:
  caf::behavior make_behavior() override {
    if (start_.doorkeeper) {
      add_doorman(start_.socket);
    } else {
      const Handle handle = add_scribe(start_.socket);
      open(handle, start_.dialled, Standing::admitted);
      write_bytes(handle, lines_.at(handle).security.offer());
    }
    return {[this](const caf::io::new_connection_msg& call) {
              const TcpAddress caller{remote_addr(call.handle), remote_port(call.handle)};
              open(call.handle, caller.text(), Standing::stranger);
            },
            [this](const caf::io::new_data_msg& data) { take_bytes(data.handle, data.buf); },
            [this](const caf::io::connection_closed_msg& closed) { forget(closed.handle); },
            [this](const PeerNews& news) {
              const auto line = std::find_if(lines_.begin(), lines_.end(), [&](const auto& each) {
                return each.second.peer == news.peer;
              });
              // The owner is about to hear that it has ended, and another may have its address.
              if (line == lines_.end() || line->second.security.cipher() == nullptr) return;
              news.parcel ? write_parcel(line->first, view_of(*news.parcel)) : cut(line->first);
            }};
  }

private:
  using Handle = caf::io::connection_handle;

  enum class Standing { stranger, admitted, refused };

  struct Line {
    std::string peer;
    Standing standing{};
    LineSecurity security;
    bool has_size = false;  ///< Of the parcel that is coming.
    int parcels_in_a_row = 0;
  };

  /// A handle is its socket's descriptor.
  static int socket_of(Handle handle) { return static_cast<int>(handle.id()); }

  void expect_bytes(Handle handle, std::size_t count) {
    configure_read(handle, caf::io::receive_policy::exactly(count));
  }

  void open(Handle handle, std::string peer, Standing standing) {
    lines_.insert_or_assign(handle, Line{std::move(peer), standing, LineSecurity(start_.keys)});
    watch_for_dead_peer(socket_of(handle));
    expect_bytes(handle, sizeof(ParcelSize));
    if (lines_.size() > most_connections) cut(handle);
  }

  void take_bytes(Handle handle, const Parcel& bytes) {
    const auto found = lines_.find(handle);
    if (found == lines_.end()) return;
    Line& line = found->second;
    line.has_size = !line.has_size;
    if (!line.has_size) {
      expect_bytes(handle, sizeof(ParcelSize));
      return line.security.cipher() != nullptr ? take_parcel(handle, line, view_of(bytes))
                                               : exchange_keys(handle, line, view_of(bytes));
    }
    ParcelSize size = 0;
    std::memcpy(&size, bytes.data(), sizeof size);
    const bool is_trusted =
        line.standing == Standing::admitted && line.security.cipher() != nullptr;
    const std::size_t most = is_trusted ? most_parcel_bytes : most_greeting_bytes;
    const bool is_welcome = size > 0 && size <= most && line.standing != Standing::refused &&
                            ++line.parcels_in_a_row <= most_parcels_in_a_row;
    is_welcome ? expect_bytes(handle, size) : cut(handle);
  }

  void exchange_keys(Handle handle, Line& line, std::string_view bytes) {
    const auto [reply, fault] = line.security.take(bytes);
    if (fault != LineSecurity::Fault::none)
      return cut(handle, fault == LineSecurity::Fault::other_secret);
    if (!reply.empty()) write_bytes(handle, reply);
    if (!start_.doorkeeper) write_parcel(handle, start_.greeting);
  }

  void take_parcel(Handle handle, Line& line, std::string_view sealed) {
    const std::optional<std::string> parcel = line.security.cipher()->open(sealed);
    // TCP will not send it again, so the connection cannot go on without it.
    if (!parcel) return cut(handle);
    if (line.standing == Standing::stranger) {
      const PeerAdmission admission = start_.doorkeeper(*parcel);
      line.standing = admission.is_granted ? Standing::admitted : Standing::refused;
      write_parcel(handle, view_of(admission.answer));
    }
    if (line.standing == Standing::admitted)
      send(owner_, PeerNews{line.peer, Parcel(parcel->begin(), parcel->end())});
  }

  void write_parcel(Handle handle, std::string_view parcel) {
    write_bytes(handle, lines_.at(handle).security.cipher()->seal(parcel));
  }

  void write_bytes(Handle handle, std::string_view parcel) {
    const auto size = static_cast<ParcelSize>(parcel.size());
    write(handle, sizeof size, &size);
    write(handle, size, parcel.data());
    flush(handle);
    lines_.at(handle).parcels_in_a_row = 0;
  }

  /// CAF's next read or write fails, and then it closes the socket.
  void cut(Handle handle, bool has_other_secret = false) {
    caf::io::network::shutdown_both(socket_of(handle));
    forget(handle, has_other_secret);
  }

  void forget(Handle handle, bool has_other_secret = false) {
    const auto line = lines_.extract(handle);
    if (line && line.mapped().standing == Standing::admitted) {
      send(owner_, PeerNews{line.mapped().peer, std::nullopt, has_other_secret});
    }
  }

  caf::actor owner_;
  BrokerStart start_;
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
  explicit System(BrokerStart start) {
    caf::actor_config on_io_thread(&actors.middleman().backend());
    broker = actors.spawn_class<ParcelBroker, caf::no_spawn_options>(
        on_io_thread, caf::actor_cast<caf::actor>(self), std::move(start));
  }

  caf::actor_system_config config;
  caf::actor_system actors{with_io_module(config)};
  caf::scoped_actor self{actors};
  caf::actor broker;
};

Switchboard::Switchboard(int socket, const KeyPair& keys, Doorkeeper doorkeeper)
    : system_(std::make_unique<System>(BrokerStart{socket, keys, std::move(doorkeeper)})) {}

Switchboard::Switchboard(int socket, const KeyPair& keys, std::string peer, std::string greeting)
    : system_(std::make_unique<System>(
          BrokerStart{socket, keys, nullptr, std::move(peer), std::move(greeting)})) {}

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
