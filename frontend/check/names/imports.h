// The names that `import Ast (Expr, eval) from "ast.mc";` makes usable bare. They are kept apart from the module's own,
// so that other modules do not find them there.
#ifndef FRONTEND_CHECK_NAMES_IMPORTS_H
#define FRONTEND_CHECK_NAMES_IMPORTS_H

#include "frontend/check/checker.h"

// Enters the names that the import lists. The module's own have been entered.
void symbols_import_bare(Checker *checker, uint32_t module, const Declaration *import);
// What the module declares or imports bare; or NULL. Not for constructors.
Symbol *symbol_in_sight(const Checker *checker, uint32_t module, Space space, Name name);
// The first of the constructors of this name that the module imports; or NULL.
Symbol *symbol_imported_constructor(const Checker *checker, uint32_t module, Name name);

#endif
