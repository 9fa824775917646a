#include "tools/commands/messages.hpp"

#include <fmt/format.h>

#include "messages/codec/json.hpp"
#include "messages/reference.hpp"

namespace zombs {
namespace {

struct ReferenceEntry {
  std::string_view name;
  std::string_view summary;
  std::optional<Topic> topic;
  std::vector<std::string_view> accepted_by;
  std::vector<FieldInfo> fields;
  ZOMBS_FIELDS(name, summary, topic, accepted_by, fields)
};

ReferenceEntry entry_for(const MessageInfo& info) {
  ReferenceEntry entry{info.name, info.summary, info.topic, {}, info.fields};
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    if (info.accepted_by[kind]) entry.accepted_by.push_back(name_of(static_cast<Kind>(kind)));
  }
  return entry;
}

void print_entry(const ReferenceEntry& entry) {
  if (entry.topic) {
    fmt::print("{}, on {}\n", entry.name, Address(*entry.topic).text());
  } else {
    fmt::print("{}, to {}\n", entry.name, fmt::join(entry.accepted_by, ", "));
  }
  fmt::print("  {}\n", entry.summary);
  for (const FieldInfo& field : entry.fields) {
    fmt::print("    {}{}: {}\n", field.name, field.required ? "" : " (optional)", field.type);
  }
  fmt::print("\n");
}

}  // namespace

ExitStatus run(const MessagesOptions& /*options*/, const Invocation& invocation) {
  std::vector<ReferenceEntry> entries;
  for (const MessageInfo& info : message_reference()) entries.push_back(entry_for(info));
  if (invocation.json) {
    fmt::print("{}\n", to_json(entries));
  } else {
    for (const ReferenceEntry& entry : entries) print_entry(entry);
  }
  return ExitStatus::success;
}

}  // namespace zombs
