#include "tools/scenario/script_audit.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace zombs::scenario {

void ScriptAudit::observe(const Envelope& message, bool is_expected) {
  if (message.from == Address(Kind::script)) {
    if (const auto* tamper = message.body.as<Tamper>()) faults_.push_back({*tamper, sent_.size()});
    sent_.emplace(message.id, sent_.size());
  } else if (const auto* dropped = message.body.as<Dropped>()) {
    note_catch(dropped->type, dropped->from, dropped->to, message.tick);
  } else if (const auto* delayed = message.body.as<Delayed>()) {
    note_catch(delayed->type, delayed->from, delayed->to, message.tick);
  } else if (const auto* letter = message.body.as<DeadLetter>();
             letter != nullptr && !is_expected) {
    note_undelivered(message.cause,
                     fmt::format("this {} reached nobody, since there is no {} in tick {}; if that "
                                 "is meant, expect its DeadLetter",
                                 letter->type, letter->to.text(), message.tick));
  } else if (const auto* refused = message.body.as<Refused>();
             refused != nullptr && message.from == the_director && !is_expected) {
    // The body of a message to the director may name a person or a player who is not there.
    note_undelivered(message.cause,
                     fmt::format("the director refused this in tick {}: {}; if that is meant, "
                                 "expect its Refused",
                                 message.tick, refused->reason));
  }
}

void ScriptAudit::note_undelivered(MessageId id, std::string cause) {
  if (const auto send = sent_.find(id); send != sent_.end())
    undelivered_[send->second] = std::move(cause);
}

/// As on the bus, the first fault that fits a message takes it.
void ScriptAudit::note_catch(const std::string& type, Address from, Address to, Ticks tick) {
  const auto catcher = std::ranges::find_if(faults_, [&](const Fault& fault) {
    const Tamper& tamper = fault.tamper;
    return tamper.type == type && tamper.count != fault.caught &&
           tamper.until.value_or(tick) >= tick && tamper.from.matches(from.text()) &&
           tamper.to.matches(to.text());
  });
  if (catcher != faults_.end()) ++catcher->caught;
}

std::vector<WastedEntry> ScriptAudit::wasted() const {
  std::map<std::size_t, std::string> causes = undelivered_;
  for (const Fault& fault : faults_) {
    if (fault.caught == 0)
      causes[fault.entry] = fmt::format("this fault caught no {}", fault.tamper.type);
  }
  for (std::size_t i = sent_.size(); i < entries_.size(); ++i) {
    if (entries_[i].list == "fault") causes[i] = "this fault never began";
  }
  std::vector<WastedEntry> all;
  all.reserve(causes.size());
  for (const auto& [entry, cause] : causes) all.push_back({entries_[entry], cause});
  return all;
}

}  // namespace zombs::scenario
