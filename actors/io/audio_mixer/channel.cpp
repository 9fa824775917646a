#include "actors/io/audio_mixer/channel.hpp"

#include <algorithm>

namespace zombs {

Channel::Channel(const Auditorium& auditorium) : auditorium_(&auditorium) {
  alSourcef(source_.id(), AL_ROLLOFF_FACTOR, 0);
}

void Channel::load(const AlBuffer& take, const Rendition& rendition) {
  stop();
  muffling_.reset();
  ALint bytes = 0;
  alGetBufferi(take.id(), AL_SIZE, &bytes);
  alSourcei(source_.id(), AL_BUFFER, static_cast<ALint>(take.id()));
  alSourcei(source_.id(), AL_LOOPING, rendition.loops ? AL_TRUE : AL_FALSE);
  alSourcef(source_.id(), AL_PITCH, rendition.pitch);
  alSourcei(source_.id(), AL_BYTE_OFFSET, static_cast<ALint>(rendition.start_share * bytes));
}

void Channel::place(const std::optional<Vec3>& position, const Reception& reception) {
  constexpr float muffling_step = 0.12F;
  const float wanted = reception.muffled ? 1 : 0;
  const float last = muffling_.value_or(wanted);
  const float muffling = std::clamp(wanted, last - muffling_step, last + muffling_step);
  muffling_ = muffling;
  auditorium_->route(source_, reception, muffling);

  const Vec3 point = position.value_or(Vec3(0));
  alSourcei(source_.id(), AL_SOURCE_RELATIVE, position ? AL_FALSE : AL_TRUE);
  alSource3f(source_.id(), AL_POSITION, point.x, point.y, point.z);
}

void Channel::set_gain(float gain) const {
  alSourcef(source_.id(), AL_GAIN, gain);
}

void Channel::play() {
  alSourcePlay(source_.id());
  is_paused_ = false;
}

void Channel::pause() {
  alSourcePause(source_.id());
  is_paused_ = is_busy();
}

void Channel::stop() {
  alSourceStop(source_.id());
  alSourcei(source_.id(), AL_BUFFER, 0);
  is_paused_ = false;
}

bool Channel::is_busy() const {
  ALint state = AL_STOPPED;
  alGetSourcei(source_.id(), AL_SOURCE_STATE, &state);
  return state == AL_PLAYING || state == AL_PAUSED;
}

}  // namespace zombs
