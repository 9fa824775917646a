"""Prints a recording's messages with nothing but a msgpack library: read_recording.py LOG"""
import sys
import msgpack  # type: ignore
with open(sys.argv[1], "rb") as file:
    objects = msgpack.Unpacker(file, max_buffer_size=0)
    signature, header = next(objects), next(objects)
    for record in objects:
        for number, sender, receiver, index, cause, values in record.get("messages", []):
            kind = header["types"][index]
            print(record["tick"], sender, receiver, kind["name"], dict(zip(kind["fields"], values)))
