#include "actors/storage/recording_writer.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <spdlog/spdlog.h>

#include "actors/storage/format.hpp"
#include "actors/storage/migrations/migration.hpp"
#include "messages/system/files.hpp"

namespace zombs::storage {
namespace {

void pack_message(MsgpackWriter& out, const Envelope& message) {
  const MessageInfo& info = info_of(message.body);
  out.begin_list(6);
  write(out, message.id);
  write(out, message.from);
  write(out, message.to);
  write(out, message.body.type());
  message.cause == no_cause ? out.nothing() : write(out, message.cause);
  out.begin_list(info.fields.size());
  info.write_fields(out, message.body, false);
}

}  // namespace

RecordingWriter::RecordingWriter(std::filesystem::path path, const bus::Setting& setting,
                                 bus::Journal journal, const bus::Keyframe* start)
    : path_(std::move(path)),
      file_(path_, std::ios::binary | (system::is_stream(path_) ? std::ios::app : std::ios::trunc)),
      names_(setting.rules, &setting.rules->names) {
  if (!file_) flush();
  out_.begin_list(2);
  out_.text(recording_magic);
  out_.integer(stored_version);
  out_.begin_table(bus::Setting::stored_entries + (start != nullptr ? 4 : 3));
  write_entry(out_, "build", build_id());
  write_entry(out_, "complete", journal == bus::Journal::everything);
  write_entry(out_, "types", recorded_types());
  setting.write_entries(out_);
  if (start != nullptr) write_keyframe(*start);
  flush();
}

void RecordingWriter::add_tick(const bus::JournalEntry& entry, std::span<const Envelope> messages) {
  begin_object(entry.keyframe ? 4 : 3);
  write_entry(out_, "tick", entry.tick);
  write_entry(out_, "hash", entry.hash);
  write_second_lane();
  out_.key("messages");
  out_.begin_list(messages.size());
  for (const Envelope& message : messages) pack_message(out_, message);
  if (entry.keyframe) write_keyframe(*entry.keyframe);
}

void RecordingWriter::add_to_second_lane(const Envelope& message) {
  if (is_socket_traffic(message)) return;
  if (second_lane_.size() == most_between_ticks) {
    constexpr std::ptrdiff_t quarter = most_between_ticks / 4;
    second_lane_.erase(second_lane_.begin() + quarter, second_lane_.end() - quarter);
    spdlog::debug("{}: leaves out the middle of the pause after tick {}", printable(path_.string()),
                  message.tick);
  }
  MsgpackWriter packer(Writer::Depth::shallow, names_.get());
  pack_message(packer, message);
  second_lane_.push_back(packer.take());
  last_second_lane_id_ = std::max(last_second_lane_id_, message.id);
}

void RecordingWriter::begin_object(std::size_t other_keys) {
  out_.begin_table(other_keys + (second_lane_.empty() ? 0 : 1));
}

void RecordingWriter::write_second_lane() {
  if (second_lane_.empty()) return;
  out_.key("second_lane");
  out_.begin_list(second_lane_.size());
  for (const std::string& message : second_lane_) out_.packed(message);
  second_lane_.clear();
}

void RecordingWriter::write_keyframe(const bus::Keyframe& keyframe) {
  const bool has_second_lane = last_second_lane_id_ != 0;
  out_.key("keyframe");
  out_.begin_table(has_second_lane ? 4 : 3);
  write_entry(out_, "tick", keyframe.tick);
  write_entry(out_, "last_id", keyframe.last_id);
  if (has_second_lane) write_entry(out_, "last_second_lane_id", last_second_lane_id_);
  out_.key("state");
  out_.binary(compressed(keyframe.packed()));
}

void RecordingWriter::flush() {
  const std::string bytes = out_.take();
  if (!(file_ << bytes << std::flush)) {
    throw BadInput(path_.string(), "cannot be written: " + std::generic_category().message(errno));
  }
  bytes_flushed_ += bytes.size();
}

void RecordingWriter::finish(const Summary& summary, const bus::Keyframe& end) {
  begin_object(2);
  write_entry(out_, "summary", summary);
  write_second_lane();
  write_keyframe(end);
  flush();
}

}  // namespace zombs::storage
