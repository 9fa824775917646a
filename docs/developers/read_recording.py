"""Prints a recording's messages with nothing but a msgpack library: read_recording.py LOG"""
import sys
import msgpack  # type: ignore
with open(sys.argv[1], "rb") as file:
    objects = msgpack.Unpacker(file, max_buffer_size=0)
    signature, header = next(objects), next(objects)
    tick = header.get("keyframe", {}).get("tick", 0)
    for record in objects:
        for lane in ("second_lane", "messages"):  # The second lane is that of the tick before.
            for number, sender, receiver, index, cause, values in record.get(lane, []):
                kind = header["types"][index]
                print(tick, sender, receiver, kind["name"], dict(zip(kind["fields"], values)))
            tick = record.get("tick")
