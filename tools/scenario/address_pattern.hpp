#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "messages/address.hpp"

namespace zombs {

/// An address, `zombie/*` for any of a kind, or `*` for any at all.
class AddressPattern {
public:
  static constexpr std::string_view advice =
      "is not an address such as director, zombie/12 or zombie/*";

  AddressPattern() = default;

  static std::optional<AddressPattern> parse(std::string_view text) {
    AddressPattern pattern(text);
    const bool any_of_kind = text.ends_with("/*") && Address::parse(pattern.example());
    if (text != "*" && !any_of_kind && !Address::parse(text)) return std::nullopt;
    return pattern;
  }

  bool matches(std::string_view address) const {
    const std::string_view pattern = text_;
    if (!pattern.ends_with('*')) return address == pattern;
    return address.starts_with(pattern.substr(0, pattern.size() - 1));
  }

  const std::string& text() const { return text_; }

  /// One address that it matches.
  std::string example() const {
    if (text_ == "*") return "player/1";
    if (text_ == "topic/*") return "topic/ticks";
    return text_.ends_with('*') ? text_.substr(0, text_.size() - 1) + "1" : text_;
  }

private:
  explicit AddressPattern(std::string_view text) : text_(text) {}

  std::string text_ = "*";
};

}  // namespace zombs
