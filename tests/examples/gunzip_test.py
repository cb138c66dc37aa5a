"""specs/examples/gunzip.mc against the gzip command."""
import random
import struct
import zlib

from built import BuiltExample, call
from support import EXAMPLES

STORED, FIXED, DYNAMIC = range(3)
PROSE = (EXAMPLES / "gunzip.mc").read_bytes()
NOISE = random.Random(1).randbytes(150_000)


def gzip(data, *options):
    return call("gzip", "-c", *options, stdin=data).stdout


def first_block_type(packed):
    return packed[10] >> 1 & 3


class Gunzip(BuiltExample):
    source = "gunzip.mc"

    def test_each_block_type(self):
        for block_type, data in (STORED, NOISE), (FIXED, b"to be or not to be"), (FIXED, b""), (DYNAMIC, PROSE):
            packed = gzip(data)
            self.assertEqual(first_block_type(packed), block_type)
            self.assertEqual(self.accepts(packed), data)

    def test_many_blocks_at_each_level(self):
        skewed = bytes(random.Random(2).choices(range(40), [0.7 ** i for i in range(40)], k=200_000))  # long codes
        data = PROSE * 20 + NOISE + bytes(100_000) + skewed + NOISE[:32_000] * 3 + b"abc" * 1000
        for level in "-1", "-6", "-9":
            self.assertEqual(self.accepts(gzip(data * 3, level)), data * 3)

    def test_members_and_files(self):
        path = self.folder / "named"
        path.write_bytes(PROSE)
        named = self.folder / "named.gz"
        named.write_bytes(gzip(b"", path) + gzip(b"more"))
        self.assertEqual(self.accepts(b"", named, named), (PROSE + b"more") * 2)
        self.refuses(b"", "absent.gz", self.folder / "absent.gz")

    def test_every_header_field(self):
        header = b"\x1f\x8b\x08\x1e" + bytes(6) + b"\x04\x00ab\x00\x00" + b"name\x00" + b"comment\x00"
        check, body = struct.pack("<H", zlib.crc32(header) & 0xffff), gzip(PROSE)[10:]
        self.assertEqual(call("gzip", "-d", stdin=header + check + body).stdout, PROSE)
        self.assertEqual(self.accepts(header + check + body), PROSE)
        self.refuses(header.replace(b"name", b"nome") + check + body, "the header's CRC is wrong")

    def test_wrong_trailer(self):
        packed = gzip(PROSE)
        self.refuses(packed[:-8] + bytes(4) + packed[-4:], "the CRC is wrong")
        self.refuses(packed[:-4] + bytes(4), "the length is wrong")
        self.refuses(PROSE, "not in gzip format")

    def test_every_truncation(self):
        for packed in gzip(PROSE[:200]), gzip(NOISE[:40]):
            for size in range(len(packed)):
                self.refuses(packed[:size], "gunzip: ")

    def test_flipped_bits_are_judged_as_gzip_judges_them(self):
        chance = random.Random(3)
        for data in PROSE[:600], b"to be or not to be", NOISE[:40]:
            for _ in range(60):
                damaged = bytearray(gzip(data))
                damaged[chance.randrange(len(damaged))] ^= 1 << chance.randrange(8)
                peer = call("gzip", "-d", stdin=damaged)
                if peer.returncode == 0:
                    self.assertEqual(self.accepts(damaged), peer.stdout)
                else:
                    self.refuses(damaged, "gunzip: ")
