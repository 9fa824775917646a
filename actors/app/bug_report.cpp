#include "actors/app/bug_report.hpp"

#include "actors/app/replayer.hpp"
#include "actors/bus/journal.hpp"
#include "actors/storage/recording_writer.hpp"

namespace zombs {

std::filesystem::path save_bug_report(const std::filesystem::path& automatic,
                                      const RecordingFolder& folder) {
  constexpr Ticks report_ticks = 3 * 60 * ticks_per_second;
  constexpr MessageId most_messages = 5'000'000;
  if (automatic.empty()) throw BadInput("bug report", "this game is not recording itself");
  Recording recording(automatic);
  Landmarks& landmarks = recording.landmarks();
  const Ticks end = landmarks.last_tick();
  const MessageId newest = landmarks.all().back().last_id;
  const Landmark by_time = landmarks.before_tick(end - report_ticks);
  const Landmark by_size = landmarks.before_message(newest - std::min(newest, most_messages));

  Runtime runtime(1);  // The game has the other cores.
  Replayer replayer(runtime, recording, decode<Setting>(recording.header()));
  replayer.go_to(by_time.tick > by_size.tick ? by_time : by_size);
  const Bus& bus = replayer.bus();
  const Keyframe start = bus.keyframe();
  RecordingWriter report(folder.new_file("bug"), bus.setting(), Journal::everything,
                         start.tick > 0 ? &start : nullptr);
  while (bus.tick() < end && replayer.step()) {
    JournalEntry entry = journal_entry_of(bus);
    // Should the game not have been deterministic, that is a bug which the report must show.
    entry.hash = replayer.recorded().hash.value_or(entry.hash);
    report.add_tick(entry, bus.log());
    report.flush();
  }
  const Keyframe last = bus.keyframe();
  report.finish(last.summary(), last);
  return report.path();
}

}  // namespace zombs
