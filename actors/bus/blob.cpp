#include "actors/bus/blob.hpp"

#include <array>
#include <utility>

namespace zombs::bus {
namespace {

struct BodyPacking {
  void (*put)(BlobWriter&, const Body&);
  Body (*get)(BlobReader&);
};

template <class... Types>
constexpr std::array<BodyPacking, sizeof...(Types)> packings_of(TypeList<Types...> /*types*/) {
  return {BodyPacking{[](BlobWriter& out, const Body& body) { out.put(*body.as<Types>()); },
                      [](BlobReader& in) { return Body(in.get<Types>()); }}...};
}

/// Indexed by `MessageType`.
constexpr std::array body_packings = packings_of(AllMessages{});

}  // namespace

std::optional<std::uint32_t> SharedValues::find(const void* value) const {
  for (std::uint32_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].value.get() == value) return i;
  }
  return std::nullopt;
}

Shared<void> SharedValues::use(std::uint32_t index) {
  if (index >= entries_.size()) return nullptr;
  entries_[index].is_used = true;
  return entries_[index].value;
}

void SharedValues::add(Shared<void> value) {
  entries_.push_back({std::move(value)});
  has_grown_ = true;
}

void SharedValues::end_blob() {
  if (!std::exchange(has_grown_, false)) return;
  std::erase_if(entries_, [](const Entry& entry) { return !entry.is_used; });
  for (Entry& entry : entries_) entry.is_used = false;
}

void BlobWriter::put(const Body& body) {
  put(body.type());
  body_packings[body.type()].put(*this, body);
}

bool BlobWriter::put_reference(const void* value) {
  if (value == nullptr) {
    put(SharedValues::Tag::null);
    return true;
  }
  const std::optional<std::uint32_t> index = shared_.find(value);
  put(index ? SharedValues::Tag::known : SharedValues::Tag::fresh);
  if (!index) return false;
  put(*index);
  shared_.use(*index);
  return true;
}

Blob BlobWriter::take() {
  shared_.end_blob();
  return {buffer_.data(), buffer_.data() + std::exchange(size_, 0)};
}

void BlobReader::open(Blob blob) {
  shared_.end_blob();
  blob_ = std::move(blob);
  offset_ = 0;
}

void BlobReader::get(Body& into) {
  const auto type = get<MessageType>();
  expect(type < body_packings.size());
  into = body_packings[type].get(*this);
}

void BlobReader::reject() const {
  throw BadInput(sender_, "has sent what this build of zombs cannot read");
}

}  // namespace zombs::bus
