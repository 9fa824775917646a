#pragma once

// How a type declares itself to the codec. One declaration serves msgpack, JSON, TOML and the
// message reference. This header is cheap; the work is in write.hpp and read.hpp.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

/// Names every member of an aggregate, in order. Leaving one out fails to compile once the type is
/// written, so no state can go missing from a keyframe.
#define ZOMBS_FIELDS(...)                                         \
  static constexpr std::string_view field_list{" " #__VA_ARGS__}; \
  template <class Visitor>                                        \
  decltype(auto) visit_fields(Visitor&& visitor) {                \
    return visitor(__VA_ARGS__);                                  \
  }                                                               \
  template <class Visitor>                                        \
  decltype(auto) visit_fields(Visitor&& visitor) const {          \
    return visitor(__VA_ARGS__);                                  \
  }

/// Names the fields that keep their defaults when a file leaves them out. A reader insists on the
/// others.
#define ZOMBS_OPTIONAL(...) static constexpr std::string_view optional_list{" " #__VA_ARGS__};

/// Declares an enumeration that files spell by name.
#define ZOMBS_ENUM(Name, ...)                                                           \
  enum class Name : std::uint8_t { __VA_ARGS__ };                                       \
  inline std::span<const std::string_view> names_of(Name) {                             \
    static constexpr auto names = split_names<count_names(#__VA_ARGS__)>(#__VA_ARGS__); \
    return names;                                                                       \
  }

namespace zombs {

constexpr std::size_t count_names(std::string_view list) {
  std::size_t commas = 0;
  for (const char letter : list) commas += letter == ',' ? 1 : 0;
  return list == " " ? 0 : commas + 1;
}

template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names(std::string_view list) {
  std::array<std::string_view, Count> names{};
  for (std::string_view& name : names) {
    list.remove_prefix(list.find_first_not_of(", "));
    name = list.substr(0, list.find_first_of(", "));
    list.remove_prefix(name.size());
  }
  return names;
}

template <class T>
concept Record = requires { T::field_list; };

template <Record T>
inline constexpr auto field_names = split_names<count_names(T::field_list)>(T::field_list);

/// For each of `field_names`, whether a file must have it.
template <Record T>
inline constexpr auto required_flags = [] {
  std::array<bool, field_names<T>.size()> flags{};
  flags.fill(true);
  if constexpr (requires { T::optional_list; }) {
    for (const auto name : split_names<count_names(T::optional_list)>(T::optional_list)) {
      std::size_t field = 0;
      while (field_names<T>.at(field) != name) ++field;  // A misspelt name fails to compile here.
      flags.at(field) = false;
    }
  }
  return flags;
}();

template <class Enum>
  requires std::is_enum_v<Enum>
std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

/// Immutable data that actors share. Keyframes store it; logs leave it out.
template <class T>
using Shared = std::shared_ptr<const T>;

/// Data that a message hands to a service in this process, and that is never written down.
template <class T>
struct Attachment {
  Shared<T> content;

  const T& operator*() const { return *content; }
  const T* operator->() const { return content.get(); }

  void write_to(auto& out) const { out.nothing(); }
  void read_from(const auto& /*nothing*/) { content = nullptr; }
};

template <class T>
Attachment<T> attach(T content) {
  return {std::make_shared<const T>(std::move(content))};
}

/// A field that its owner can always rebuild from the rest of its state. It is never stored and
/// never copied: after a restart or a load it is empty.
template <class T>
class Cache {
public:
  Cache() = default;
  Cache(const Cache& /*other*/) {}
  Cache& operator=(const Cache& other) {
    if (this != &other) content_.reset();
    return *this;
  }

  explicit operator bool() const { return content_ != nullptr; }
  T& operator*() { return *content_; }
  T* operator->() { return content_.get(); }

  template <class... Arguments>
  T& emplace(Arguments&&... arguments) {
    content_ = std::make_unique<T>(std::forward<Arguments>(arguments)...);
    return *content_;
  }
  std::unique_ptr<T> take() { return std::move(content_); }

private:
  std::unique_ptr<T> content_;
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

}  // namespace zombs
