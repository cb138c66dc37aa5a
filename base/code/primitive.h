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
  EFFECT_TASKS, // Starts a task, or may wait while others run. It may crash.
} Effect;

// What a primitive uses outside the program's own memory. An audit lists these as the program's effects.
typedef enum {
  ACCESS_OUTPUT, // Standard output, standard error and the exit status.
  ACCESS_INPUT,  // Standard input and the arguments.
  ACCESS_FILES,
  ACCESS_ENVIRONMENT,
  ACCESS_CLOCK,
  ACCESS_TASKS,
  ACCESS_NONE,
} Access;

// X(constant, name, effect, access). Signatures and meanings are in specs/primitives.md.
#define PRIMITIVES(X)                                                                                                  \
  X(ADD, "add", NONE, NONE)                                                                                            \
  X(SUBTRACT, "subtract", NONE, NONE)                                                                                  \
  X(MULTIPLY, "multiply", NONE, NONE)                                                                                  \
  X(NEGATE, "negate", NONE, NONE)                                                                                      \
  X(DIVIDE, "divide", TRAP, NONE)                                                                                      \
  X(REMAINDER, "remainder", TRAP, NONE)                                                                                \
  X(AND, "and", NONE, NONE)                                                                                            \
  X(OR, "or", NONE, NONE)                                                                                              \
  X(XOR, "xor", NONE, NONE)                                                                                            \
  X(SHIFT_LEFT, "shiftLeft", NONE, NONE)                                                                               \
  X(SHIFT_RIGHT, "shiftRight", NONE, NONE)                                                                             \
  X(NOT, "not", NONE, NONE)                                                                                            \
  X(EQUAL, "equal", NONE, NONE)                                                                                        \
  X(UNEQUAL, "unequal", NONE, NONE)                                                                                    \
  X(LESS, "less", NONE, NONE)                                                                                          \
  X(AT_MOST, "atMost", NONE, NONE)                                                                                     \
  X(GREATER, "greater", NONE, NONE)                                                                                    \
  X(AT_LEAST, "atLeast", NONE, NONE)                                                                                   \
  X(INT_TO_FLOAT, "intToFloat", NONE, NONE)                                                                            \
  X(INT_TEXT, "intText", NONE, NONE)                                                                                   \
  X(FLOAT_DIVIDE, "floatDivide", NONE, NONE)                                                                           \
  X(FLOAT_TO_INT, "floatToInt", NONE, NONE)                                                                            \
  X(FLOAT_TEXT, "floatText", NONE, NONE)                                                                               \
  X(FLOAT_FIXED, "floatFixed", NONE, NONE)                                                                             \
  X(FLOAT_PARSE, "floatParse", NONE, NONE)                                                                             \
  X(FLOAT_SQRT, "floatSqrt", NONE, NONE)                                                                               \
  X(FLOAT_FLOOR, "floatFloor", NONE, NONE)                                                                             \
  X(FLOAT_ROUND, "floatRound", NONE, NONE)                                                                             \
  X(FLOAT_ABS, "floatAbs", NONE, NONE)                                                                                 \
  X(FLOAT_SIN, "floatSin", NONE, NONE)                                                                                 \
  X(FLOAT_COS, "floatCos", NONE, NONE)                                                                                 \
  X(FLOAT_TAN, "floatTan", NONE, NONE)                                                                                 \
  X(FLOAT_ATAN2, "floatAtan2", NONE, NONE)                                                                             \
  X(FLOAT_EXP, "floatExp", NONE, NONE)                                                                                 \
  X(FLOAT_LOG, "floatLog", NONE, NONE)                                                                                 \
  X(FLOAT_POW, "floatPow", NONE, NONE)                                                                                 \
  X(CHAR_CODE, "charCode", NONE, NONE)                                                                                 \
  X(CHAR_OF, "charOf", NONE, NONE)                                                                                     \
  X(CHAR_TEXT, "charText", NONE, NONE)                                                                                 \
  X(CHAR_IS_ALPHA, "charIsAlpha", NONE, NONE)                                                                          \
  X(CHAR_TO_LOWER, "charToLower", NONE, NONE)                                                                          \
  X(CHAR_TO_UPPER, "charToUpper", NONE, NONE)                                                                          \
  X(BYTE_OF, "byteOf", NONE, NONE)                                                                                     \
  X(BYTE_TO_INT, "byteToInt", NONE, NONE)                                                                              \
  X(TEXT_JOIN, "textJoin", NONE, NONE)                                                                                 \
  X(TEXT_SIZE, "textSize", NONE, NONE)                                                                                 \
  X(TEXT_LENGTH, "textLength", NONE, NONE)                                                                             \
  X(TEXT_COMPARE, "textCompare", NONE, NONE)                                                                           \
  X(TEXT_BYTE, "textByte", TRAP, NONE)                                                                                 \
  X(TEXT_CHAR, "textChar", TRAP, NONE)                                                                                 \
  X(TEXT_SLICE, "textSlice", TRAP, NONE)                                                                               \
  X(TEXT_FIND, "textFind", NONE, NONE)                                                                                 \
  X(TEXT_BYTES, "textBytes", MEMORY, NONE)                                                                             \
  X(TEXT_OF_BYTES, "textOfBytes", MEMORY, NONE)                                                                        \
  X(BYTES_ARE_TEXT, "bytesAreText", MEMORY, NONE)                                                                      \
  X(VEC_NEW, "vecNew", MEMORY, NONE)                                                                                   \
  X(VEC_FILLED, "vecFilled", BOUNDS, NONE)                                                                             \
  X(VEC_LENGTH, "vecLength", MEMORY, NONE)                                                                             \
  X(VEC_GET, "vecGet", BOUNDS, NONE)                                                                                   \
  X(VEC_SET, "vecSet", BOUNDS, NONE)                                                                                   \
  X(VEC_PUSH, "vecPush", MEMORY, NONE)                                                                                 \
  X(VEC_TRUNCATE, "vecTruncate", MEMORY, NONE)                                                                         \
  X(VEC_EXTEND, "vecExtend", BOUNDS, NONE)                                                                             \
  X(REF_NEW, "refNew", MEMORY, NONE)                                                                                   \
  X(REF_GET, "refGet", MEMORY, NONE)                                                                                   \
  X(REF_SET, "refSet", MEMORY, NONE)                                                                                   \
  X(BUFFER_NEW, "bufferNew", MEMORY, NONE)                                                                             \
  X(BUFFER_ADD, "bufferAdd", MEMORY, NONE)                                                                             \
  X(BUFFER_ADD_CHAR, "bufferAddChar", MEMORY, NONE)                                                                    \
  X(BUFFER_TEXT, "bufferText", MEMORY, NONE)                                                                           \
  X(CRASH, "crash", TRAP, NONE)                                                                                        \
  X(PRINT, "print", OUTPUT, OUTPUT)                                                                                    \
  X(PRINT_ERROR, "printError", OUTPUT, OUTPUT)                                                                         \
  X(WRITE, "write", OUTPUT, OUTPUT)                                                                                    \
  X(FLUSH, "flush", OUTPUT, OUTPUT)                                                                                    \
  X(WRITE_FILE, "writeFile", OUTPUT, FILES)                                                                            \
  X(EXIT, "exit", OUTPUT, OUTPUT)                                                                                      \
  X(ARGUMENTS, "arguments", INPUT, INPUT)                                                                              \
  X(READ_STDIN, "readStdin", INPUT, INPUT)                                                                             \
  X(READ_LINE, "readLine", INPUT, INPUT)                                                                               \
  X(READ_FILE, "readFile", INPUT, FILES)                                                                               \
  X(ENVIRONMENT, "environment", INPUT, ENVIRONMENT)                                                                    \
  X(CLOCK, "clock", INPUT, CLOCK)                                                                                      \
  X(PRINT_LINE, "printLine", OUTPUT, OUTPUT)                                                                           \
  X(HASH_MIX, "hashMix", NONE, NONE)                                                                                   \
  X(HASH_TEXT, "hashText", NONE, NONE)                                                                                 \
  X(HASH_FLOAT, "hashFloat", NONE, NONE)                                                                               \
  X(FILE_OPEN, "fileOpen", INPUT, FILES)                                                                               \
  X(FILE_LINE, "fileLine", INPUT, FILES)                                                                               \
  X(FILE_CLOSE, "fileClose", INPUT, FILES)                                                                             \
  X(TASK_SPAWN, "taskSpawn", TASKS, TASKS)                                                                             \
  X(TASK_SLEEP, "taskSleep", TASKS, CLOCK)                                                                             \
  X(CHAN_NEW, "chanNew", TASKS, TASKS)                                                                                 \
  X(CHAN_SEND, "chanSend", TASKS, TASKS)                                                                               \
  X(CHAN_RECEIVE, "chanReceive", TASKS, TASKS)                                                                         \
  X(CHAN_CLOSE, "chanClose", TASKS, TASKS)                                                                             \
  X(INT_COMPARE, "intCompare", NONE, NONE)                                                                             \
  X(TEXT_BETWEEN, "textBetween", NONE, NONE)                                                                           \
  X(TEXT_PEEK, "textPeek", NONE, NONE)                                                                                 \
  X(BUFFER_BORROW, "bufferBorrow", MEMORY, NONE)                                                                       \
  X(BUFFER_FINISH, "bufferFinish", MEMORY, NONE)                                                                       \
  X(BUFFER_ADD_INT, "bufferAddInt", MEMORY, NONE)                                                                      \
  X(BUFFER_ADD_FLOAT, "bufferAddFloat", MEMORY, NONE)                                                                  \
  X(BUFFER_ADD_JSON, "bufferAddJson", MEMORY, NONE)                                                                    \
  X(TEXT_PART, "textPart", NONE, NONE)                                                                                 \
  X(TEXT_REPEAT, "textRepeat", NONE, NONE)

#define PRIMITIVE_CONSTANT(constant, name, effect, access) PRIMITIVE_##constant,
typedef enum { PRIMITIVES(PRIMITIVE_CONSTANT) } Primitive;

Text primitive_name(Primitive primitive);
Effect primitive_effect(Primitive primitive);
Access primitive_access(Primitive primitive);
// Returns a Primitive, or NONE.
uint32_t primitive_find(Text name);

#endif
