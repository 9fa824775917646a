#include "actors/bus/crypto/keys.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

#include <sodium.h>

namespace zombs::bus {
namespace {

static_assert(KeyBytes::size == crypto_kx_PUBLICKEYBYTES);
static_assert(KeyBytes::size == crypto_kx_SECRETKEYBYTES);
static_assert(KeyBytes::size == crypto_kx_SEEDBYTES);
static_assert(KeyBytes::size >= crypto_pwhash_SALTBYTES);

/// It may be called any number of times, from any thread.
void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

}  // namespace

std::string KeyBytes::hex() const {
  std::array<char, 2 * size + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), size);
}

bool KeyBytes::read(std::string_view text) {
  if (text.size() != size) return false;
  std::copy_n(unsigned_bytes(text), size, bytes.begin());
  return true;
}

bool KeyBytes::read_hex(std::string_view text) {
  return text.size() == 2 * size && sodium_hex2bin(bytes.data(), size, text.data(), text.size(),
                                                   nullptr, nullptr, nullptr) == 0;
}

std::string PublicKey::fingerprint() const {
  constexpr std::size_t digits = 32;
  return Secret().derive(view()).hex().substr(0, digits);
}

Secret::~Secret() {
  sodium_memzero(bytes.data(), size);
}

Secret Secret::random() {
  start_sodium();
  Secret secret;
  randombytes_buf(secret.bytes.data(), size);
  return secret;
}

Secret Secret::of_password(std::string_view password, const PublicKey& server) {
  const Secret salt = Secret().derive("zombs password salt").derive(server.view());
  Secret secret;
  if (crypto_pwhash(secret.bytes.data(), size, password.data(), password.size(), salt.bytes.data(),
                    crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                    crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE,
                    crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return secret;
}

Secret Secret::derive(std::string_view input) const {
  start_sodium();
  Secret derived;
  crypto_generichash(derived.bytes.data(), size, unsigned_bytes(input), input.size(), bytes.data(),
                     size);
  return derived;
}

bool Secret::operator==(const Secret& other) const {
  return sodium_memcmp(bytes.data(), other.bytes.data(), size) == 0;
}

KeyPair KeyPair::of_seed(const Secret& seed) {
  start_sodium();
  KeyPair pair;
  crypto_kx_seed_keypair(pair.public_key.bytes.data(), pair.secret_key.bytes.data(),
                         seed.bytes.data());
  return pair;
}

}  // namespace zombs::bus
