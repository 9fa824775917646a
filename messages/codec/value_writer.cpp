#include "messages/codec/value_writer.hpp"

#include <algorithm>
#include <utility>

namespace zombs {

ValueWriter::ValueWriter(const std::string& source, const KindNames* names)
    : Writer(Depth::shallow, names), source_(std::make_shared<const std::string>(source)) {}

Value ValueWriter::take() {
  Value whole = std::move(open_.front().items.at(0));
  open_.front().items.clear();
  return whole;
}

void ValueWriter::add(Value&& value) {
  value.key = std::exchange(key_, {});
  value.source = source_;
  open_.back().items.push_back(std::move(value));
}

void ValueWriter::open(Value::Shape shape, std::size_t claimed_size) {
  // The size comes from the file and may be false, so little is reserved.
  constexpr std::size_t most_reserved = 16;
  open_.push_back({.shape = shape, .key = std::exchange(key_, {})});
  open_.back().items.reserve(std::min(claimed_size, most_reserved));
}

void ValueWriter::end_list() {
  Value closed = std::move(open_.back());
  open_.pop_back();
  key_ = std::move(closed.key);
  add(std::move(closed));
}

}  // namespace zombs
