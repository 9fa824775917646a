#include <fmt/format.h>

#include "messages/codec/json.hpp"
#include "messages/reference.hpp"
#include "tools/cli/commands/log_commands.hpp"

namespace zombs::cli {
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

void print_manual_page(const std::vector<ReferenceEntry>& entries) {
  fmt::print(
      "# Messages\n\n"
      "`zombs messages --markdown` writes this page from the declarations in `messages/types/`. "
      "An\n"
      "event goes to a topic, and any other message to an actor of a kind that accepts it. Fields "
      "in\n"
      "*italics* may be left out.\n\n"
      "| type | goes to | meaning | fields |\n|---|---|---|---|\n");
  for (const ReferenceEntry& entry : entries) {
    std::vector<std::string> fields;
    for (const FieldInfo& field : entry.fields) {
      std::string type = field.type;
      for (std::size_t bar = 0; (bar = type.find(" | ", bar)) != std::string::npos;)
        type.replace(bar, 3, " / ");
      fields.push_back(
          fmt::format("{0}`{1}`{0}: {2}", field.required ? "" : "*", field.name, type));
    }
    const std::string receivers = entry.topic ? Address(*entry.topic).text()
                                              : fmt::to_string(fmt::join(entry.accepted_by, ", "));
    fmt::print("| `{}` | {} | {} | {} |\n", entry.name, receivers, entry.summary,
               fmt::join(fields, "<br>"));
  }
}

}  // namespace

ExitStatus run(const MessagesOptions& options, const Invocation& invocation) {
  std::vector<ReferenceEntry> entries;
  for (const MessageInfo& info : message_reference()) entries.push_back(entry_for(info));
  if (invocation.json) {
    fmt::print("{}\n", to_json(entries));
  } else if (options.markdown) {
    print_manual_page(entries);
  } else {
    for (const ReferenceEntry& entry : entries) print_entry(entry);
  }
  return ExitStatus::success;
}

}  // namespace zombs::cli
