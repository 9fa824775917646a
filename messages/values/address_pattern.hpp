#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "messages/values/address.hpp"

namespace zombs {

/// An address, `zombie/*` for any of a kind, or `*` for any at all.
class AddressPattern {
public:
  AddressPattern() = default;

  static std::optional<AddressPattern> parse(std::string_view text);

  bool matches(std::string_view address) const;
  const std::string& text() const { return text_; }
  /// One address that it matches.
  std::string example() const;

  void write_to(Writer& out) const;
  void read_from(const Value& from);

private:
  explicit AddressPattern(std::string_view text) : text_(text) {}

  std::string text_ = "*";
};

}  // namespace zombs
