// Checks a program's externs against what Go has.
#ifndef DRIVER_GO_EXTERNS_H
#define DRIVER_GO_EXTERNS_H

#include "backend/interop/signatures.h"
#include "driver/go/packages.h"

// Reports E_EXTERN for each extern and extern type, used or not, that Go lacks or has at another signature. If they
// need more than the standard library, it moves the toolchain into a Go module that has it.
Status externs_resolve(Compilation *compilation, const Program *program, Toolchain *toolchain,
                       GoSignatures *signatures);

#endif
