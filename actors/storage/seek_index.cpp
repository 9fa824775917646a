#include "actors/storage/seek_index.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "messages/codec/read.hpp"

namespace zombs::storage {

SeekIndex::SeekIndex(const std::string& path, const SeekPoint& beginning)
    : file_(path, std::ios::binary),
      stream_(file_, path),
      found_{beginning},
      skimmed_tick_(beginning.tick) {
  file_.seekg(static_cast<std::streamoff>(beginning.offset));
  stream_.note_offset(beginning.offset);
}

/// A tick is a small map whose first key is `tick`. Parsing is slow, so a tick is parsed only if
/// the key `keyframe` is somewhere among its bytes.
bool SeekIndex::skim() try {
  const std::size_t offset = stream_.offset();
  const std::optional<std::string_view> bytes = has_ended_ ? std::nullopt : stream_.next();
  has_ended_ = !bytes || !bytes->substr(1).starts_with("\xa4tick");
  if (has_ended_) return false;
  ++skimmed_tick_;
  if (bytes->find("\xa8keyframe") == std::string_view::npos) return true;
  const Value tick = parse_msgpack(*bytes, "a tick");
  if (const Value* keyframe = tick.find("keyframe")) {
    const Value* second_lane_id = keyframe->find("last_second_lane_id");
    found_.push_back({skimmed_tick_, decode<MessageId>(keyframe->at("last_id")),
                      second_lane_id != nullptr ? decode<MessageId>(*second_lane_id) : 0, offset});
  }
  return true;
} catch (const BadInput&) {
  has_ended_ = true;  // The damage is reported when the recording is read that far.
  return false;
}

template <class IsEarlier>
SeekPoint SeekIndex::last_that(IsEarlier is_earlier) {
  while (is_earlier(found_.back()) && skim()) {
  }
  return *std::find_if(found_.rbegin(), found_.rend() - 1, is_earlier);
}

SeekPoint SeekIndex::before_tick(Ticks tick) {
  return last_that([tick](const SeekPoint& each) { return each.tick < tick; });
}

SeekPoint SeekIndex::before_message(MessageId id) {
  return last_that([id](const SeekPoint& each) {
    return (is_second_lane(id) ? each.last_second_lane_id : each.last_id) < id;
  });
}

const std::vector<SeekPoint>& SeekIndex::all() {
  while (skim()) {
  }
  return found_;
}

Ticks SeekIndex::last_tick() {
  all();
  return skimmed_tick_;
}

}  // namespace zombs::storage
