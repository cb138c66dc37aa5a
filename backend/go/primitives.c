#include "backend/go/primitives.h"

#define OPERATOR(go, precedence)                                                                                       \
  { go, PRECEDENCE_##precedence, true }
#define CONVERSION(go)                                                                                                 \
  { go, PRECEDENCE_PRIMARY, true }
#define PLAIN(go)                                                                                                      \
  { go, PRECEDENCE_PRIMARY, false }

// Whatever depends on memory but is no statement must be a call, so that Go keeps its order, or be ORDER_READ.
static const GoPrimitive primitives[] = {
    [PRIMITIVE_ADD] = OPERATOR("+", SUM),
    [PRIMITIVE_SUBTRACT] = OPERATOR("-", SUM),
    [PRIMITIVE_MULTIPLY] = OPERATOR("*", PRODUCT),
    [PRIMITIVE_NEGATE] = OPERATOR("-$0", UNARY),
    [PRIMITIVE_DIVIDE] = OPERATOR("/", PRODUCT),
    [PRIMITIVE_REMAINDER] = OPERATOR("%", PRODUCT),
    [PRIMITIVE_AND] = OPERATOR("&", PRODUCT),
    [PRIMITIVE_OR] = OPERATOR("|", SUM),
    [PRIMITIVE_XOR] = OPERATOR("^", SUM),
    [PRIMITIVE_SHIFT_LEFT] = PLAIN("shiftLeft(^0, ^1)"),
    [PRIMITIVE_SHIFT_RIGHT] = PLAIN("shiftRight(^0, ^1)"),
    [PRIMITIVE_NOT] = OPERATOR("!$0", UNARY),
    [PRIMITIVE_EQUAL] = OPERATOR("==", COMPARISON),
    [PRIMITIVE_UNEQUAL] = OPERATOR("!=", COMPARISON),
    [PRIMITIVE_LESS] = OPERATOR("<", COMPARISON),
    [PRIMITIVE_AT_MOST] = OPERATOR("<=", COMPARISON),
    [PRIMITIVE_GREATER] = OPERATOR(">", COMPARISON),
    [PRIMITIVE_AT_LEAST] = OPERATOR(">=", COMPARISON),
    [PRIMITIVE_INT_TO_FLOAT] = CONVERSION("float64(%0)"),
    [PRIMITIVE_INT_TEXT] = PLAIN("intText(%0)"),
    [PRIMITIVE_FLOAT_DIVIDE] = OPERATOR("/", PRODUCT),
    [PRIMITIVE_FLOAT_TO_INT] = PLAIN("floatToInt(%0)"),
    [PRIMITIVE_FLOAT_TEXT] = PLAIN("floatText(%0)"),
    [PRIMITIVE_FLOAT_FIXED] = PLAIN("floatFixed(^0, ^1)"),
    [PRIMITIVE_FLOAT_PARSE] = PLAIN("floatParse(%0)"),
    [PRIMITIVE_FLOAT_SQRT] = PLAIN("math.Sqrt(%0)"),
    [PRIMITIVE_FLOAT_FLOOR] = PLAIN("math.Floor(%0)"),
    [PRIMITIVE_FLOAT_ROUND] = PLAIN("math.Round(%0)"),
    [PRIMITIVE_FLOAT_ABS] = PLAIN("math.Abs(%0)"),
    [PRIMITIVE_FLOAT_SIN] = PLAIN("math.Sin(%0)"),
    [PRIMITIVE_FLOAT_COS] = PLAIN("math.Cos(%0)"),
    [PRIMITIVE_FLOAT_TAN] = PLAIN("math.Tan(%0)"),
    [PRIMITIVE_FLOAT_ATAN2] = PLAIN("math.Atan2(^0, ^1)"),
    [PRIMITIVE_FLOAT_EXP] = PLAIN("floatExp(%0)"),
    [PRIMITIVE_FLOAT_LOG] = PLAIN("floatLog(%0)"),
    [PRIMITIVE_FLOAT_POW] = PLAIN("floatPow(^0, ^1)"),
    [PRIMITIVE_CHAR_CODE] = CONVERSION("int64(%0)"),
    [PRIMITIVE_CHAR_OF] = PLAIN("charOf(%0)"),
    [PRIMITIVE_CHAR_TEXT] = CONVERSION("string(%0)"),
    [PRIMITIVE_CHAR_IS_ALPHA] = PLAIN("unicode.IsLetter(%0)"),
    [PRIMITIVE_CHAR_TO_LOWER] = PLAIN("unicode.ToLower(%0)"),
    [PRIMITIVE_CHAR_TO_UPPER] = PLAIN("unicode.ToUpper(%0)"),
    [PRIMITIVE_BYTE_OF] = CONVERSION("byte(%0)"),
    [PRIMITIVE_BYTE_TO_INT] = CONVERSION("int64(%0)"),
    [PRIMITIVE_TEXT_JOIN] = OPERATOR("+", SUM),
    [PRIMITIVE_TEXT_SIZE] = CONVERSION("int64(len(%0))"),
    [PRIMITIVE_TEXT_LENGTH] = PLAIN("textLength(%0)"),
    [PRIMITIVE_TEXT_COMPARE] = PLAIN("textCompare(^0, ^1)"),
    [PRIMITIVE_TEXT_BYTE] = PLAIN("$0[^1]"),
    [PRIMITIVE_TEXT_CHAR] =
        PLAIN("=rune($0[^1])\nif ~ >= utf8.RuneSelf {\n\t~, _ = utf8.DecodeRuneInString($0[^1:])\n}"),
    [PRIMITIVE_TEXT_SLICE] = PLAIN("textSlice(^0, ^1, ^2, @)"),
    [PRIMITIVE_TEXT_FIND] = PLAIN("textFind(^0, ^1, ^2)"),
    [PRIMITIVE_TEXT_BYTES] = PLAIN("textBytes(%0)"),
    [PRIMITIVE_TEXT_OF_BYTES] = PLAIN("textOfBytes(%0)"),
    [PRIMITIVE_BYTES_ARE_TEXT] = PLAIN("bytesAreText(%0)"),
    [PRIMITIVE_VEC_NEW] = PLAIN("new(?)"),
    [PRIMITIVE_VEC_FILLED] = PLAIN(NULL),
    [PRIMITIVE_VEC_LENGTH] = PLAIN("int64(len(#))"),
    [PRIMITIVE_VEC_GET] = PLAIN("#[^1]"),
    [PRIMITIVE_VEC_SET] = PLAIN("#[^1] = %2"),
    [PRIMITIVE_VEC_PUSH] = PLAIN("if len(*$1) == cap(*$1) {\n\tcheckPush(len(*$1), ', @)\n}\n*$1 = append(*$1, ^0)"),
    [PRIMITIVE_VEC_TRUNCATE] = PLAIN(NULL),
    [PRIMITIVE_VEC_EXTEND] = PLAIN("checkExtend(^0, ^1, len(*$2), len(*$3), cap(*$3), ', @)\n"
                                   "*$3 = append(*$3, (*$2)[^0:^1]...)"),
    [PRIMITIVE_REF_NEW] = PLAIN("=new(?)\n*~ = %0"),
    [PRIMITIVE_REF_GET] = {"*$0", PRECEDENCE_UNARY, false},
    [PRIMITIVE_REF_SET] = PLAIN("*$1 = %0"),
    [PRIMITIVE_BUFFER_NEW] = PLAIN("new([]byte)"),
    [PRIMITIVE_BUFFER_ADD] = PLAIN("bufferAdd(^0, ^1)"),
    [PRIMITIVE_BUFFER_ADD_CHAR] = PLAIN("bufferAddChar(^0, ^1)"),
    [PRIMITIVE_BUFFER_TEXT] = PLAIN("bufferText(%0)"),
    [PRIMITIVE_BUFFER_BORROW] = PLAIN("bufferBorrow()"),
    [PRIMITIVE_BUFFER_FINISH] = PLAIN("bufferFinish(%0)"),
    [PRIMITIVE_BUFFER_ADD_INT] = PLAIN("bufferAddInt(^0, ^1)"),
    [PRIMITIVE_BUFFER_ADD_FLOAT] = PLAIN("bufferAddFloat(^0, ^1)"),
    [PRIMITIVE_BUFFER_ADD_JSON] = PLAIN("bufferAddJson(^0, ^1)"),
    [PRIMITIVE_CRASH] = PLAIN("panic(fail(^0, @))"),
    [PRIMITIVE_PRINT] = PLAIN("printText(%0)"),
    [PRIMITIVE_PRINT_ERROR] = PLAIN("printError(%0)"),
    [PRIMITIVE_WRITE] = PLAIN("printBytes(%0)"),
    [PRIMITIVE_FLUSH] = PLAIN("flushOutput()"),
    [PRIMITIVE_WRITE_FILE] = PLAIN("writeFile(^0, ^1)"),
    [PRIMITIVE_EXIT] = PLAIN("exitProgram(%0)"),
    [PRIMITIVE_ARGUMENTS] = PLAIN("programArguments()"),
    [PRIMITIVE_READ_STDIN] = PLAIN("readStdin()"),
    [PRIMITIVE_READ_LINE] = PLAIN("readLine(%0)"),
    [PRIMITIVE_READ_FILE] = PLAIN("readFile(^0, ^1)"),
    [PRIMITIVE_ENVIRONMENT] = PLAIN("readEnvironment(^0, ^1)"),
    [PRIMITIVE_CLOCK] = PLAIN("readClock()"),
    [PRIMITIVE_PRINT_LINE] = PLAIN("printLine(%0)"),
    [PRIMITIVE_INT_COMPARE] = PLAIN("intCompare(^0, ^1)"),
    [PRIMITIVE_TEXT_BETWEEN] = PLAIN("textBetween(^0, ^1, ^2)"),
    [PRIMITIVE_TEXT_PART] = PLAIN("textPart(^0, ^1, ^2, ^3)"),
    [PRIMITIVE_TEXT_REPEAT] = PLAIN("textRepeat(^0, ^1)"),
    [PRIMITIVE_TEXT_PEEK] = PLAIN("textPeek(^0, ^1)"),
    [PRIMITIVE_HASH_MIX] = PLAIN("hashMix(^0, ^1)"),
    [PRIMITIVE_HASH_TEXT] = PLAIN("hashText(%0)"),
    [PRIMITIVE_HASH_FLOAT] = PLAIN("hashFloat(%0)"),
    [PRIMITIVE_FILE_OPEN] = PLAIN("fileOpen(^0, ^1)"),
    [PRIMITIVE_FILE_LINE] = PLAIN("fileLine(^0, ^1)"),
    [PRIMITIVE_FILE_CLOSE] = PLAIN("fileClose(%0)"),
    [PRIMITIVE_CHAN_NEW] = PLAIN("newChannel(%0)"),
    [PRIMITIVE_CHAN_CLOSE] = PLAIN("closeChannel(%0)"),
};

// In a concurrent program these have one more operand: see backend/tasks/turns.h. backend/tasks/helpers.c declares the
// functions whose names end in a type's number.
static const GoPrimitive among_tasks[] = {
    [PRIMITIVE_READ_STDIN] = PLAIN("readStdinAmongTasks(%0)"),
    [PRIMITIVE_READ_LINE] = PLAIN("readLineAmongTasks(^0, ^1)"),
    [PRIMITIVE_FILE_LINE] = PLAIN("fileLineAmongTasks(^0, ^1, ^2)"),
    [PRIMITIVE_TASK_SPAWN] = PLAIN("spawn_h`(^0, ^1)"),
    [PRIMITIVE_TASK_SLEEP] = PLAIN("sleepTask(^0, ^1)"),
    [PRIMITIVE_CHAN_SEND] = PLAIN("send_h`(^0, ^1, ^2, @)"),
    [PRIMITIVE_CHAN_RECEIVE] = PLAIN("receive_h`(^0, ^1, @)"),
};

// After these, Go can prove its own checks needless.
static const GoPrimitive divisor_check = PLAIN("if ^0 == 0 {\n\tpanic(fail(\"division by zero\", @))\n}");
static const GoPrimitive index_check =
    PLAIN("if uint64(^1) >= uint64(len(#)) {\n\tpanic(outOfRange(^1, len(#), @))\n}");

static const GoPrimitive offset_check =
    PLAIN("if uint64(^1) >= uint64(len(%0)) {\n\tpanic(outOfRange(^1, len(%0), @))\n}");

GoPrimitive go_primitive(const Module *module, Steps steps, const Step *step) {
  if (step->kind == STEP_CRASH)
    return step->operands.count > 0 ? primitives[PRIMITIVE_CRASH]
                                    : (GoPrimitive)PLAIN("panic(fail(\"unreachable\", @))");
  if (step->kind == STEP_CHECK && (step->index == PRIMITIVE_TEXT_BYTE || step->index == PRIMITIVE_TEXT_CHAR))
    return offset_check;
  if (step->kind == STEP_CHECK)
    return step->operands.count == 1 ? divisor_check : index_check;
  const Step *last = step->operands.count > 0 ? &steps.items[step->operands.items[step->operands.count - 1]] : NULL;
  if (step->index == PRIMITIVE_REF_NEW && last != NULL && last->kind == STEP_ZERO)
    return (GoPrimitive)PLAIN("new(?)");
  if ((step->index == PRIMITIVE_SHIFT_LEFT || step->index == PRIMITIVE_SHIFT_RIGHT) && last != NULL &&
      last->kind == STEP_LITERAL && module->literals.items[last->index].bits < 64)
    return (GoPrimitive)OPERATOR(step->index == PRIMITIVE_SHIFT_LEFT ? "<<" : ">>", PRODUCT);
  if ((step->index == PRIMITIVE_DIVIDE || step->index == PRIMITIVE_REMAINDER) && last != NULL &&
      last->kind != STEP_LITERAL)
    return (GoPrimitive)PLAIN(step->index == PRIMITIVE_DIVIDE ? "intQuotient(^0, ^1)" : "intRemainder(^0, ^1)");
  if (step->index == PRIMITIVE_BUFFER_TEXT && !module->options.is_plain && !module->recycles_buffers)
    return (GoPrimitive)PLAIN("bufferShare(%0)");
  const bool may_wait = step->index < sizeof among_tasks / sizeof *among_tasks && among_tasks[step->index].go != NULL;
  return may_wait && module->program->is_concurrent ? among_tasks[step->index] : primitives[step->index];
}

uint32_t go_primitive_mentions(GoPrimitive primitive, uint32_t operand) {
  if (primitive.go == NULL || primitive.precedence < PRECEDENCE_UNARY)
    return 1;
  uint32_t count = 0;
  for (const char *at = primitive.go; *at != '\0'; at++)
    count += *at == '#' ? operand == 0 : (*at == '%' || *at == '^' || *at == '$') && at[1] == (char)('0' + operand);
  return count;
}
