#include <map>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tools/trace/printers.hpp"

namespace zombs::trace {
namespace {

/// Escapes as an entity each character that Mermaid could read as syntax or markup.
std::string mermaid_text(std::string_view text) {
  constexpr std::string_view special = "#;<>&%`$\\";
  std::string safe;
  for (const char letter : printable(text)) {
    const bool is_special = special.find(letter) != std::string_view::npos;
    safe += is_special ? fmt::format("#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return safe;
}

/// The fields that are one word or number. More would make the diagram too wide to read.
std::string plain_fields_of(const Value& body) {
  constexpr std::size_t longest_value = 24;
  std::string fields;
  for (const Value& field : body.items) {
    if (field.shape == Value::Shape::nothing || field.shape >= Value::Shape::list) continue;
    const std::string value = field.shape == Value::Shape::text ? field.text : to_json(field);
    if (value.size() <= longest_value) fields += fmt::format(" {}={}", field.key, value);
  }
  return fields;
}

class MermaidPrinter final : public Printer {
public:
  explicit MermaidPrinter(std::FILE* out) : out_(out) {}

  void print(std::span<const storage::RecordedMessage> messages) override {
    for (const storage::RecordedMessage& message : messages) {
      const std::size_t from = participant(message.from);
      // An event is drawn as a note on its sender, because a topic is not a participant.
      const bool is_event = message.to.starts_with("topic/");
      const std::string line = is_event ? fmt::format("Note over a{}", from)
                                        : fmt::format("a{}->>a{}", from, participant(message.to));
      fmt::print(out_, "  {}: {}\n", line,
                 mermaid_text(fmt::format("tick {}, {}{}", message.tick, message.type,
                                          plain_fields_of(message.body))));
    }
  }

  void finish() override {
    if (participants_.empty()) fmt::print(out_, "sequenceDiagram\n");
  }

private:
  /// Participants are numbered, because an actor's name may be one of Mermaid's keywords.
  std::size_t participant(const std::string& actor) {
    if (participants_.empty()) fmt::print(out_, "sequenceDiagram\n");
    const auto [entry, is_new] = participants_.try_emplace(actor, participants_.size() + 1);
    if (is_new) fmt::print(out_, "  participant a{} as {}\n", entry->second, mermaid_text(actor));
    return entry->second;
  }

  std::FILE* out_;
  std::map<std::string, std::size_t> participants_;
};

}  // namespace

std::unique_ptr<Printer> mermaid_printer(std::FILE* out) {
  return std::make_unique<MermaidPrinter>(out);
}

}  // namespace zombs::trace
