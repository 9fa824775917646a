#include "actors/app/bug_report.hpp"

#include <algorithm>

#include "actors/app/replayer.hpp"
#include "actors/bus/journal.hpp"
#include "actors/storage/recording_writer.hpp"

namespace zombs::app {

std::filesystem::path save_bug_report(const std::filesystem::path& automatic,
                                      const storage::RecordingFolder& folder) {
  constexpr Ticks report_ticks = 3 * 60 * ticks_per_second;
  constexpr MessageId most_messages = 5'000'000;
  if (automatic.empty()) throw BadInput("bug report", "this game is not recording itself");
  storage::Recording recording(automatic);
  storage::SeekIndex& index = recording.seek_index();
  const Ticks end = index.last_tick();
  const MessageId newest = index.all().back().last_id;
  const storage::SeekPoint by_time = index.before_tick(end - report_ticks);
  const storage::SeekPoint by_size = index.before_message(newest - std::min(newest, most_messages));

  bus::Runtime runtime(1);  // The game has the other cores.
  Replayer replayer(runtime, recording, decode<bus::Setting>(recording.header()));
  replayer.go_to(by_time.tick > by_size.tick ? by_time : by_size);
  const bus::Bus& bus = replayer.bus();
  const bus::Keyframe start = bus.keyframe();
  storage::RecordingWriter report(folder.new_file("bug"), bus.setting(), bus::Journal::everything,
                                  start.tick > 0 ? &start : nullptr);
  const auto copy_second_lane = [&] {
    for (const storage::RecordedMessage& message : recording.second_lane())
      report.add_to_second_lane(recording.envelope_of(message, bus.names()));
  };
  while (bus.tick() < end && replayer.step()) {
    copy_second_lane();
    bus::JournalEntry entry = bus::journal_entry_of(bus);
    // The recorded hash is kept, so that the report shows it if the game was not deterministic.
    entry.hash = replayer.recorded().hash.value_or(entry.hash);
    report.add_tick(entry, bus.log());
    report.flush();
  }
  recording.next_tick();  // Reads what followed the last tick, if that is written yet.
  copy_second_lane();
  const bus::Keyframe last = bus.keyframe();
  report.finish(last.summary(), last);
  return report.path();
}

}  // namespace zombs::app
