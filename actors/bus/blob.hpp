#pragma once

// The blobs of bytes that go between a game and its workers. Both ends are one build, so nothing is
// named and plain data travels as its bytes. The rest follows its ZOMBS_FIELDS.

#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "messages/codec/msgpack.hpp"
#include "messages/envelope.hpp"

namespace zombs::bus {

using Blob = std::vector<char>;

/// The `Shared` values that have lately crossed a connection in one direction, so that a snapshot
/// or a route field crosses once. Both ends keep one and treat it alike, so their indices agree.
class SharedValues {
public:
  enum class Tag : std::uint8_t { null, known, fresh };

  std::optional<std::uint32_t> find(const void* value) const;
  /// Null if there is no such index.
  Shared<void> use(std::uint32_t index);
  void add(Shared<void> value);
  /// If this blob has added a value, forgets those that were not used since the last such blob.
  void end_blob();

private:
  struct Entry {
    Shared<void> value;
    bool is_used = true;
  };

  std::vector<Entry> entries_;
  bool has_grown_ = false;
};

/// Packs all that one connection sends. Its blobs must reach one reader, in order.
class BlobWriter {
public:
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      put_bytes(&value, sizeof value);
    } else if constexpr (is_a<T, std::vector> || std::is_same_v<T, std::string>) {
      put(static_cast<std::uint32_t>(value.size()));
      if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
        put_bytes(value.data(), value.size() * sizeof(typename T::value_type));
      } else {
        for (const auto& item : value) put(item);
      }
    } else if constexpr (is_a<T, std::optional>) {
      put(value.has_value());
      if (value) put(*value);
    } else if constexpr (is_a<T, std::shared_ptr>) {
      if (put_reference(value.get())) return;
      put(*value);
      shared_.add(value);
    } else if constexpr (Record<T>) {
      value.visit_fields([this](const auto&... members) { (this->put(members), ...); });
    } else {
      put(to_msgpack(value));
    }
  }
  void put(const Body& body);

  /// All that has been put since the last one.
  Blob take();

private:
  void put_bytes(const void* bytes, std::size_t count) {
    if (count > buffer_.size() - size_) buffer_.resize(2 * (size_ + count));
    if (count > 0) std::memcpy(buffer_.data() + size_, bytes, count);
    size_ += count;
  }
  /// Returns false if the reader lacks the value, which must then follow.
  bool put_reference(const void* value);

  Blob buffer_;
  std::size_t size_ = 0;
  SharedValues shared_;
};

/// Unpacks all that one connection receives. It throws BadInput rather than read beyond a blob,
/// but it trusts the values in one.
class BlobReader {
public:
  /// `sender` is what errors will call it.
  explicit BlobReader(std::string sender) : sender_(std::move(sender)) {}

  void open(Blob blob);

  template <class T>
  T get() {
    T value{};
    get(value);
    return value;
  }

  template <class T>
  void get(T& into) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      get_bytes(&into, sizeof into);
    } else if constexpr (is_a<T, std::vector> || std::is_same_v<T, std::string>) {
      const auto count = get<std::uint32_t>();
      expect(count <= blob_.size() - offset_);
      into.resize(count);
      if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
        get_bytes(into.data(), count * sizeof(typename T::value_type));
      } else {
        for (auto& item : into) get(item);
      }
    } else if constexpr (is_a<T, std::optional>) {
      into.reset();
      if (get<bool>()) get(into.emplace());
    } else if constexpr (is_a<T, std::shared_ptr>) {
      get_shared(into);
    } else if constexpr (Record<T>) {
      into.visit_fields([this](auto&... members) { (this->get(members), ...); });
    } else {
      into.read_from(parse_msgpack(get<std::string>(), sender_));
    }
  }
  void get(Body& into);

  /// Throws BadInput unless something holds that is true of every blob that this build packs.
  void expect(bool holds) const {
    if (!holds) reject();
  }

private:
  void get_bytes(void* into, std::size_t count) {
    expect(count <= blob_.size() - offset_);
    if (count > 0) std::memcpy(into, blob_.data() + offset_, count);
    offset_ += count;
  }

  template <class T>
  void get_shared(std::shared_ptr<T>& into) {
    const auto tag = get<SharedValues::Tag>();
    if (tag == SharedValues::Tag::fresh) {
      into = std::make_shared<T>(get<std::remove_const_t<T>>());
      shared_.add(into);
    } else if (tag == SharedValues::Tag::known) {
      into = std::static_pointer_cast<T>(
          std::const_pointer_cast<void>(shared_.use(get<std::uint32_t>())));
      expect(into != nullptr);
    } else {
      into.reset();
    }
  }

  [[noreturn]] void reject() const;

  std::string sender_;
  Blob blob_;
  std::size_t offset_ = 0;
  SharedValues shared_;
};

/// For values that hold nothing `Shared`, and so need no connection's writer.
template <class... Values>
Blob blob_of(const Values&... values) {
  BlobWriter out;
  (out.put(values), ...);
  return out.take();
}

}  // namespace zombs::bus
