// The primitives of specs/primitives.md. Each is a name, a colon, an Effect, the result and the operands. A type is
// I, F, B, C, Y (Byte), T, U or W (Buffer); a, n or s as on that page; or V or R (Vec or Ref) before another. A
// closing `+` repeats the last any number of times. A primitive's number is where its Effect stands in this text.
#include "bundle.h"

static const char primitives[] =
    "add:.nnn subtract:.nnn multiply:.nnn negate:.nn divide:.III remainder:.III and:.III or:.III xor:.III not:.BB "
    "shiftLeft:.III shiftRight:.III equal:.Bss unequal:.Bss less:.Bss atMost:.Bss greater:.Bss atLeast:.Bss "
    "intToFloat:.FI intText:.TI floatDivide:.FFF floatAtan2:.FFF floatPow:.FFF floatToInt:.IF floatText:.TF "
    "floatFixed:.TIF floatParse:.FT floatSqrt:.FF floatFloor:.FF floatRound:.FF floatAbs:.FF floatSin:.FF floatCos:.FF "
    "floatTan:.FF floatExp:.FF floatLog:.FF charCode:.IC charOf:.CI charText:.TC charIsAlpha:.BC charToLower:.CC "
    "charToUpper:.CC byteOf:.YI byteToInt:.IY textJoin:.TT+ textSize:.IT textLength:.IT textCompare:.ITT textByte:.YTI "
    "textChar:.CTI textSlice:.TTII textFind:.ITTI textBytes:.VYT textOfBytes:.TVY bytesAreText:.BVY vecNew:.Va "
    "vecFilled:.VaIa vecLength:.IVa vecGet:*aVaI vecSet:.UVaIa vecPush:.UaVa vecTruncate:.UIVa vecExtend:.UIIVaVa "
    "refNew:.Raa refGet:*aRa refSet:.UaRa bufferNew:.W bufferAdd:.UTW bufferAddChar:.UCW bufferText:.TW crash:.aT "
    "print:>UT printError:>UT write:>UVY flush:>U writeFile:>TTVY exit:>aI "
    "arguments:<VT readStdin:<VY readLine:<BW readFile:<TTVY environment:<BTW clock:<I ";

void primitives_add_keys(Bundle *bundle) {
  for (Span rest = span_of(primitives); rest.length > 0; cut(&rest, ' ')) {
    Span name = cut(&rest, ':');
    keys_add(bundle, NULL, name, (uint32_t)(rest.at - primitives));
  }
}

Effect primitive_effect(uint32_t primitive) {
  return (Effect)primitives[primitive];
}

// Takes one type from the front of a signature, if it is this one. No signature has two variables.
static bool take_type(const Bundle *bundle, const char **signature, uint32_t number, uint32_t *variable) {
  const Type *type = &bundle->ground.at[number];
  char letter = "IFBCYTUWVR?????"[type->keyword], wanted = *(*signature)++;
  if (!islower(wanted))
    return wanted == letter && (!type->children.count || take_type(bundle, signature, *type->children.at, variable));
  *variable = *variable == NONE ? number : *variable;
  return *variable == number && (wanted == 'a' || strchr(wanted == 'n' ? "IF" : "IFCYT", letter));
}

bool primitive_fits(const Bundle *bundle, const Node *node, List operand_types) {
  const char *signature = &primitives[node->index + 1];
  uint32_t variable = NONE;
  bool repeats = strchr(signature, ' ')[-1] == '+', fits = take_type(bundle, &signature, node->type, &variable);
  for (uint32_t i = 0; fits && i < operand_types.count; i++, signature -= repeats)
    fits = take_type(bundle, &signature, operand_types.at[i], &variable);
  return fits && (repeats || *signature == ' ');
}
