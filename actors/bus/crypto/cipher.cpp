#include "actors/bus/crypto/cipher.hpp"

#include <sodium.h>

namespace zombs::bus {
namespace {

static_assert(tag_bytes == crypto_aead_chacha20poly1305_ietf_ABYTES);
static_assert(KeyBytes::size == crypto_aead_chacha20poly1305_ietf_KEYBYTES);

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

constexpr std::size_t counter_bytes = Cipher::overhead_bytes - tag_bytes;

/// The number, lowest byte first, and then zeros.
Nonce nonce_of(std::uint32_t number) {
  Nonce nonce{};
  for (std::size_t i = 0; i < counter_bytes; ++i) nonce[i] = number >> (8 * i) & 0xffU;
  return nonce;
}

void append_encrypted(std::string& out, const Secret& key, const Nonce& nonce,
                      std::string_view plain) {
  const std::size_t start = out.size();
  out.resize(start + plain.size() + tag_bytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(reinterpret_cast<unsigned char*>(&out[start]), nullptr,
                                            unsigned_bytes(plain), plain.size(), nullptr, 0,
                                            nullptr, nonce.data(), key.bytes.data());
}

}  // namespace

std::string encrypted(const Secret& key, std::uint32_t number, std::string_view plain) {
  std::string sealed;
  append_encrypted(sealed, key, nonce_of(number), plain);
  return sealed;
}

std::optional<std::string> decrypted(const Secret& key, std::uint32_t number,
                                     std::string_view sealed) {
  if (sealed.size() < tag_bytes) return std::nullopt;
  std::string plain(sealed.size() - tag_bytes, '\0');
  if (crypto_aead_chacha20poly1305_ietf_decrypt(
          reinterpret_cast<unsigned char*>(plain.data()), nullptr, nullptr, unsigned_bytes(sealed),
          sealed.size(), nullptr, 0, nonce_of(number).data(), key.bytes.data()) != 0) {
    return std::nullopt;
  }
  return plain;
}

std::string Cipher::seal(std::string_view plain) {
  if (sent_ == UINT32_MAX) return {};
  const Nonce nonce = nonce_of(sent_++);
  std::string sealed(nonce.begin(), nonce.begin() + counter_bytes);
  append_encrypted(sealed, sending_, nonce, plain);
  return sealed;
}

std::optional<std::string> Cipher::open(std::string_view sealed) {
  if (sealed.size() < overhead_bytes) return std::nullopt;
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < counter_bytes; ++i)
    number |= std::uint32_t{unsigned_bytes(sealed)[i]} << (8 * i);
  if (number <= newest_ && (newest_ - number >= window || opened_[newest_ - number]))
    return std::nullopt;
  std::optional<std::string> plain = decrypted(receiving_, number, sealed.substr(counter_bytes));
  // The window moves only for a genuine message, or a forged number could shut out all others.
  if (!plain) return std::nullopt;
  if (number > newest_) {
    opened_ <<= number - newest_;
    newest_ = number;
  }
  opened_.set(newest_ - number);
  return plain;
}

}  // namespace zombs::bus
