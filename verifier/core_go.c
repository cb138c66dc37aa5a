// V_CORE: the names that reach the Go file as they are spelt.
#include "rules.h"
#include "text.h"
#include <ctype.h>

static bool is_identifier(Span name) {
  for (size_t i = 0; i < name.length; i++)
    if (!isalnum(name.at[i]) && name.at[i] != '_')
      return false;
  return !isdigit(name.at[0]);
}

static bool is_import_path(Span path) {
  for (size_t i = 0; i < path.length; i++) {
    bool starts_segment = i == 0 || path.at[i - 1] == '/';
    if (!isalnum(path.at[i]) && !strchr(starts_segment ? "_+~" : "_+~.-/", path.at[i]))
      return false;
  }
  return path.at[path.length - 1] != '/' && !span_is(path, "C");
}

static bool is_reserved(Span name) {
  static const char *const reserved[] = {"break",  "case",        "chan",      "const",  "continue", "default", "defer",
                                         "else",   "fallthrough", "for",       "func",   "go",       "goto",    "if",
                                         "import", "init",        "interface", "main",   "map",      "package", "range",
                                         "return", "select",      "struct",    "switch", "type",     "var"};
  for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
    if (span_is(name, reserved[i]))
      return true;
  return false;
}

static void require_path(Check *check, Span path) {
  require(check, "2.5", is_import_path(path), "the extern's path is not a Go import path: %s", quoted(check, path));
}

static void require_name(Check *check, Span name, bool may_be_unexported) {
  require(check, "2.5", is_identifier(name) && (may_be_unexported || isupper(name.at[0])),
          "the extern's name is not an exported Go name: %s", quoted(check, name));
}

static void check_extern(Check *check, const Extern *function) {
  require_path(check, function->path);
  require_name(check, function->name, check->bundle->format > 1 && span_is(function->path, "builtin"));
  require(check, "2.5", function->makes || function->member_count <= 1, "the extern has %u members, and is no `make`",
          function->member_count);
  for (uint32_t i = 0; i < function->member_count; i++)
    require_name(check, function->members[i], false);
}

void check_go_names(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->extern_types.count; i++) {
    const ExternType *type = &bundle->extern_types.at[i];
    check->line = bundle->extern_types.line + i;
    if (type->path.length == 0)
      continue;
    require_path(check, type->path);
    require_name(check, type->name, false);
  }
  for (uint32_t i = 0; i < bundle->externs.count; i++) {
    check->line = bundle->externs.line + i;
    check_extern(check, &bundle->externs.at[i]);
  }

  if (bundle->roots.sort != ROOTS_PACKAGE)
    return;
  Span package = bundle->roots.package;
  check->line = bundle->roots.line;
  require(check, "2.8", islower(package.at[0]) && is_identifier(package), "the package's name is no Go name: %s",
          quoted(check, package));
  require(check, "2.8", !is_reserved(package), "the package's name is one that Go reserves: %s",
          quoted(check, package));
}
