// What a program's externs and extern types name in Go.
#ifndef BASE_CODE_GO_USE_H
#define BASE_CODE_GO_USE_H

#include "base/code/declaration.h"

// The path of what no package declares: the operations of the module `Go`, and the members of types without a name.
#define GO_BUILTIN_PATH "builtin"
// In that path, the name that stands for the type of the first parameter.
#define GO_UNNAMED_OWNER "value"

bool go_is_import_path(Text path);
// The word for it in a bundle.
const char *go_form_name(GoForm form);

// "os.Open", or with a method or field "net/url.URL.Host".
Text extern_target(Arena *arena, const Extern *use);
// Whether it is an operation of the module `Go`, which names no package.
bool extern_is_operation(const Extern *use);

// The type in Go's syntax, with full import paths: "*os.File".
Text extern_type_text(Arena *arena, const ExternType *type);
// The literal `path._` is no type: it has the package linked, for its `init`. Gives that path, or the empty text.
Text extern_type_linked_path(const ExternType *type);
// Each member of a package that the type mentions.
GoNames extern_type_names(Arena *arena, const ExternType *type);

// Takes the next piece off the front of such a text: a name, or else one byte. Returns false at its end. `name->path`
// is empty unless the piece is a member of a package.
bool go_text_next(Text *rest, Text *piece, GoName *name);

#endif
