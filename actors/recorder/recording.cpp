#include "actors/recorder/recording.hpp"

#include <cerrno>

#include <spdlog/spdlog.h>

#include "messages/codec/read.hpp"

namespace zombs {
namespace {

/// Checks the first bytes before anything parses them, so that another kind of file is named as
/// such. They are a list of two, and then text of eight letters.
void expect_magic(std::ifstream& file, const std::string& name) {
  const std::string expected = "\x92\xa8" + std::string(recording_magic);
  std::string found(expected.size(), '\0');
  file.read(found.data(), static_cast<std::streamsize>(found.size()));
  if (!file && !file.eof()) {
    throw BadInput(name, "cannot be read: " + std::generic_category().message(errno));
  }
  if (found != expected) throw BadInput(name, "byte 0: is not a Zombs recording");
}

}  // namespace

Recording::Recording(const std::filesystem::path& path)
    : name_(path.string()), file_(path, std::ios::binary), stream_(file_, name_) {
  expect_magic(file_, name_);
  stream_.note_offset(recording_magic.size() + 2);
  const std::optional<Value> version = next_object();
  if (version && decode<int>(*version) > recording_version) {
    throw BadInput(name_, fmt::format("has format version {}, and this Zombs reads up to {}",
                                      version->integer, recording_version));
  }
  std::optional<Value> header = next_object();
  if (!header)
    throw BadInput(name_, fmt::format("byte {}: is cut off in its header", stream_.offset()));
  header_ = std::move(*header);
  types_ = decode<std::vector<RecordedType>>(header_.at("types"));
}

std::optional<Value> Recording::next_object() {
  const std::string place = fmt::format("{}: byte {}", name_, stream_.offset());
  const std::optional<std::string_view> bytes = stream_.next();
  return bytes ? std::optional(parse_msgpack(*bytes, place)) : std::nullopt;
}

std::optional<std::vector<RecordedMessage>> Recording::next_tick() {
  std::optional<Value> record = next_object();
  if (!record) {
    spdlog::warn("{}: is cut off after tick {}", printable(name_), ticks_read_);
    return std::nullopt;
  }
  if (const Value* summary = record->find("summary")) {
    summary_ = decode<Summary>(*summary);
    return std::nullopt;
  }
  if (decode<Ticks>(record->at("tick")) != ++ticks_read_) {
    record->reject(fmt::format("is damaged: tick {} should be here", ticks_read_));
  }
  std::vector<RecordedMessage> messages;
  messages.reserve(record->at("messages").as_list().size());
  for (Value& field : record->items) {
    if (field.key != "messages") continue;
    for (Value& entry : field.items) messages.push_back(read_message(entry));
  }
  return messages;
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
          ticks_read_,
          parts[1].as_text(),
          parts[2].shape == Value::Shape::nothing ? "nobody" : parts[2].as_text(),
          type.name,
          decode<std::optional<MessageId>>(parts[4]),
          std::move(body)};
}

void Recording::go_to(Bookmark bookmark) {
  file_.clear();
  if (!file_.seekg(static_cast<std::streamoff>(bookmark.offset))) {
    throw BadInput(name_, "cannot be read twice; this needs a file, not a pipe");
  }
  stream_.note_offset(bookmark.offset);
  ticks_read_ = bookmark.ticks_read;
}

}  // namespace zombs
