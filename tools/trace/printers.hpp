#pragma once

#include <cstdio>
#include <memory>
#include <span>
#include <string>

#include "actors/io/recorder/recording.hpp"

namespace zombs {

/// Puts messages on a stream in some form. None takes more memory for more of them.
class Printer {
public:
  virtual ~Printer() = default;

  /// Some or all of one tick's, and at least one.
  virtual void print(std::span<const RecordedMessage> messages) = 0;
  virtual void finish() {}
};

/// A line each: JSON, or as `line_for_people` has it.
std::unique_ptr<Printer> line_printer(std::FILE* out, bool json);
/// How many there were of each type, and from each kind of actor.
std::unique_ptr<Printer> statistics_printer(std::FILE* out, bool json);
/// The Trace Event format: a track for each actor, and an arrow from each cause to its effect.
std::unique_ptr<Printer> perfetto_printer(std::FILE* out);
std::unique_ptr<Printer> mermaid_printer(std::FILE* out);

std::string line_for_people(const RecordedMessage& message);

}  // namespace zombs
