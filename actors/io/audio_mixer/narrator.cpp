#include "actors/io/audio_mixer/narrator.hpp"

#include "actors/io/audio_mixer/sound_bank.hpp"
#include "levels/physics/queries.hpp"

namespace zombs {
namespace {

constexpr Carry thought_carry{.gain = 0.8F, .range_metres = 0, .echo = 0.05F};
/// Farther than a real voice, so that a follower who has fallen behind is still understood.
constexpr Carry talk_carry{.gain = 0.8F, .range_metres = 100, .echo = 0.3F};

}  // namespace

Narrator::Narrator(Floors floors, const Auditorium& auditorium, std::launch synthesis)
    : queue_(std::move(floors)), launch_(synthesis), channel_(auditorium) {}

void Narrator::update(std::span<const Envelope> events, const WorldSnapshot& world,
                      const Acoustics& acoustics) {
  for (const Envelope& event : events) {
    if (!queue_.hear(event, world, acoustics.ears().listener)) channel_.stop();
  }
  if (!channel_.is_busy()) current_.reset();

  const SpokenLine* next = queue_.next(world.tick);
  const bool begins =
      next != nullptr && prepare(*next) && (!current_ || (next->is_talk() && !current_->is_talk()));
  if (begins) begin_next();
  if (!current_) return;

  const Character* speaker = find_character(world, current_->mouth);
  const std::optional<Vec3> mouth =
      speaker != nullptr ? acoustics.place_of(*speaker) : std::nullopt;
  channel_.place(mouth, acoustics.receive(current_->is_talk() ? talk_carry : thought_carry, mouth));
  if (begins || channel_.is_paused()) channel_.play();
}

bool Narrator::prepare(const SpokenLine& line) {
  const auto is_under_way = [&] {
    return synthesis_.valid() &&
           synthesis_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
  };
  // Even work that is no longer wanted is left to finish, since dropping its future would wait.
  if (is_under_way()) return false;
  if (synthesis_.valid() && synthesised_serial_ == line.serial) return true;
  synthesis_ = std::async(launch_, synthesise, line.utterance);
  synthesised_serial_ = line.serial;
  return !is_under_way();
}

void Narrator::begin_next() {
  if (std::optional<SpokenLine> cut_short = std::exchange(current_, queue_.take())) {
    queue_.put_back(*std::move(cut_short));
  }
  channel_.stop();
  speech_ = buffer_of(synthesis_.get());
  channel_.load(speech_);
}

}  // namespace zombs
