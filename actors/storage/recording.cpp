#include "actors/storage/recording.hpp"

#include <cerrno>

#include <spdlog/spdlog.h>

#include "messages/codec/read.hpp"

namespace zombs::storage {
namespace {

std::optional<RecordedKeyframe> keyframe_in(const Value& object) {
  const Value* keyframe = object.find("keyframe");
  return keyframe != nullptr ? std::optional(decode<RecordedKeyframe>(*keyframe)) : std::nullopt;
}

std::string name_of_keyframe(const RecordedKeyframe& keyframe) {
  return fmt::format("{}: the keyframe of tick {}", *keyframe.state.source, keyframe.tick);
}

void keep_fields_of(const Value& stored, Value& migrated) {
  if (stored.shape != migrated.shape) return;
  if (stored.shape == Value::Shape::table) {
    std::erase_if(migrated.items,
                  [&](const Value& field) { return stored.find(field.key) == nullptr; });
    for (Value& field : migrated.items) keep_fields_of(stored.at(field.key), field);
  } else if (stored.items.size() <= migrated.items.size()) {  // A migration may append to a list.
    for (std::size_t i = 0; i < stored.items.size(); ++i)
      keep_fields_of(stored.items[i], migrated.items[i]);
  }
}

}  // namespace

std::string RecordedKeyframe::packed() const {
  return decompressed(state.as_text(), name_of_keyframe(*this));
}

Recording::Recording(const std::filesystem::path& path, WaitForMore wait_for_more)
    : name_(path.string()),
      wait_for_more_(std::move(wait_for_more)),
      file_(path, std::ios::binary),
      stream_(file_, name_) {
  const int version = read_signature();
  std::optional<Value> header = next_object();
  if (!header)
    throw BadInput(name_, fmt::format("byte {}: is cut off in its header", stream_.offset()));
  header_ = *std::move(header);
  upgrade_.emplace(version, header_);
  types_ = decode<std::vector<RecordedType>>(header_.at("types"));
  if (const Value* complete = header_.find("complete")) is_complete_ = complete->as_boolean();
  const RecordedKeyframe start = first_keyframe().value_or(RecordedKeyframe{});
  tick_ = start.tick;
  beginning_ = {.tick = start.tick, .last_id = start.last_id, .offset = stream_.offset()};
}

/// The first bytes are checked before anything parses them, so that another kind of file is not
/// reported as a damaged recording. They open a list of two, and then a text of eight letters.
int Recording::read_signature() {
  while (wait_for_more_ && file_.is_open() && file_.peek() == EOF && wait_for_more_())
    file_.clear();
  const std::string expected = "\x92\xa8" + std::string(recording_magic);
  std::string found(expected.size(), '\0');
  file_.read(found.data(), static_cast<std::streamsize>(found.size()));
  if (!file_ && !file_.eof()) {
    throw BadInput(name_, "cannot be read: " + std::generic_category().message(errno));
  }
  if (found != expected) throw BadInput(name_, "byte 0: is not a Zombs recording");
  stream_.note_offset(expected.size());
  const std::optional<Value> version = next_object();
  return version ? readable_version(*version, name_) : stored_version;
}

Value Recording::state_in(const RecordedKeyframe& keyframe) const {
  return upgrade_->keyframe(parse_msgpack(keyframe.packed(), name_of_keyframe(keyframe)));
}

Value Recording::recorded_state_in(const RecordedKeyframe& keyframe) const {
  const Value stored = parse_msgpack(keyframe.packed(), name_of_keyframe(keyframe));
  Value migrated = upgrade_->keyframe(stored);
  keep_fields_of(stored, migrated);
  return migrated;
}

Envelope Recording::envelope_of(const RecordedMessage& message, const KindNames& names) const {
  return {message.id,
          message.cause.value_or(no_cause),
          message.tick,
          Address::parse(message.from).value_or(Address()),
          Address::parse(message.to).value_or(Address()),
          upgrade_->message(message.type, message.body, names)};
}

std::optional<Value> Recording::next_object() {
  const std::string place = fmt::format("{}: byte {}", name_, stream_.offset());
  do {
    if (const auto bytes = stream_.next()) return parse_msgpack(*bytes, place);
  } while (wait_for_more_ && wait_for_more_());
  return std::nullopt;
}

std::optional<RecordedTick> Recording::next_tick() {
  second_lane_.clear();
  if (summary_) return std::nullopt;
  std::optional<Value> record = next_object();
  is_cut_off_ = !record;
  if (!record) return std::nullopt;
  read_second_lane(*record);
  if (const Value* summary = record->find("summary")) {
    summary_ = decode<Summary>(*summary);
    last_keyframe_ = keyframe_in(*record);
    return std::nullopt;
  }
  if (decode<Ticks>(record->at("tick")) - std::int64_t{1} != tick_) {
    record->reject(fmt::format("is damaged: the tick after {} should be here", tick_));
  }
  RecordedTick tick{.tick = ++tick_, .keyframe = keyframe_in(*record)};
  if (const Value* hash = record->find("hash")) tick.hash = decode<std::uint32_t>(*hash);
  tick.messages.reserve(record->at("messages").as_list().size());
  for (Value& entry : record->find("messages")->items) tick.messages.push_back(read_message(entry));
  return tick;
}

void Recording::read_second_lane(Value& record) {
  Value* entries = record.find("second_lane");
  if (entries == nullptr) return;
  entries->as_list();
  for (Value& entry : entries->items) {
    const RecordedMessage& message = second_lane_.emplace_back(read_message(entry));
    // Those who follow a chain of causes rely on this to reach its end.
    if (!is_second_lane(message.id) || message.cause >= message.id)
      record.reject(fmt::format("is damaged: #{} is out of its order", message.id));
  }
}

RecordedMessage Recording::read_message(Value& entry) const {
  entry.as_list(6);
  std::vector<Value>& parts = entry.items;
  const RecordedType& type = types_[parts[3].as_integer(0, std::ssize(types_) - 1)];
  Value& body = parts[5];
  body.as_list(type.fields.size());
  body.shape = Value::Shape::table;
  for (std::size_t i = 0; i < type.fields.size(); ++i) body.items[i].key = type.fields[i];
  return {decode<MessageId>(parts[0]),
          tick_,
          parts[1].as_text(),
          parts[2].shape == Value::Shape::nothing ? "nobody" : parts[2].as_text(),
          type.name,
          decode<std::optional<MessageId>>(parts[4]),
          std::move(body)};
}

void Recording::warn_if_cut_off() const {
  if (is_cut_off_) spdlog::warn("{}: is cut off after tick {}", printable(name_), tick_);
}

bool Recording::can_seek() const {
  std::error_code unreadable;
  return std::filesystem::is_regular_file(name_, unreadable);
}

SeekIndex& Recording::seek_index() {
  if (!can_seek()) throw BadInput(name_, "cannot be read twice; this needs a file, not a pipe");
  return seek_index_ ? *seek_index_ : seek_index_.emplace(name_, beginning_);
}

std::optional<RecordedKeyframe> Recording::go_to(const SeekPoint& point) {
  file_.clear();
  file_.seekg(static_cast<std::streamoff>(point.offset));
  stream_.note_offset(point.offset);
  summary_.reset();
  second_lane_.clear();
  is_cut_off_ = false;
  tick_ = point.tick;
  if (point.tick == beginning_.tick) return first_keyframe();
  --tick_;
  std::optional<RecordedTick> tick = next_tick();
  second_lane_.clear();
  if (!tick || !tick->keyframe) throw BadInput(name_, "has changed while it was being read");
  return std::move(tick->keyframe);
}

std::optional<RecordedKeyframe> Recording::first_keyframe() const {
  return keyframe_in(header_);
}

}  // namespace zombs::storage
