#pragma once

#include <deque>
#include <map>

#include "actors/io/network/packets.hpp"
#include "actors/io/network/world_rows.hpp"

namespace zombs {

/// The server's account of what one client has of the world. A row goes as a change to the last one
/// that is known to have arrived, so a lost frame spoils no later one. When there is more than
/// fits, the nearer a zombie is, the more often it is sent.
class Ledger {
public:
  /// These keep a frame within one datagram, and a client under 100 KB/s.
  static constexpr std::size_t frame_bytes = 975;
  static constexpr std::size_t most_frames_at_once = 3;

  /// Adds the changes to `first`, and to as many more frames as they need. `rows` are all that
  /// there are, in the order of their keys.
  std::vector<WorldFrame> fill(WorldFrame first, std::span<const KeyedRow> rows, Vec3 viewer);

  void note(const Receipt& receipt);

private:
  struct Sending {
    Shared<WireRow> row;  ///< An empty one says that the thing is gone.
    Ticks tick = 0;
    std::uint32_t ordinal = 0;  ///< Among those of its key.
  };

  struct Account {
    Sending last;
    Sending arrived;
    std::uint32_t changed_in = 0;  ///< The first sending of what `last` holds.

    bool is_settled() const { return arrived.ordinal >= changed_in; }
  };

  struct Debt {
    RowKey key = 0;
    Shared<WireRow> row;
    float urgency = 0;
    WireRow told;
  };

  struct InFlight {
    std::uint32_t number = 0;
    std::vector<std::pair<RowKey, Sending>> rows;
  };

  std::vector<Debt> debts(std::span<const KeyedRow> rows, Ticks now, Vec3 viewer);
  WireRow telling(const Debt& debt, Ticks now) const;
  Sending send(const Debt& debt, Ticks now);

  std::map<RowKey, Account> accounts_;
  std::deque<InFlight> in_flight_;
  std::uint32_t frames_sent_ = 0;
};

}  // namespace zombs
