# Int, Float, Char and Byte. `is` prints only what is wrong.
- name: the-int-module
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      is(map(Int.parse, ["0", "-0", "+7", "-12", "007"]), map(Some, [0, 0, 7, -12, 7]));
      is(map(Int.parse, ["9223372036854775807", "-9223372036854775808"]), [Some(Int.greatest), Some(Int.least)]);
      is(List.filterMap(Int.parse, ["9223372036854775808", "-9223372036854775809", "18446744073709551617", "99999999999999999999"]), []);
      is(List.filterMap(Int.parse, ["", "-", "+", "--1", " 1", "1 ", "1_000", "0x1", "1.0", "a", "٣"]), []);
      is([Int.parseIn(16, "-fF"), Int.parseIn(2, "101"), Int.parseIn(36, "z")], map(Some, [-255, 5, 35]));
      is([Int.parseIn(2, "2"), Int.parseIn(0, "0"), Int.parseIn(37, "1")], [None, None, None]);
      is((Int.toFloat(-3), Int.toText(-3), Int.greatest + 1), (-3.0, "-3", Int.least));
      is(map(Int.hex, [0, 255, 4096, -1, Int.least]), ["0", "ff", "1000", "ffffffffffffffff", "8000000000000000"]);
      is((Int.binary(0), Int.binary(5), Text.length(Int.binary(-1))), ("0", "101", 64));
      is([0, 1, 63, 64, -1] |> map(fn(count) => Int.shiftRightUnsigned(count, -1)), [-1, Int.greatest, 1, 0, 0]);
      is([Int.mod(7, 5), Int.mod(-1, 5), Int.mod(-5, 5), Int.mod(1, -5), Int.mod(-7, -5)], [2, 4, 0, -4, -2]);
      is([Int.pow(3, 5), Int.pow(-2, 3), Int.pow(0, 0), Int.pow(2, -1), Int.pow(2, 64)], [243, -8, 1, 1, 0]);
      is([Int.gcd(12, 18), Int.gcd(-4, 6), Int.gcd(0, 0)], [6, 2, 0]);
      is(map(Int.clamp(1, 3), [0, 2, 4]), [1, 2, 3]);
      "done"
    };
  out: "done\n"
- name: the-float-module
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      let awkward = [0.1, -0.0, 1e21, 1.5e-7, 5e-324, 1.7976931348623157e308, Float.nan, Float.infinity, -Float.infinity];
      is(show(map(Float.toText, awkward) |> List.filterMap(Float.parse)), show(awkward));
      is(map(Float.parse, ["1", "-2.5", "+1e3", "1E2", "1e999"]), map(Some, [1.0, -2.5, 1000.0, 100.0, Float.infinity]));
      is(List.filterMap(Float.parse, ["", "-", ".", "e1", "1e", " 1", "1 ", "1,5", "0x10", "1_0", "1.2.3"]), []);
      is(map(Float.toInt, [1.9, -1.9, 1e30, -1e30, Float.nan]), [1, -1, Int.greatest, Int.least, 0]);
      is([Float.fixed(2, 3.14159), Float.fixed(0, 2.5), Float.fixed(0, 3.5), Float.fixed(2, 0.125), Float.fixed(-1, 7.0)], ["3.14", "2", "4", "0.12", "7"]);
      let xs = [-1.5, -1.0, 0.4, 2.5];
      is([map(Float.floor, xs), map(Float.ceil, xs)], [[-2.0, -1.0, 0.0, 2.0], [-1.0, -1.0, 1.0, 3.0]]);
      is([map(Float.round, xs), map(Float.truncate, xs)], [[-2.0, -1.0, 0.0, 3.0], [-1.0, -1.0, 0.0, 2.0]]);
      is([Float.abs(-1.5), Float.sqrt(2.25), Float.pow(2.0, 10.0), Float.sum([0.5, 0.25])], [1.5, 1.5, 1024.0, 0.75]);
      is([1.0, Float.infinity, Float.nan] |> map(fn(x) => (Float.isNaN(x), Float.isFinite(x))), [(false, true), (false, false), (true, false)]);
      is(map(Float.fixed(6), [Float.exp(1.0), Float.log(Float.e), Float.sin(Float.pi / 6.0), Float.cos(Float.pi), Float.tan(1.0)]),
         ["2.718282", "1.000000", "0.500000", "-1.000000", "1.557408"]);
      is(map(Float.fixed(6), [Float.asin(0.5), Float.acos(-1.0), Float.atan(1.0), Float.atan2(-1.0, 0.0), Float.asin(2.0)]),
         ["0.523599", "3.141593", "0.785398", "-1.570796", "NaN"]);
      "done"
    };
  out: "done\n"
- name: chars-and-bytes
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn passing(test: Char -> Bool): Text = Text.chars("/09:aZéЖ中٣_ \t\n\u{b}\u{c}\r\u{a0}\u{8}") |> filter(test) |> Text.of;
    fn main(): Text = {
      is((Char.code('é'), Char.of(0x1f600), Char.toText('é')), (233, '😀', "é"));
      is(map(Char.of, [-1, 0xd800, 0x110000, 0x100000041]), replicate(4, '\u{fffd}'));
      is(map(passing, [Char.isDigit, Char.isAlpha, Char.isSpace, Char.isUpper, Char.isLower]), ["09", "aZéЖ中", " \t\n\u{b}\u{c}\r", "ZЖ", "aé"]);
      is([Char.toLower('Ж'), Char.toUpper('é'), Char.toUpper('1')], ['ж', 'É', '1']);
      is(map(Char.digit(16), ['0', '9', 'a', 'F', 'g', '-']), [Some(0), Some(9), Some(10), Some(15), None, None]);
      is([0, 255, 256, -1] |> map(Byte.of) |> map(Byte.toInt), [0, 255, 0, 255]);
      is([10, 255] |> map(Byte.of) |> map(Byte.hex), ["0a", "ff"]);
      "done"
    };
  out: "done\n"
- name: division-and-digits-at-the-edges-of-32-bits
  source: |
    fn main(): Unit = {
      for (x, y) in [(4294967295, 7), (4294967296, 7), (7, 4294967296), (4294967295, 4294967295), (-7, 2), (7, -2), (Int.least, -1)] {
        println("${x / y} ${x % y}");
      }
      println(show([0, 9, 10, 99, 100, -1, -10, -100, Int.least, Int.greatest]))
    };
  out: |
    613566756 3
    613566756 4
    0 7
    1 0
    -3 -1
    -3 1
    -9223372036854775808 0
    [0, 9, 10, 99, 100, -1, -10, -100, -9223372036854775808, 9223372036854775807]
