#pragma once

#include <cstdio>
#include <memory>
#include <span>
#include <string>

#include "actors/storage/recording.hpp"

namespace zombs::trace {

/// Writes messages to a stream in some format. No printer's memory grows with the number of
/// messages.
class Printer {
public:
  virtual ~Printer() = default;

  /// `messages` is not empty, and all of them are from one tick. A tick may take several calls.
  virtual void print(std::span<const storage::RecordedMessage> messages) = 0;
  virtual void finish() {}
};

/// Prints a line for each message, as JSON or as `line_for_people` formats it.
std::unique_ptr<Printer> line_printer(std::FILE* out, bool json);
/// Prints how many messages there were of each type, and from each kind of actor.
std::unique_ptr<Printer> statistics_printer(std::FILE* out, bool json);
/// The Trace Event format: a track for each actor, and an arrow from each cause to its effect.
std::unique_ptr<Printer> perfetto_printer(std::FILE* out);
std::unique_ptr<Printer> mermaid_printer(std::FILE* out);

std::string line_for_people(const storage::RecordedMessage& message);

}  // namespace zombs::trace
