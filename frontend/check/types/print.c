#include "frontend/check/types/print.h"

#include "frontend/check/go/types.h"
#include "frontend/check/names/imports.h"
#include "frontend/check/names/symbols.h"

enum { READABLE_LENGTH = 160 };

typedef struct {
  Checker *checker;
  uint32_t module;
  Buffer out;
} Printer;

static bool is_shadowed(const Checker *checker, uint32_t module, const Symbol *symbol) {
  const Symbol *seen = symbol_in_sight(checker, module, symbol->space, symbol->name.name);
  return seen != NULL && seen->index != symbol->index;
}

const char *print_symbol(Checker *checker, uint32_t module, const Symbol *symbol) {
  if (symbol->kind == SYMBOL_GO_TYPE)
    return go_type_print(checker, module, symbol->member);
  const Module *home = checker->modules.items[symbol->module];
  const uint32_t import = map_get(&checker->import_names, map_pair(module, symbol->module));
  const Text name = name_text(checker, symbol->name.name);
  Text prefix = home->prefix;
  if (symbol_is_of_prelude(checker, symbol))
    prefix = is_shadowed(checker, module, symbol) ? TEXT("Prelude.") : TEXT("");
  else if (symbol->module == module || symbol_in_sight(checker, module, symbol->space, symbol->name.name) == symbol)
    prefix = TEXT("");
  else if (import != NONE)
    prefix = text_format(checker->arena, "%.*s.", NAME_ARGUMENTS(checker, import));
  return text_format(checker->arena, "%.*s%.*s", TEXT_ARGUMENTS(prefix), TEXT_ARGUMENTS(name)).bytes;
}

// Adds "..." in place of the rest of a list, once the text is long enough.
static bool cut(Printer *printer) {
  const bool full = printer->out.length >= READABLE_LENGTH;
  if (full)
    buffer_add_string(&printer->out, "...");
  return full;
}

static void print(Printer *printer, Term *term);

static void print_group(Printer *printer, Term **terms, uint32_t count) {
  buffer_add_byte(&printer->out, '(');
  for (uint32_t i = 0; i < count; i++) {
    buffer_add_string(&printer->out, i == 0 ? "" : ", ");
    if (cut(printer))
      break;
    print(printer, terms[i]);
  }
  buffer_add_byte(&printer->out, ')');
}

static void print(Printer *printer, Term *term) {
  Checker *checker = printer->checker;
  for (term = term_find(term); term_is(term, CORE_ARROW); term = term_find(term->applied.children[1])) {
    if (cut(printer))
      return;
    Term **children = term_children(&checker->terms, term);
    if (term_is(term_find(children[0]), CORE_ARROW) || term_is(term_find(children[0]), CORE_TUPLE))
      print_group(printer, children, 1);
    else
      print(printer, children[0]);
    buffer_add_string(&printer->out, " -> ");
  }
  if (term->sort != TERM_APPLIED) {
    buffer_add(&printer->out, term->sort == TERM_RIGID ? term->rigid.name : TEXT("_"));
    return;
  }
  const Symbol *symbol = symbol_of_constructor(checker, term->applied.kind, term->applied.index);
  if (symbol != NULL)
    buffer_add_string(&printer->out, print_symbol(checker, printer->module, symbol));
  if (term->applied.count > 0)
    print_group(printer, term_children(&checker->terms, term), term->applied.count);
}

const char *print_term(Checker *checker, uint32_t module, Term *term) {
  Printer printer = {checker, module, {.arena = checker->arena}};
  print(&printer, term);
  return buffer_text(&printer.out).bytes;
}

const char *print_type(Checker *checker, uint32_t module, uint32_t type, Texts variables) {
  Terms *terms = &checker->terms;
  Term **rigids = term_array(terms, variables.count);
  for (uint32_t i = 0; i < variables.count; i++)
    rigids[i] = term_rigid(terms, variables.items[i]);
  return print_term(checker, module, term_instance(terms, type, term_arguments(terms, rigids, variables.count)));
}
