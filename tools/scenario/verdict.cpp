#include "tools/scenario/verdict.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "messages/bad_input.hpp"

namespace zombs {
namespace {

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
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

std::string junit_report(std::span<const Verdict> verdicts) {
  const auto failed = std::count_if(verdicts.begin(), verdicts.end(),
                                    [](const Verdict& verdict) { return !verdict.passed; });
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuite name=\"zombs\" tests=\"{}\" failures=\"{}\">\n",
      verdicts.size(), failed);
  for (const Verdict& verdict : verdicts) {
    xml += fmt::format("  <testcase name=\"{}\" classname=\"{}\">", xml_escaped(verdict.name),
                       xml_escaped(verdict.file));
    if (!verdict.passed) {
      xml += fmt::format("<failure message=\"{}\">", xml_escaped(verdict.failures.front()));
      for (const std::string& failure : verdict.failures) xml += xml_escaped(failure) + "\n";
      xml += "</failure>";
    }
    xml += "</testcase>\n";
  }
  return xml + "</testsuite>\n";
}

}  // namespace zombs
