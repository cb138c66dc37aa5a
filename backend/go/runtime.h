// The declarations of backend/runtime/, of which a Go file gets those that it mentions.
#ifndef BACKEND_GO_RUNTIME_H
#define BACKEND_GO_RUNTIME_H

#include "backend/options.h"
#include "base/buffer.h"
#include "base/code/program.h"
#include "base/table.h"

typedef struct {
  Text source; // A declaration with its comment and methods, or a package's path.
  bool is_package, is_used;
} RuntimePiece;

typedef struct {
  Arena *arena;
  Table names; // Of the pieces.
  ARRAY(RuntimePiece) pieces;
  Table imports; // Each is the text of an import line.
} Runtime;

// A package takes the declarations of backend/interop/package/ in place of those of the same names, and a
// concurrent program those of backend/tasks/concurrent/.
// The options may likewise ask for those of the folders in backend/debug/.
Runtime runtime_load(Arena *arena, const Program *program, const BackendOptions *options);
// Asks for every declaration and package that this Go mentions, outside strings and comments.
void runtime_use(Runtime *runtime, Text go);
// Asks for a package that the runtime may not know, under a name of the caller's choice.
void runtime_import(Runtime *runtime, Text name, Text path);
bool runtime_is_used(const Runtime *runtime, Text name);
void runtime_write_imports(Runtime *runtime, Buffer *out);
void runtime_write_declarations(const Runtime *runtime, Buffer *out);

#endif
