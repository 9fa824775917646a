#include "actors/io/network/connection.hpp"

#include <utility>

#include <fmt/core.h>

#include "actors/io/network/discovery.hpp"
#include "actors/storage/format.hpp"
#include "messages/system/user_folders.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::network {

Connection::Connection(ConnectOptions options)
    : options_(std::move(options)),
      endpoint_(Endpoint::named(options_.address, default_port)),
      identity_(system::users_data_folder()),
      connector_(identity_.client_keys(), plain_text(options_.password, most_password_letters),
                 [this](const bus::PublicKey& key) { check_server(key); }) {}

bool Connection::is_open() const {
  if (failure_) std::rethrow_exception(failure_);
  return !close_reason_;
}

void Connection::poll() try {
  incoming_ = {};
  if (failure_ || close_reason_) return;
  for (const Link::Event& event : link_.poll()) {
    if (!close_reason_) take(event);
  }
  if (!is_connected_) await_server();
  link_.flush();
} catch (const BadInput&) {
  failure_ = std::current_exception();
}

void Connection::start(bus::Outbox& out) {
  has_sent_quit_ = false;
  out.wake_after({});
}

void Connection::wake(bus::Outbox& out) {
  constexpr std::chrono::milliseconds between_polls(2);
  poll();
  if (!incoming_.all.empty()) out.send(the_app, ReceivePackets{attach(std::move(incoming_))});
  const bool has_game_ended = failure_ || close_reason_ || new_game_;
  if (has_game_ended && !std::exchange(has_sent_quit_, true)) out.send(the_app, Quit{});
  out.wake_after(between_polls);
}

void Connection::handle(const SendPackets& command, bus::Outbox& /*out*/) {
  for (const auto& [packet, reliability] : command.packets->all)
    link_.send(server_, packet, reliability);
  link_.flush();
}

void Connection::check_server(const bus::PublicKey& key) const {
  if (!options_.server_key) {
    // By the name that was typed, so that a false answer from DNS is caught too.
    const std::string host = options_.address.substr(0, options_.address.find(':'));
    return identity_.check_server(fmt::format("{}:{}", host, endpoint_.port), key);
  }
  if (key != *options_.server_key) throw BadInput(options_.address, "another server answers there");
}

void Connection::await_server() {
  constexpr std::chrono::milliseconds repeat_time(250);
  constexpr std::chrono::seconds doubt_time(2);
  constexpr std::chrono::seconds answer_time(8);
  const bus::WallTime now = bus::WallTime::clock::now();
  if (!first_asked_at_) first_asked_at_ = now;
  const bus::WallTime::duration waited = now - *first_asked_at_;
  if (waited > answer_time) {
    throw BadInput(options_.address,
                   has_answered_ ? "the server has stopped answering" : "no server answers there");
  }
  if (now < ask_again_at_ || connector_.verdict()) return;
  ask_again_at_ = now + repeat_time;
  link_.send_handshake(endpoint_, connector_.request());
  // A server of another version may have another handshake, but its advert is the same.
  if (!has_answered_ && waited > doubt_time) link_.ask_for_adverts(endpoint_);
}

void Connection::take_handshake(const Link::Event& event) {
  if (event.from != endpoint_ || connector_.verdict()) return;
  if (event.type == Link::Event::Type::advert_came) {
    const std::optional<Advert> advert = advert_in(event.packet);
    if (has_answered_ || !advert || advert->version == storage::build_id()) return;
    throw BadInput(options_.address,
                   "turned away: " + version_mismatch(advert->version, storage::build_id()));
  }
  if (connector_.receive(event.packet)) {
    has_answered_ = true;
    link_.send_handshake(endpoint_, connector_.request());
  }
  const std::optional<JoinVerdict> verdict = connector_.verdict();
  if (!verdict) return;
  if (verdict != JoinVerdict::admitted)
    throw BadInput(options_.address, fmt::format("turned away: {}", reason_for(*verdict)));
  link_.sessions().open(
      endpoint_, {connector_.take_cipher(), connector_.server_key(), NetworkTime::clock::now()});
  server_ = link_.connect(endpoint_);
}

void Connection::take(const Link::Event& event) {
  using Type = Link::Event::Type;
  if (event.type == Type::handshake || event.type == Type::advert_came) {
    take_handshake(event);
  } else if (event.type == Type::connected) {
    is_connected_ = true;
    const Hello hello{std::string(storage::build_id()),
                      plain_text(options_.name, most_name_letters), options_.team,
                      identity_.claim_instance(event.key)};
    link_.send(server_, pack(hello), Transport::Reliability::reliable);
  } else if (event.type == Type::received) {
    take(unpack_for_client(event.packet));
  } else if (event.type == Type::hung_up || event.type == Type::broke) {
    throw BadInput(options_.address, "the connection to the server is lost");
  }
}

void Connection::take(ToClient packet) {
  if (const auto* notice = std::get_if<DisconnectNotice>(&packet)) {
    const std::string reason = plain_text(notice->reason, 2 * most_chat_letters);
    if (notice->is_refusal) throw BadInput(options_.address, "turned away: " + reason);
    close_reason_ = reason;
  } else if (auto* welcome = std::get_if<Welcome>(&packet)) {
    new_game_ = std::move(*welcome);
  } else if (auto* frame = std::get_if<WorldFrame>(&packet)) {
    incoming_.all.emplace_back(std::move(*frame));
  } else if (auto* events = std::get_if<ReliableEvents>(&packet)) {
    incoming_.all.emplace_back(std::move(*events));
  }
}

}  // namespace zombs::network
