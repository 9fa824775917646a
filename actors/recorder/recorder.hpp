#pragma once

#include <filesystem>
#include <fstream>

#include "actors/bus/context.hpp"
#include "actors/bus/observer.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/summary.hpp"

namespace zombs {

/// Writes every message of a game. It writes whole ticks and flushes them, so that a game which is
/// killed leaves a recording that opens.
class Recorder final : public Observer {
public:
  /// Throws BadInput if the file cannot be written.
  Recorder(std::filesystem::path path, const Setting& setting);

  Interest interest() const override { return {.journal = Journal::everything}; }
  void observe(const News& news) override;

  /// Call it once the audience is gone. Throws BadInput if anything could not be written.
  void finish(const Summary& summary);

private:
  void write_tick(std::span<const Envelope> messages);
  void flush();
  void throw_if_failed() const;

  std::filesystem::path path_;
  std::ofstream file_;
  MsgpackWriter out_{Writer::Depth::shallow};
  std::string failure_;
};

}  // namespace zombs
