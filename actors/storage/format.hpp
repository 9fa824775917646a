#pragma once

// A recording is a stream of msgpack objects: the signature, a header, one for each tick, and a
// summary. docs/developers/recordings.md is the reference.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/reference.hpp"

namespace zombs::storage {

inline constexpr std::string_view recording_magic = "ZOMBSLOG";

struct RecordedType {
  std::string name;
  std::vector<std::string> fields;
  ZOMBS_FIELDS(name, fields)
};

/// The types of this build.
std::vector<RecordedType> recorded_types();

/// A message as `trace` prints it. It has names for everything, so it outlives the build that
/// wrote it. `Fields` is `FieldsOf` for a live message and `Value` for a recorded one.
template <class Fields>
struct LogLine {
  MessageId id = 0;
  Ticks tick = 0;
  std::string from;
  std::string to;
  std::string type;
  std::optional<MessageId> cause;
  Fields body;
  ZOMBS_FIELDS(id, tick, from, to, type, cause, body)
};

inline LogLine<FieldsOf> log_line_of(const Envelope& envelope) {
  return {envelope.id,
          envelope.tick,
          envelope.from.text(),
          envelope.to.text(),
          std::string(info_of(envelope.body).name),
          envelope.cause == no_cause ? std::nullopt : std::optional(envelope.cause),
          FieldsOf{envelope.body}};
}

using RecordedMessage = LogLine<Value>;

/// The messages as a recording would give them back.
std::vector<RecordedMessage> as_recorded(std::span<const Envelope> log, const KindNames& names);

/// Whether a message is a request that the scripts' socket makes of the application, or the answer
/// to one. Logs leave these out, so that they do not depend on how a script stepped its game.
bool is_socket_traffic(const Envelope& message);

/// A hash of the sources of the simulation. Builds that share it play a recording alike.
std::string_view build_id();

/// Whether a stored game begins with a msgpack list of two, whose first is this eight-letter word.
inline bool has_magic_word(std::string_view bytes, std::string_view word) {
  return bytes.starts_with("\x92\xa8") && bytes.substr(2).starts_with(word);
}

/// Returns one Zstandard frame.
std::string compressed(std::string_view bytes);
/// Memory grows only with what comes out, up to 256 MiB. Throws BadInput.
std::string decompressed(std::string_view frame, const std::string& source);

}  // namespace zombs::storage
