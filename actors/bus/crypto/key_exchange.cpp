#include "actors/bus/crypto/key_exchange.hpp"

#include <sodium.h>

namespace zombs::bus {
namespace {

static_assert(KeyBytes::size == crypto_kx_SESSIONKEYBYTES);

constexpr std::size_t sealed_key_bytes = KeyBytes::size + tag_bytes;

/// Each part has a key of its own, which is derived from its name and encrypts only once.
namespace exchange_part {
constexpr std::string_view start = "zombs key exchange 1";
constexpr std::string_view server_key = "server's key";
constexpr std::string_view has_password = "has password";
constexpr std::string_view client_key = "client's key";
constexpr std::string_view password_proof = "password proof";
constexpr std::string_view to_server = "to server";
constexpr std::string_view to_client = "to client";
}  // namespace exchange_part

// These add one agreement to those in `agreed`. They return none for a key that is not valid.

std::optional<Secret> agree_as_client(const Secret& agreed, const KeyPair& own,
                                      const PublicKey& server) {
  Secret to_client;
  Secret to_server;
  if (crypto_kx_client_session_keys(to_client.bytes.data(), to_server.bytes.data(),
                                    own.public_key.bytes.data(), own.secret_key.bytes.data(),
                                    server.bytes.data()) != 0) {
    return std::nullopt;
  }
  return agreed.derive(to_server.view());
}

std::optional<Secret> agree_as_server(const Secret& agreed, const KeyPair& own,
                                      const PublicKey& client) {
  Secret to_server;
  Secret to_client;
  if (crypto_kx_server_session_keys(to_server.bytes.data(), to_client.bytes.data(),
                                    own.public_key.bytes.data(), own.secret_key.bytes.data(),
                                    client.bytes.data()) != 0) {
    return std::nullopt;
  }
  return agreed.derive(to_server.view());
}

std::string sealed_part(const Secret& agreed, std::string_view part, std::string_view plain) {
  return encrypted(agreed.derive(part), 0, plain);
}

std::optional<std::string> opened_part(const Secret& agreed, std::string_view part,
                                       std::string_view sealed) {
  return decrypted(agreed.derive(part), 0, sealed);
}

bool open_key(KeyBytes& key, const Secret& agreed, std::string_view part, std::string_view sealed) {
  return key.read(opened_part(agreed, part, sealed).value_or(""));
}

}  // namespace

std::optional<ClientExchange::ServerIdentity> ClientExchange::take_answer(std::string_view answer) {
  if (answer.size() != answer_bytes) return std::nullopt;
  PublicKey ephemeral;
  ephemeral.read(answer.substr(0, KeyBytes::size));
  answer.remove_prefix(KeyBytes::size);
  const std::optional<Secret> first =
      agree_as_client(Secret().derive(exchange_part::start), ephemeral_, ephemeral);
  PublicKey key;
  if (!first ||
      !open_key(key, *first, exchange_part::server_key, answer.substr(0, sealed_key_bytes)))
    return std::nullopt;
  const std::optional<Secret> second = agree_as_client(*first, ephemeral_, key);
  if (!second) return std::nullopt;
  const std::optional<std::string> has_password =
      opened_part(*second, exchange_part::has_password, answer.substr(sealed_key_bytes));
  if (!has_password) return std::nullopt;
  server_ephemeral_ = ephemeral;
  agreed_ = *second;
  return server_ = {key, *has_password == "y"};
}

std::string ClientExchange::prove(std::string_view password) {
  const std::string key = sealed_part(agreed_, exchange_part::client_key, own_.public_key.view());
  // The server's ephemeral key has been found valid already.
  agreed_ = agree_as_client(agreed_, own_, server_ephemeral_).value();
  const Secret proof = server_.has_password && !password.empty()
                           ? Secret::of_password(password, server_.key).derive(agreed_.view())
                           : Secret();
  return key + sealed_part(agreed_, exchange_part::password_proof, proof.view());
}

Cipher ClientExchange::cipher() const {
  return {agreed_.derive(exchange_part::to_server), agreed_.derive(exchange_part::to_client)};
}

ServerCredentials::ServerCredentials(const KeyPair& own, std::string_view password) : keys(own) {
  if (!password.empty()) password_key = Secret::of_password(password, own.public_key);
}

std::optional<ServerExchange> ServerExchange::of_offer(std::string_view offer,
                                                       const ServerCredentials& credentials) {
  PublicKey client;
  if (!client.read(offer)) return std::nullopt;
  ServerExchange exchange;
  const std::optional<Secret> first =
      agree_as_server(Secret().derive(exchange_part::start), exchange.ephemeral_, client);
  if (!first) return std::nullopt;
  exchange.agreed_ = agree_as_server(*first, credentials.keys, client).value();
  exchange.password_key_ = credentials.password_key;
  exchange.answer_ =
      std::string(exchange.ephemeral_.public_key.view()) +
      sealed_part(*first, exchange_part::server_key, credentials.keys.public_key.view()) +
      sealed_part(exchange.agreed_, exchange_part::has_password,
                  credentials.password_key ? "y" : "n");
  return exchange;
}

std::optional<ServerExchange::ClientIdentity> ServerExchange::take_proof(std::string_view proof) {
  PublicKey key;
  if (is_over_ || proof.size() != proof_bytes ||
      !open_key(key, agreed_, exchange_part::client_key, proof.substr(0, sealed_key_bytes)))
    return std::nullopt;
  const std::optional<Secret> agreed = agree_as_server(agreed_, ephemeral_, key);
  Secret given;
  if (!agreed ||
      !open_key(given, *agreed, exchange_part::password_proof, proof.substr(sealed_key_bytes)))
    return std::nullopt;
  is_over_ = true;
  Password password = Password::accepted;
  if (password_key_ && given != password_key_->derive(agreed->view()))
    password = given == Secret() ? Password::missing : Password::wrong;
  return ClientIdentity{
      key, password,
      Cipher(agreed->derive(exchange_part::to_client), agreed->derive(exchange_part::to_server))};
}

}  // namespace zombs::bus
