// The operations that the back end implements itself. The list is append-only: bundles name its entries.
#ifndef BASE_CODE_PRIMITIVE_H
#define BASE_CODE_PRIMITIVE_H

#include "base/text.h"

typedef enum {
  EFFECT_NONE,   // Depends on its operands alone: it may be moved or dropped.
  EFFECT_TRAP,   // The same, but it may crash.
  EFFECT_MEMORY, // Makes, reads or writes a Vec, Ref or Buffer.
  EFFECT_BOUNDS, // Both of those: it touches memory and may crash.
  EFFECT_OUTPUT,
  EFFECT_INPUT,
} Effect;

// X(constant, name, effect). Signatures and meanings are in specs/primitives.md.
#define PRIMITIVES(X)                                                                                                  \
  X(ADD, "add", NONE)                                                                                                  \
  X(SUBTRACT, "subtract", NONE)                                                                                        \
  X(MULTIPLY, "multiply", NONE)                                                                                        \
  X(NEGATE, "negate", NONE)                                                                                            \
  X(DIVIDE, "divide", TRAP)                                                                                            \
  X(REMAINDER, "remainder", TRAP)                                                                                      \
  X(AND, "and", NONE)                                                                                                  \
  X(OR, "or", NONE)                                                                                                    \
  X(XOR, "xor", NONE)                                                                                                  \
  X(SHIFT_LEFT, "shiftLeft", NONE)                                                                                     \
  X(SHIFT_RIGHT, "shiftRight", NONE)                                                                                   \
  X(NOT, "not", NONE)                                                                                                  \
  X(EQUAL, "equal", NONE)                                                                                              \
  X(UNEQUAL, "unequal", NONE)                                                                                          \
  X(LESS, "less", NONE)                                                                                                \
  X(AT_MOST, "atMost", NONE)                                                                                           \
  X(GREATER, "greater", NONE)                                                                                          \
  X(AT_LEAST, "atLeast", NONE)                                                                                         \
  X(INT_TO_FLOAT, "intToFloat", NONE)                                                                                  \
  X(INT_TEXT, "intText", NONE)                                                                                         \
  X(FLOAT_DIVIDE, "floatDivide", NONE)                                                                                 \
  X(FLOAT_TO_INT, "floatToInt", NONE)                                                                                  \
  X(FLOAT_TEXT, "floatText", NONE)                                                                                     \
  X(FLOAT_FIXED, "floatFixed", NONE)                                                                                   \
  X(FLOAT_PARSE, "floatParse", NONE)                                                                                   \
  X(FLOAT_SQRT, "floatSqrt", NONE)                                                                                     \
  X(FLOAT_FLOOR, "floatFloor", NONE)                                                                                   \
  X(FLOAT_ROUND, "floatRound", NONE)                                                                                   \
  X(FLOAT_ABS, "floatAbs", NONE)                                                                                       \
  X(FLOAT_SIN, "floatSin", NONE)                                                                                       \
  X(FLOAT_COS, "floatCos", NONE)                                                                                       \
  X(FLOAT_TAN, "floatTan", NONE)                                                                                       \
  X(FLOAT_ATAN2, "floatAtan2", NONE)                                                                                   \
  X(FLOAT_EXP, "floatExp", NONE)                                                                                       \
  X(FLOAT_LOG, "floatLog", NONE)                                                                                       \
  X(FLOAT_POW, "floatPow", NONE)                                                                                       \
  X(CHAR_CODE, "charCode", NONE)                                                                                       \
  X(CHAR_OF, "charOf", NONE)                                                                                           \
  X(CHAR_TEXT, "charText", NONE)                                                                                       \
  X(CHAR_IS_ALPHA, "charIsAlpha", NONE)                                                                                \
  X(CHAR_TO_LOWER, "charToLower", NONE)                                                                                \
  X(CHAR_TO_UPPER, "charToUpper", NONE)                                                                                \
  X(BYTE_OF, "byteOf", NONE)                                                                                           \
  X(BYTE_TO_INT, "byteToInt", NONE)                                                                                    \
  X(TEXT_JOIN, "textJoin", NONE)                                                                                       \
  X(TEXT_SIZE, "textSize", NONE)                                                                                       \
  X(TEXT_LENGTH, "textLength", NONE)                                                                                   \
  X(TEXT_COMPARE, "textCompare", NONE)                                                                                 \
  X(TEXT_BYTE, "textByte", TRAP)                                                                                       \
  X(TEXT_CHAR, "textChar", TRAP)                                                                                       \
  X(TEXT_SLICE, "textSlice", TRAP)                                                                                     \
  X(TEXT_FIND, "textFind", NONE)                                                                                       \
  X(TEXT_BYTES, "textBytes", MEMORY)                                                                                   \
  X(TEXT_OF_BYTES, "textOfBytes", MEMORY)                                                                              \
  X(BYTES_ARE_TEXT, "bytesAreText", MEMORY)                                                                            \
  X(VEC_NEW, "vecNew", MEMORY)                                                                                         \
  X(VEC_FILLED, "vecFilled", BOUNDS)                                                                                   \
  X(VEC_LENGTH, "vecLength", MEMORY)                                                                                   \
  X(VEC_GET, "vecGet", BOUNDS)                                                                                         \
  X(VEC_SET, "vecSet", BOUNDS)                                                                                         \
  X(VEC_PUSH, "vecPush", MEMORY)                                                                                       \
  X(VEC_TRUNCATE, "vecTruncate", MEMORY)                                                                               \
  X(VEC_EXTEND, "vecExtend", BOUNDS)                                                                                   \
  X(REF_NEW, "refNew", MEMORY)                                                                                         \
  X(REF_GET, "refGet", MEMORY)                                                                                         \
  X(REF_SET, "refSet", MEMORY)                                                                                         \
  X(BUFFER_NEW, "bufferNew", MEMORY)                                                                                   \
  X(BUFFER_ADD, "bufferAdd", MEMORY)                                                                                   \
  X(BUFFER_ADD_CHAR, "bufferAddChar", MEMORY)                                                                          \
  X(BUFFER_TEXT, "bufferText", MEMORY)                                                                                 \
  X(CRASH, "crash", TRAP)                                                                                              \
  X(PRINT, "print", OUTPUT)                                                                                            \
  X(PRINT_ERROR, "printError", OUTPUT)                                                                                 \
  X(WRITE, "write", OUTPUT)                                                                                            \
  X(FLUSH, "flush", OUTPUT)                                                                                            \
  X(WRITE_FILE, "writeFile", OUTPUT)                                                                                   \
  X(EXIT, "exit", OUTPUT)                                                                                              \
  X(ARGUMENTS, "arguments", INPUT)                                                                                     \
  X(READ_STDIN, "readStdin", INPUT)                                                                                    \
  X(READ_LINE, "readLine", INPUT)                                                                                      \
  X(READ_FILE, "readFile", INPUT)                                                                                      \
  X(ENVIRONMENT, "environment", INPUT)                                                                                 \
  X(CLOCK, "clock", INPUT)

#define PRIMITIVE_CONSTANT(constant, name, effect) PRIMITIVE_##constant,
typedef enum { PRIMITIVES(PRIMITIVE_CONSTANT) } Primitive;

Text primitive_name(Primitive primitive);
Effect primitive_effect(Primitive primitive);
// Returns a Primitive, or NONE.
uint32_t primitive_find(Text name);

#endif
