#pragma once

#include <utility>

#include <AL/al.h>
#include <AL/efx.h>

namespace zombs::audio_mixer {

/// Owns one of OpenAL's numbered objects.
template <auto create, auto destroy>
class AlObject {
public:
  AlObject() { create(1, &id_); }
  AlObject(AlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  AlObject& operator=(AlObject&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~AlObject() {
    if (id_ != 0) destroy(1, &id_);
  }

  ALuint id() const { return id_; }

private:
  ALuint id_ = 0;
};

using AlBuffer = AlObject<alGenBuffers, alDeleteBuffers>;
using AlSource = AlObject<alGenSources, alDeleteSources>;
using AlFilter = AlObject<alGenFilters, alDeleteFilters>;
using AlEffect = AlObject<alGenEffects, alDeleteEffects>;
using AlEffectSlot = AlObject<alGenAuxiliaryEffectSlots, alDeleteAuxiliaryEffectSlots>;

}  // namespace zombs::audio_mixer
