#pragma once

#include <deque>
#include <map>

#include "actors/io/network/packets.hpp"
#include "actors/io/network/world_rows.hpp"

namespace zombs::network {

/// The server's record of which rows one client has. A row is sent as a delta from the last one
/// that was acknowledged, so a lost frame spoils no later one. When there is more than fits, the
/// nearer a zombie is, the more often it is sent.
class ReplicationState {
public:
  /// These keep a frame within one datagram, and a client under 100 KB/s.
  static constexpr std::size_t frame_bytes = 975;
  static constexpr std::size_t most_frames_at_once = 3;

  /// Adds the changes to `first`, and to as many more frames as they need. `rows` are all that
  /// there are, in the order of their keys.
  std::vector<WorldFrame> fill(WorldFrame first, std::span<const KeyedRow> rows, Vec3 viewer);

  void note(const Ack& ack);

private:
  struct SentRow {
    Shared<WireRow> row;  ///< An empty one says that the thing is gone.
    Ticks tick = 0;
    std::uint32_t ordinal = 0;  ///< Among those of its key.
  };

  struct RowState {
    SentRow last;
    SentRow arrived;
    /// The ordinal with which the contents of `last` were first sent.
    std::uint32_t changed_in = 0;

    bool is_settled() const { return arrived.ordinal >= changed_in; }
  };

  struct PendingRow {
    RowKey key = 0;
    Shared<WireRow> row;
    float urgency = 0;
    WireRow encoded;
  };

  struct InFlight {
    std::uint32_t number = 0;
    std::vector<std::pair<RowKey, SentRow>> rows;
  };

  std::vector<PendingRow> pending_rows(std::span<const KeyedRow> rows, Ticks now, Vec3 viewer);
  WireRow encode(const PendingRow& pending, Ticks now) const;
  SentRow send(const PendingRow& pending, Ticks now);

  std::map<RowKey, RowState> states_;
  std::deque<InFlight> in_flight_;
  std::uint32_t frames_sent_ = 0;
};

}  // namespace zombs::network
