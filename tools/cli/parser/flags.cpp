#include "tools/cli/parser/flags.hpp"

#include <fmt/core.h>

#include "messages/text/number.hpp"

namespace zombs::cli {

std::int64_t whole_number(std::string_view flag, std::string_view text, std::int64_t least,
                          std::int64_t most) {
  if (const std::optional<std::int64_t> number = parse_number(text, least, most)) return *number;
  throw BadInput(flag, fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

CLI::Option* add_switch(CLI::App& command, const std::string& flag, bool& target,
                        const std::string& help) {
  return command.add_flag_callback(flag, [&target] { target = true; }, help);
}

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& kind,
                      const std::string& help, const std::function<void(const std::string&)>& set) {
  return command.add_option_function(name, set, help)->type_name(kind);
}

}  // namespace zombs::cli
