// Describes Go's packages to the front end and the back end, as they ask for them.
#ifndef DRIVER_GO_PACKAGES_H
#define DRIVER_GO_PACKAGES_H

#include "base/go/types.h"
#include "driver/go/toolchain.h"

// The compilation's one index. Go is not looked for until a package is asked for.
GoIndex *packages_index(Compilation *compilation);
// STATUS_OK, or why Go could not be asked, which has been printed.
Status packages_status(Compilation *compilation);
// `toolchain_open`, which is done once for a compilation.
Status packages_toolchain(Compilation *compilation, Toolchain *toolchain);

// The package as a Go file in `folder` sees it. NULL if Go could not be asked.
const GoPackage *packages_describe_in(Compilation *compilation, const char *folder, Text path);
// The folder from which the package had to be found, or NULL if it was found outside any module.
const char *packages_found_from(const GoPackage *package);
// The nearest folder with a go.mod, from the absolute `folder` up; or NULL.
const char *packages_module_root(Arena *arena, const char *folder);

#endif
