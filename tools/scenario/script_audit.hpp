#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/envelope.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::scenario {

/// The place of a send or a fault in a scenario's file.
struct ScriptEntry {
  std::string_view list;  ///< "send" or "fault".
  std::size_t index = 0;
  Shared<std::string> source;
  SourceLocation place;
};

/// A send that reached nobody, or a fault that caught nothing.
struct WastedEntry {
  ScriptEntry entry;
  std::string cause;
};

/// Watches a run for sends and faults that have no effect, since they make a test prove less than
/// it seems to.
class ScriptAudit {
public:
  /// `entries` are in the order in which they enter the log.
  explicit ScriptAudit(std::span<const ScriptEntry> entries) : entries_(entries) {}

  /// `is_expected` says that an expectation matched the message. A send whose `DeadLetter` is
  /// expected does not count as wasted.
  void observe(const Envelope& message, bool is_expected);

  /// The entries that have had no effect so far, in order. These include faults that have not
  /// begun.
  std::vector<WastedEntry> wasted() const;

private:
  struct Fault {
    Tamper tamper;
    std::size_t entry = 0;
    std::uint32_t caught = 0;
  };

  /// Does nothing if the script did not send the message with that id.
  void note_undelivered(MessageId id, std::string cause);
  void note_catch(const std::string& type, Address from, Address to, Ticks tick);

  std::span<const ScriptEntry> entries_;
  std::map<MessageId, std::size_t> sent_;  ///< Each entry that has entered the log, by its id.
  std::vector<Fault> faults_;
  std::map<std::size_t, std::string> undelivered_;  ///< By entry, with the cause.
};

}  // namespace zombs::scenario
