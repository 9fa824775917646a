#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tools/trace/printers.hpp"

namespace zombs::trace {
namespace {

class LinePrinter final : public Printer {
public:
  LinePrinter(std::FILE* out, bool json) : out_(out), json_(json) {}

  void print(std::span<const storage::RecordedMessage> messages) override {
    for (const storage::RecordedMessage& message : messages) {
      fmt::print(out_, "{}\n", json_ ? to_json(message) : line_for_people(message));
    }
  }

private:
  std::FILE* out_;
  bool json_;
};

}  // namespace

std::unique_ptr<Printer> line_printer(std::FILE* out, bool json) {
  return std::make_unique<LinePrinter>(out, json);
}

std::string line_for_people(const storage::RecordedMessage& message) {
  const std::string because = message.cause ? fmt::format("  because #{}", *message.cause) : "";
  return printable(fmt::format("#{} tick {}  {} -> {}  {} {}{}", message.id, message.tick,
                               message.from, message.to, message.type, to_json(message.body),
                               because));
}

}  // namespace zombs::trace
