#include "actors/app/connection.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "actors/io/network/finder.hpp"
#include "actors/io/recorder/format.hpp"
#include "levels/physics/queries.hpp"
#include "messages/codec/hash.hpp"
#include "messages/codec/plain_text.hpp"
#include "messages/system/user_folders.hpp"

namespace zombs {

Connection::Connection(JoinTerms terms, Runtime& runtime)
    : terms_(std::move(terms)),
      runtime_(runtime),
      endpoint_(Endpoint::named(terms_.address, default_port)),
      identity_(users_data_folder()),
      connector_(identity_.client_keys(), plain_text(terms_.password, most_password_letters),
                 [this](const PublicKey& key) { check_server(key); }) {
  pacer_.emplace([this] { return step(); }).set_paused(false);
}

Connection::~Connection() {
  pacer_.reset();
  link_.part();
}

std::string Connection::farewell() {
  const std::lock_guard lock(mutex_);
  return farewell_.value_or("");
}

std::optional<Welcome> Connection::welcome() {
  const std::lock_guard lock(mutex_);
  return welcome_;
}

Connection::Playing::Playing(Connection& connection, const Welcome& welcome, Audience* audience)
    : connection_(connection), game_(welcome.game) {
  const std::lock_guard lock(connection.mutex_);
  connection.client_.emplace(connection.link_, connection.server_, welcome);
  connection.audience_ = audience;
  connection.shown_ = nullptr;
  connection.controls_.clear();
  if (connection.ticks_ == 0) connection.received_before_play_ = connection.link_.bytes_received();
  if (!connection.terms_.autopilot) return;
  Setting setting = welcome.setting;
  setting.seed = hash_bytes(connection.terms_.name);
  connection.autopilot_.emplace(connection.runtime_, setting, connection.terms_.skill);
}

Connection::Playing::~Playing() {
  const std::lock_guard lock(connection_.mutex_);
  connection_.client_.reset();
  connection_.autopilot_.reset();
  connection_.audience_ = nullptr;
}

bool Connection::Playing::goes_on() {
  return connection_.is_open() && connection_.welcome().value().game == game_;
}

Stay Connection::stay() {
  const std::lock_guard lock(mutex_);
  if (!shown_) return {};
  const PersonStatus* person = find_person(*shown_, first_player);
  const auto a_second = [&](std::uint64_t bytes) { return bytes * ticks_per_second / ticks_; };
  return {ticks_,
          player_,
          shown_->outcome,
          PlayerId::from(swapped(shown_->contest.winner, player_)),
          scores_in(*shown_, player_),
          person != nullptr ? person->ping_ms : 0,
          hits_seen_,
          a_second(link_.bytes_received() - received_before_play_),
          a_second(link_.bytes_sent())};
}

bool Connection::step() {
  const std::lock_guard lock(mutex_);
  for (const Link::Happening& happening : link_.poll()) {
    if (!farewell_) take(happening);
  }
  if (!is_connected_) await_server();
  const bool goes_on = !farewell_ && (!client_ || play());
  link_.flush();
  return goes_on;
}

void Connection::check_server(const PublicKey& key) const {
  if (!terms_.server_key) {
    // By the name that was typed, so that a false answer from DNS is caught too.
    const std::string host = terms_.address.substr(0, terms_.address.find(':'));
    return identity_.check_server(fmt::format("{}:{}", host, endpoint_.port), key);
  }
  if (key != *terms_.server_key) throw BadInput(terms_.address, "another server answers there");
}

void Connection::await_server() {
  constexpr Ticks repeat_ticks = ticks_per_second / 4;
  constexpr Ticks doubt_ticks = 2 * ticks_per_second;
  constexpr Ticks answer_ticks = 8 * ticks_per_second;
  if (waited_ > answer_ticks) {
    throw BadInput(terms_.address,
                   has_answered_ ? "the server has stopped answering" : "no server answers there");
  }
  if (waited_++ % repeat_ticks != 0 || connector_.verdict()) return;
  link_.send_handshake(endpoint_, connector_.request());
  // A server of another version may have another handshake, but its advert is the same.
  if (!has_answered_ && waited_ > doubt_ticks) link_.ask_for_adverts(endpoint_);
}

void Connection::take_handshake(const Link::Happening& happening) {
  if (happening.from != endpoint_ || connector_.verdict()) return;
  if (happening.what == Link::Happening::What::advert_came) {
    const std::optional<Advert> advert = advert_in(happening.packet);
    if (has_answered_ || !advert || advert->version == build_id()) return;
    throw BadInput(terms_.address, "turned away: " + version_mismatch(advert->version, build_id()));
  }
  if (connector_.receive(happening.packet)) {
    has_answered_ = true;
    link_.send_handshake(endpoint_, connector_.request());
  }
  const std::optional<JoinVerdict> verdict = connector_.verdict();
  if (!verdict) return;
  if (verdict != JoinVerdict::admitted)
    throw BadInput(terms_.address, fmt::format("turned away: {}", reason_for(*verdict)));
  link_.sessions().open(
      endpoint_, {connector_.take_cipher(), connector_.server_key(), NetworkTime::clock::now()});
  server_ = link_.call(endpoint_);
}

void Connection::take(const Link::Happening& happening) {
  using What = Link::Happening::What;
  if (happening.what == What::handshake || happening.what == What::advert_came) {
    take_handshake(happening);
  } else if (happening.what == What::connected) {
    is_connected_ = true;
    const Hello hello{std::string(build_id()), plain_text(terms_.name, most_name_letters),
                      terms_.team, identity_.claim_instance(happening.key)};
    link_.send(server_, pack(hello), Outlet::Care::must_arrive);
  } else if (happening.what == What::received) {
    take(unpack_for_client(happening.packet));
  } else if (happening.what == What::hung_up || happening.what == What::broke) {
    throw BadInput(terms_.address, "the connection to the server is lost");
  }
}

void Connection::take(const ToClient& packet) {
  if (const auto* farewell = std::get_if<Farewell>(&packet)) {
    const std::string reason = plain_text(farewell->reason, 2 * most_chat_letters);
    if (farewell->is_refusal) throw BadInput(terms_.address, "turned away: " + reason);
    farewell_ = reason;
  } else if (const auto* welcome = std::get_if<Welcome>(&packet)) {
    welcome_ = *welcome;
  } else if (const auto* frame = std::get_if<WorldFrame>(&packet); frame != nullptr && client_) {
    client_->receive(*frame);
  } else if (const auto* tidings = std::get_if<Tidings>(&packet); tidings != nullptr && client_) {
    client_->receive(*tidings);
  }
}

bool Connection::play() {
  // Time for the other clients to see the scores with this one still among them.
  constexpr Ticks curtain_ticks = 2 * ticks_per_second;
  if (audience_ != nullptr) audience_->take_inputs(controls_);
  const std::optional<Glimpse> glimpse = client_->step(std::exchange(controls_, {}));
  if (!glimpse) return true;
  player_ = client_->player();
  if (!shown_) spdlog::info("playing as {}", player_.text());
  const bool has_ended = shown_ && ends_the_game(shown_->outcome, shown_->contest.mode);
  ticks_since_end_ = has_ended ? ticks_since_end_ + 1 : 0;
  if (ticks_since_end_ == 0) shown_ = glimpse->world;
  hits_seen_ = client_->tracers().own_hits();
  if (audience_ != nullptr) audience_->tell(glimpse->events, glimpse->world);
  if (autopilot_) controls_ = autopilot_->play(*glimpse);
  return ++ticks_ != terms_.ticks && !(autopilot_ && ticks_since_end_ >= curtain_ticks);
}

}  // namespace zombs
