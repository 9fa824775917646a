"""Checks what `zombs schema` prints with a real validator: schemas_test.py PROGRAM"""

import functools
import json
import re
import subprocess
import sys
import tempfile
import tomllib
import unittest
from pathlib import Path
from typing import Any

import jsonschema  # type: ignore

PROGRAM = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parent.parent
KINDS = ("level", "scenario", "rules", "mod", "settings", "server")
ROOM = "cell = 1.5\nlayers = ['.']\n"


def output_of(*words: str) -> str:
    return subprocess.run([PROGRAM, *words], check=True, capture_output=True, text=True).stdout


@functools.cache
def schema_of(*words: str) -> Any:
    return json.loads(output_of("schema", *words))


def faults_in(text: str, *words: str) -> list[str]:
    errors = jsonschema.Draft7Validator(schema_of(*words)).iter_errors(tomllib.loads(text))
    return [f"{list(error.absolute_path)}: {error.message[:200]}" for error in errors]


def send(fields: str) -> str:
    return f"send = [{{ tick = 1, {fields} }}]"


def spawn(body: str) -> str:
    return send(f"to = 'director', type = 'SpawnZombie', body = {{ {body} }}")


def trigger(when: str, sent: str) -> str:
    return ROOM + f"[[triggers]]\nwhen = {{ {when} }}\nsend = [{{ {sent} }}]\ndelay = 30"


SCARE = trigger(
    "type = 'DoorOpened', from = '@morgue', body = { by = 'player/*' }",
    "to = '$by', type = 'Damage', body = { amount = 10 }",
)
ARRIVAL = trigger(
    "type = 'FloorBegan'", "type = 'SpawnZombie', body = { position = '@ward', kind = 'brute' }"
)

# Each is a file that is right, a part of it, and a slip to put in that part's place.
SLIPS = {
    "level": [
        (ROOM + "name = 'Ward'", "name", "nmae"),
        (ROOM, "cell = 1.5", ""),
        (ROOM + "doors = [{ position = [1, 0, 1], lock = 'red_key' }]", "red_key", "rde_key"),
        (ROOM + "zombies = [{ position = [1, 0, 1], hunting = true }]", "hunting", "huntnig"),
        (ROOM + "gates = [{ position = [1, 0, 1] }]", "1, 0, 1", "1, 0"),
        (SCARE, "delay", "dealy"),
        (SCARE, "DoorOpened", "DoorOpen"),
        (SCARE, "{ by", "{ bye"),
        (SCARE, "@morgue", "morgue"),
        (SCARE, "amount", "amuont"),
        (SCARE, "Damage", "Hurt"),
        (ARRIVAL, "@ward", "ward"),
        (ARRIVAL, "brute", "burte"),
    ],
    "scenario": [
        ("ticks = 5", "ticks", "tikcs"),
        ("[level]\n" + ROOM, "layers", "lyaers"),
        ("game = { bots = 2 }", "2", "'two'"),
        (spawn("position = [1, 0, 1]"), "SpawnZombie", "SpawnZombei"),
        (spawn("position = [1, 0, 1]"), "SpawnZombie", "DoorOpened"),
        (spawn("position = [1, 0, 1]"), "director", "directer"),
        (spawn("position = [1, 0, 1], hunting = true"), "hunting", "open"),
        (spawn("position = [1, 0, 1], hunting = true"), "position = [1, 0, 1],", ""),
        (spawn("position = [1, 0, 1], kind = 'brute'"), "brute", "burte"),
        (spawn("position = [1, 0, 1], kind = 'imp'") + "\nrules.imp.like = 'brute'", "like", "lkie"),
        ("expect = [{ type = 'Hurt', body = { health = { max = 30 } } }]", "max", "mxa"),
        ("expect = [{ type = 'Died', body = { by = 'player/*' } }]", "by", "health"),
        ("expect = [{ type = 'Died', from = 'zombie/12' }]", "zombie/12", "zombie"),
        ("check = [{ actor = 'door/1', state = { is_open = true } }]", "door/1", "zombie/1"),
    ],
    "rules": [
        ("[walker]\nhealth = 80", "health", "helath"),
        ("[walker]\nhealth = 80", "walker", "wakler"),
        ("[walker]\nhealth = 80", "health", "body_damage"),
        ("[sounds.tray]\ngain = 0.5", "gain", "gian"),
        ("[laser]\nlook = { icon = 'gun', metres = 1 }", "metres", "dot_size"),
        ("[walker.sounds]\npitch = 2", "pitch", "ptich"),
        ("[player]\nreach = 2", "reach", "raech"),
        ("[sprinter]\nlike = 'walker'\nhunt_speed = 5.5", "hunt_speed", "hunt_sped"),
        ("[nailgun]\nlike = 'laser'\nbody_damage = 25\nuse_weight = 1", "laser", "bomb"),
        ("[imp]\nlike = 'brute'\n[imp_king]\nlike = 'imp'\nhealth = 9", "health", "helath"),
        ("[laser]\nlike = 'bomb'\nblast_radius = 2", "like = 'bomb'", ""),
        ("weapons = [{ kind = 'laser', power = 2 }]", "kind = 'laser',", ""),
    ],
    "settings": [
        ("field_of_view = 100", "100", "200"),
        ("gravity_turn = 'fade'", "fade", "faed"),
        ("story_jump = ['Space', 'Pad A']", "story_jump", "story_jupm"),
    ],
    "server": [
        ("levels = ['arena/cube', 'arena/shafts']", "levels", "level"),
        ("port = 26417", "26417", "70000"),
        ("skill = 'hard'", "hard", "hrad"),
    ],
}


class Schemas(unittest.TestCase):
    def assert_valid(self, pattern: str, kind: str) -> None:
        paths = sorted(ROOT.glob(pattern))
        self.assertTrue(paths, pattern)
        for path in paths:
            text = path.read_text(encoding="utf-8-sig")
            is_level = "layers" in tomllib.loads(text)  # Some scenarios keep theirs beside them.
            with self.subTest(path):
                self.assertEqual(faults_in(text, "level" if is_level else kind), [])

    def test_each_is_a_schema_of_draft_7(self) -> None:
        for kind in KINDS:
            jsonschema.Draft7Validator.check_schema(schema_of(kind))

    def test_every_shipped_file_is_valid(self) -> None:
        self.assert_valid("levels/*/*.toml", "level")
        self.assert_valid("tests/fixtures/level_*.toml", "level")
        self.assert_valid("assets/rules/*.toml", "rules")
        self.assert_valid("tests/scenarios/**/*.toml", "scenario")
        self.assert_valid("tests/fixtures/settings_*.toml", "settings")

    def test_every_shipped_mod_is_valid(self) -> None:
        rules = sorted(ROOT.glob("assets/mods/*/rules.toml"))
        self.assertTrue(rules)
        for mod in (path.parent for path in rules):
            for path in mod.rglob("*.toml"):
                kind = path.stem if path.parent == mod else "level"
                with self.subTest(path):
                    self.assertEqual(faults_in(path.read_text("utf-8"), kind, "--mod", str(mod)), [])

    def test_the_kinds_of_a_mod_are_known_with_it(self) -> None:
        level = ARRIVAL.replace("brute", "imp")
        with tempfile.TemporaryDirectory() as mod:
            Path(mod, "rules.toml").write_text("[imp]\nlike = 'walker'\n")
            self.assertEqual(faults_in(level, "level", "--mod", mod), [])
        self.assertNotEqual(faults_in(level, "level"), [])

    def test_a_slip_is_refused(self) -> None:
        for kind, slips in SLIPS.items():
            for text, part, slip in slips:
                with self.subTest(text, slip=slip):
                    self.assertEqual(faults_in(text, kind), [])
                    self.assertNotEqual(faults_in(text.replace(part, slip), kind), [])

    def test_every_key_says_what_it_takes(self) -> None:
        for kind in KINDS:
            schema = schema_of(kind)
            parts = schema.get("definitions", {})
            for table in [schema, *(parts.get(name, {}) for name in ("send", "expect", "check"))]:
                keys = table.get("properties", {})
                self.assertEqual([key for key in keys if not keys[key]], [])

    def test_a_server_has_a_key_for_each_flag(self) -> None:
        flags = set(re.findall(r"^  (?:-h,)?--([a-z-]+)", output_of("serve", "--help"), re.MULTILINE))
        typed_only = {"help", "config", "force", "json", "log-level", "password"}
        keys = {key.replace("_", "-") for key in schema_of("server")["properties"]}
        self.assertEqual(keys - {"levels", "mods"}, flags - typed_only - {"mod"})


if __name__ == "__main__":
    unittest.main()
