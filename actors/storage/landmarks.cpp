#include "actors/storage/landmarks.hpp"

#include <algorithm>

#include "actors/storage/format.hpp"
#include "messages/codec/read.hpp"

namespace zombs {

Landmarks::Landmarks(const std::string& path, const Landmark& beginning)
    : file_(path, std::ios::binary),
      stream_(file_, path),
      found_{beginning},
      skimmed_tick_(beginning.tick) {
  file_.seekg(static_cast<std::streamoff>(beginning.offset));
  stream_.note_offset(beginning.offset);
}

/// A tick is a small map that begins with the key `tick`, and its first byte counts its keys.
bool Landmarks::skim() try {
  const std::size_t offset = stream_.offset();
  const std::optional<std::string_view> bytes = has_ended_ ? std::nullopt : stream_.next();
  has_ended_ = !bytes || !bytes->substr(1).starts_with("\xa4tick");
  if (has_ended_) return false;
  if (static_cast<unsigned char>(bytes->front()) == 0x80 + keys_of_tick_with_keyframe) {
    const Value tick = parse_msgpack(*bytes, "a tick");
    found_.push_back(
        {skimmed_tick_ + 1, decode<MessageId>(tick.at("keyframe").at("last_id")), offset});
  }
  ++skimmed_tick_;
  return true;
} catch (const BadInput&) {
  has_ended_ = true;  // Whoever reads that far is told of the damage.
  return false;
}

template <class IsEarlier>
Landmark Landmarks::last_that(IsEarlier is_earlier) {
  while (is_earlier(found_.back()) && skim()) {
  }
  return *std::find_if(found_.rbegin(), found_.rend() - 1, is_earlier);
}

Landmark Landmarks::before_tick(Ticks tick) {
  return last_that([tick](const Landmark& each) { return each.tick < tick; });
}

Landmark Landmarks::before_message(MessageId id) {
  return last_that([id](const Landmark& each) { return each.last_id < id; });
}

const std::vector<Landmark>& Landmarks::all() {
  while (skim()) {
  }
  return found_;
}

Ticks Landmarks::last_tick() {
  all();
  return skimmed_tick_;
}

}  // namespace zombs
