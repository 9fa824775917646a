#pragma once

// The kinds of flag that commands have. Each keeps a reference to its target.

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "assets/loaders/image.hpp"
#include "messages/codec/value.hpp"
#include "messages/text/bad_input.hpp"
#include "messages/values/values.hpp"

namespace zombs::cli {

inline constexpr std::int64_t largest_number = std::numeric_limits<std::int64_t>::max();
inline constexpr std::int64_t largest_tick = std::numeric_limits<Ticks>::max() / 2;

/// Decimal digits only: CLI11's own reading takes 010 for eight, and lets -1 wrap round.
std::int64_t whole_number(std::string_view flag, std::string_view text, std::int64_t least,
                          std::int64_t most);

CLI::Option* add_switch(CLI::App& command, const std::string& flag, bool& target,
                        const std::string& help);

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& kind,
                      const std::string& help, const std::function<void(const std::string&)>& set);

template <class Target>
CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& kind,
                      Target& target, const std::string& help) {
  return add_text(command, name, kind, help, [&target](const std::string& text) { target = text; });
}

/// One that may be given many times.
template <class Item>
CLI::Option* add_texts(CLI::App& command, const std::string& name, const std::string& kind,
                       std::vector<Item>& target, const std::string& help) {
  const auto set = [&target](const auto& texts) {
    target.insert(target.end(), texts.begin(), texts.end());
  };
  return command.add_option_function<std::vector<std::string>>(name, set, help)
      ->type_name(kind)
      ->allow_extra_args(!name.starts_with('-'));
}

template <class Target>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Target& target,
                        std::int64_t least, std::int64_t most, const std::string& help) {
  return add_text(command, flag, "N", help, [=, &target](const std::string& text) {
    target = whole_number(flag, text, least, most);
  });
}

template <class Enum, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Target& target,
                        const std::string& help) {
  const std::string choices = fmt::format("{{{}}}", fmt::join(names_of(Enum{}), ","));
  return add_text(command, flag, choices, help, [flag, &target](const std::string& name) {
    target = static_cast<Enum>(Value::of_text(name, flag).as_one_of(names_of(Enum{})));
  });
}

template <class Options>
CLI::Option* add_size(CLI::App& command, Options& window) {
  return add_text(command, "--size", "WxH", "Of the window, in pixels (1280x720)",
                  [&window](const std::string& size) {
                    constexpr int least_side = 16;
                    const std::size_t cross = size.find_first_of("xX");
                    if (cross == std::string::npos)
                      throw BadInput("--size", "'" + size + "' is not like 1280x720");
                    window.width = whole_number("--size", size.substr(0, cross), least_side,
                                                assets::max_image_side);
                    window.height = whole_number("--size", size.substr(cross + 1), least_side,
                                                 assets::max_image_side);
                  });
}

}  // namespace zombs::cli
