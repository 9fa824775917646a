#include "actors/storage/recording_writer.hpp"

#include <cerrno>

#include "actors/storage/compression.hpp"
#include "actors/storage/format.hpp"
#include "actors/storage/migrations/migration.hpp"
#include "messages/system/files.hpp"

namespace zombs {
namespace {

void write_keyframe(MsgpackWriter& out, const Keyframe& keyframe) {
  out.key("keyframe");
  out.begin_table(3);
  write_entry(out, "tick", keyframe.tick);
  write_entry(out, "last_id", keyframe.last_id);
  out.key("state");
  out.binary(compressed(keyframe.packed()));
}

}  // namespace

RecordingWriter::RecordingWriter(std::filesystem::path path, const Setting& setting,
                                 Journal journal, const Keyframe* start)
    : path_(std::move(path)),
      file_(path_, std::ios::binary | (is_stream(path_) ? std::ios::app : std::ios::trunc)) {
  if (!file_) flush();
  out_.begin_list(2);
  out_.text(recording_magic);
  out_.integer(stored_version);
  out_.begin_table(Setting::stored_entries + (start != nullptr ? 4 : 3));
  write_entry(out_, "build", build_id());
  write_entry(out_, "complete", journal == Journal::everything);
  write_entry(out_, "types", recorded_types());
  setting.write_entries(out_);
  if (start != nullptr) write_keyframe(out_, *start);
  flush();
}

void RecordingWriter::add_tick(const JournalEntry& entry, std::span<const Envelope> messages) {
  out_.begin_table(entry.keyframe ? keys_of_tick_with_keyframe : keys_of_tick_with_keyframe - 1);
  write_entry(out_, "tick", entry.tick);
  write_entry(out_, "hash", entry.hash);
  out_.key("messages");
  out_.begin_list(messages.size());
  for (const Envelope& message : messages) {
    const MessageInfo& info = info_of(message.body);
    out_.begin_list(6);
    write(out_, message.id);
    write(out_, message.from);
    write(out_, message.to);
    write(out_, message.body.type());
    message.cause == no_cause ? out_.nothing() : write(out_, message.cause);
    out_.begin_list(info.fields.size());
    info.write_fields(out_, message.body, false);
  }
  if (entry.keyframe) write_keyframe(out_, *entry.keyframe);
}

void RecordingWriter::flush() {
  const std::string bytes = out_.take();
  if (!(file_ << bytes << std::flush)) {
    throw BadInput(path_.string(), "cannot be written: " + std::generic_category().message(errno));
  }
  bytes_flushed_ += bytes.size();
}

void RecordingWriter::finish(const Summary& summary, const Keyframe& end) {
  out_.begin_table(2);
  write_entry(out_, "summary", summary);
  write_keyframe(out_, end);
  flush();
}

}  // namespace zombs
