#include "actors/io/audio_mixer/line_queue.hpp"

#include <algorithm>
#include <iterator>

#include "actors/io/audio_mixer/spoken_text.hpp"

namespace zombs::audio_mixer {
namespace {

/// Narration goes a sentence at a time, so that it starts soon and gives way readily.
constexpr std::size_t least_narrated_letters = 24;
/// Talk goes a line at a time, since a line is what has to fit.
constexpr std::size_t least_talked_letters = 150;
/// A line of the hero's is dropped once it is this far behind.
constexpr Ticks narration_patience_ticks = 45 * ticks_per_second;
constexpr Ticks narrated_letter_ticks = 5;
/// The hero leaves this long after a survivor's line, in case there is another.
constexpr Ticks talk_gap_ticks = ticks_per_second;
/// What is kept back from a survivor's time for synthesising the line.
constexpr float synthesis_seconds = 0.25F;

}  // namespace

bool LineQueue::hear(const Envelope& event, const WorldSnapshot& world, PlayerId listener) {
  if (const auto* spoke = event.body.as<Spoke>()) {
    add_talk(*spoke, event, world.tick);
  } else if (const auto* objective = event.body.as<ObjectiveSet>()) {
    outdate(Subject::objective);
    add_narration(Subject::objective, objective->thought, event.id, world.tick);
    add_narration(Subject::objective, objective->hint, event.id, world.tick);
  } else if (const auto* pickup = event.body.as<PickupTaken>()) {
    if (pickup->by != listener || pickup->text.empty()) return true;
    outdate(Subject::pickup);
    add_narration(Subject::pickup, pickup->text, event.id, world.tick);
  } else if (const auto* entry = event.body.as<FloorEntered>()) {
    clear();
    if (entry->floor > 0 && !entry->is_retry) {
      add_narration(Subject::ending, floors_.at(entry->floor - 1)->plan().ending, event.id,
                    world.tick);
    }
    return false;
  } else if (const auto* end = event.body.as<GameEnded>()) {
    if (end->outcome != Outcome::won) {
      clear();
      return false;
    }
    outdate(Subject::objective);
    if (traits_of(world.contest.mode).has_objectives()) {
      add_narration(Subject::ending, floors_.at(world.chapter.floor)->plan().ending, event.id,
                    world.tick);
    }
  }
  return true;
}

const SpokenLine* LineQueue::next(Ticks now) {
  const auto is_stale = [&](const SpokenLine& line) {
    return line.stale_at < now ||
           line.serial <= outdated_.at(static_cast<std::size_t>(line.subject));
  };
  for (std::deque<SpokenLine>* lines : {&talk_, &narration_}) {
    std::ranges::copy_if(*lines, std::back_inserter(dropped_), is_stale);
    std::erase_if(*lines, is_stale);
  }
  if (!talk_.empty()) return &talk_.front();
  return narration_.empty() || now < talk_until_ ? nullptr : &narration_.front();
}

void LineQueue::hold_narration(Ticks now) {
  talk_until_ = std::max(talk_until_, now + talk_gap_ticks);
}

SpokenLine LineQueue::take() {
  std::deque<SpokenLine>& lines = talk_.empty() ? narration_ : talk_;
  SpokenLine line = std::move(lines.front());
  lines.pop_front();
  return line;
}

void LineQueue::put_back(SpokenLine line) {
  narration_.push_front(std::move(line));
}

void LineQueue::add_talk(const Spoke& spoke, const Envelope& event, Ticks now) {
  const std::vector<std::string> pieces = spoken_pieces(spoke.text, least_talked_letters);
  std::size_t letters = 0;
  for (const std::string& piece : pieces) letters += piece.size();
  const VoiceRules voice = spoke.person ? rules_->of(*spoke.person).sounds.voice : VoiceRules();
  const float seconds = static_cast<float>(spoke.until - now) * tick_seconds - synthesis_seconds;
  for (const std::string& piece : pieces) {
    const float share = static_cast<float>(piece.size()) / static_cast<float>(letters);
    talk_.push_back({Subject::talk,
                     {piece, voice, seconds * share},
                     spoke.by,
                     spoke.until,
                     ++last_serial_,
                     event.id});
    talk_until_ = std::max(talk_until_, spoke.until + talk_gap_ticks);
  }
}

void LineQueue::add_narration(Subject subject, std::string_view text, MessageId cause, Ticks now) {
  Ticks stale_at = now + narration_patience_ticks;
  for (const std::string& piece : spoken_pieces(text, least_narrated_letters)) {
    narration_.push_back({subject, {piece}, {}, stale_at, ++last_serial_, cause});
    stale_at += static_cast<Ticks>(piece.size()) * narrated_letter_ticks;
  }
}

void LineQueue::outdate(Subject subject) {
  outdated_.at(static_cast<std::size_t>(subject)) = last_serial_;
}

void LineQueue::clear() {
  outdated_.fill(last_serial_);
  talk_until_ = 0;
}

}  // namespace zombs::audio_mixer
