// Numbers from 0 to 255. They compare, but arithmetic is done on Int.

// The low 8 bits.
pub extern fn of(n: Int): Byte = "%byteOf";

// The byte's number.
pub extern fn toInt(b: Byte): Int = "%byteToInt";

// Two hexadecimal digits: `0a`.
pub fn hex(b: Byte): Text = Text.padLeft(2, '0', Int.hex(toInt(b)));
