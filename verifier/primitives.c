// The signatures of specs/primitives.md: the result, then the operands. A type is I, F, B, C, Y (Byte), T, U or W
// (Buffer); a, n or s as on that page; or V or R (Vec or Ref) before another. A closing * repeats the last any number
// of times.
#include "bundle.h"

static const struct {
  const char *signature;
  Effect effect;
  const char *names;
} primitives[] = {
    // clang-format off
    {"nnn", 0, "add subtract multiply"}, {"nn", 0, "negate"}, {"BB", 0, "not"},
    {"III", 0, "divide remainder and or xor shiftLeft shiftRight"},
    {"Bss", 0, "equal unequal less atMost greater atLeast"},
    {"FI", 0, "intToFloat"}, {"TI", 0, "intText"}, {"FFF", 0, "floatDivide floatAtan2 floatPow"},
    {"IF", 0, "floatToInt"}, {"TF", 0, "floatText"}, {"TIF", 0, "floatFixed"}, {"FT", 0, "floatParse"},
    {"FF", 0, "floatSqrt floatFloor floatRound floatAbs floatSin floatCos floatTan floatExp floatLog"},
    {"IC", 0, "charCode"}, {"CI", 0, "charOf"}, {"TC", 0, "charText"}, {"BC", 0, "charIsAlpha"},
    {"CC", 0, "charToLower charToUpper"}, {"YI", 0, "byteOf"}, {"IY", 0, "byteToInt"},
    {"TT*", 0, "textJoin"}, {"IT", 0, "textSize textLength"}, {"ITT", 0, "textCompare"}, {"YTI", 0, "textByte"},
    {"CTI", 0, "textChar"}, {"TTII", 0, "textSlice"}, {"ITTI", 0, "textFind"}, {"VYT", 0, "textBytes"},
    {"TVY", 0, "textOfBytes"}, {"BVY", 0, "bytesAreText"},
    {"Va", 0, "vecNew"}, {"VaIa", 0, "vecFilled"}, {"IVa", 0, "vecLength"}, {"aVaI", EFFECT_FETCH, "vecGet"},
    {"UVaIa", 0, "vecSet"}, {"UaVa", 0, "vecPush"}, {"UIVa", 0, "vecTruncate"}, {"UIIVaVa", 0, "vecExtend"},
    {"Raa", 0, "refNew"}, {"aRa", EFFECT_FETCH, "refGet"}, {"UaRa", 0, "refSet"}, {"aT", 0, "crash"},
    {"W", 0, "bufferNew"}, {"UTW", 0, "bufferAdd"}, {"UCW", 0, "bufferAddChar"}, {"TW", 0, "bufferText"},
    {"UT", EFFECT_OUTPUT, "print printError"}, {"UVY", EFFECT_OUTPUT, "write"}, {"U", EFFECT_OUTPUT, "flush"},
    {"TTVY", EFFECT_OUTPUT, "writeFile"}, {"aI", EFFECT_OUTPUT, "exit"},
    {"VT", EFFECT_INPUT, "arguments"}, {"VY", EFFECT_INPUT, "readStdin"}, {"BW", EFFECT_INPUT, "readLine"},
    {"TTVY", EFFECT_INPUT, "readFile"}, {"BTW", EFFECT_INPUT, "environment"}, {"I", EFFECT_INPUT, "clock"},
    // clang-format on
};

// A primitive's number tells its group above, and its name within the group by where that starts.
enum { GROUP_SIZE = 256 };

void primitives_add_keys(Bundle *bundle) {
  for (uint32_t i = 0; i < sizeof primitives / sizeof *primitives; i++)
    for (const char *name = primitives[i].names; *name; name += strspn(name, " ")) {
      Span key = {name, strcspn(name, " ")};
      keys_add(bundle, KEY_PRIMITIVE, key, i * GROUP_SIZE + (uint32_t)(name - primitives[i].names));
      name += key.length;
    }
}

Effect primitive_effect(uint32_t primitive) {
  return primitives[primitive / GROUP_SIZE].effect;
}

// Takes one type from the front of a signature, if it is this one. No signature has two variables.
static bool take_type(const Bundle *bundle, const char **signature, uint32_t type, uint32_t *variable) {
  char letter = "IFBCYTUWVR?????"[bundle->ground.at[type].keyword], wanted = *(*signature)++;
  if (wanted != 'a' && wanted != 'n' && wanted != 's')
    return wanted == letter &&
           (!strchr("VR", letter) || take_type(bundle, signature, bundle->ground.at[type].children.at[0], variable));
  *variable = *variable == NONE ? type : *variable;
  return *variable == type && (wanted == 'a' || strchr(wanted == 'n' ? "IF" : "IFCYT", letter));
}

bool primitive_fits(const Bundle *bundle, const Node *node, List operand_types) {
  const char *signature = primitives[node->index / GROUP_SIZE].signature;
  uint32_t variable = NONE;
  bool repeats = strchr(signature, '*'), fits = take_type(bundle, &signature, node->type, &variable);
  for (uint32_t i = 0; fits && i < operand_types.count; i++, signature -= repeats)
    fits = take_type(bundle, &signature, operand_types.at[i], &variable);
  return fits && (repeats || *signature == '\0');
}
