#pragma once

// The messages of the actors outside the rounds. They depend on the clock, so they go in the log's
// second lane.

#include "messages/snapshot/seen_floor.hpp"
#include "messages/types/declare.hpp"
#include "messages/values/loudness.hpp"

namespace zombs::bus {
struct ActorReport;
struct Explanation;
struct Keyframe;
}  // namespace zombs::bus

namespace zombs::network {
struct IncomingPackets;
struct OutgoingPackets;
}  // namespace zombs::network

namespace zombs {

// What these messages carry as attachments. Each is defined beside the code that makes it.
struct Input;

// The application's clock.

struct Pause {
  ZOMBS_MESSAGE(Pause, "Stop the clock until the same sender resumes.")
};

struct Resume {
  ZOMBS_MESSAGE(Resume, "Undo the sender's pause.")
};

struct StepTicks {
  Ticks ticks = 1;
  ZOMBS_MESSAGE(StepTicks, "Run this many ticks in spite of the sender's own pause.", ticks)
  ZOMBS_OPTIONAL(ticks)
};

struct SetSpeed {
  float speed = 1;
  ZOMBS_MESSAGE(SetSpeed, "Run this many times as fast as real time, from 1/16 to 16.", speed)
};

struct Seek {
  Ticks tick = 0;
  ZOMBS_MESSAGE(Seek, "Go to this tick of a recording, or to its nearest.", tick)
};

struct Quit {
  ZOMBS_MESSAGE(Quit, "Stop the game for good.")
};

struct Inject {
  Attachment<std::vector<Input>> inputs;
  ZOMBS_MESSAGE(Inject, "Put a script's messages into the next tick.", inputs)
};

struct Done {
  Ticks tick = 0;
  ZOMBS_MESSAGE(Done, "A script's request is carried out, and this tick was the last to run.", tick)
};

struct ReplayEnded {
  ZOMBS_EVENT(ReplayEnded, clock, "A recording has no more ticks.")
};

struct ReplayDiverged {
  bool differs = false;
  ZOMBS_EVENT(ReplayDiverged, clock,
              "This build has begun, or ceased, to play a recording differently.", differs)
};

// Questions about a running game.

struct Inspect {
  Address actor;
  ZOMBS_MESSAGE(Inspect, "Ask for an actor's state and last messages, and the bus's traffic.",
                actor)
};

struct Inspected {
  Address actor;
  Attachment<bus::ActorReport> report;
  ZOMBS_MESSAGE(Inspected, "The answer to `Inspect`.", actor, report)
};

struct Explain {
  MessageId message = 0;
  ZOMBS_MESSAGE(Explain, "Ask for a recent message's causes and effects.", message)
};

struct Explained {
  Attachment<bus::Explanation> explanation;
  ZOMBS_MESSAGE(Explained, "The answer to `Explain`.", explanation)
};

// Pictures and sounds.

struct FrameDrawn {
  Ticks tick = 0;
  float milliseconds = 0;
  ZOMBS_EVENT(FrameDrawn, frames, "The window has shown this tick, and took this long over it.",
              tick, milliseconds)
};

struct SetVolume {
  Loudness percent;
  ZOMBS_MESSAGE(SetVolume, "Set how loud each kind of sound is. One that is left out is at 100.",
                percent)
};

struct PlaySound {
  std::string sound;
  std::optional<Vec3> position;
  ZOMBS_MESSAGE(PlaySound, "Play a sound once: at a place, or else in the listener's head.", sound,
                position)
  ZOMBS_OPTIONAL(position)
};

struct SoundPlayed {
  std::string sound;
  ZOMBS_EVENT(SoundPlayed, sounds,
              "A sound has begun. Its cause is the event that called for it, if one did.", sound)
};

ZOMBS_ENUM(SkipReason,
           unknown_sound,  // `PlaySound` named none that there is.
           no_file,        // The sound has no file that can be read.
           muted,          // The volume of its kind is 0.
           inaudible,      // It is out of its range.
           too_many,       // Louder sounds have all the voices.
           source_busy,    // Its character is making a cry that matters as much, or more.
           outdated)       // A line of speech no longer applied when its turn came.

struct SoundSkipped {
  std::string sound;
  SkipReason reason{};
  std::uint32_t count = 1;
  ZOMBS_EVENT(SoundSkipped, sounds,
              "A sound was called for, and is not heard. Past the eighth like it in a second, one "
              "with no cause gives the count of the rest.",
              sound, reason, count)
  ZOMBS_OPTIONAL(count)
};

// Saves and bug reports.

struct Save {
  ZOMBS_MESSAGE(Save, "Save the game.")
};

struct RememberMap {
  Attachment<SeenFloor> seen;
  ZOMBS_MESSAGE(RememberMap, "Put what the player's map now shows in the saves from here on.", seen)
};

struct TakeKeyframe {
  ZOMBS_MESSAGE(TakeKeyframe, "Ask for a copy of the whole game, as it is between two ticks.")
};

struct KeyframeTaken {
  Attachment<bus::Keyframe> keyframe;
  ZOMBS_MESSAGE(KeyframeTaken, "The answer to `TakeKeyframe`.", keyframe)
};

struct GameSaved {
  bool is_automatic = false;
  ZOMBS_EVENT(GameSaved, files, "A save is written.", is_automatic)
};

struct SaveFailed {
  std::string reason;
  ZOMBS_EVENT(SaveFailed, files, "A save could not be written.", reason)
};

struct SaveBugReport {
  ZOMBS_MESSAGE(SaveBugReport, "Write the last three minutes as a recording of every message.")
};

struct BugReportSaved {
  Attachment<std::string> file;
  ZOMBS_EVENT(BugReportSaved, files, "A bug report is written.", file)
};

struct BugReportFailed {
  std::string reason;
  ZOMBS_EVENT(BugReportFailed, files, "A bug report could not be written.", reason)
};

// A client's traffic.

struct SendPackets {
  Attachment<network::OutgoingPackets> packets;
  ZOMBS_MESSAGE(SendPackets, "Send a client's packets of one tick to its server.", packets)
};

struct ReceivePackets {
  Attachment<network::IncomingPackets> packets;
  ZOMBS_MESSAGE(ReceivePackets, "Take what a client's server has sent.", packets)
};

}  // namespace zombs
