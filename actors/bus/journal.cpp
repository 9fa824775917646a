#include "actors/bus/journal.hpp"

#include <bit>

#include "actors/bus/bus.hpp"
#include "messages/codec/hash.hpp"
#include "messages/codec/writer.hpp"
#include "messages/reference.hpp"

namespace zombs::bus {
namespace {

/// Takes a word at a step, since it runs on the simulation's thread in every tick.
class HashWriter final : public Writer {
public:
  explicit HashWriter(const KindNames& names) : Writer(Depth::shallow, &names) {}

  std::uint32_t hash() const { return static_cast<std::uint32_t>(state_ >> 32U); }
  void mix(std::uint64_t word) { state_ = (std::rotl(state_, 23) ^ word) * 0x9e3779b97f4a7c15; }

  void nothing() override { mix(~std::uint64_t{0}); }
  void boolean(bool value) override { mix(value ? 1 : 0); }
  void integer(std::int64_t value) override { mix(static_cast<std::uint64_t>(value)); }
  void real(float value) override { mix(std::bit_cast<std::uint32_t>(value)); }
  void text(std::string_view value) override { mix(hash_bytes(value)); }
  void begin_list(std::size_t size) override { mix(size); }
  void end_list() override {}
  void begin_table(std::size_t /*size*/) override {}
  void key(std::string_view /*name*/) override {}
  void end_table() override {}

private:
  std::uint64_t state_ = 1;
};

}  // namespace

std::uint32_t hash_of_log(std::span<const Envelope> log, const KindNames& names,
                          const FieldWriter& write_fields) {
  const std::span<const MessageInfo> reference = message_reference();
  HashWriter out(names);
  for (const Envelope& message : log) {
    const MessageInfo& info = reference[message.body.type()];
    out.mix(message.id);
    out.mix(message.cause);
    out.mix(std::uint64_t{message.from.bits()} << 32U | message.to.bits());
    out.text(info.name);
    write_fields ? write_fields(out, message.body) : info.write_fields(out, message.body, false);
  }
  return out.hash();
}

JournalEntry journal_entry_of(const Bus& bus) {
  const bool is_due = bus.tick() % keyframe_ticks == 0;
  return {bus.tick(), hash_of_log(bus.log(), bus.names()),
          is_due ? std::make_shared<const Keyframe>(bus.keyframe()) : nullptr};
}

}  // namespace zombs::bus
