// The handshake and the cipher, in logical time.

#include <doctest/doctest.h>

#include "actors/io/network/acceptor.hpp"
#include "actors/io/network/connector.hpp"

namespace zombs::testing {

using namespace bus;
using namespace network;

namespace {

constexpr Endpoint home_address{1, 1000};

struct Handshakes {
  KeyPair server_keys = KeyPair::random();
  KeyPair user_keys = KeyPair::random();
  Sessions sessions;
  NetworkTime now;
  Acceptor acceptor;
  std::vector<PublicKey> checked;

  explicit Handshakes(std::string_view password = "")
      : acceptor({server_keys, password}, sessions, now) {}

  Connector connector(const std::string& password = "") {
    return {user_keys, password, [this](const PublicKey& key) { checked.push_back(key); }};
  }

  void round_trips(int count, Connector& client, const Endpoint& from = home_address) {
    for (int i = 0; i < count; ++i) client.receive(acceptor.receive(from, client.request()));
  }

  std::optional<JoinVerdict> verdict_on(const Endpoint& from, const std::string& password = "") {
    Connector client = connector(password);
    round_trips(3, client, from);
    return client.verdict();
  }

  void wait(int seconds) { acceptor.advance(now += std::chrono::seconds(seconds)); }
};

std::string with_bit_flipped(std::string bytes, std::size_t byte) {
  bytes.at(byte) = static_cast<char>(bytes.at(byte) ^ 1 << byte % 8);
  return bytes;
}

}  // namespace

TEST_CASE("a cipher opens each message once, in any order within its window") {
  const Secret up = Secret::random();
  const Secret down = Secret::random();
  Cipher sender(up, down);
  Cipher receiver(down, up);
  std::vector<std::string> sealed(Cipher::window + 3);
  for (std::string& each : sealed) each = sender.seal("same");
  CHECK(sealed[0].substr(4).compare(sealed[1].substr(4)) != 0);
  CHECK_FALSE(sender.open(sealed[0]));  // Sent back to where it came from.
  for (const std::size_t i : {std::size_t{1}, std::size_t{0}, Cipher::window + 2, std::size_t{3}}) {
    CHECK(receiver.open(sealed[i]).value_or("").compare("same") == 0);
    CHECK_FALSE(receiver.open(sealed[i]));
  }
  CHECK_FALSE(receiver.open(sealed[1]));
  CHECK_FALSE(receiver.open(sealed[2]));
}

TEST_CASE("a message that is altered or cut short is dropped, and the genuine one still opens") {
  const Secret key = Secret::random();
  Cipher receiver(Secret::random(), key);
  const std::string sealed = Cipher(key, Secret::random()).seal("a line of chat");
  for (std::size_t i = 0; i < sealed.size(); ++i) {
    CHECK_FALSE(receiver.open(with_bit_flipped(sealed, i)));
    CHECK_FALSE(receiver.open(sealed.substr(0, i)));
  }
  CHECK(receiver.open(sealed));
}

TEST_CASE("a handshake proves both keys, shows neither, and never replies with more than it got") {
  Handshakes net;
  Connector client = net.connector();
  std::string wire;
  for (int i = 0; i < 3; ++i) {
    const std::string reply = net.acceptor.receive(home_address, client.request());
    CHECK(reply.size() <= client.request().size());
    // The first reply is lost.
    CHECK(net.acceptor.receive(home_address, client.request()).compare(reply) == 0);
    wire += client.request() + reply;
    client.receive(reply);
  }
  REQUIRE((client.verdict() == JoinVerdict::admitted));
  CHECK((net.checked == std::vector{net.server_keys.public_key}));
  CHECK((net.sessions.find(home_address)->peer_key == net.user_keys.public_key));
  CHECK(wire.find(net.user_keys.public_key.view()) == std::string::npos);
  CHECK(wire.find(net.server_keys.public_key.view()) == std::string::npos);
  const std::string sealed = datagram_of(DatagramKind::sealed, client.take_cipher().seal("hi"));
  CHECK_FALSE(net.sessions.unseal({2, 1000}, sealed));
  CHECK(net.sessions.unseal(home_address, sealed).value_or("").compare("hi") == 0);
}

TEST_CASE("a public key without its secret passes for neither a server nor a user") {
  KeyPair impostor = KeyPair::random();
  const KeyPair victim = KeyPair::random();
  impostor.public_key = victim.public_key;

  ClientExchange client(victim);
  CHECK_FALSE(client.take_answer(
      ServerExchange::of_offer(client.offer(), {impostor, ""}).value().answer()));

  ClientExchange false_client(impostor);
  ServerExchange server = ServerExchange::of_offer(false_client.offer(), {victim, ""}).value();
  REQUIRE(false_client.take_answer(server.answer()));
  CHECK_FALSE(server.take_proof(false_client.prove("")));
  CHECK_FALSE(ServerExchange::of_offer(std::string(offer_bytes, '\0'), {victim, ""}));
}

TEST_CASE("a handshake's datagram that is altered is dropped, and raises no alarm") {
  Handshakes net;
  Connector client = net.connector();
  net.round_trips(1, client);
  for (const DatagramKind next : {DatagramKind::answer, DatagramKind::verdict}) {
    const std::string request = client.request();
    for (std::size_t i = 0; i < request.size(); ++i)
      CHECK_FALSE(body_of(next, net.acceptor.receive(home_address, with_bit_flipped(request, i))));
    const std::string reply = net.acceptor.receive(home_address, request);
    for (std::size_t i = 0; i < reply.size(); ++i)
      CHECK_FALSE(client.receive(with_bit_flipped(reply, i)));
    CHECK_FALSE(client.verdict());
    client.receive(reply);
  }
  CHECK((client.verdict() == JoinVerdict::admitted));
  CHECK(net.checked.size() == 1);
}

TEST_CASE("a handshake that is replayed opens no session") {
  Handshakes net;
  Connector client = net.connector();
  std::vector<std::string> requests;
  for (int i = 0; i < 3; ++i) {
    requests.push_back(client.request());
    net.round_trips(1, client);
  }
  net.sessions.close(home_address);
  for (const int seconds : {0, 21}) {
    net.wait(seconds);
    for (const Endpoint& from : {home_address, Endpoint{2, 1000}}) {
      for (const std::string& request : requests) net.acceptor.receive(from, request);
      CHECK(net.sessions.find(from) == nullptr);
    }
  }
}

TEST_CASE("only the right password admits, and an address's wrong guesses are slowed down") {
  Handshakes net("sesame");
  CHECK((net.verdict_on({1, 1}) == JoinVerdict::needs_password));
  for (std::uint16_t port = 2; port < 7; ++port)
    CHECK((net.verdict_on({1, port}, "Sesame") == JoinVerdict::wrong_password));
  CHECK((net.verdict_on({1, 7}, "sesame") == JoinVerdict::too_many_guesses));
  for (std::uint16_t port = 1; port < 8; ++port) CHECK(net.sessions.find({1, port}) == nullptr);
  CHECK((net.verdict_on({2, 1}, "sesame") == JoinVerdict::admitted));
  net.wait(6);
  CHECK((net.verdict_on({1, 8}, "sesame") == JoinVerdict::admitted));
}

TEST_CASE("a server that is not trusted is sent nothing of the user or of the password") {
  Handshakes net;
  Connector client(net.user_keys, "sesame", [](const PublicKey&) { throw std::exception(); });
  CHECK_THROWS(net.round_trips(2, client));
  CHECK(body_of(DatagramKind::knock, client.request()));
}

TEST_CASE("neither forged addresses nor one busy host shut others out") {
  Handshakes net;
  const std::string knock = net.connector().request();
  for (std::uint32_t host = 10; host < 2000; ++host) net.acceptor.receive({host, 1}, knock);
  std::size_t admitted = 0;
  std::size_t ignored = 0;
  for (std::uint16_t port = 1; port < 300; ++port) {
    const std::optional<JoinVerdict> verdict = net.verdict_on({1, port});
    admitted += verdict == JoinVerdict::admitted ? 1 : 0;
    ignored += verdict ? 0 : 1;
  }
  CHECK(admitted == Sessions::most_of_one_host);
  CHECK(ignored > 200);
  CHECK((net.verdict_on({2, 1}) == JoinVerdict::admitted));
}

}  // namespace zombs::testing
