#include "tools/scenario/verdict.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "messages/bad_input.hpp"
#include "tools/replay/difference.hpp"
#include "tools/trace/printers.hpp"

namespace zombs {
namespace {

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

}  // namespace

void Failure::add_nearby(std::string_view label, const Envelope& message) {
  nearby.push_back(fmt::format("{}: {}", label, line_for_people(as_recorded({&message, 1})[0])));
}

std::string Verdict::report() const {
  std::string text;
  if (runs > 1 && !passed) {
    text += fmt::format("  {} of {} seeds fail: {}\n", failed_seeds.size(), runs,
                        fmt::join(failed_seeds, ", "));
  }
  for (std::size_t i = 0; i < failures.size(); ++i) {
    text += fmt::format("  {}\n", failures[i]);
    for (const std::string& message : nearby[i]) text += fmt::format("    {}\n", message);
  }
  if (command) text += fmt::format("  again: {}\n", printable(*command));
  if (recording)
    text += fmt::format("  watch: zombs replay {}\n", printable(quoted_for_shell(*recording)));
  return text;
}

std::string quoted_for_shell(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
  if (word.find_first_not_of(plain) == std::string_view::npos) return std::string(word);
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

std::string junit_report(std::span<const Verdict> verdicts) {
  const auto failed = std::count_if(verdicts.begin(), verdicts.end(),
                                    [](const Verdict& verdict) { return !verdict.passed; });
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuite name=\"zombs\" tests=\"{}\" failures=\"{}\">\n",
      verdicts.size(), failed);
  for (const Verdict& verdict : verdicts) {
    xml += fmt::format("  <testcase name=\"{}\" classname=\"{}\" time=\"{:.3f}\">",
                       xml_escaped(printable(verdict.name)), xml_escaped(printable(verdict.file)),
                       verdict.seconds);
    if (!verdict.passed) {
      xml += fmt::format("<failure message=\"{}\">", xml_escaped(verdict.failures.front()));
      xml += xml_escaped(verdict.report()) + "</failure>";
    }
    xml += "</testcase>\n";
  }
  return xml + "</testsuite>\n";
}

}  // namespace zombs
