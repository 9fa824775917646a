#pragma once

#include <cstdint>
#include <string_view>

namespace zombs {

/// 64-bit FNV-1a: short enough to write again in any language that reads our files.
constexpr std::uint64_t hash_bytes(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace zombs
