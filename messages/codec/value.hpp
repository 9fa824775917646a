#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/writer.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs {

/// What every input format is parsed into. It remembers where it came from, for the sake of errors.
struct Value {
  enum class Shape : std::uint8_t { nothing, boolean, integer, real, text, list, table };

  Shape shape = Shape::nothing;
  std::int64_t integer = 0;  ///< A boolean is stored here too.
  double real = 0;
  std::string text;
  std::vector<Value> items;  ///< The items of a list or a table.
  std::string key;           ///< Its name in its table, or the name of its list.
  std::shared_ptr<const std::string> source;
  SourceLocation place;

  /// `origin` is what errors will call it, such as the flag that it was typed after.
  static Value of_text(std::string words, std::string_view origin = {});

  bool is_number() const { return shape == Shape::integer || shape == Shape::real; }
  const Value* find(std::string_view name) const;
  Value* find(std::string_view name);
  /// Adds an item to a table, or replaces the one of that name.
  Value& set(std::string_view name, Value item);
  void erase(std::string_view name);

  // These throw BadInput when the value is not what they ask for.
  const Value& at(std::string_view name) const;
  bool as_boolean() const;
  std::int64_t as_integer(std::int64_t least, std::int64_t most) const;
  float as_real() const;
  const std::string& as_text() const;
  std::size_t as_one_of(std::span<const std::string_view> names) const;
  const std::vector<Value>& as_list() const;
  const std::vector<Value>& as_list(std::size_t size) const;
  /// A table that has no keys but `names`, and at least the first `required` of those.
  const std::vector<Value>& as_table(std::span<const std::string_view> names,
                                     std::size_t required) const;
  /// The same, with a flag for each name that says whether it is required.
  const std::vector<Value>& as_table(std::span<const std::string_view> names,
                                     std::span<const bool> is_required) const;

  /// Throws BadInput with this value's file, place and key.
  [[noreturn]] void reject(std::string_view cause) const;

  void write_to(Writer& out) const;
  void read_from(const Value& other) { *this = other; }
};

/// The end of an error about an unknown name: the nearest known one, or else all of them.
std::string suggest(std::string_view unknown, std::span<const std::string_view> known);

}  // namespace zombs
