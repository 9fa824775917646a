#include "tools/scenario/test_result.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "messages/text/bad_input.hpp"
#include "tools/trace/difference.hpp"
#include "tools/trace/printers.hpp"

namespace zombs::scenario {

void Failure::add_nearby(std::string_view label, const Envelope& message, const KindNames& names) {
  nearby.push_back(fmt::format(
      "{}: {}", label, trace::line_for_people(storage::as_recorded({&message, 1}, names)[0])));
}

std::string TestResult::report() const {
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

std::string junit_report(std::span<const TestResult> results) {
  pugi::xml_document xml;
  pugi::xml_node declaration = xml.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node suite = xml.append_child("testsuite");
  suite.append_attribute("name") = "zombs";
  suite.append_attribute("tests") = results.size();
  suite.append_attribute("failures") = std::ranges::count_if(results, &TestResult::has_failed);
  suite.append_attribute("errors") =
      std::ranges::count_if(results, [](const TestResult& each) { return each.error.has_value(); });
  // XML cannot hold a control character or a stray byte, even as a reference. Errors and reports
  // are printable already.
  for (const TestResult& result : results) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("name") = printable(result.name).c_str();
    test.append_attribute("classname") = printable(result.file).c_str();
    test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
    if (result.passed) continue;
    pugi::xml_node problem = test.append_child(result.error ? "error" : "failure");
    problem.append_attribute("message") =
        (result.error ? *result.error : result.failures.front()).c_str();
    problem.text() = result.error.value_or(result.report()).c_str();
  }
  std::ostringstream text;
  xml.save(text, "  ");
  return text.str();
}

}  // namespace zombs::scenario
