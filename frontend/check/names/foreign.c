#include "frontend/check/names/foreign.h"

#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"

bool foreign_note_spelling(Checker *checker, Text name) {
  static const struct {
    const char *own, *others;
  } SPELLINGS[] = {
      {"Text", "String Str string str"},
      {"Int", "Integer int i32 i64 u32 u64 usize isize"},
      {"Float", "Double float f32 f64"},
      {"Bool", "Boolean bool"},
      {"Char", "char"},
      {"Byte", "byte u8"},
      {"Unit", "Void unit"},
      {"Vec", "Array array"},
      {"List", "list"},
      {"Map", "Dict BTreeMap dict"},
      {"HashMap", "Hashtbl"},
      {"Set", "BTreeSet"},
      {"Option", "Maybe option"},
      {"true", "True"},
      {"false", "False"},
      {"Some", "Just"},
      {"None", "Nothing null nil"},
      {"Err", "Error"},
      {"Show", "Display Debug"},
      {"crash", "panic failwith raise todo unreachable"},
      {"show", "toString to_string string_of_int string_of_float"},
      {"println", "print_endline"},
      {"print", "print_string"},
      {"fold", "fold_left foldl foldLeft"},
      {"foldRight", "foldr"},
      {"each", "iter forEach for_each"},
      {"reverse", "rev"},
      {"length", "len"},
      {"Int.parse", "int_of_string"},
      {"Int.toFloat", "float_of_int"},
      {"Ref.new", "ref"},
      {"!", "not"},
  };
  for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++)
    if (text_is_among(name, SPELLINGS[i].others)) {
      diagnostic_suggest(checker->diagnostics, name, text_of(SPELLINGS[i].own));
      return true;
    }
  return false;
}

bool foreign_note_modules(Checker *checker, Name name) {
  Buffer found = {.arena = checker->arena};
  for (uint32_t i = 0; module_standard_name(i).length > 0; i++) {
    const Text home = module_standard_name(i);
    if (text_is(home, "Prelude"))
      continue;
    const uint32_t module = module_standard(checker, table_intern(&checker->names, home));
    const Symbol *symbol = symbol_find(checker, module, SPACE_VALUE, name);
    if (symbol == NULL || !symbol->is_public)
      continue;
    const Text path = text_format(checker->arena, "%.*s.%.*s", TEXT_ARGUMENTS(home), NAME_ARGUMENTS(checker, name));
    buffer_format_item(&found, "`%s`", path.bytes);
    diagnostic_offer(checker->diagnostics, (DiagnosticFix){.written = name_text(checker, name), .meant = path});
  }
  if (found.length > 0)
    diagnostic_note(checker->diagnostics, (Place){0}, "the library has %s", buffer_text(&found).bytes);
  return found.length > 0;
}
