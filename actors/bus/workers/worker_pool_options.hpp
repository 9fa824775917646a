#pragma once

#include <cstdint>
#include <string>

namespace zombs {

struct WorkerPoolOptions {
  static constexpr std::uint32_t max_count = 64;

  std::uint32_t count = 0;
  std::string bind = "127.0.0.1";
  std::uint16_t port = 0;           ///< 0 for any that is free.
  std::uint32_t timeout_ms = 2000;  ///< A worker that takes longer over a round is given up.
  std::string secret;               ///< If there is one, only workers that have it are admitted.
};

}  // namespace zombs
